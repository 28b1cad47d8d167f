//! From the bytes of a file to its records, and from a record to its cells.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::text::is_wide;

/// The least likely to be part of a cell comes first.
const DELIMITERS: [char; 5] = ['\t', '│', '|', ';', ','];

/// UTF-8, unless a byte-order mark says otherwise. NUL shows as nothing, and counts as nothing.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}

/// Each line with its number from 1. A line break inside a quoted cell does not end a line.
pub fn records(mut text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 1;
    core::iter::from_fn(move || {
        let mut end = 0;
        while let Some(found) = text[end..].find(['\n', '\r', '"']) {
            end += found;
            if !text[end..].starts_with('"') {
                let (record, rest) = text.split_at(end);
                let number = next;
                next += 1 + record.matches('\n').count();
                text = rest.trim_start_matches('\r').strip_prefix('\n').unwrap_or(&rest[1..]);
                return Some((number, record));
            }
            end += quoted_length(&text[..end], &text[end..]).unwrap_or(1);
        }
        (!text.is_empty()).then(|| (next, core::mem::take(&mut text)))
    })
}

/// The length of the quoted cell that starts `text`. A quote that is not around a whole cell is
/// only punctuation.
fn quoted_length(before: &str, text: &str) -> Option<usize> {
    let is_edge = |c: Option<char>| c.is_none_or(|c| DELIMITERS.contains(&c) || "\r\n".contains(c));
    if !is_edge(before.trim_end_matches(' ').chars().next_back()) {
        return None;
    }
    let mut end = 1 + text[1..].find('"')? + 1;
    while text[end..].starts_with('"') {
        end += 1 + text[end + 1..].find('"')? + 1;
    }
    is_edge(text[end..].trim_start_matches(' ').chars().next()).then_some(end)
}

/// What parts the cells of a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Delimited(char),
    /// Two spaces or more.
    Aligned,
    Spaced,
}

impl Layout {
    pub fn of(record: &str) -> Self {
        let delimited = DELIMITERS.map(Self::Delimited).into_iter();
        let mut layouts = delimited.chain(is_wide(record).then_some(Self::Aligned));
        layouts.find(|layout| layout.cells(record).len() > 1).unwrap_or(Self::Spaced)
    }

    /// The cells of `record`, without their quotes. A cell is never cut inside double quotes.
    pub fn cells(self, record: &str) -> Vec<&str> {
        // The border of a table is optional, so it must not count as a column.
        let record = record.trim_start_matches(' ').trim_start_matches(['|', '│']);
        let (mut is_quoted, mut previous) = (false, ' ');
        let is_boundary = |c: char| {
            is_quoted ^= c == '"';
            let follows_space = core::mem::replace(&mut previous, c).is_whitespace();
            !is_quoted
                && match self {
                    Self::Delimited(delimiter) => c == delimiter,
                    Self::Aligned => c == '\t' || c.is_whitespace() && follows_space,
                    Self::Spaced => c.is_whitespace(),
                }
        };
        let is_cell = |cell: &&str| matches!(self, Self::Delimited(_)) || !cell.is_empty();
        record
            .split(is_boundary)
            .map(|cell| cell.trim().trim_matches('"').trim())
            .filter(is_cell)
            .collect()
    }
}
