//! What stands around a turn in a file: labels, turn numbers and comments.

use crate::game::Rules;
use crate::notation::Palette;
use crate::notation::words::{fold, gap, is_blank, is_number, next_word, starts_with_digit};

/// A line that starts with what may be the number of its turn.
pub(super) struct Numbered<'a> {
    pub number: usize,
    pub rest: &'a str,
    /// It is written `#1`, `1st`, `1.`, `1)` or `1:`, as no peg would be.
    pub is_marked: bool,
    digits: &'a str,
}

impl<'a> Numbered<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let text = without_label(text);
        let (word, rest) = next_word(text)?;
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
        let digits = Some(ordinal.unwrap_or(word))
            .filter(|digits| is_number(digits) && digits.len() <= 3)?;
        let is_marked = ordinal.is_some() || gap(text).ends_with('#') || starts_with_stop(rest);
        Some(Self { number: digits.parse().ok()?, rest, is_marked, digits })
    }

    /// Whether the number has as many digits as a row has pegs, as in `123: 1 0`.
    pub fn is_whole_row(&self, rules: Rules) -> bool {
        self.digits.len() == rules.pegs()
    }

    /// Whether the number could as well be the start of the row, as in `1 1 2 2 1 0`.
    pub fn may_be_peg(&self, palette: &Palette) -> bool {
        let pegs_in = |word| palette.read_word(word, 0).map(|pegs| pegs.len()).ok();
        let next = next_word(self.rest).and_then(|(word, _)| pegs_in(word));
        !self.is_marked && pegs_in(self.digits).is_some_and(|pegs| next <= Some(pegs))
    }
}

/// Whether `rest` starts with a stop that does not also part the pegs, as it does in `1.1.2.2`.
fn starts_with_stop(rest: &str) -> bool {
    rest.starts_with(['.', ')', ':'])
        && next_word(rest).is_none_or(|(_, after)| gap(after) != gap(rest))
}

/// Words that count turns.
pub(super) fn is_label(word: &str) -> bool {
    matches!(word, "turn" | "guess" | "try" | "move" | "round" | "row" | "attempt")
}

/// Drops the "Guess" of "Guess: RGBY".
pub(super) fn without_label(text: &str) -> &str {
    next_word(text).filter(|(word, _)| is_label(&fold(word))).map_or(text, |(_, rest)| rest)
}

/// Whether `line` sums the columns above it.
pub(super) fn is_total(line: &str) -> bool {
    next_word(line).is_some_and(|(word, _)| {
        matches!(fold(word).as_str(), "total" | "totals" | "sum" | "average")
    })
}

/// What a spreadsheet leaves in a cell that it cannot work out.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

pub(super) fn is_comment(line: &str) -> bool {
    without_comment(line).trim().is_empty()
        && !CELL_ERRORS.iter().any(|error| line.starts_with(error))
}

/// `#` and `//` start a comment, but not in `#1` at the start of a line, nor in `Turn # 1`.
pub(super) fn without_comment(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(before, _)| before);
    let numbers_turn = |at: usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        if is_blank(before) {
            starts_with_digit(after) && Numbered::parse(after).is_some()
        } else {
            is_blank(without_label(before))
        }
    };
    let mut signs = line.match_indices('#').map(|(at, _)| at);
    let start =
        signs.next().and_then(|first| if numbers_turn(first) { signs.next() } else { Some(first) });
    &line[..start.unwrap_or(line.len())]
}
