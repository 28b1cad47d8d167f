//! How the lines of a file write their rows, which tells a row from a word that could be one.

use alloc::collections::{BTreeMap, BTreeSet};

use super::places::{Likeness, RowPlace, rows};
use crate::notation::Reader;
use crate::notation::reader::scanning::{Span, is_number};

/// How the rows of one file are written.
#[derive(Default)]
pub struct RowStyle {
    pub has_rows: bool,
    pub has_lower_case: bool,
    /// Tokens that would be rows, but stand beside all the others, as a year or a secret may.
    constants: BTreeSet<usize>,
    /// The number of the last line that had feedback, if there was such a line.
    pub last_number: Option<Option<usize>>,
}

impl RowStyle {
    pub fn of<'t>(reader: Reader<'_>, lines: impl Iterator<Item = Span<'t>>) -> Self {
        let mut style = Self::default();
        let mut with_rows = 0;
        let mut seen = BTreeMap::new();
        for line in lines {
            let mut places = rows(reader, line);
            places.retain(|row| row.likeness == Likeness::Exact && !row.is_wordlike);
            with_rows += usize::from(!places.is_empty());
            for row in places.into_iter().map(|row| line.part(row.tokens)) {
                style.has_lower_case |= row.text().contains(char::is_lowercase);
                seen.insert(
                    (row.len() == 1 && row.text().len() > 2).then_some(row.tokens[0].id),
                    row.tokens[0].lines,
                );
            }
        }
        let constants =
            seen.iter().filter(|&(_, &lines)| seen.len() > 2 && lines >= with_rows.max(2));
        Self {
            has_rows: with_rows > 0,
            constants: constants.filter_map(|(&id, _)| id).collect(),
            ..style
        }
    }

    /// Whether a row with feedback has been read.
    pub fn has_seen_turn(&self) -> bool {
        self.last_number.is_some()
    }

    /// How near the text at `place` comes to a row in this file.
    pub fn likeness(&self, line: Span<'_>, place: &RowPlace) -> Option<Likeness> {
        let row = line.part(place.tokens.clone());
        let is_frame = row.len() == 1 && row.tokens[0].lines > 1 && !is_number(row.text());
        let is_other_case = self.has_rows
            && !self.has_lower_case
            && row.text().chars().all(|c| c.is_lowercase() || c == ' ');
        match place.likeness {
            _ if row.len() == 1 && self.constants.contains(&row.tokens[0].id) => None,
            Likeness::Exact if place.is_wordlike && self.has_rows && is_frame => None,
            Likeness::Exact => Some(Likeness::Exact),
            _ if place.is_wordlike || is_frame => None,
            _ if is_other_case => Some(Likeness::Faint),
            likeness => Some(likeness),
        }
    }
}
