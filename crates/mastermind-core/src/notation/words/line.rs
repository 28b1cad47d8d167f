//! The words on one line of a list.

use alloc::vec::Vec;

use crate::notation::reader::is_number;
use crate::notation::text::is_separator;

const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];

/// A line that is not empty, without its comment.
#[derive(Clone, Copy)]
pub struct Line<'t> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'t str,
}

impl<'t> Line<'t> {
    /// Cuts off the comment, which `#` or `//` starts, though not in `#1` or `https://`.
    pub fn uncommented(self) -> Self {
        let is_comment = |&at: &usize| match self.text.split_at(at) {
            (before, rest) if rest.starts_with('/') => {
                rest.starts_with("//") && !before.ends_with(':')
            }
            (_, rest) => at > 0 || !rest[1..].starts_with(|c: char| c.is_ascii_digit()),
        };
        let start = self.text.match_indices(['#', '/']).map(|(at, _)| at).find(is_comment);
        Self { text: &self.text[..start.unwrap_or(self.text.len())], ..self }
    }

    /// Its words. Numbers count only on a line that has nothing else, and not the 1 of `1) 0420`.
    pub fn words(self) -> impl Iterator<Item = &'t str> {
        let is_count = |word: &str| {
            let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end));
            is_number(ordinal.unwrap_or(word))
        };
        let has_letters = self.entries().any(|entry| !entry.starts_with(char::is_numeric));
        let after_digits = self.text.trim_start_matches(|c: char| c.is_ascii_digit());
        let has_index = after_digits != self.text
            && after_digits.starts_with(['.', ')', ':'])
            && self.entries().nth(1).is_some();
        let entries = self.entries().skip(usize::from(has_index || self.text.starts_with('#')));
        entries
            .filter(move |entry| !(entry.contains(is_separator) || has_letters && is_count(entry)))
    }

    /// Its runs of letters and digits, but for addresses. `cat's`, `well-read` and `2.5e-05` are
    /// one entry each. So is `'tis`, since a lone apostrophe is no quotation mark.
    pub fn entries(self) -> impl Iterator<Item = &'t str> {
        let has_quotes = self.text.matches(APOSTROPHES).nth(1).is_some();
        let fields = self.text.split_whitespace().filter(|field| !field.contains("://"));
        let entries = fields.flat_map(move |mut field| {
            core::iter::from_fn(move || {
                let is_part = |c| !is_separator(c) || !has_quotes && APOSTROPHES.contains(&c);
                let rest = &field[field.find(is_part)?..];
                let mut ends = rest.match_indices(|c| !is_part(c)).map(|(at, _)| at);
                let entry;
                (entry, field) =
                    rest.split_at(ends.find(|&at| !joins(rest, at)).unwrap_or(rest.len()));
                Some(entry)
            })
        });
        entries.filter(|entry| address(entry).is_none())
    }

    /// What stands between its `delimiter`s. A space stands for a run of them.
    pub fn cells(self, delimiter: char) -> Vec<Self> {
        let cells = self.text.trim_start_matches(['|', '│']).split(delimiter);
        let cells = cells.filter(|cell| delimiter != ' ' || !cell.is_empty());
        cells.map(|cell| Self { text: cell.trim_matches([' ', '"']), ..self }).collect()
    }
}

/// Whether the punctuation at byte `at` of `text` joins its two sides into one entry.
fn joins(text: &str, at: usize) -> bool {
    let mut rest = text[at..].chars();
    match (rest.next(), rest.next()) {
        (Some('-' | '‐' | '\'' | '’'), Some(next)) => !is_separator(next),
        (Some('.' | '/' | ':' | '+'), Some('0'..='9')) => text.starts_with(char::is_numeric),
        _ => false,
    }
}

/// The number that `field` is, if it is written as `0xF4F0`.
pub fn address(field: &str) -> Option<usize> {
    usize::from_str_radix(field.strip_prefix("0x").or(field.strip_prefix("0X"))?, 16).ok()
}

pub fn length(word: &str) -> usize {
    word.chars().count()
}
