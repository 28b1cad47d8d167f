//! The header of a file of rows, and the order of columns that it sets.

use alloc::string::String;
use alloc::vec::Vec;

use super::feedback::{Order, means_black, means_feedback, means_white};
use super::words::{fold, is_number, next_word, words};

const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// The guess, or one of its pegs.
    Guess,
    Black,
    White,
    Feedback,
    /// Turn numbers, notes and the like.
    Other,
}

pub(super) struct Header {
    columns: Vec<Column>,
    /// `None` where spaces separate the cells.
    delimiter: Option<char>,
    pub order: Order,
}

impl Header {
    /// `line` as a header, if it names the feedback.
    pub fn parse(line: &str) -> Option<Self> {
        let line = fold(line);
        // "Guess 1: 2 black" is a turn gone wrong.
        let mut words_after = words(&line).zip(words(&line).skip(1));
        if words_after.any(|(count, label)| is_number(count) && colour_key(label).is_some())
            && words(&line).filter(|word| is_number(word)).count() < 4
            && !line.contains(DELIMITERS)
        {
            return None;
        }
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter));
        let cells = cells(&line, delimiter);
        let mut columns: Vec<_> = cells.iter().map(|cell| column(cell)).collect();
        if delimiter.is_none() {
            // In "black pegs", the second word is no column of its own.
            let mut words = cells.iter();
            columns.retain(|_| words.next().is_some_and(|&word| !is_suffix(word)));
        }
        let has = |wanted| columns.contains(&wanted);
        if !(has(Column::Black) && has(Column::White)
            || has(Column::Feedback) && has(Column::Guess))
        {
            return None;
        }
        let first_key = words(&line).find_map(colour_key);
        let order =
            if first_key == Some(Column::White) { Order::WhiteFirst } else { Order::BlackFirst };
        Some(Self { columns, delimiter, order })
    }

    /// The guess and the feedback in `line`, if it has the columns of this header.
    pub fn split(&self, line: &str) -> Option<(String, String)> {
        let mut cells = cells(line, self.delimiter);
        while cells.len() > self.columns.len() && cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        let used = 1 + self.columns.iter().rposition(|&column| column != Column::Other)?;
        if cells.len() < used || !self.columns.contains(&Column::Guess) {
            return None;
        }
        // Cells to spare are the pegs of a guess that has the delimiter between them.
        let mut spare = cells.len().saturating_sub(self.columns.len());
        let (mut guess, mut feedback) = (String::new(), String::new());
        let mut cells = cells.into_iter();
        for &column in &self.columns[..used] {
            let extra = if column == Column::Guess { core::mem::take(&mut spare) } else { 0 };
            for cell in cells.by_ref().take(1 + extra) {
                match column {
                    Column::Guess => guess.extend([cell, " "]),
                    Column::Feedback => feedback.extend([cell, " "]),
                    Column::Black | Column::White => feedback.extend([whole_number(cell), " "]),
                    Column::Other => {}
                }
            }
        }
        Some((guess, feedback))
    }
}

/// Spreadsheets may write the count 2 as `2.0`.
fn whole_number(cell: &str) -> &str {
    let cell = cell.trim_matches('"');
    match cell.split_once(['.', ',']) {
        Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
        _ => cell,
    }
}

/// Splits at `delimiter`, but not inside double quotes.
fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let mut quoted = false;
    let is_boundary = |c: char| {
        quoted ^= c == '"';
        !quoted && delimiter.map_or(c.is_whitespace(), |delimiter| c == delimiter)
    };
    let is_cell = |cell: &&str| delimiter.is_some() || *cell == "#" || next_word(cell).is_some();
    line.split(is_boundary).map(str::trim).filter(is_cell).collect()
}

fn colour_key(word: &str) -> Option<Column> {
    if word == "b" || means_black(word) {
        Some(Column::Black)
    } else {
        (word == "w" || means_white(word)).then_some(Column::White)
    }
}

fn is_suffix(word: &str) -> bool {
    matches!(word, "pegs" | "matches" | "misses")
}

fn column(heading: &str) -> Column {
    let mut keys = words(heading).filter_map(colour_key);
    let stems = || words(heading).map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()));
    let is_counter = stems().any(|stem| matches!(stem, "no" | "number")) || heading.contains('#');
    let means_guess = |stem| {
        matches!(
            stem,
            "guess"
                | "guesses"
                | "row"
                | "code"
                | "peg"
                | "p"
                | "pos"
                | "position"
                | "colours"
                | "colors"
        )
    };
    match (keys.next(), keys.next()) {
        (Some(first), Some(second)) if first != second => Column::Feedback,
        (Some(key), _) => key,
        _ if stems().any(means_feedback) => Column::Feedback,
        _ if !is_counter && stems().any(means_guess) => Column::Guess,
        _ => Column::Other,
    }
}
