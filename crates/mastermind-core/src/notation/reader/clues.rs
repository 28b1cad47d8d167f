//! Signs that a line which cannot be read was meant as a turn, and so must not be passed over.

use alloc::vec::Vec;

use super::header::is_heading_word;
use super::margin::{Numbered, without_label};
use crate::game::{MAX_PEGS, Rules};
use crate::notation::Palette;
use crate::notation::feedback::{counts_and_labels, has_form, is_nothing};
use crate::notation::words::{
    fold, has_digit, is_blank, is_number, is_separator, next_word, tails, words,
};

/// How many words into a line a row is looked for.
const MAX_LEAD: usize = 64;

pub(super) struct Clues<'a> {
    pub palette: &'a Palette,
    pub rules: Rules,
    /// The turns read so far.
    pub played: usize,
}

impl Clues<'_> {
    pub fn suggests_turn(&self, text: &str) -> bool {
        let is_numbered_turn = Numbered::parse(text).is_some_and(|line| {
            let is_due = line.is_marked && line.number == self.played + 1;
            is_due && !is_blank(line.rest) || self.starts_like_turn(without_label(line.rest))
        });
        is_numbered_turn
            || self.starts_like_turn(without_label(text))
            || self.shows_row_and_feedback(text)
    }

    /// Whether `text` ends in feedback, or has something like a row with feedback after it.
    pub fn shows_row_and_feedback(&self, text: &str) -> bool {
        let mut starts = core::iter::once(text)
            .chain(tails(text))
            .take(MAX_LEAD)
            .filter(|start| !self.starts_with_heading(start));
        self.ends_in_feedback(text)
            || starts.any(|start| {
                self.after_row(start).is_some_and(|(_, rest)| starts_like_feedback(rest))
            })
    }

    /// Whether `text` is like "Colours: white, black, red", which is no header.
    pub fn lists_colours(&self, text: &str) -> bool {
        next_word(text).is_some_and(|(word, rest)| {
            matches!(fold(word).as_str(), "colours" | "colors")
                && self.palette.parse_guess(rest).is_ok()
        })
    }

    /// With enough letters, "guess" and "black" spell rows.
    fn starts_with_heading(&self, text: &str) -> bool {
        next_word(text).is_some_and(|(word, _)| {
            let is_peg = self.palette.read_word(word, 0).is_ok_and(|pegs| pegs.len() == 1);
            !is_peg && is_heading_word(&fold(word))
        })
    }

    /// Whether `text` is a row, give or take a peg or a slip.
    pub fn is_row(&self, text: &str) -> bool {
        self.after_row(text).is_some_and(|(_, rest)| is_blank(rest))
    }

    /// An exact row is enough. Since "Bob" and "Good" are nearly rows, those must stand alone.
    fn starts_like_turn(&self, text: &str) -> bool {
        let has_row =
            self.after_row(text).is_some_and(|(is_exact, rest)| is_exact || is_blank(rest));
        has_row
            || next_word(text).is_some_and(|(word, rest)| {
                self.is_garbled_row(word, rest) && has_form(self.rules, rest)
            })
    }

    /// Above the first turn, "Game 12" and "Plan B" are titles, so some of the word must be colours.
    /// No title ends in "none" or in key pegs.
    fn is_garbled_row(&self, word: &str, rest: &str) -> bool {
        let pegs = self.rules.pegs();
        let may_be_title = self.played == 0 && words(rest).all(str::is_ascii) && !is_nothing(rest);
        word.chars().count() == pegs
            && (!may_be_title || 2 * self.palette.strays(word).len() <= pegs)
    }

    /// If `text` starts with a row, give or take a peg or a slip: whether it is exact, and what
    /// follows it.
    fn after_row<'t>(&self, text: &'t str) -> Option<(bool, &'t str)> {
        let needed = self.rules.pegs();
        let (mut pegs, mut slips, mut rest) = (0, 0, text);
        while pegs < needed
            && let Some((word, after)) = next_word(rest)
        {
            match self.palette.read_word(word, 0) {
                Ok(more) => pegs += more.len(),
                Err(_) if slips == 0 && self.is_slip(word, pegs) => {
                    pegs += word.chars().count();
                    slips = 1;
                }
                Err(_) => break,
            }
            rest = after;
        }
        let is_exact = pegs == needed && slips == 0;
        let is_near = pegs - slips >= 2 && pegs + 1 >= needed + slips && pegs <= needed + 2;
        (is_exact || is_near).then_some((is_exact, rest))
    }

    /// Whether one character of `word` is no colour, and is not a count after a short row.
    fn is_slip(&self, word: &str, pegs_before: usize) -> bool {
        let fits = pegs_before + word.chars().count() <= self.rules.pegs();
        let is_in_row = pegs_before == 0 || fits && counts_and_labels(word).is_none();
        is_in_row && self.palette.strays(word).len() == 1
    }

    /// Whether the last words are feedback, even if impossible. A lone number, as in "Game 12",
    /// is not enough, and nor are the "black, white" of a header.
    fn ends_in_feedback(&self, text: &str) -> bool {
        let last: Vec<_> =
            text.rsplit(is_separator).filter(|word| !word.is_empty()).take(2).collect();
        let is_small = |word: &&str| {
            word.parse().ok().is_none_or(|count: usize| count <= self.rules.pegs().max(9))
        };
        let is_whole = |word: &str| match counts_and_labels(word) {
            Some((0, labels)) => labels > 1 && words(without_label(text)).nth(1).is_some(),
            _ => !is_number(word) && has_form(self.rules, word) && has_digit(word),
        };
        match last[..] {
            [word, ..] if is_whole(word) => true,
            [word, before] => {
                let pair = [before, word].join(" ");
                let has_count = counts_and_labels(&pair)
                    .is_some_and(|(counts, labels)| counts > 0 && counts + labels > 1);
                has_count && last.iter().all(is_small) && has_form(self.rules, &pair)
            }
            _ => false,
        }
    }
}

/// Whether `text` starts with a small count or a label, after any "and got".
fn starts_like_feedback(text: &str) -> bool {
    let first = words(text).take(MAX_PEGS).find(|word| counts_and_labels(word) != Some((0, 0)));
    first.is_some_and(|word| {
        let is_large = is_number(word) && word.len() > 2;
        !is_large && !word.eq_ignore_ascii_case("a") && counts_and_labels(word).is_some()
    })
}
