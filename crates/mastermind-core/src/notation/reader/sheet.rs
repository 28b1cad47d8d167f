//! A file of rows, line by line.

use alloc::string::String;
use alloc::vec::Vec;

use super::columns::Columns;
use super::line::{Attempt, Reading};
use super::names::Pairs;
use super::notes::Notes;
use super::records::{Layout, records};
use super::titles::{
    as_headings, as_spaced_headings, counts_misses, explains_colours, hints_at_white_first,
    lists_colours,
};
use super::trimming::{is_struck_out, without_comment, without_styles};
use super::{Entry, Grammar, Order, Reader};
use crate::game::{Board, Feedback, Guess, IllegalRow};
use crate::notation::errors::{ParseBoardError, ParseFeedbackError, ParseTurnError};
use crate::notation::text::{is_blank, is_listed, is_number, words};

/// Lines that start with these words sum up a game.
const SUMMARIES: &str = "total sum average best codes expect";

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
    assumed_order: Option<Order>,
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

    /// The same, if no headings gave that order and the file has titles or comments, which might
    /// give another in words that are not understood. It is then worth telling the user.
    pub fn assumed_order(&self) -> Option<Order> {
        self.assumed_order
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
    columns: Option<Columns>,
    /// The text above the first turn that is not understood, by line.
    titles: Vec<(usize, String)>,
    /// The error for bare counts, if one of those lines is headings.
    unknown: Option<ParseBoardError>,
    /// The number that the file gave to the latest turn.
    last_number: Option<usize>,
    /// The latest empty line.
    last_gap: usize,
    notes: Notes,
}

impl<'a> Scan<'a> {
    fn run(grammar: Grammar<'a>, text: &str) -> Result<Sheet, ParseBoardError> {
        let board = Board::new(grammar.reader.rules);
        let sheet = Sheet {
            board,
            pending: None,
            passed_over: Vec::new(),
            bare_order: None,
            assumed_order: None,
        };
        let mut scan = Self {
            grammar,
            sheet,
            columns: None,
            titles: Vec::new(),
            unknown: None,
            last_number: None,
            last_gap: 0,
            notes: Notes::default(),
        };
        for (line, record) in records(text) {
            scan.read_line(line, &without_styles(record))?;
        }
        scan.sheet.assumed_order = scan.notes.assumed_order()?;
        let is_empty = !scan.has_started() && scan.columns.is_none();
        if is_empty && !scan.sheet.passed_over.is_empty() {
            Err(ParseBoardError::NoTurns)
        } else {
            Ok(scan.sheet)
        }
    }

    fn read_line(&mut self, line: usize, text: &str) -> Result<(), ParseBoardError> {
        let reader = self.grammar.reader;
        let comment = &text[without_comment(text).len()..];
        if let Some(pending) = self.sheet.pending
            && let Ok(reading @ Reading { entry: Entry::Feedback(feedback), .. }) =
                self.grammar.line(text)
        {
            self.sheet.pending = None;
            self.notes.add_text(reader, line, comment);
            return self.push(
                line,
                Reading { number: pending.number, ..reading },
                pending.guess,
                feedback,
            );
        }
        if text.trim().is_empty() {
            self.last_gap = line;
        }
        if is_blank(text) {
            return Ok(());
        }
        if self.take_headings(text) {
            // Headings say nothing sure of the turns above them.
            if self.has_started() {
                self.notes.add_text(reader, line, text);
            }
            return Ok(());
        }
        let is_comment = without_comment(text).trim().is_empty();
        let mut attempt = self.attempt(text);
        if is_comment || self.is_other_text(text, &attempt) {
            self.notes.add_text(reader, line, text);
            self.titles.extend((!self.has_started()).then(|| (line, text.into())));
            self.sheet.passed_over.extend((!is_comment).then_some(line));
            return Ok(());
        }
        self.notes.add_text(reader, line, comment);
        if !self.titles.is_empty() {
            self.heed_titles(text);
            attempt = self.attempt(text);
        }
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

    fn attempt(&self, text: &str) -> Attempt {
        self.columns
            .as_ref()
            .filter(|_| !is_struck_out(text))
            .map_or_else(|| self.grammar.line(text), |it| it.read(&self.grammar, text))
    }

    fn is_other_text(&self, text: &str, attempt: &Attempt) -> bool {
        match attempt {
            _ if explains_colours(self.grammar.reader, text) => true,
            Ok(Reading { entry: Entry::Turn(..), .. }) => false,
            // No turn can follow the win, so no slip there can hide one.
            _ if self.sheet.board.is_solved() => true,
            Ok(Reading { entry: Entry::Guess(_), .. })
            | Err(ParseTurnError::TwoReadings { .. }) => false,
            _ if words(text).next().is_some_and(|word| is_listed(word.text, SUMMARIES)) => true,
            _ => {
                !self.columns.as_ref().is_some_and(|it| it.has_turn(&self.grammar, text))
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
        let is_headed = self.has_ordered_columns();
        self.notes.add_turn(reading.pairs, (reading.is_bare && !is_headed).then_some(feedback));
        // Bare counts after "0 white, 1 black" may keep to its order.
        if reading.is_white_first && !is_headed && self.grammar.order.is_some() {
            (self.grammar.order, self.grammar.are_equal_counts_clear) = (None, true);
        }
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
            return unknown.clone();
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
        let Some(columns) = Columns::parse(self.grammar.reader, text) else { return false };
        // "Guess: rgxy, score: BBW" has the words of headings too, and a first line of
        // "1,2,3,4,black,white" has those of a turn.
        let is_first = self.columns.is_none() && !self.has_started();
        let is_turn = if columns.has_numbers {
            !is_first
        } else {
            self.grammar.has_answered_row(text) || text.matches(": ").count() > 1
        };
        // A remark about a guess and its score must not undo real headings, nor may "BW" start some.
        let is_vague =
            columns.order.is_none() || columns.guess.is_empty() && self.columns.is_none();
        if is_turn || lists_colours(self.grammar.reader, text) || is_vague && !is_first {
            return false;
        }
        if columns.order.is_some() {
            (self.grammar.order, self.unknown) = (columns.order, None);
            self.titles.clear();
        }
        self.columns = Some(columns);
        true
    }

    /// Decides, at the first `turn`, whether the lines above it put the order of counts in doubt.
    fn heed_titles(&mut self, turn: &str) {
        let reader = self.grammar.reader;
        let mut titles = core::mem::take(&mut self.titles);
        titles.retain(|(_, title)| !lists_colours(reader, title));
        if self.has_ordered_columns() {
            return;
        }
        // Only the nearest can be headings, and one count alone has no order.
        let mut nearest = titles.iter().rev().take(if reader.rules.black_only() { 0 } else { 4 });
        self.unknown = nearest.find_map(|&(line, ref title)| {
            Some(ParseBoardError::UnknownHeadings { line, headings: as_headings(title, turn)? })
        });
        if let Some(&(line, ref title)) = titles.last().filter(|_| self.unknown.is_none()) {
            self.unknown = if reader.rules.black_only() {
                counts_misses(title).then_some(ParseBoardError::UnclearNote { line })
            } else {
                as_spaced_headings(reader.keys, title, turn)
                    .filter(|_| line > self.last_gap)
                    .map(|headings| ParseBoardError::UnknownHeadings { line, headings })
            };
        }
        if self.unknown.is_some()
            || titles.iter().any(|(_, title)| hints_at_white_first(reader, title))
        {
            (self.grammar.order, self.grammar.are_equal_counts_clear) =
                (None, self.unknown.is_none());
        }
    }

    fn has_ordered_columns(&self) -> bool {
        self.columns.as_ref().is_some_and(|columns| columns.order.is_some())
    }

    fn has_started(&self) -> bool {
        !self.sheet.board.is_empty() || self.sheet.pending.is_some()
    }
}
