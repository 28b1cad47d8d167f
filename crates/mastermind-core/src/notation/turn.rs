//! The reader for a line that has a guess, feedback, or both.

use alloc::vec::Vec;

use super::feedback::{self, Order};
use super::row::MAX_WORD_CHARS;
use super::words::{is_number, next_word, words};
use super::{Palette, ParseFeedbackError, ParseRowError, ParseTurnError};
use crate::game::{Colour, Feedback, Guess, IllegalRow, Rules};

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
        self.read_entry(rules, text, Order::BlackFirst)
    }

    pub(super) fn read_entry(
        &self,
        rules: Rules,
        text: &str,
        order: Order,
    ) -> Result<Entry, ParseTurnError> {
        self.read_turn(rules, text, order).or_else(|as_turn| {
            match feedback::read(rules, text, order) {
                Ok(feedback) => Ok(Entry::Feedback(feedback)),
                Err(ParseFeedbackError::Unknown(_)) => Err(as_turn),
                Err(ParseFeedbackError::NotTwoCounts) if !self.is_lone_count(text) => Err(as_turn),
                // "1123" is a bad row where repeats are barred, not a vast count.
                Err(_)
                    if matches!(as_turn, ParseTurnError::Illegal(IllegalRow::Repeated { .. })) =>
                {
                    Err(as_turn)
                }
                Err(as_feedback) => Err(as_feedback.into()),
            }
        })
    }

    fn is_lone_count(&self, text: &str) -> bool {
        let mut words = words(text);
        words.next().is_some_and(|word| word.len() == 1 && is_number(word))
            && words.next().is_none()
    }

    fn read_turn(&self, rules: Rules, text: &str, order: Order) -> Result<Entry, ParseTurnError> {
        let (guess, rest) = self.leading_row(rules, text, order)?;
        rules.check_guess(guess)?;
        if next_word(rest).is_none() {
            return Ok(Entry::Guess(guess));
        }
        // "1 1 2 1 0" is a row that lacks a peg, not a row of four and a lone 0.
        if words(rest).eq(["0"]) && words(text).all(is_number) && words(text).count() > 2 {
            return Err(ParseFeedbackError::NotTwoCounts.into());
        }
        Ok(Entry::Turn(guess, feedback::read(rules, rest, order)?))
    }

    /// The row at the start of `text`, and what follows it. It may have the wrong length.
    fn leading_row<'t>(
        &self,
        rules: Rules,
        text: &'t str,
        order: Order,
    ) -> Result<(Guess, &'t str), ParseRowError> {
        let mut pegs = Vec::new();
        let mut rest = text;
        while pegs.len() < rules.pegs() {
            let Some((word, after)) = next_word(rest) else { break };
            let needed = rules.pegs() - pegs.len();
            let whole = self.read_word(word, pegs.len());
            if let Some((head, tail)) = self.split_off_feedback(word, needed, whole.is_ok()) {
                let glued = &rest[rest.len() - after.len() - tail.len()..];
                if feedback::read(rules, glued, order).is_ok() {
                    pegs.extend(head);
                    rest = glued;
                    break;
                }
            }
            match whole {
                Ok(more) => pegs.extend(more),
                Err(_) if !pegs.is_empty() && feedback::read(rules, rest, order).is_ok() => break,
                Err(error) => return Err(error),
            }
            rest = after;
        }
        Ok((Guess::new(pegs)?, rest))
    }

    /// Splits a word such as `rgby21` after `needed` pegs. A word that is all pegs is a row that
    /// is too long, unless just two digits are left over.
    fn split_off_feedback<'w>(
        &self,
        word: &'w str,
        needed: usize,
        all_pegs: bool,
    ) -> Option<(Vec<Colour>, &'w str)> {
        word.char_indices().skip(1).take(MAX_WORD_CHARS).find_map(|(at, _)| {
            let (head, tail) = word.split_at(at);
            let may_be_feedback = !all_pegs || (tail.len() == 2 && is_number(tail));
            let head = self.read_word(head, 0).ok().filter(|head| head.len() == needed)?;
            (may_be_feedback && tail != "0").then_some((head, tail))
        })
    }
}
