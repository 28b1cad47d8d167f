//! The lines under a header, cut into cells.

use alloc::string::String;
use alloc::vec::Vec;

use super::header::{Header, Keys};
use super::margin::{Numbered, without_comment};
use super::note;
use crate::game::{Feedback, Rules};
use crate::notation::feedback::{Order, read_count};
use crate::notation::words::{has_digit, is_blank, is_number};
use crate::notation::{Palette, ParseFeedbackError};

/// The least likely to be part of a cell comes first.
const DELIMITERS: [char; 5] = ['\t', '│', '|', ';', ','];

/// What one line has in the columns that matter.
pub(super) struct Cells {
    pub number: Option<usize>,
    pub guess: String,
    keys: KeyCells,
    is_delimited: bool,
    /// The line has as many cells as the header.
    pub is_aligned: bool,
    /// Reading the line without its columns could give another turn.
    pub is_binding: bool,
}

enum KeyCells {
    Apart { black: String, white: String },
    Together(String),
}

impl Cells {
    /// The feedback, or `None` if its cells are empty.
    pub fn feedback(
        &self,
        rules: Rules,
        order: Order,
    ) -> Result<Option<Feedback>, ParseFeedbackError> {
        match &self.keys {
            KeyCells::Together(text) if is_blank(text) => Ok(None),
            KeyCells::Together(text) => note::read_feedback(rules, text, order).map(Some),
            KeyCells::Apart { black, white } if is_blank(black) && is_blank(white) => Ok(None),
            KeyCells::Apart { black, white } => {
                Ok(Some(rules.feedback(read_count(black)?, Some(read_count(white)?))?))
            }
        }
    }

    /// Whether this is a line of the table with a number in its feedback.
    pub fn is_filled(&self) -> bool {
        self.is_delimited
            && self.is_aligned
            && match &self.keys {
                KeyCells::Together(text) => has_digit(text),
                KeyCells::Apart { black, white } => has_digit(black) || has_digit(white),
            }
    }
}

impl Header {
    /// The cells of `line`, if the header says where the guess is.
    pub fn cells(&self, line: &str, pegs: usize, palette: &Palette) -> Option<Cells> {
        let (first_guess, last_guess) = (*self.guess.first()?, *self.guess.last()?);
        let (first_key, last_key) = self.key_span();
        let last_used = last_guess.max(last_key);
        let mut cells: Vec<String> =
            self.cut(line, last_used).into_iter().map(String::from).collect();
        if self.guess.len() == 1 && cells.len() >= last_used + pegs {
            join_pegs(&mut cells, first_guess, pegs, palette);
        }
        let is_aligned = (last_used + 1..=self.width).contains(&cells.len());
        // Cells to spare are more of the last column, unless they are only a remark.
        if last_used + 1 == self.width && cells.len() > self.width {
            let spare = cells.split_off(self.width).join(" ");
            if has_digit(&spare) || matches!(self.keys, Keys::Together(_)) {
                cells[last_used].extend([" ", &spare]);
            }
        }
        let cell = |column: usize| cells.get(column).cloned().unwrap_or_default();

        let keys = match self.keys {
            Keys::Apart { black, white } => {
                KeyCells::Apart { black: cell(black), white: cell(white) }
            }
            Keys::Together(ref columns) => {
                KeyCells::Together(columns.iter().map(|&column| cell(column) + " ").collect())
            }
        };
        let number = self.number.and_then(|column| Some(Numbered::parse(&cell(column))?.number));
        let is_delimited = self.delimiter.is_some();
        let is_table = is_aligned && is_delimited && self.order.is_some();
        let is_binding = is_table || first_key < first_guess;
        let guess = self.guess.iter().map(|&column| without_point(cell(column)) + " ").collect();
        Some(Cells { number, guess, keys, is_delimited, is_aligned, is_binding })
    }

    /// Splits `line`, without a comment that follows the columns in use or empty cells at the end.
    fn cut<'a>(&self, line: &'a str, last_used: usize) -> Vec<&'a str> {
        let mut cells = split(without_comment(line), self.delimiter);
        if cells.len() <= last_used {
            cells = split(line, self.delimiter);
        }
        while cells.len() > self.width && cells.last().is_some_and(|cell| is_blank(cell)) {
            cells.pop();
        }
        cells
    }
}

/// Spreadsheets may write the row 123 as `123.0`, which must not gain a peg.
fn without_point(cell: String) -> String {
    cell.strip_suffix(".0").filter(|whole| is_number(whole)).map(String::from).unwrap_or(cell)
}

/// Makes one cell of a guess that has the delimiter between its pegs.
fn join_pegs(cells: &mut Vec<String>, first: usize, pegs: usize, palette: &Palette) {
    let is_peg = |cell: &String| palette.parse_guess(cell).is_ok_and(|guess| guess.pegs() == 1);
    if cells[first..first + pegs].iter().all(is_peg) {
        let guess = cells[first..first + pegs].join(" ");
        cells.splice(first..first + pegs, [guess]);
    }
}

pub(super) fn delimiter_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| split(line, Some(delimiter)).len() > 1)
}

/// Splits at `delimiter` or at spaces, but not inside double quotes.
pub(super) fn split(line: &str, delimiter: Option<char>) -> Vec<&str> {
    // The border of a table is optional, so it must not count as a column.
    let line = line.trim_start_matches(' ').trim_start_matches(['|', '│']);
    let mut quoted = false;
    let is_boundary = |c: char| {
        quoted ^= c == '"';
        !quoted && delimiter.map_or(c.is_whitespace(), |delimiter| c == delimiter)
    };
    let is_cell = |cell: &&str| delimiter.is_some() || *cell == "#" || !is_blank(cell);
    line.split(is_boundary).map(str::trim).filter(is_cell).collect()
}
