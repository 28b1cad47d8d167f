//! Whether a line that cannot be read could be a turn with a slip in it. If so it is an error, and
//! is never passed over. A line could be one if it has something like a row, plain feedback, or the
//! number of the turn that is due.

use super::Grammar;
use super::counts::Form;
use super::feedback::is_set_off;
use super::heading::is_heading_word;
use super::names::Pairs;
use super::tokens::{Role, tokens};
use super::trimming::{Numbered, without_comment, without_label};
use crate::game::MAX_PEGS;
use crate::notation::text::{is_blank, is_one_of, words};

/// How many words into a line a row is looked for.
const MAX_LEAD: usize = 4 * MAX_PEGS;

/// Lines that start like this sum up a game.
const SUMMARIES: [&str; 7] = ["total", "totals", "sum", "average", "best", "codes", "expect"];

pub fn is_summary(line: &str) -> bool {
    words(line).next().is_some_and(|word| is_one_of(word.text, &SUMMARIES))
}

impl Grammar<'_> {
    /// Whether `line` could be the turn that follows `played` others.
    pub(super) fn could_be_turn(&self, line: &str, played: usize) -> bool {
        let undated = self.undated(line);
        let text = without_comment(&undated);
        let is_due = Numbered::parse(without_label(text))
            .is_some_and(|it| it.is_marked && it.number == played + 1 && !is_blank(it.rest));
        // Since "Bob" and "Good" are nearly rows, only an exact row may have text after it.
        let has_row = starts(text).any(|start| {
            self.near_row(start).is_some_and(|(is_exact, rest)| is_exact || is_blank(rest))
        });
        is_due
            || has_row
            || self.shows_turn(text, played)
            || text.len() < undated.len() && self.shows_turn(&undated, played)
    }

    /// Whether `text` has feedback that is plain by itself, or comes after something like a row.
    pub(super) fn shows_turn(&self, text: &str, played: usize) -> bool {
        let tokens = tokens(text, self.reader.keys);
        let has_feedback = (0..tokens.len()).any(|at| {
            let start = tokens[at].start;
            let starts_word = at == 0 || tokens[at - 1].end <= start;
            let found = starts_word.then(|| self.find(text, &tokens[at..])).flatten();
            found.is_some_and(|(counts, remark)| {
                let is_small = |&(black, white): &(usize, Option<usize>)| {
                    black.max(white.unwrap_or(0)) <= self.pegs().max(9)
                };
                let is_plain = match counts.form {
                    Form::Bare | Form::TwoLabels | Form::Drawn => true,
                    Form::OneLabel => counts.pairs.meets(Pairs::USUAL | Pairs::OWN),
                    Form::Pegs => tokens.get(at + 1).is_some_and(|next| next.start == start),
                    Form::Joined | Form::Word => false,
                };
                let is_title = played == 0 && text[start..].is_ascii() && counts.form != Form::Word;
                (is_blank(remark) || is_set_off(remark))
                    && counts.numbers.as_ref().map_or(true, is_small)
                    && (is_plain || self.is_garbled_row(&text[..start], is_title))
            })
        });
        let later = self.reader.alphabet().words(text).take(MAX_LEAD).map(|word| word.rest);
        has_feedback
            || core::iter::once(text).chain(later).any(|start| self.has_count_after_row(start))
    }

    /// Whether `text` starts, after any number, with something like a row.
    pub(super) fn starts_with_row(&self, text: &str) -> bool {
        starts(text).any(|start| self.near_row(start).is_some())
    }

    /// Whether something like feedback follows that row.
    pub(super) fn starts_with_turn(&self, text: &str) -> bool {
        starts(text).any(|start| self.has_count_after_row(start))
    }

    fn has_count_after_row(&self, text: &str) -> bool {
        self.near_row(text).is_some_and(|(_, rest)| {
            let roles = tokens(rest, self.reader.keys).into_iter().map(|token| token.role);
            let mut telling = roles.filter(|role| match role {
                Role::Sign(name) => name.black != Pairs::NONE,
                _ => *role != Role::Filler,
            });
            telling.next().is_some_and(|role| match role {
                Role::Name(name) => name.pairs().meets(Pairs::PEGS),
                _ => {
                    role.count().is_some_and(|count| count < 100)
                        || matches!(role, Role::Sign(_) | Role::Out)
                }
            })
        })
    }

    /// Whether `text` is one word with a character for each peg. Above the first turn "Game 12" is
    /// a title, so there half of them must be colours.
    fn is_garbled_row(&self, text: &str, may_be_title: bool) -> bool {
        starts(text).filter_map(|start| words(start).next()).any(|word| {
            is_blank(word.rest)
                && !is_heading_word(word.text)
                && word.text.chars().count() == self.pegs()
                && (!may_be_title
                    || 2 * self.reader.alphabet().strays(word.text).len() <= self.pegs())
        })
    }

    /// If `text` starts with a row, give or take a peg or one slip: whether it is exact, and what
    /// follows it.
    pub(super) fn near_row<'t>(&self, text: &'t str) -> Option<(bool, &'t str)> {
        let (alphabet, needed) = (self.reader.alphabet(), self.pegs());
        let (mut pegs, mut slips, mut rest) = (0, 0, text);
        for (index, word) in alphabet.words(text).enumerate() {
            let (count, length) = (alphabet.count(word.text), word.text.chars().count());
            // With enough letters, "guess" and "black" spell rows.
            if pegs >= needed || index == 0 && count != Some(1) && is_heading_word(word.text) {
                break;
            }
            let may_slip = slips == 0
                && (index == 0
                    || tokens(word.text, self.reader.keys)
                        .iter()
                        .any(|token| token.role == Role::Unknown));
            match count {
                Some(more) => pegs += more,
                // One wrong character, as in `rgbx`.
                None if may_slip
                    && (index == 0 || pegs + length <= needed)
                    && alphabet.strays(word.text).len() == 1 =>
                {
                    (pegs, slips) = (pegs + length, 1);
                }
                // One wrong word, as in `red pink blue`.
                None if may_slip && index > 0 && pegs == index => (pegs, slips) = (pegs + 1, 1),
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
fn starts(text: &str) -> impl Iterator<Item = &str> {
    let text = without_label(text);
    core::iter::once(text).chain(Numbered::parse(text).map(|numbered| without_label(numbered.rest)))
}
