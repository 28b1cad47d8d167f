//! A file as its rows and the passages of text between them.

use alloc::vec::Vec;

use crate::notation::reader::checks::{Remarks, as_headings};
use crate::notation::reader::feedback::{self, Finding, Form, WrittenFeedback, forms};
use crate::notation::reader::rows::{Likeness, Reading, RowStyle, line};
use crate::notation::reader::scanning::{
    MAX_TOKENS, Sense, Span, Token, TurnNumber, is_struck_out, turn_number, without_comment,
};
use crate::notation::reader::tables::Headings;
use crate::notation::text::has_digit;
use crate::notation::{Order, ParseBoardError as Error, Reader};

/// Text with this many words that nothing accounts for is a sentence, and may mention anything.
pub const PROSE: usize = 3;

/// Where a passage stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    BeforeRow,
    AfterRow,
    OwnLine,
}

/// Text that could answer a row.
pub struct Passage<'t> {
    pub line: usize,
    pub place: Place,
    pub text: Span<'t>,
    pub written: Finding<'t>,
    /// The order of the headings above it.
    pub headed: Option<Order>,
    /// Whether it has proved to be feedback or headings.
    pub is_used: bool,
}

/// A row. Once it is answered, it is a turn.
pub struct Play<'t> {
    pub line: usize,
    /// Its line, without any comment.
    pub text: Span<'t>,
    pub reading: Reading<'t>,
    /// The index of the passage before it. The next one is after it.
    pub lead: usize,
    /// The index of the passage that answers it, and what that says.
    pub answer: Option<(usize, WrittenFeedback<'t>)>,
}

/// A file, split into its rows and the text around them.
#[derive(Default)]
pub struct Document<'t> {
    pub passages: Vec<Passage<'t>>,
    pub plays: Vec<Play<'t>>,
    pub comments: Vec<(usize, Span<'t>)>,
    pub style: RowStyle,
    pub remarks: Remarks,
    /// The latest line that could be headings, with its number.
    table: Option<(Headings<'t>, usize)>,
    /// The number on a line such as "Round 3", which is that of the row below.
    number: Option<TurnNumber>,
}

impl<'t> Passage<'t> {
    pub fn found(&self) -> Option<&WrittenFeedback<'t>> {
        self.written.as_ref().ok()?.as_ref()
    }

    /// Whether it has feedback that could be nothing else, in a sentence that is no example.
    pub fn is_sure(&self) -> bool {
        self.found().is_some_and(|written| !written.is_weak()) && !self.is_aside()
    }

    /// Its text before its feedback, and after it.
    pub fn sides(&self) -> [Span<'t>; 2] {
        let Span { start, end, .. } =
            self.found().map_or(self.text.after(self.text.end), |written| written.span);
        [self.text.before(start), self.text.after(end)]
    }

    pub fn rare_words(&self) -> usize {
        self.sides().into_iter().map(Span::rare_words).sum()
    }

    /// Whether it is a line of words that has no part in a turn.
    pub fn is_text(&self) -> bool {
        self.place == Place::OwnLine && !self.is_used && self.text.len() > 0
    }

    /// Whether it is an example or a legend, as in `e.g. 2 black` or `B means black`.
    pub fn is_aside(&self) -> bool {
        self.text.is_example() || self.text.has(Sense::Means)
    }

    /// The error for this passage, where it should have been feedback.
    pub fn refusal(&self, reader: Reader<'_>) -> Error {
        let error =
            self.written.clone().err().unwrap_or_else(|| feedback::fault(reader, self.text));
        Error::Unreadable { line: self.line, error: error.into() }
    }
}

impl<'t> Document<'t> {
    pub fn of(reader: Reader<'_>, lines: &[(usize, Span<'t>)]) -> Self {
        let style = RowStyle::of(reader, lines.iter().map(|&(_, line)| without_comment(line).0));
        let clauses = |&(line, text): &(usize, Span<'t>)| {
            line::clauses(reader, text, &style).into_iter().map(move |clause| (line, clause))
        };
        let lines = Vec::from_iter(lines.iter().flat_map(clauses));
        let mut document = Self { style, ..Self::default() };
        for (at, &(line, text)) in lines.iter().enumerate() {
            if !text.text().trim().is_empty() {
                document.add_line(reader, line, text, &lines[..at]);
            }
        }
        let table = document
            .table
            .as_ref()
            .filter(|(headings, _)| document.plays.is_empty() && !headings.guess.is_empty());
        document.take_as_headings(table.map(|&(_, line)| line));
        document
    }

    /// Takes a line as a row, as headings or as text. It is read by its cells if it keeps to the
    /// headings above it, and otherwise freely.
    fn add_line(
        &mut self,
        reader: Reader<'_>,
        line: usize,
        whole: Span<'t>,
        above: &[(usize, Span<'t>)],
    ) {
        let (body, comment) = without_comment(whole);
        let free = line::read(reader, body, &self.style)
            .filter(|reading| !self.answers_row_above(reader, body, reading));
        let by_cells = self.table.as_ref().and_then(|(headings, _)| headings.read(reader, body));
        let is_turn = by_cells
            .as_ref()
            .is_some_and(|reading| reading.guess.is_ok() && reading.found().is_some());
        let has_turns = self.style.has_seen_turn();
        let headings = Headings::of(reader, whole).filter(|headings| {
            let is_complete = headings.order.is_some() && !headings.guess.is_empty();
            let is_near = |(likeness, _): &(Likeness, _)| *likeness == Likeness::Near;
            let has_slip = headings.guess.len() < 2
                && free.is_none()
                && line::slips(reader, body, &self.style).iter().any(is_near);
            !is_turn
                && !has_slip
                && !free.as_ref().is_some_and(|row| headings.are_really_a_turn(row))
                && (is_complete || !has_turns)
        });
        let table = self.table.as_ref().filter(|(headings, _)| {
            by_cells.is_some() || free.as_ref().is_some_and(|row| headings.govern(row))
        });
        let headed = table.and_then(|(headings, _)| headings.order);
        let heading_line = table.map(|&(_, line)| line);
        if let Some(reading) = by_cells.or(free).filter(|_| headings.is_none()) {
            let is_first = self.plays.is_empty() || reading.found().is_some() && !has_turns;
            if is_first && headed.is_none() {
                self.remarks.unknown = unknown_headings(reader, above, body, heading_line);
            }
            let number = reading.number.or(self.number.take());
            self.take_as_headings(heading_line);
            self.add_play(reader, (line, body), Reading { number, ..reading }, headed);
        } else {
            let is_label =
                |token: &Token| token.count.is_some() || token.is_any(&[Sense::Turn, Sense::Part]);
            if whole.has(Sense::Turn) && whole.tokens.iter().all(is_label) {
                self.number = turn_number(whole).or(self.number);
            }
            self.add_text(reader, line, Place::OwnLine, body);
        }
        self.table = headings.map(|headings| (headings, line)).or(self.table.take());
        self.comments.extend((comment.len() > 0).then_some((line, comment)));
    }

    /// The plays that have their feedback.
    pub fn turns(&self) -> impl Iterator<Item = (&Play<'t>, &Passage<'t>, &WrittenFeedback<'t>)> {
        self.plays.iter().filter_map(|play| {
            play.answer.as_ref().map(|(at, written)| (play, &self.passages[*at], written))
        })
    }

    /// Whether the passage `at` is a line of words, as a program's complaint about a row would be.
    pub fn is_complaint(&self, at: usize) -> bool {
        self.passages.get(at).is_some_and(|passage| {
            passage.place == Place::OwnLine
                && passage.text.len() > 1
                && (passage.found().is_none() || passage.is_aside())
        })
    }

    /// Whether `row` is really the key pegs of the row above. `BBBB` is a row, but it is the win if
    /// a row above awaits its feedback.
    fn answers_row_above(&self, reader: Reader<'_>, line: Span<'_>, row: &Reading<'_>) -> bool {
        let Some(last) = self.plays.last().filter(|_| matches!(row.written, Ok(None))) else {
            return false;
        };
        let covers = |span: Span<'_>| span.start <= row.lead.end && row.tail.start <= span.end;
        let written = feedback::find(reader, line).ok().flatten();
        let is_pegs = written.is_some_and(|written| {
            written.form == Form::Pegs && !written.is_confirmed && covers(written.span)
        });
        let is_next = row.number.is_some_and(|number| {
            last.reading.number.is_none_or(|last| last.value != number.value)
        });
        let has_own = forms::all_in(reader, row.lead).iter().any(|written| written.is_whole);
        is_pegs
            && !is_next
            && !has_own
            && !self.passages[last.lead + 1..].iter().any(Passage::is_sure)
    }

    /// Marks a line as headings, so that it is not reported as passed over.
    fn take_as_headings(&mut self, line: Option<usize>) {
        let Some(line) = line else { return };
        let at = self.passages.partition_point(|passage| passage.line < line);
        self.passages[at].is_used = true;
        self.comments.pop_if(|comment| comment.0 == line);
    }

    fn add_play(
        &mut self,
        reader: Reader<'_>,
        (line, whole): (usize, Span<'t>),
        reading: Reading<'t>,
        headed: Option<Order>,
    ) {
        let lead = self.passages.len();
        let text = reading.tail;
        let is_cut_short = reading.lead.len() + text.len() + 1 >= MAX_TOKENS;
        let written =
            if is_cut_short { Err(feedback::fault(reader, text)) } else { reading.written.clone() };
        self.add_text(reader, line, Place::BeforeRow, reading.lead);
        self.passages.push(Passage {
            line,
            place: Place::AfterRow,
            text,
            written,
            headed,
            is_used: false,
        });
        if reading.found().is_some() {
            self.style.last_number = Some(reading.number.map(|number| number.value));
        }
        self.plays.push(Play { line, text: whole, reading, lead, answer: None });
    }

    fn add_text(&mut self, reader: Reader<'_>, line: usize, place: Place, text: Span<'t>) {
        let is_something_else = |written: &WrittenFeedback<'_>| match written.form {
            Form::Signs => text.after(written.span.end).len() + text.rare_words() > 0,
            // One number before a row is that of its turn.
            Form::Lone | Form::Joined => {
                place == Place::BeforeRow && has_digit(written.span.text())
            }
            _ => false,
        };
        let written = match feedback::find(reader, text) {
            Ok(Some(_)) if is_struck_out(text) => Err(feedback::fault(reader, text)),
            Err(_) if forms::all_in(reader, text).iter().all(WrittenFeedback::is_weak) => Ok(None),
            found => found.map(|written| written.filter(|written| !is_something_else(written))),
        };
        self.passages.push(Passage { line, place, text, written, headed: None, is_used: false });
    }
}

/// The error for bare counts in the first `turn`, if a line just `above` it has headings in words
/// that are not understood.
fn unknown_headings(
    reader: Reader<'_>,
    above: &[(usize, Span<'_>)],
    turn: Span<'_>,
    known: Option<usize>,
) -> Option<Error> {
    let nearest = above.iter().rev().enumerate().filter(|(_, (_, title))| title.len() > 0).take(4);
    let mut unknown =
        nearest.filter(|(_, (line, title))| Some(*line) != known || title.has(Sense::Right));
    unknown.find_map(|(distance, &(line, title))| {
        Some(Error::UnknownHeadings {
            line,
            headings: as_headings(reader, title, turn, distance == 0)?,
        })
    })
}
