//! A line that has a guess, feedback, or both, and what may stand before its row.

use alloc::format;
use alloc::string::String;

use super::counts::{Counts, Form};
use super::names::Pairs;
use super::slips::starts;
use super::tokens::{Role, tokens};
use super::trimming::{
    Dates, Numbered, is_struck_out, without_comment, without_dates, without_label,
};
use super::turn::strength;
use super::{Entry, Grammar};
use crate::game::{Feedback, FeedbackError, Guess, IllegalRow};
use crate::notation::errors::{ParseFeedbackError as Unclear, ParseTurnError as Error};
use crate::notation::text::{gap, is_blank, is_number, is_wide, words};

/// What a line says, and how it was written.
#[derive(Clone, Copy)]
pub struct Reading {
    pub number: Option<usize>,
    pub entry: Entry,
    /// Whether its counts were bare, so that their order mattered.
    pub is_bare: bool,
    /// Whether it names both counts, and the white one first.
    pub is_white_first: bool,
    pub pairs: Pairs,
}

pub type Attempt = Result<Reading, Error>;

impl Reading {
    pub fn of(entry: Entry) -> Self {
        Self { number: None, entry, is_bare: false, is_white_first: false, pairs: Pairs::NONE }
    }

    pub fn answered(guess: Option<Guess>, (feedback, counts): (Feedback, Counts)) -> Self {
        let entry = guess.map_or(Entry::Feedback(feedback), |guess| Entry::Turn(guess, feedback));
        let is_bare = matches!(counts.form, Form::Bare | Form::Joined);
        let Counts { is_white_first, pairs, .. } = counts;
        Self { number: None, entry, is_bare, is_white_first, pairs }
    }
}

fn is_turn(attempt: &Attempt) -> bool {
    matches!(attempt, Ok(Reading { entry: Entry::Turn(..), .. }))
}

/// `first`, unless only `second` is a whole turn.
pub fn either(first: Attempt, second: Attempt) -> Attempt {
    if !is_turn(&first) && is_turn(&second) { second } else { first }
}

impl Grammar<'_> {
    /// Reads a whole line, with any comment, date and remark.
    pub(super) fn line(&self, line: &str) -> Attempt {
        if is_struck_out(line) {
            return Err(Error::StruckOut);
        }
        let line = without_comment(line);
        let text = self.undated(line, Dates::Unpadded);
        self.entry(&text).or_else(|error| {
            if text == line {
                return Err(error);
            }
            // Nobody types a date alone at a prompt, but in a file 2026/1/2 could be either.
            let dated = if self.is_file { self.undated(line, Dates::Short) } else { line.into() };
            match self.turn(&dated) {
                turn if is_turn(&turn) && self.is_file => Err(self.two_readings(None, turn?)),
                turn if is_turn(&turn) => turn,
                // A chat log has a time, and then who spoke.
                _ => text.split_once(": ").and_then(|(_, said)| self.entry(said).ok()).ok_or(error),
            }
        })
    }

    /// `line` without these forms of date, or only the full ones where 12:10 could be pegs.
    pub(super) fn undated(&self, line: &str, dates: Dates) -> String {
        let could_be_pegs = self.pegs() <= 2 || self.reader.palette.has_long_symbols();
        without_dates(line, if could_be_pegs { Dates::Full } else { dates })
    }

    /// A turn, a guess or feedback. A fault is reported in whichever the text was meant to be.
    fn entry(&self, text: &str) -> Attempt {
        self.turn(text).or_else(|as_turn| match self.feedback(text) {
            // Whoever types `rrww` thinks that white is a colour.
            Ok((said, Counts { form: Form::Pegs, pairs: Pairs::RED, .. }))
                if said.hits() == self.pegs() =>
            {
                Err(as_turn)
            }
            Ok(said) => Ok(Reading::answered(None, said)),
            Err(error) if self.is_meant_as_feedback(text, &as_turn, &error) => Err(error.into()),
            Err(_) => Err(as_turn),
        })
    }

    fn is_meant_as_feedback(&self, text: &str, as_turn: &Error, as_feedback: &Unclear) -> bool {
        // "112 10" starts with a short row, and "33" may repeat a colour: neither is a vast count.
        let is_long_number =
            words(text).next().is_some_and(|it| it.text.len() > 2 && is_number(it.text));
        if is_long_number || matches!(as_turn, Error::Illegal(IllegalRow::Repeated { .. })) {
            return false;
        }
        match as_feedback {
            Unclear::UnclearPegs { text } => !text.chars().all(|c| c.is_alphabetic() || c == ' '),
            Unclear::Impossible(_)
            | Unclear::AmbiguousB
            | Unclear::UnclearOrder
            | Unclear::UnclearTotal => true,
            _ => {
                let tokens = tokens(text, self.reader.keys);
                tokens.first().is_some_and(|it| matches!(it.role, Role::Count(_) | Role::Spelt(_)))
                    && tokens.iter().filter_map(|it| it.role.count()).count() < 3
                    && starts(text).all(|start| self.near_row(start).is_none())
            }
        }
    }

    /// A row and any feedback, after any label. With enough letters, a label may itself be the row.
    fn turn(&self, text: &str) -> Attempt {
        let rest = without_label(text);
        let attempt = match Numbered::parse(rest) {
            Some(numbered) => self.numbered_turn(rest, &numbered),
            None => self.row_and_feedback(rest),
        };
        if attempt.is_err() && rest != text {
            self.row_and_feedback(text).or(attempt)
        } else {
            attempt
        }
    }

    /// Decides whether the number at the start of `text` counts the turn, or starts the row.
    fn numbered_turn(&self, text: &str, numbered: &Numbered<'_>) -> Attempt {
        let &Numbered { number, digits, rest, is_marked } = numbered;
        let as_pegs = self.row_and_feedback(text);
        let as_number = self.row_and_feedback(without_label(rest));
        let as_number = as_number.map(|reading| Reading { number: Some(number), ..reading });
        let alphabet = self.reader.alphabet();
        let (pegs, next) = (alphabet.count(digits), alphabet.words(rest).next());
        if pegs == Some(self.pegs()) {
            return self.only_reading(as_pegs, as_number, gap(rest));
        }
        if is_marked || pegs.is_none() || next.and_then(|word| alphabet.count(word.text)) > pegs {
            let has_no_row = matches!(as_number, Err(Error::Row(_)))
                && (is_blank(rest) || self.feedback(rest).is_ok());
            // With enough letters, "1 black 0 white" would be turn 1 and the row BLACK.
            let is_count = self.pegs() > 2
                && !is_marked
                && self.counts(text, &tokens(text, self.reader.keys)).is_some();
            return if has_no_row || is_count { as_pegs } else { as_number };
        }
        // The first turn settles whether lines start with their numbers. Deciding line by line
        // would let a missing or a spare peg pass unseen.
        let is_apart = next.is_some_and(|next| strength(next.gap) > strength(gap(next.rest)));
        match self.is_numbered.or(is_apart.then_some(true)).or((number > 1).then_some(false)) {
            Some(true) => as_number,
            Some(false) => as_pegs,
            None => self.only_reading(as_pegs, as_number, gap(rest)),
        }
    }

    /// Whichever reading is a turn. If both are, only a wide `gap` after the number can decide.
    fn only_reading(&self, as_pegs: Attempt, as_number: Attempt, gap: &str) -> Attempt {
        match (&as_pegs, &as_number) {
            (&Ok(pegs), &Ok(numbered @ Reading { entry: Entry::Turn(_, feedback), .. })) => {
                if is_wide(gap) || pegs.entry == numbered.entry {
                    as_number
                } else if pegs.is_bare && feedback.hits() == 0 {
                    // The 0 of `1 1 2 2 1-0` is the second of two counts.
                    as_pegs
                } else {
                    Err(self.two_readings(Some(pegs), numbered))
                }
            }
            // Where only blacks are told, two counts must not be taken for a peg and one count.
            (Err(Error::Feedback(Unclear::Impossible(FeedbackError::UnwantedWhite))), _)
                if !is_wide(gap) =>
            {
                as_pegs
            }
            _ => either(as_pegs, as_number),
        }
    }

    /// The error that names two readings. With no `first`, the line could be a date.
    fn two_readings(&self, first: Option<Reading>, second: Reading) -> Error {
        let describe = |Reading { number, entry, .. }| {
            let number = number.map_or(String::new(), |number| format!("turn {number}, "));
            let row = |guess| self.reader.palette.display(guess);
            match entry {
                Entry::Turn(guess, feedback) => format!("{number}{} with {feedback}", row(guess)),
                Entry::Guess(guess) => format!("{number}{}", row(guess)),
                Entry::Feedback(feedback) => format!("{feedback}"),
            }
        };
        Error::TwoReadings {
            first: first.map_or("a date".into(), describe),
            second: describe(second),
        }
    }
}
