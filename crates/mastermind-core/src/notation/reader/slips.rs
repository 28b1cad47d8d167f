//! Whether a line that cannot be read could be a turn with a slip in it. If so it is an error, and
//! is never passed over. A line could be one if it has something like a row, plain feedback, or the
//! number of the turn that is due.

use super::Grammar;
use super::counts::Form;
use super::feedback::is_set_off;
use super::heading::is_heading_word;
use super::names::Pairs;
use super::tokens::{Role, Token, tokens};
use super::trimming::{Dates, Numbered, without_comment, without_label};
use crate::game::MAX_PEGS;
use crate::notation::text::{has_digit, is_blank, words};

/// How many words into a line a row or feedback is looked for.
const MAX_LEAD: usize = 2 * MAX_PEGS;

impl Grammar<'_> {
    /// Whether `line` could be the turn that follows `played` others.
    pub(super) fn could_be_turn(&self, line: &str, played: usize) -> bool {
        let line = self.undated(line, Dates::Unpadded);
        let text = without_comment(&line);
        let is_due = Numbered::parse(without_label(text))
            .is_some_and(|it| it.is_marked && it.number == played + 1 && !is_blank(it.rest));
        // Since "Bob" and "Good" are nearly rows, only an exact row may have any text after it.
        let is_like_counts = |rest| {
            let longest = |word: &str| 1 + usize::from(has_digit(word));
            has_digit(text) && words(rest).all(|word| word.text.len() <= longest(word.text))
        };
        let has_row = starts(text)
            .filter_map(|start| self.near_row(start))
            .any(|(is_exact, rest)| is_exact || is_blank(rest) || is_like_counts(rest));
        is_due
            || has_row
            || self.has_feedback(text, played)
            || self.has_answered_row(&line)
            || self.has_row_last(text)
    }

    /// Whether `text` is feedback and then its row. "Solved: 042" only tells the secret.
    fn has_row_last(&self, text: &str) -> bool {
        words(text).take(MAX_LEAD).any(|word| {
            let said = &text[..text.len() - word.rest.len()];
            self.near_row(word.rest).is_some_and(|(is_exact, _)| is_exact)
                && starts(said).filter_map(|said| self.feedback(said).ok()).any(|(it, counts)| {
                    it.black() < self.pegs()
                        && counts.form != Form::Joined
                        && counts.form != Form::Pegs
                })
        })
    }

    /// Whether `text` has feedback that no title would, or any feedback after a garbled row.
    fn has_feedback(&self, text: &str, played: usize) -> bool {
        let tokens = tokens(text, self.reader.keys);
        // "Six colours, four positions" counts more than a row has: it describes the game.
        let spelt = tokens.iter().filter(|it| matches!(it.role, Role::Spelt(_)));
        if played == 0 && spelt.filter_map(|it| it.role.count()).any(|count| count > self.pegs()) {
            return false;
        }
        let word_starts = (0..tokens.len()).filter(|&at| match (&tokens[..at], tokens[at]) {
            (_, Token { role: Role::Filler | Role::Link, .. }) => false,
            // Only the first of a run of signs, and not one that joins two words.
            ([.., before], Token { role: Role::Sign(_), end, .. }) => {
                !matches!(before.role, Role::Sign(_))
                    && !text[end..].starts_with(char::is_alphanumeric)
            }
            (before, token) => before.last().is_none_or(|before| before.end <= token.start),
        });
        word_starts.take(MAX_LEAD).filter_map(|at| Some((at, self.find(text, &tokens[at..])?))).any(
            |(at, (counts, remark))| {
                let (before, onward) = text.split_at(tokens[at].start);
                let is_plain = match counts.form {
                    Form::Bare | Form::TwoLabels | Form::Drawn => true,
                    Form::OneLabel => counts.pairs.meets(Pairs::USUAL | Pairs::OWN),
                    Form::Pegs => tokens.get(at + 1).is_some_and(|next| next.start == before.len()),
                    Form::Joined | Form::Word => false,
                };
                // "Played 12/25" has no counts, and above the first turn "Game 12" is a title.
                let is_large = counts.numbers.as_ref().is_ok_and(|&(black, white)| {
                    black.max(white.unwrap_or(0)) > self.pegs().max(9)
                });
                let may_be_title = played == 0 && onward.is_ascii() && counts.form != Form::Word;
                !is_large
                    && (is_plain && (is_blank(remark) || is_set_off(remark))
                        || self.is_garbled_row(before, may_be_title))
            },
        )
    }

    /// Whether `text` has one character or one word for each peg, and if it may be a title, half of
    /// them are colours.
    fn is_garbled_row(&self, text: &str, may_be_title: bool) -> bool {
        let alphabet = self.reader.alphabet();
        starts(text).any(|row| {
            let (size, strays) = match words(row).next().filter(|word| is_blank(word.rest)) {
                Some(word) if is_heading_word(word.text) => return false,
                Some(word) => (word.text.chars().count(), alphabet.strays(word.text).len()),
                None => (
                    words(row).count(),
                    words(row).filter(|word| alphabet.count(word.text) != Some(1)).count(),
                ),
            };
            // Any sentence can be as many words as a row.
            let needs_colours = may_be_title || words(row).nth(1).is_some();
            size == self.pegs() && (!needs_colours || 2 * strays <= size)
        })
    }

    /// Whether something like a row, anywhere in `text`, has something like feedback after it.
    pub(super) fn has_answered_row(&self, text: &str) -> bool {
        let later = self.reader.alphabet().words(text).take(MAX_LEAD).map(|word| word.rest);
        core::iter::once(text).chain(later).any(|start| self.is_answered_row(start))
    }

    /// The same, for a row at the start.
    pub(super) fn starts_with_turn(&self, text: &str) -> bool {
        starts(text).any(|start| self.is_answered_row(start))
    }

    fn is_answered_row(&self, text: &str) -> bool {
        let Some((_, rest)) = self.near_row(text) else { return false };
        let verdicts =
            tokens(rest, self.reader.keys).into_iter().filter_map(|token| match token.role {
                Role::Filler => None,
                // A dash with a word after it only separates.
                Role::Sign(name) => {
                    let after = &rest[token.end..];
                    (name.black != Pairs::NONE || is_blank(after) || is_set_off(after))
                        .then_some(true)
                }
                Role::Name(name) => Some(name.pairs().meets(Pairs::PEGS)),
                role => Some(role == Role::Out || role.count().is_some_and(|count| count < 100)),
            });
        verdicts.take(1).any(|is_feedback| is_feedback)
    }

    /// If `text` starts with a row, give or take a peg or one wrong character: whether it is exact,
    /// and what follows it.
    pub(super) fn near_row<'t>(&self, text: &'t str) -> Option<(bool, &'t str)> {
        let (alphabet, needed) = (self.reader.alphabet(), self.pegs());
        let (mut pegs, mut slips, mut rest) = (0, 0, text);
        for word in alphabet.words(text) {
            let (count, length) = (alphabet.count(word.text), word.text.chars().count());
            let is_in_row = || {
                pegs + length <= needed
                    && tokens(word.text, self.reader.keys).iter().any(|it| it.role == Role::Unknown)
            };
            match count {
                // With enough letters, "guess" and "black" spell rows.
                _ if pegs >= needed || count != Some(1) && is_heading_word(word.text) => break,
                Some(more) => pegs += more,
                None if slips == 0
                    && alphabet.strays(word.text).len() == 1
                    && (pegs == 0 || is_in_row()) =>
                {
                    (pegs, slips) = (pegs + length, 1);
                }
                None => break,
            }
            rest = word.rest;
        }
        let is_exact = pegs == needed && slips == 0;
        let is_near = pegs - slips >= 2 && (needed + slips - 1..=needed + 2).contains(&pegs);
        (is_exact || is_near).then_some((is_exact, rest))
    }
}

/// Where a row may start: after any label, and after any number.
pub fn starts(text: &str) -> impl Iterator<Item = &str> {
    let text = without_label(text);
    core::iter::once(text).chain(Numbered::parse(text).map(|numbered| without_label(numbered.rest)))
}
