//! A line of a table, read by its cells.

use alloc::string::String;
use alloc::vec::Vec;

use super::columns::{Columns, KeyColumns};
use super::counts::{Counts, Form};
use super::line::{Attempt, Reading, either};
use super::records::Layout;
use super::tokens::{Role, tokens};
use super::trimming::{Numbered, without_comment, without_label};
use super::{Entry, Grammar, Reader};
use crate::game::MAX_PEGS;
use crate::notation::errors::{ParseFeedbackError, ParseTurnError};
use crate::notation::text::{excerpt, has_digit, is_blank, is_number};

/// What one line has in the columns that matter.
struct Cells<'t> {
    number: Option<usize>,
    guess: Option<String>,
    keys: Vec<&'t str>,
    /// Whether it has one cell for each heading.
    is_regular: bool,
}

impl Columns {
    /// Reads `line` by its cells if it has them, and otherwise like any line of notes.
    pub fn read(&self, grammar: &Grammar<'_>, line: &str) -> Attempt {
        let cells = self.cells(grammar.reader, line);
        let is_regular = cells.as_ref().is_some_and(|cells| cells.is_regular);
        let by_cells =
            cells.and_then(|cells| Some(self.read_cells(grammar, cells.guess.as_ref()?, &cells)));
        let unclear = Err(ParseFeedbackError::NotTwoCounts.into());
        // A line of notes has its row, and then its counts side by side.
        let keys = self.keys.span();
        let is_scattered = keys.len() > 2 || keys.start == 0 && self.width > 2;
        if self.guess.start > keys.start || is_scattered && self.layout != Layout::Spaced {
            return by_cells.unwrap_or(unclear);
        }
        match (by_cells, self.layout, &self.keys) {
            _ if self.skips_a_column(line) => unclear,
            (None, ..) => grammar.line(line),
            // The comma of "rrgg 1, 0" is not between a guess and its score.
            (
                Some(Err(ParseTurnError::Row(_) | ParseTurnError::Illegal(_))),
                _,
                KeyColumns::Together(_),
            ) => grammar.line(line),
            (Some(attempt), Layout::Delimited(_), _) => attempt,
            (
                Some(attempt @ (Ok(_) | Err(ParseTurnError::Feedback(_)))),
                _,
                KeyColumns::Apart(_),
            ) if is_regular => attempt,
            (Some(attempt), ..) => match grammar.line(line) {
                Err(_) if matches!(attempt, Err(ParseTurnError::Feedback(_))) => attempt,
                freely => either(freely, attempt),
            },
        }
    }

    /// Whether `line` has a number among its feedback, or something like a row for its guess.
    pub fn has_turn(&self, grammar: &Grammar<'_>, line: &str) -> bool {
        self.cells(grammar.reader, line).is_some_and(|Cells { guess, keys, .. }| {
            matches!(self.layout, Layout::Delimited(_)) && keys.iter().any(|cell| has_digit(cell))
                || keys.iter().filter(|cell| is_number(cell)).count() > 1
                || grammar
                    .near_row(&guess.unwrap_or_default())
                    .is_some_and(|(_, rest)| is_blank(rest))
        })
    }

    /// Whether an aligned line has an empty cell, which would move a later number into its place.
    fn skips_a_column(&self, line: &str) -> bool {
        let cells = self.layout.cells(line);
        self.layout == Layout::Aligned
            && (self.keys.span().end..self.width).contains(&cells.len())
            && cells.last().is_some_and(|last| is_number(last))
            && line.trim_end().chars().count() > self.last_start
    }

    /// The cells of `line`, if they match the headings.
    fn cells<'t>(&self, reader: Reader<'_>, line: &'t str) -> Option<Cells<'t>> {
        let (pegs, needed) = (reader.rules.pegs(), self.guess.end.max(self.keys.span().end));
        let is_delimited = matches!(self.layout, Layout::Delimited(_));
        // A # before the cells in use starts no comment, and rows may be closer than their headings.
        let closer = if is_delimited { self.layout } else { Layout::Spaced };
        let cuts =
            [(self.layout, without_comment(line)), (closer, without_comment(line)), (closer, line)];
        let mut cells = cuts
            .into_iter()
            .map(|(by, line)| by.cells(line))
            .find(|cells| cells.len() >= needed)?;
        cells.retain(|cell| is_delimited || !matches!(*cell, "->" | "→" | "=>" | "="));
        cells.iter_mut().for_each(|cell| *cell = without_point(cell));

        let is_regular = cells.len() == self.width && !self.guess.is_empty();
        let is_peg = |cell: &&str| reader.parse_guess(cell).is_ok_and(|row| row.pegs() == 1);
        let start = self.guess.start;
        let guess = match self.guess.len() {
            // With no heading for it, the guess is the one cell that is a row.
            0 => {
                let mut rows =
                    cells.iter().filter(|cell| cell.len() > 1 && reader.legal_guess(cell).is_ok());
                rows.next().filter(|_| rows.next().is_none()).map(|&row| row.into())
            }
            // A guess may have the delimiter between its pegs.
            1 if cells.len() + 1 >= needed + pegs
                && cells[start..start + pegs].iter().all(is_peg) =>
            {
                Some(Vec::from_iter(cells.splice(start..start + pegs, [""])).join(" "))
            }
            _ => Some(cells.get(self.guess.clone())?.join(" ")),
        };
        let keys = match &self.keys {
            KeyColumns::Apart(columns) => {
                columns.iter().map(|&at| cells.get(at).copied()).collect::<Option<_>>()?
            }
            KeyColumns::Together(columns) => {
                cells.iter().take(columns.end).skip(columns.start).copied().collect()
            }
        };
        let number = self.number.and_then(|at| Numbered::parse(without_label(cells.get(at)?)));
        // Cells to spare may be more of a note, but a number among them may be a count.
        let ends_in_note = is_delimited && needed < self.width;
        let fits = ends_in_note || !cells.iter().skip(self.width).any(|cell| has_digit(cell));
        fits.then_some(Cells { number: number.map(|it| it.number), guess, keys, is_regular })
    }

    fn read_cells(&self, grammar: &Grammar<'_>, guess: &str, cells: &Cells<'_>) -> Attempt {
        let guess = grammar.reader.legal_guess(guess)?;
        let reading = match self.keys {
            _ if cells.keys.iter().all(|cell| cell.is_empty()) => Reading::of(Entry::Guess(guess)),
            KeyColumns::Together(_) => {
                Reading::answered(Some(guess), grammar.feedback(&cells.keys.join(" "))?)
            }
            KeyColumns::Apart(_) => {
                let white = cells.keys.get(1).map(|cell| count(cell)).transpose()?;
                let form = if white.is_some() { Form::Bare } else { Form::Word };
                let counts = Counts::of(count(cells.keys[0])?, white, form);
                Reading::answered(Some(guess), (grammar.check(&counts)?, counts))
            }
        };
        Ok(Reading { number: cells.number, ..reading })
    }
}

/// One count, from a column that says what it is of. An empty cell or a dash is 0.
fn count(cell: &str) -> Result<usize, ParseFeedbackError> {
    let roles = tokens(cell, None).into_iter().map(|token| token.role);
    let count = match Vec::from_iter(roles.filter(|role| !matches!(role, Role::Sign(_))))[..] {
        [] => matches!(cell, "" | "-" | "–" | "—").then_some(0),
        [role] => role.count(),
        // A spreadsheet may write 2 as 2.00E+00.
        _ => (0..=MAX_PEGS).find(|&count| cell.parse() == Ok(count as f64)),
    };
    count.ok_or_else(|| ParseFeedbackError::NotOneCount { text: excerpt(cell) })
}

/// Spreadsheets may write the number 123 as `123.0` or `123,00`.
fn without_point(cell: &str) -> &str {
    let is_whole =
        |&(whole, zeros): &(&str, &str)| is_number(whole) && matches!(zeros, "0" | "00" | "000");
    cell.split_once(['.', ',']).filter(is_whole).map_or(cell, |(whole, _)| whole)
}
