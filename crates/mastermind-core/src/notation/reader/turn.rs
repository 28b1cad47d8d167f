//! A line that has a guess, feedback, or both: where its number ends, and where its row does.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::counts::{Counts, Form};
use super::names::Pairs;
use super::slips::starts;
use super::tokens::{Role, tokens};
use super::trimming::{Dates, Numbered, without_comment, without_dates, without_label};
use super::{Entry, Grammar};
use crate::game::{Feedback, FeedbackError, Guess, IllegalRow, MAX_PEGS};
use crate::notation::errors::{ParseFeedbackError, ParseRowError, ParseTurnError};
use crate::notation::text::{
    Word, gap, has_digit, is_blank, is_number, is_wide, starts_with_digit, words,
};

/// What a line says, and how it was written.
#[derive(Clone, Copy)]
pub struct Reading {
    pub number: Option<usize>,
    pub entry: Entry,
    /// Whether its counts were bare, so that their order mattered.
    pub is_bare: bool,
    pub pairs: Pairs,
}

pub type Attempt = Result<Reading, ParseTurnError>;

impl Reading {
    pub fn of(entry: Entry) -> Self {
        Self { number: None, entry, is_bare: false, pairs: Pairs::NONE }
    }

    pub fn answered(guess: Option<Guess>, (feedback, counts): (Feedback, Counts)) -> Self {
        let entry = guess.map_or(Entry::Feedback(feedback), |guess| Entry::Turn(guess, feedback));
        Self {
            is_bare: matches!(counts.form, Form::Bare | Form::Joined),
            pairs: counts.pairs,
            ..Self::of(entry)
        }
    }
}

pub fn is_turn(attempt: &Attempt) -> bool {
    matches!(attempt, Ok(Reading { entry: Entry::Turn(..), .. }))
}

/// `first`, unless only `second` is a whole turn.
pub fn either(first: Attempt, second: impl FnOnce() -> Attempt) -> Attempt {
    if is_turn(&first) { first } else { Some(second()).filter(is_turn).unwrap_or(first) }
}

impl Grammar<'_> {
    /// Reads a whole line, with any comment, date and remark.
    pub(super) fn line(&self, line: &str) -> Attempt {
        let line = without_comment(line);
        let text = self.undated(line);
        if text == line {
            return self.entry(line);
        }
        // Nobody types a date alone at a prompt, but in a file 2026/1/2 could be either.
        let dated =
            self.turn(&if self.is_file { without_dates(line, self.dates()) } else { line.into() });
        match self.entry(&text) {
            Ok(reading) => Ok(reading),
            Err(_) if is_turn(&dated) && self.is_file => {
                Err(self.two_readings("a date".into(), dated?))
            }
            Err(_) if is_turn(&dated) => dated,
            // A chat log has a time, and then who spoke.
            Err(error) => {
                text.split_once(": ").and_then(|(_, said)| self.entry(said).ok()).ok_or(error)
            }
        }
    }

    pub(super) fn undated(&self, line: &str) -> String {
        without_dates(
            line,
            if self.dates() == Dates::Short { Dates::Unpadded } else { Dates::Full },
        )
    }

    fn dates(&self) -> Dates {
        if self.pegs() > 2 && !self.reader.palette.has_long_symbols() {
            Dates::Short
        } else {
            Dates::Full
        }
    }

    /// A turn, a guess or feedback. The fault is reported in whichever the text was meant to be.
    fn entry(&self, text: &str) -> Attempt {
        let as_turn = match self.turn(text) {
            Err(error) => error,
            reading => return reading,
        };
        let roles =
            Vec::from_iter(tokens(text, self.reader.keys).iter().take(4).map(|token| token.role));
        let is_row_of_digits =
            matches!(as_turn, ParseTurnError::Illegal(IllegalRow::Repeated { .. }))
                || words(text)
                    .next()
                    .is_some_and(|word| word.text.len() > 2 && is_number(word.text));
        let starts_with_count = matches!(roles[..], [Role::Count(_) | Role::Spelt(_), ..])
            && roles.iter().filter(|role| role.count().is_some()).count() < 3;
        let is_row =
            || is_row_of_digits || starts(text).any(|start| self.near_row(start).is_some());
        match self.feedback(text) {
            // Whoever types `rrww` thinks that white is a colour.
            Ok((feedback, counts))
                if counts.pairs == Pairs::RED
                    && counts.form == Form::Pegs
                    && feedback.hits() == self.pegs() =>
            {
                Err(as_turn)
            }
            Ok(said) => Ok(Reading::answered(None, said)),
            Err(ParseFeedbackError::UnclearPegs { .. })
                if text.chars().all(|c| c.is_alphabetic() || c == ' ') =>
            {
                Err(as_turn)
            }
            Err(
                ParseFeedbackError::Unknown(_)
                | ParseFeedbackError::NotTwoCounts
                | ParseFeedbackError::NotOneCount { .. },
            ) if !starts_with_count || is_row() => Err(as_turn),
            Err(_) if is_row_of_digits => Err(as_turn),
            Err(as_feedback) => Err(as_feedback.into()),
        }
    }

    /// A row and any feedback, after any label. With enough letters, a label may itself be the row.
    fn turn(&self, text: &str) -> Attempt {
        let rest = without_label(text);
        let attempt = self.numbered_turn(rest);
        match attempt {
            Err(_) if rest.len() < text.len() => self.row_and_feedback(text).or(attempt),
            _ => attempt,
        }
    }

    /// Decides whether a number at the start counts the turn, or is the start of the row.
    fn numbered_turn(&self, text: &str) -> Attempt {
        let as_pegs = || self.row_and_feedback(text);
        let Some(Numbered { number, digits, rest, is_marked }) = Numbered::parse(text) else {
            return as_pegs();
        };
        let as_number =
            || Ok(Reading { number: Some(number), ..self.row_and_feedback(without_label(rest))? });
        let alphabet = self.reader.alphabet();
        let (pegs, next) = (alphabet.count(digits), alphabet.words(rest).next());
        let is_apart =
            next.is_some_and(|next| strength(next.gap) > strength(gap(next.rest)).max(1));
        let is_whole_row = pegs == Some(self.pegs());
        if !is_whole_row {
            if is_marked || pegs.is_none() || next.and_then(|word| alphabet.count(word.text)) > pegs
            {
                return match as_number() {
                    // With no row after it, the number was meant as one.
                    Err(ParseTurnError::Row(_))
                        if is_blank(rest) || self.feedback(rest).is_ok() =>
                    {
                        as_pegs()
                    }
                    attempt => attempt,
                };
            }
            // The first turn settles whether lines start with their numbers. Deciding line by
            // line would let a missing or a spare peg pass unseen.
            match self.is_numbered.or(is_apart.then_some(true)).or((number > 1).then_some(false)) {
                Some(true) => return as_number(),
                Some(false) => return as_pegs(),
                None => {}
            }
        }
        const TWO_COUNTS: ParseTurnError =
            ParseTurnError::Feedback(ParseFeedbackError::Impossible(FeedbackError::UnwantedWhite));
        match (as_pegs(), as_number()) {
            (Ok(pegs), Ok(numbered @ Reading { entry: Entry::Turn(_, feedback), .. })) => {
                match pegs.entry {
                    _ if is_wide(gap(rest)) || pegs.entry == numbered.entry => Ok(numbered),
                    // The 0 of `1 1 2 2 1-0` is the second of two counts.
                    _ if pegs.is_bare && feedback.hits() == 0 => Ok(pegs),
                    _ => Err(self.two_readings(self.describe(pegs), numbered)),
                }
            }
            (Err(error), _) if error == TWO_COUNTS && !is_wide(gap(rest)) => Err(error),
            (pegs, numbered) => either(pegs, || numbered),
        }
    }

    fn row_and_feedback(&self, text: &str) -> Attempt {
        let (row, rest) = self.leading_row(text)?;
        let guess = self.reader.parse_guess(row)?;
        // A dash that touches both the row and its counts only joins them.
        let rest = rest
            .strip_prefix('-')
            .filter(|rest| rest.is_empty() || starts_with_digit(rest))
            .unwrap_or(rest);
        let is_alone = is_blank(rest) && tokens(rest, self.reader.keys).is_empty();
        if let Some(found) = self.other_length(text, is_alone).filter(|_| self.is_file || !is_alone)
        {
            return Err(IllegalRow::WrongLength { found, needed: self.pegs() }.into());
        }
        self.reader.rules.check_guess(guess)?;
        Ok(if is_alone {
            Reading::of(Entry::Guess(guess))
        } else {
            Reading::answered(Some(guess), self.feedback(rest)?)
        })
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
            let after = words(word.rest).next();
            if pegs >= self.pegs() {
                let runs_on = index > 0
                    && next_size == size
                    && strength(gap(word.rest)) > strength(word.gap).max(1);
                return (runs_on && is_feedback(word.rest)).then_some(pegs + next_size);
            }
            let is_uneven = next_size != size
                || index > 0 && word.gap.trim() != before.gap.trim()
                || index > 0
                    && is_wide(word.gap)
                    && !is_wide(before.gap)
                    && !self.reader.palette.has_long_symbols();
            // The last 1 of `1 1 2 1 0` is as close to the count after it as to the pegs before it.
            let is_like_count = !is_alone
                && starts_with_digit(word.text)
                && after.is_some_and(|after| {
                    after.gap.trim() == word.gap.trim()
                        && strength(after.gap) <= strength(word.gap)
                        && (starts_with_digit(after.text)
                            || after.text.len() > 2 && after.text.is_ascii())
                });
            if (is_uneven || is_like_count) && is_feedback(before.rest) {
                return Some(pegs);
            }
            (before, size, pegs) = (word, next_size, pegs + next_size);
        }
        None
    }

    fn two_readings(&self, first: String, second: Reading) -> ParseTurnError {
        ParseTurnError::TwoReadings { first, second: self.describe(second) }
    }

    fn describe(&self, reading: Reading) -> String {
        let number = reading.number.map_or(String::new(), |number| format!("turn {number}, "));
        let row = |guess| self.reader.palette.display(guess);
        match reading.entry {
            Entry::Turn(guess, feedback) => format!("{number}{} with {feedback}", row(guess)),
            Entry::Guess(guess) => format!("{number}{}", row(guess)),
            Entry::Feedback(feedback) => format!("{feedback}"),
        }
    }
}

/// How firmly a gap parts two words: 1 for a space or a comma, and more for wider spacing, or for
/// a colon, an arrow or a border beside a space.
fn strength(gap: &str) -> usize {
    let spaces = gap.chars().filter(|c| c.is_whitespace()).count();
    let is_marked =
        gap.contains('\t') || spaces > 0 && gap.contains([':', '=', '>', '→', '|', '│']);
    if is_marked {
        8
    } else if is_wide(gap) {
        spaces
    } else {
        1
    }
}
