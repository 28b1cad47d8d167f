//! The reader for a line that has a guess, feedback, or both.

use alloc::vec::Vec;

use super::feedback::{self, Order};
use super::words::{gap, is_blank, is_number, next_word, starts_with_digit};
use super::{Palette, ParseFeedbackError, ParseRowError, ParseTurnError};
use crate::game::{Colour, Feedback, Guess, IllegalRow, MAX_PEGS, Rules};

/// What one line says about a turn. See [`Palette::parse_entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// A legal guess, with its feedback.
    Turn(Guess, Feedback),
    /// A legal guess alone.
    Guess(Guess),
    /// Feedback alone.
    Feedback(Feedback),
}

impl Palette {
    /// Reads a row of exactly the peg count followed by feedback, or either one alone. A line
    /// that is only a legal row is never taken as feedback.
    ///
    /// ```
    /// use mastermind_core::{Entry, Preset};
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// assert!(matches!(palette.parse_entry(rules, "r g b y: BBW")?, Entry::Turn(..)));
    /// assert!(matches!(palette.parse_entry(rules, "BBW")?, Entry::Feedback(_)));
    /// assert!(matches!(palette.parse_entry(rules, "BBBB")?, Entry::Guess(_)));
    /// # Ok::<(), mastermind_core::ParseTurnError>(())
    /// ```
    ///
    /// # Errors
    /// If the line is none of these under `rules`.
    pub fn parse_entry(&self, rules: Rules, text: &str) -> Result<Entry, ParseTurnError> {
        let feedback = |text: &str| feedback::read(rules, text, Order::BlackFirst);
        let as_turn = match (TurnReader { palette: self, rules, feedback: &feedback }).read(text) {
            Ok(entry) => return Ok(entry),
            Err(error) => error,
        };
        // Report the fault in whichever the line was meant to be.
        match feedback(text) {
            Ok(feedback) => Ok(Entry::Feedback(feedback)),
            Err(ParseFeedbackError::Unknown(_)) => Err(as_turn),
            Err(ParseFeedbackError::NotTwoCounts) if !is_lone_count(text) => Err(as_turn),
            Err(_) if is_meant_as_row(text, &as_turn) => Err(as_turn),
            Err(as_feedback) => Err(as_feedback.into()),
        }
    }
}

/// "112 10" starts with a short row, and "33" may repeat a colour: neither is a vast count.
fn is_meant_as_row(text: &str, fault: &ParseTurnError) -> bool {
    matches!(fault, ParseTurnError::Illegal(IllegalRow::Repeated { .. }))
        || next_word(text).is_some_and(|(word, _)| word.len() > 2 && is_number(word))
}

fn is_lone_count(text: &str) -> bool {
    next_word(text).is_some_and(|(word, rest)| word.len() == 1 && is_number(word) && is_blank(rest))
}

/// Reads a row, and any feedback after it.
pub(super) struct TurnReader<'a> {
    pub palette: &'a Palette,
    pub rules: Rules,
    pub feedback: &'a dyn Fn(&str) -> Result<Feedback, ParseFeedbackError>,
}

/// One word of a row.
struct Group<'t> {
    pegs: Vec<Colour>,
    /// The line from the separators before this word to its end.
    onward: &'t str,
}

impl TurnReader<'_> {
    pub fn read(&self, text: &str) -> Result<Entry, ParseTurnError> {
        let (groups, rest) = self.leading_row(text)?;
        let pegs = groups.iter().flat_map(|group| group.pegs.iter().copied());
        let guess = Guess::new(pegs).map_err(ParseRowError::from)?;
        if !is_blank(rest)
            && let Some(found) = self.shorter_row(&groups)
        {
            return Err(IllegalRow::WrongLength { found, needed: self.rules.pegs() }.into());
        }
        self.rules.check_guess(guess)?;
        Ok(if is_blank(rest) {
            Entry::Guess(guess)
        } else {
            Entry::Turn(guess, (self.feedback)(rest)?)
        })
    }

    /// The row at the start of `text`, and what follows it. It may have the wrong length.
    fn leading_row<'t>(&self, text: &'t str) -> Result<(Vec<Group<'t>>, &'t str), ParseRowError> {
        if let Some((pegs, rest)) = self.glued_row(text) {
            return Ok((Vec::from([Group { pegs, onward: text }]), rest));
        }
        let (mut groups, mut count, mut rest) = (Vec::new(), 0, text);
        while count < self.rules.pegs()
            && let Some((word, after)) = next_word(rest)
        {
            let pegs = match self.palette.read_word(word, count) {
                Ok(pegs) => pegs,
                Err(_) if self.is_feedback(rest) => break,
                Err(error) => return Err(error),
            };
            count += pegs.len();
            groups.push(Group { pegs, onward: rest });
            rest = after;
        }
        Ok((groups, rest))
    }

    /// Splits a first word such as `rgby21` or `rgby●○`. Letters are never split from a row:
    /// `rgbyw` is more likely a slip.
    fn glued_row<'t>(&self, text: &'t str) -> Option<(Vec<Colour>, &'t str)> {
        let (word, after) = next_word(text)?;
        let is_all_pegs = self.palette.read_word(word, 0).is_ok();
        word.char_indices().rev().take(MAX_PEGS).find_map(|(at, first)| {
            let (head, tail) = word.split_at(at);
            let rest = &text[text.len() - after.len() - tail.len()..];
            // Where pegs are digits, `11221 0` and `11220` are long rows; only `112210` is a turn.
            let is_two_counts = tail.len() == 2 && is_blank(after);
            let is_long_row = tail == "0" || is_all_pegs && !is_two_counts;
            if first.is_alphabetic() || is_long_row || !self.is_feedback(rest) {
                return None;
            }
            let pegs = self.palette.read_word(head, 0).ok()?;
            (pegs.len() == self.rules.pegs()).then_some((pegs, rest))
        })
    }

    /// The length of a row that lacks a peg, and would take one from its feedback: `rgb bw`,
    /// `r g b: b w` or `1 1 2 1 0`.
    fn shorter_row(&self, groups: &[Group<'_>]) -> Option<usize> {
        let end = (1..groups.len()).find(|&at| {
            let (before, group) = (&groups[at - 1], &groups[at]);
            let is_uneven = before.pegs.len() != group.pegs.len()
                || at > 1 && gap(before.onward) != gap(group.onward);
            (is_uneven || may_be_count(group.onward)) && self.is_feedback(group.onward)
        })?;
        Some(groups[..end].iter().map(|group| group.pegs.len()).sum())
    }

    fn is_feedback(&self, text: &str) -> bool {
        (self.feedback)(text).is_ok()
    }
}

/// Whether `text` starts with a number that is as close to what follows as to what went before.
fn may_be_count(text: &str) -> bool {
    next_word(text).is_some_and(|(word, rest)| starts_with_digit(word) && gap(rest) == gap(text))
}
