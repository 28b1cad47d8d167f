//! Where a row ends and its feedback starts.

use super::line::{Attempt, Reading};
use super::tokens::tokens;
use super::{Entry, Grammar};
use crate::game::{IllegalRow, MAX_PEGS};
use crate::notation::errors::ParseRowError;
use crate::notation::text::{Word, gap, has_digit, is_blank, is_wide, starts_with_digit, words};

impl Grammar<'_> {
    /// Reads a legal row, and any feedback after it.
    pub(super) fn row_and_feedback(&self, text: &str) -> Attempt {
        let (row, rest) = self.leading_row(text)?;
        let guess = self.reader.parse_guess(row)?;
        // A dash that touches both the row and its counts only joins them.
        let joined = rest.trim_start_matches([')', ']', '"']).strip_prefix('-');
        let joined = joined.filter(|rest| rest.is_empty() || starts_with_digit(rest));
        let rest = joined.unwrap_or(rest);
        let is_alone = is_blank(rest) && tokens(rest, self.reader.keys).is_empty();
        // At a prompt, a line that is a legal row is one however it is spaced.
        if (self.is_file || !is_alone)
            && let Some(found) = self.other_length(text, is_alone)
        {
            return Err(IllegalRow::WrongLength { found, needed: self.pegs() }.into());
        }
        self.reader.rules.check_guess(guess)?;
        if is_alone {
            return Ok(Reading::of(Entry::Guess(guess)));
        }
        Ok(Reading::answered(Some(guess), self.feedback(rest)?))
    }

    /// Cuts `text` after its row, which may have the wrong length.
    fn leading_row<'t>(&self, text: &'t str) -> Result<(&'t str, &'t str), ParseRowError> {
        let (alphabet, mut pegs, mut rest) = (self.reader.alphabet(), 0, text);
        if let Some(glued) = alphabet.words(text).next().and_then(|word| self.glued_feedback(word))
        {
            return Ok(text.split_at(text.len() - glued));
        }
        for word in alphabet.words(text) {
            match alphabet.pegs(word.text, pegs) {
                _ if pegs >= self.pegs() => break,
                Ok(more) => (pegs, rest) = (pegs + more.len(), word.rest),
                Err(ParseRowError::Unknown { .. }) if pegs > 0 && self.feedback(rest).is_ok() => {
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(text.split_at(text.len() - rest.len()))
    }

    /// The bytes after the row in a word such as `rgby21` or `rgby●○`, to the end of the line.
    /// Letters are never cut from a row: `rgbyw` is more likely a slip.
    fn glued_feedback(&self, word: Word<'_>) -> Option<usize> {
        let alphabet = self.reader.alphabet();
        word.text.char_indices().rev().take(MAX_PEGS).find_map(|(at, first)| {
            let (row, tail) = word.text.split_at(at);
            if first.is_alphabetic() || tail == "0" || alphabet.count(row) != Some(self.pegs()) {
                return None;
            }
            // Where pegs are digits, `11221 0` is a long row; only `112210` is a turn.
            let is_long_row =
                alphabet.count(word.text).is_some() && !(tail.len() == 2 && is_blank(word.rest));
            let rest = [tail, word.rest].concat();
            (!is_long_row && self.feedback(&rest).is_ok()).then_some(rest.len())
        })
    }

    /// The length of a row that the spacing shows to be short, as in `rgb bw`, or long, as in
    /// `1 1 2 2 3: 0`. Read at the right length, it would trade a peg with its feedback.
    fn other_length(&self, text: &str, is_alone: bool) -> Option<usize> {
        let alphabet = self.reader.alphabet();
        let is_feedback = |text| {
            let found = self.find(text, &tokens(text, self.reader.keys));
            found.is_some_and(|(counts, remark)| self.check(&counts).is_ok() && !has_digit(remark))
        };
        let mut groups =
            alphabet.words(text).map_while(|word| Some((word, alphabet.count(word.text)?)));
        let (mut before, mut size) = groups.next()?;
        let mut pegs = size;
        for (index, (word, next_size)) in groups.enumerate() {
            // The gap before the first word is not one between pegs.
            let follows_gap = index > 0;
            if pegs >= self.pegs() {
                let runs_on = next_size == size && strength(gap(word.rest)) > strength(word.gap);
                return (follows_gap && runs_on && is_feedback(word.rest)).then_some(pegs + size);
            }
            // Long symbols are padded to one width, so that their gaps vary.
            let widens =
                is_wide(word.gap) && !is_wide(before.gap) && !alphabet.palette.has_long_symbols();
            let is_uneven = next_size != size
                || follows_gap && (widens || word.gap.trim() != before.gap.trim());
            if (is_uneven || !is_alone && could_be_count(word)) && is_feedback(before.rest) {
                return Some(pegs);
            }
            (before, size, pegs) = (word, next_size, pegs + next_size);
        }
        None
    }
}

/// Whether `word` is a number that is as close to the count or label after it as to the pegs before
/// it, like the last 1 of `1 1 2 1 0`.
fn could_be_count(word: Word<'_>) -> bool {
    let is_count_or_label =
        |text: &str| starts_with_digit(text) || text.len() > 2 && text.is_ascii();
    let next = words(word.rest).next().filter(|next| is_count_or_label(next.text));
    starts_with_digit(word.text)
        && next.is_some_and(|next| {
            next.gap.trim() == word.gap.trim() && strength(next.gap) <= strength(word.gap)
        })
}

/// How firmly a gap parts two words. Tabs and marks such as ": " beat any spacing, and wide spacing
/// beats a space or a comma.
pub fn strength(gap: &str) -> usize {
    let is_marked = gap.contains(' ') && gap.contains([':', '=', '>', '→', '|', '│']);
    let spaces = if is_wide(gap) { gap.matches(' ').count() } else { 1 };
    if is_marked || gap.contains('\t') { usize::MAX } else { spaces }
}
