//! From the rows of a file and their feedback to its board.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::checks::{Findings, Remarks, drop_recaps, is_newest_first};
use super::feedback::{Form, has_count};
use super::pairing::{Context, Document, Passage, Place, Play, Shape, Side, TurnFeedback};
use super::rows::{Likeness, rows};
use super::scanning::{Sense, Span, is_number, source, tokens, without_comment};
use crate::game::IllegalRow;
use crate::notation::text::words;
use crate::notation::{Assumption, ParseBoardError as Error, ParseTurnError, Reader, Sheet};

/// Reads a whole file, and names the likeliest cause if it is refused.
pub fn read(reader: Reader<'_>, file: &[u8]) -> Result<Sheet, Error> {
    let source = source::lines(file, reader.palette());
    let tokens = tokens(reader, &Vec::from_iter(source.iter().map(|line| line.text.as_str())));
    let lines = source
        .iter()
        .zip(&tokens)
        .map(|(line, tokens)| (line.number, Span::whole(&line.text, tokens)));
    let lines = Vec::from_iter(lines);
    let document = Document::of(reader, &lines);
    let lacks_digits = document.plays.is_empty() && reader.palette().colour("1").is_none();
    let sheet = sheet(reader, document);
    // A title or a comment need not decode, as long as there are turns that do.
    let matters = |&&(line, text): &&(usize, Span<'_>)| {
        let text = without_comment(text).0;
        text.text().contains(source::NOT_TEXT)
            && match &sheet {
                Ok(sheet) => {
                    let is_title = sheet.passed_over.binary_search(&line).is_ok()
                        && !has_count(reader, text)
                        && rows(reader, text).iter().all(|row| row.likeness < Likeness::Exact);
                    sheet.board.is_empty() || !is_title
                }
                Err(error) => error.line().is_none_or(|at| at == line),
            }
    };
    if let Some(&(line, _)) = lines.iter().find(matters) {
        return Err(Error::NotUtf8 { line });
    }
    sheet.map_err(|error| match lines.iter().find(|(line, _)| Some(*line) == error.line()) {
        Some(&(line, text)) if lacks_digits && has_row_of_digits(text) => Error::Digits { line },
        Some((_, text)) => lost_zero(reader, &error, text.line).unwrap_or(error),
        None => error,
    })
}

/// Whether `line` has three digits running, as in `682` or `6 8 2`.
fn has_row_of_digits(line: Span<'_>) -> bool {
    let digits = Vec::from_iter((0..line.len()).map(|at| line.word(at)));
    let mut runs = digits.split(|word| !is_number(word));
    runs.any(|run| run.concat().len() > 2)
}

/// Pairs the rows with their feedback, runs the checks, and builds the board.
fn sheet(reader: Reader<'_>, mut document: Document<'_>) -> Result<Sheet, Error> {
    let side = document.side();
    let mut sheet = Sheet::empty(reader.rules());
    sheet.assumptions.extend(document.answer(reader, side));
    let shape = Shape::of(reader, &document, side);
    for play in &mut document.plays {
        play.answer.take_if(|(at, written)| shape.is_layout(&document.passages[*at], written));
    }
    document.check_one_game()?;

    let mut remarks = core::mem::take(&mut document.remarks);
    let texts = document
        .passages
        .iter()
        .filter(|passage| passage.is_text())
        .map(|passage| (passage.line, passage.text));
    sheet.passed_over.extend(texts.clone().map(|(line, _)| line));
    let texts = Vec::from_iter(texts.chain(document.comments.iter().copied()));
    let asides = document
        .turns()
        .map(|(_, reply, written)| (reply.line, reply.text.after(written.span.end)));
    texts.iter().copied().chain(asides).for_each(|(line, text)| remarks.heed(reader, line, text));

    let mut plays = played(&document, &shape, &mut sheet.passed_over)?;
    let says_so = |text: Span<'_>| {
        text.has(Sense::Upwards) || text.has(Sense::Newest) && text.has(Sense::First)
    };
    let is_reversed = is_newest_first(&plays, texts.iter().any(|&(_, text)| says_so(text)))?;
    if is_reversed {
        plays.reverse();
        sheet.assumptions.push(Assumption::NewestFirst);
    }
    let file = Findings { reader, document: &document, shape: &shape };
    let mut won = None;
    let outcome = plays.iter().enumerate().try_for_each(|(at, play)| {
        sheet.add(&file, side, play, at + 1 == plays.len(), &mut remarks)?;
        won = won.or(Some(play.line).filter(|_| sheet.board.is_solved() && !is_reversed));
        Ok(())
    });
    // Whatever follows the win is no longer about the game.
    sheet.passed_over.sort_unstable();
    sheet.passed_over.dedup();
    let lookalike = file.first_lookalike(&sheet.passed_over).map(|line| Error::Lookalike { line });
    let leftovers = [file.first_leftover(), lookalike];
    let leftover =
        leftovers.into_iter().flatten().filter(|error| won.is_none() || error.line() < won);
    if let Some(error) = outcome.err().into_iter().chain(leftover).min_by_key(Error::line) {
        return Err(error);
    }
    if let Some(line) = document.claim_of_win().filter(|_| !sheet.board.is_solved()) {
        return Err(Error::Incomplete { line });
    }
    sheet.assumed_order = sheet.assumed_order.filter(|_| !texts.is_empty());
    let has_only_text =
        plays.is_empty() && !document.passages.iter().any(|passage| passage.is_used);
    if has_only_text && !sheet.passed_over.is_empty() { Err(Error::NoTurns) } else { Ok(sheet) }
}

/// The rows that were played. The others are only spoken of, turned down or shown again.
fn played<'a, 't>(
    document: &'a Document<'t>,
    shape: &Shape<'_>,
    passed_over: &mut Vec<usize>,
) -> Result<Vec<&'a Play<'t>>, Error> {
    let guesses =
        document.turns().filter_map(|(play, ..)| Some((play.reading.guess.clone().ok()?, play)));
    let answered = BTreeMap::from_iter(guesses);
    let index = |play: &Play<'_>| document.plays.partition_point(|other| other.lead < play.lead);
    let is_next = |play: &Play<'_>, turn: &Play<'_>| index(play) + 1 == index(turn);
    let words = |play: &Play<'_>| {
        Vec::from_iter(
            play.reading.lead.tokens.iter().map(|token| token.count.is_none().then_some(token.id)),
        )
    };
    let is_withdrawn =
        |play: &Play<'_>| match play.reading.guess.as_ref().map(|guess| answered.get(guess)) {
            _ if play.reading.written.is_err() => false,
            Ok(None) => false,
            Ok(Some(turn)) if turn.lead > play.lead => {
                is_next(play, turn) || words(play) != words(turn)
            }
            _ => shape.turns_down(document, play.lead + 2) || !shape.fits(&play.reading),
        };
    let is_played = |play: &&Play<'_>| {
        play.answer.is_some() || shape.is_played(document, play) && !is_withdrawn(play)
    };
    let (mut plays, mentions): (Vec<_>, Vec<_>) = document.plays.iter().partition(is_played);
    passed_over.extend(mentions.iter().map(|mention| mention.line));
    let is_between = |passage: &Passage<'_>| {
        let is_within =
            shape.lines.is_some_and(|(first, last)| (first..last).contains(&passage.line));
        passage.place == Place::OwnLine && !passage.is_used && is_within
    };
    let has_text = !mentions.is_empty() || document.passages.iter().any(is_between);
    passed_over.extend(drop_recaps(&mut plays, has_text)?);
    Ok(plays)
}

impl Sheet {
    /// Adds one row to the board with its feedback, or notes that it awaits that.
    fn add(
        &mut self,
        file: &Findings<'_, '_>,
        side: Side,
        play: &Play<'_>,
        is_last: bool,
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let &Findings { reader, document, shape } = file;
        let line = play.line;
        if self.board.is_solved() && play.answer.is_none() {
            self.passed_over.push(line);
            return Ok(());
        }
        let guess =
            play.reading.guess.clone().map_err(|error| Error::Unreadable { line, error })?;
        let zone =
            document.zone(document.plays.partition_point(|other| other.lead < play.lead), side);
        let board = &self.board;
        let zone = &document.passages[zone];
        let evidence = Context { reader, shape, board, guess, line, zone, is_last };
        let turn_feedback = match &play.answer {
            None => evidence.unanswered()?,
            Some((at, written)) => {
                let reply = &document.passages[*at];
                let order = remarks.order(reply.line, written, reply.headed)?;
                if written.is_bare() || written.form == Form::Cells && written.parts.len() > 1 {
                    self.bare_order.get_or_insert(order);
                    self.assumed_order =
                        self.assumed_order.or(reply.headed.is_none().then_some(order));
                }
                evidence.answered(reply, written, order)?
            }
        };
        if let TurnFeedback::Implied(_, line) = turn_feedback {
            self.assumptions.push(Assumption::NoPegs { line });
        }
        let (TurnFeedback::Stated(feedback) | TurnFeedback::Implied(feedback, _)) = turn_feedback
        else {
            self.pending = Some(guess);
            return Ok(());
        };
        self.board.push(guess, feedback).map_err(|error| Error::Refused { line, error })
    }
}

/// The error for a dropped leading 0, if a row of digits in a table is too short, as in `42,1,0`.
fn lost_zero(reader: Reader<'_>, error: &Error, text: &str) -> Option<Error> {
    let &Error::Unreadable {
        line,
        error: ParseTurnError::Illegal(IllegalRow::WrongLength { found, needed }),
    } = error
    else {
        return None;
    };
    let may_start_with_zero =
        reader.palette().colour("0").is_some() && !reader.rules().no_leading_zero();
    let row = words(text).find(|word| is_number(word.text) && word.text.len() == found)?;
    (found < needed && may_start_with_zero && text.contains(source::DELIMITERS))
        .then(|| Error::LostZero { line, row: row.text.into() })
}
