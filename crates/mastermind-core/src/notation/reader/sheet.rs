//! A file of rows, line by line.

use alloc::vec::Vec;

use super::heading::Heading;
use super::names::Pairs;
use super::records::{Layout, records};
use super::slips::is_summary;
use super::table::{Table, UnknownHeadings};
use super::trimming::{without_comment, without_styles};
use super::turn::{Attempt, Reading};
use super::{Entry, Grammar, Order, Reader};
use crate::game::{Board, Feedback, Guess, IllegalRow};
use crate::notation::errors::{ParseBoardError, ParseFeedbackError, ParseTurnError};
use crate::notation::text::{is_blank, is_number, is_one_of, words};

/// A file of rows that has been read: its board, and whatever else its reader should be told.
///
/// ```
/// use mastermind_core::{Order, Preset, Reader};
///
/// let palette = Preset::Classic.palette();
/// let sheet = Reader::new(Preset::Classic.rules(), &palette).parse_sheet("Sunday\nrrgg 1 0\nrbyy")?;
/// assert_eq!((sheet.board().len(), sheet.passed_over()), (1, &[1][..]));
/// assert_eq!(sheet.bare_order(), Some(Order::BlackFirst));
/// assert_eq!(sheet.pending(), palette.parse_guess("rbyy").ok());
/// # Ok::<(), mastermind_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    board: Board,
    pending: Option<Pending>,
    passed_over: Vec<usize>,
    bare_order: Option<Order>,
}

/// A guess that awaits its feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pending {
    line: usize,
    number: Option<usize>,
    guess: Guess,
}

impl Sheet {
    /// The turns that have their feedback.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A last guess that has no feedback yet.
    pub fn pending(&self) -> Option<Guess> {
        self.pending.map(|pending| pending.guess)
    }

    /// The lines of text that were neither turns, comments nor headings, counted from 1.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }

    /// The order in which the first two counts without labels were taken, if there were any.
    pub fn bare_order(&self) -> Option<Order> {
        self.bare_order
    }

    pub(super) fn into_whole_board(self) -> Result<Board, ParseBoardError> {
        self.pending.map_or(Ok(self.board), |it| Err(ParseBoardError::Incomplete { line: it.line }))
    }
}

pub fn read(reader: Reader<'_>, text: &str) -> Result<Sheet, ParseBoardError> {
    use ParseFeedbackError::{AmbiguousB, UnclearPegs};
    let grammar = Grammar { is_file: true, ..Grammar::new(reader) };
    match Scan::run(grammar, text) {
        // Other lines may show what `2B` or `--` means in this file.
        Err(ParseBoardError::Unreadable {
            error: ParseTurnError::Feedback(AmbiguousB | UnclearPegs { .. }),
            ..
        }) => {
            let readings =
                records(text).filter_map(|(_, line)| grammar.line(&without_styles(line)).ok());
            let sure =
                readings.map(|reading| reading.pairs).filter(|pairs| pairs.iter().count() == 1);
            Scan::run(
                Grammar { shown: sure.fold(Pairs::NONE, |all, pair| all | pair), ..grammar },
                text,
            )
        }
        result => result,
    }
}

/// What is known part of the way through a file.
struct Scan<'a> {
    grammar: Grammar<'a>,
    sheet: Sheet,
    table: Option<Table>,
    /// The latest line above the first turn that could be headings, and then the one that is.
    unknown: Option<UnknownHeadings>,
    /// The number that the file gave to the latest turn.
    last_number: Option<usize>,
}

impl<'a> Scan<'a> {
    fn run(grammar: Grammar<'a>, text: &str) -> Result<Sheet, ParseBoardError> {
        let board = Board::new(grammar.reader.rules);
        let sheet = Sheet { board, pending: None, passed_over: Vec::new(), bare_order: None };
        let mut scan = Self { grammar, sheet, table: None, unknown: None, last_number: None };
        for (line, record) in records(text) {
            scan.read_line(line, &without_styles(record))?;
        }
        let is_empty = !scan.has_started() && scan.table.is_none();
        if is_empty && !scan.sheet.passed_over.is_empty() {
            Err(ParseBoardError::NoTurns)
        } else {
            Ok(scan.sheet)
        }
    }

    fn read_line(&mut self, line: usize, text: &str) -> Result<(), ParseBoardError> {
        if let Some(pending) = self.sheet.pending
            && let Ok(reading @ Reading { entry: Entry::Feedback(feedback), .. }) =
                self.grammar.line(text)
        {
            self.sheet.pending = None;
            return self.push(
                line,
                Reading { number: pending.number, ..reading },
                pending.guess,
                feedback,
            );
        }
        if is_blank(text) || self.take_headings(text) {
            return Ok(());
        }
        if without_comment(text).trim().is_empty() {
            self.heed_title(line, text);
            return Ok(());
        }
        let is_headed = self.unknown.as_ref().is_some_and(|it| self.has_started() || it.head(text));
        let grammar = Grammar { order: self.grammar.order.filter(|_| !is_headed), ..self.grammar };
        let attempt = self
            .table
            .as_ref()
            .map_or_else(|| grammar.line(text), |table| table.read(&grammar, text));
        if self.is_other_text(text, &attempt) {
            self.heed_title(line, text);
            self.sheet.passed_over.push(line);
            return Ok(());
        }
        self.unknown.take_if(|_| !is_headed);
        if let Some(pending) = self.sheet.pending.filter(|_| attempt.is_ok()) {
            return Err(ParseBoardError::Incomplete { line: pending.line });
        }
        let reading = attempt.map_err(|error| self.explain(line, text, error))?;
        match reading.entry {
            Entry::Turn(guess, feedback) => return self.push(line, reading, guess, feedback),
            Entry::Guess(guess) => {
                self.sheet.pending = Some(Pending { line, number: reading.number, guess })
            }
            Entry::Feedback(_) => return Err(ParseBoardError::Incomplete { line }),
        }
        Ok(())
    }

    fn is_other_text(&self, text: &str, attempt: &Attempt) -> bool {
        match attempt {
            Ok(Reading { entry: Entry::Turn(..), .. })
            | Err(ParseTurnError::TwoReadings { .. }) => false,
            // After the win, a row by itself only repeats the secret.
            Ok(Reading { entry: Entry::Guess(_), .. }) => self.sheet.board.is_solved(),
            _ if is_summary(text) => true,
            _ => {
                !self.table.as_ref().is_some_and(|table| table.has_turn(&self.grammar, text))
                    && !self.grammar.could_be_turn(text, self.sheet.board.len())
            }
        }
    }

    fn push(
        &mut self,
        line: usize,
        reading: Reading,
        guess: Guess,
        feedback: Feedback,
    ) -> Result<(), ParseBoardError> {
        if let Some((number, previous)) = reading.number.zip(self.last_number)
            && number < previous
        {
            return Err(ParseBoardError::OutOfOrder { line, number, previous });
        }
        self.last_number = reading.number;
        self.grammar.is_numbered = Some(reading.number.is_some());
        self.sheet.bare_order =
            self.sheet.bare_order.or(self.grammar.order.filter(|_| reading.is_bare));
        self.sheet
            .board
            .push(guess, feedback)
            .map_err(|error| ParseBoardError::Refused { line, error })
    }

    /// The error for a line, with its cause where that lies beyond the line.
    fn explain(&self, line: usize, text: &str, error: ParseTurnError) -> ParseBoardError {
        let reader = self.grammar.reader;
        if let Some(unknown) = &self.unknown
            && (!self.has_started() || error == ParseFeedbackError::UnclearOrder.into())
        {
            return ParseBoardError::UnknownHeadings {
                line: unknown.line,
                headings: unknown.names.clone(),
            };
        }
        if let ParseTurnError::Illegal(IllegalRow::WrongLength { found, needed }) = error
            && found < needed
            && reader.palette.colour("0").is_some()
            && !reader.rules.no_leading_zero()
            && matches!(Layout::of(text), Layout::Delimited(_))
            && let Some(row) =
                words(text).find(|word| is_number(word.text) && word.text.len() == found)
        {
            return ParseBoardError::LostZero { line, row: row.text.into() };
        }
        ParseBoardError::Unreadable { line, error }
    }

    /// Obeys `text` from now on, if it is a line of headings.
    fn take_headings(&mut self, text: &str) -> bool {
        let Some(table) = Table::parse(self.grammar.reader, text) else { return false };
        // "Guess: rgxy, score: BBW" has the words of headings too.
        let numbers_pegs = table.numbers_pegs() && (self.table.is_some() || !self.has_started());
        let is_turn = !numbers_pegs && self.grammar.shows_turn(text, self.sheet.board.len());
        if is_turn || self.lists_colours(text) {
            return false;
        }
        // A remark about a guess and its score must not undo real headings.
        if self.table.is_none() || table.order.is_some() {
            self.grammar.order = table.order.or(self.grammar.order);
            (self.table, self.unknown) = (Some(table), None);
        }
        true
    }

    /// A title such as "white, then black" is too loose to obey and too pointed to ignore.
    fn heed_title(&mut self, line: usize, text: &str) {
        let is_settled = self.table.as_ref().is_some_and(|table| table.order.is_some());
        if self.has_started() || is_settled || self.lists_colours(text) {
            return;
        }
        if Heading::hints_at_white_first(text, self.grammar.reader.keys) {
            self.grammar.order = None;
        }
        self.unknown = UnknownHeadings::parse(line, text).or(self.unknown.take());
    }

    /// Whether `text` is like "Colours: white, black, red", which says nothing of key pegs.
    fn lists_colours(&self, text: &str) -> bool {
        let mut words = words(text);
        words.any(|word| is_one_of(word.text, &["colours", "colors"]))
            && words.next().is_some_and(|next| {
                next.gap.contains(':')
                    || next.gap == " " && self.grammar.reader.alphabet().count(next.text).is_some()
            })
    }

    fn has_started(&self) -> bool {
        !self.sheet.board.is_empty() || self.sheet.pending.is_some()
    }
}
