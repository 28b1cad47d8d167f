//! One line by itself. With no file to show a frame, each word of it must be accounted for.

use super::feedback::{self, Form, WrittenFeedback, fault};
use super::rows::{Likeness, Reading, RowStyle, line};
use super::scanning::{
    MAX_TOKENS, Pairs, Sense, Span, is_number, is_struck_out, tokens, without_comment,
    without_styles,
};
use crate::game::{Feedback, Guess};
use crate::notation::{Order, ParseFeedbackError as Unclear, ParseTurnError as Error, Reader};

/// What sets a remark off from a turn.
const REMARK_MARKS: [char; 10] = ['(', '[', '-', '–', '—', '<', '←', ',', '!', '#'];

/// What one line says about a turn. See [`Reader::parse_entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// A legal guess, with its feedback.
    Turn(Guess, Feedback),
    /// A legal guess alone.
    Guess(Guess),
    /// Feedback alone.
    Feedback(Feedback),
}

pub fn feedback(reader: Reader<'_>, text: &str) -> Result<Feedback, Unclear> {
    with_tokens(reader, text, |line| feedback_alone(reader, line))
}

/// Reads a turn, a guess or feedback, in that order of preference. If it is none, the error is for
/// the one that the line is most like.
pub fn entry(reader: Reader<'_>, text: &str) -> Result<Entry, Error> {
    with_tokens(reader, text, |line| {
        let line = without_comment(line).0;
        let style = RowStyle::default();
        let row = reader.legal_guess(line.text());
        let alone = feedback_alone(reader, line);
        // Whoever types `rrww` thinks that white is a colour.
        let is_row_sized = line.len() == 1 && line.text().trim().len() == reader.rules().pegs();
        let is_miscoloured =
            is_row_sized && line.text().starts_with(['r', 'R']) && reader.keys().is_none();
        let reading = line::read(reader, line, &style)
            .filter(|reading| !(reading.is_wordlike && alone.is_ok() && row.is_err()));
        let slip = line::slips(reader, line, &style)
            .into_iter()
            .find(|(likeness, reading)| *likeness == Likeness::Near || reading.found().is_some());
        match (reading.map(|reading| entry_of(reader, &reading)), row, alone) {
            (Some(Ok(turn @ Entry::Turn(..))), ..) => Ok(turn),
            (_, Ok(guess), _) if !is_struck_out(line) => Ok(Entry::Guess(guess)),
            (Some(Ok(guess)), ..) => Ok(guess),
            (.., Ok(feedback)) if !is_miscoloured => Ok(Entry::Feedback(feedback)),
            (Some(Err(error)), ..) => Err(error),
            (.., Err(error))
                if starts_with_count(line)
                    || matches!(error, Unclear::Impossible(_)) && !is_row_sized =>
            {
                Err(error.into())
            }
            (_, row, _) => slip.map_or(row, |(_, reading)| reading.guess).map(Entry::Guess),
        }
    })
}

fn with_tokens<T>(reader: Reader<'_>, text: &str, read: impl FnOnce(Span<'_>) -> T) -> T {
    let text = without_styles(&reader.palette().normalised(text));
    read(Span::whole(&text, &tokens(reader, &[&text])[0]))
}

/// The turn or the guess in a line that has a row, unless something beside it is unaccounted for,
/// as in `x r g b y`.
fn entry_of(reader: Reader<'_>, reading: &Reading<'_>) -> Result<Entry, Error> {
    let &Reading { lead, tail, number, .. } = reading;
    let guess = reading.guess.clone()?;
    let before = feedback::find(reader, lead).ok().flatten().filter(|written| !written.is_weak());
    let written = reading.written.clone()?.filter(is_stated).or(before);
    // A word beside the row could be a peg that was mistyped, and a number one too many.
    let is_unmarked = lead.gap(lead.len()) == " " && !lead.text().contains('#');
    let could_be_peg = match &written {
        Some(written) => number.is_some_and(|number| {
            number.could_be_peg && (number.value != 1 || written.form == Form::Lone)
        }),
        None => lead.tokens.last().is_some_and(|token| {
            is_unmarked
                && (!token.is_known()
                    || token.count.is_some() && reader.palette().colour("1").is_some())
        }),
    };
    if could_be_peg {
        reader.legal_guess(&lead.line[..tail.start])?;
    }
    let has_more = tail.tokens.iter().any(|token| !token.is(Sense::Date))
        && !tail.gap(0).contains(&REMARK_MARKS[..7]);
    match written {
        Some(written) => Ok(Entry::Turn(guess, settled(reader, &written)?)),
        None if has_more => Err(fault(reader, tail).into()),
        None => Ok(Entry::Guess(guess)),
    }
}

/// Reads a line that has feedback and no row, such as `2 1` or `got 2 black`.
fn feedback_alone(reader: Reader<'_>, line: Span<'_>) -> Result<Feedback, Unclear> {
    let written = feedback::find(reader, line)?.filter(is_stated).filter(|written| {
        let lead = line.before(written.span.start);
        let rest = line.after(written.span.end);
        // After a time, the word before a colon is a speaker. Any other could be a mistyped row.
        let is_chat = lead.has(Sense::Date) && lead.text().contains(": ");
        let is_clear =
            (0..lead.len()).all(|at| lead.tokens[at].is_known() && !is_number(lead.word(at)));
        let runs_on = written.is_weak()
            && rest.tokens.iter().any(|token| !token.is_known() || token.count.is_some())
            && !rest.gap(0).contains(REMARK_MARKS);
        // A bare yes may answer any question, so only a file, which shows the board, takes it to
        // win.
        let is_assent = written.form == Form::Win && written.span.has(Sense::Assent);
        (is_chat || is_clear)
            && !(runs_on || is_assent)
            && line.len() < MAX_TOKENS
            && !is_struck_out(line)
    });
    settled(reader, &written.ok_or_else(|| fault(reader, line))?)
}

/// Whether it is more than a full stop or two.
fn is_stated(written: &WrittenFeedback<'_>) -> bool {
    written.form != Form::Signs
        || !written.parts.is_empty()
        || written.is_whole && written.span.text() != "..."
}

/// The meaning of feedback that has no file around it to settle what its signs mean.
fn settled(reader: Reader<'_>, written: &WrittenFeedback<'_>) -> Result<Feedback, Unclear> {
    // Dashes that are neither one nor a whole row of them can only be white pegs.
    let may_be_nothing =
        written.form == Form::Signs && (written.parts.len() == 1 || written.is_whole);
    let is_unclear = may_be_nothing || written.span.text().starts_with("- ");
    written.feedback(
        reader.rules(),
        if is_unclear { Pairs::NONE } else { Pairs::SIGNS },
        Order::BlackFirst,
    )
}

/// Whether the line starts as feedback does, and not as a row or its number.
fn starts_with_count(line: Span<'_>) -> bool {
    let counts = line.tokens.iter().filter(|token| token.count.is_some()).count();
    let is_count =
        line.tokens.first().is_some_and(|token| token.count.is_some_and(|count| count < 100));
    is_count && counts < 3 && !line.gap(1).starts_with(['.', ')'])
}
