//! The reader for a file of rows.

use alloc::vec::Vec;

use super::columns::Header;
use super::decode::{decode, lines};
use super::feedback::{self, Order};
use super::words::{fold, is_number, is_separator, next_word, words};
use super::{Entry, Palette, ParseBoardError, ParseFeedbackError, ParseTurnError};
use crate::game::{Board, MAX_PEGS, Rules};

impl Palette {
    /// Reads turns as people keep them, one to a line: typed notes, or CSV or TSV from a
    /// spreadsheet, in UTF-8 or UTF-16.
    ///
    /// Lines may be numbered. A header sets the order of the columns. Titles, blank lines and
    /// comments that start with `#` are passed over.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// let notes = palette.parse_board(rules, "Sunday\n1. rrgg -> 1 0\n2. rbyy -> BWW")?;
    /// let table = palette.parse_board(rules, "white,black,guess\n0,1,RRGG\n2,1,RBYY")?;
    /// assert_eq!((notes.len(), &notes), (2, &table));
    /// # Ok::<(), mastermind_core::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    /// With its line number, if a line looks like a turn and is not a legal one.
    pub fn parse_board(
        &self,
        rules: Rules,
        file: impl AsRef<[u8]>,
    ) -> Result<Board, ParseBoardError> {
        let text = decode(file.as_ref());
        let mut sheet = Sheet { palette: self, board: Board::new(rules), header: None };
        for (index, line) in lines(&text).enumerate() {
            sheet.read_line(index + 1, line)?;
        }
        let has_text = lines(&text).any(|line| next_word(without_comment(line)).is_some());
        if has_text && sheet.board.is_empty() && sheet.header.is_none() {
            return Err(ParseBoardError::NoTurns);
        }
        Ok(sheet.board)
    }
}

struct Sheet<'a> {
    palette: &'a Palette,
    board: Board,
    header: Option<Header>,
}

impl Sheet<'_> {
    fn read_line(&mut self, line: usize, full_text: &str) -> Result<(), ParseBoardError> {
        let text = without_comment(full_text);
        let reading = self.read_turn(text);
        if let Ok(Entry::Turn(guess, feedback)) = reading {
            return self
                .board
                .push(guess, feedback)
                .map_err(|error| ParseBoardError::Refused { line, error });
        }
        // A header may well start with "#", as the heading of its turn numbers.
        if self.board.is_empty()
            && !self.ends_in_feedback(text)
            && let Some(header) = Header::parse(full_text)
        {
            self.header = Some(header);
            return Ok(());
        }
        match reading {
            _ if !self.looks_like_turn(text) => Ok(()),
            Ok(_) => Err(ParseBoardError::Incomplete { line }),
            Err(error) => Err(ParseBoardError::Unreadable { line, error }),
        }
    }

    /// Reads by the columns of the header, or else freely.
    fn read_turn(&self, text: &str) -> Result<Entry, ParseTurnError> {
        match (self.read_columns(text), self.read_freely(text)) {
            (Some(turn @ Ok(Entry::Turn(..))), _) | (_, turn @ Ok(Entry::Turn(..))) => turn,
            (by_columns, freely) => by_columns.unwrap_or(freely),
        }
    }

    fn read_columns(&self, text: &str) -> Option<Result<Entry, ParseTurnError>> {
        let (guess, feedback) = self.header.as_ref()?.split(text)?;
        let read = || {
            let guess = self.palette.parse_guess(&guess)?;
            self.rules().check_guess(guess)?;
            Ok(match next_word(&feedback) {
                Some(_) => {
                    Entry::Turn(guess, feedback::read(self.rules(), &feedback, self.order())?)
                }
                None => Entry::Guess(guess),
            })
        };
        Some(read())
    }

    fn read_freely(&self, text: &str) -> Result<Entry, ParseTurnError> {
        let read = |text| self.palette.read_entry(self.rules(), without_label(text), self.order());
        let Some(numbered) = Numbered::parse(text) else { return read(text) };
        // Where pegs are digits, a bare number may be the first peg.
        if numbered.is_marked
            || self.palette.read_word(numbered.number, 0).is_err() && numbered.number.len() < 3
        {
            return read(numbered.rest);
        }
        let is_due = numbered.number.parse() == Ok(self.board.len() + 1);
        match (read(text), read(numbered.rest)) {
            (_, turn @ Ok(Entry::Turn(..))) if is_due => turn,
            (turn @ Ok(Entry::Turn(..)), _) => turn,
            (_, turn @ Ok(Entry::Turn(..))) if numbered.number.len() < 3 => turn,
            (as_pegs, as_number) => {
                if is_due {
                    as_number
                } else {
                    as_pegs
                }
            }
        }
    }

    /// Tells a turn with a mistake in it from a title or a note.
    fn looks_like_turn(&self, text: &str) -> bool {
        if has_date(text) && !self.starts_with_row(text) {
            return false;
        }
        let numbered = Numbered::parse(text).filter(|numbered| next_word(numbered.rest).is_some());
        let is_due =
            numbered.as_ref().is_some_and(|line| line.number.parse() == Ok(self.board.len() + 1));
        let fills_columns = self.header.as_ref().and_then(|header| header.split(text));
        is_due
            || fills_columns.is_some_and(|(guess, _)| self.starts_with_row(&guess))
            || self.starts_with_row(without_label(text))
            || numbered.is_some_and(|numbered| self.starts_with_row(without_label(numbered.rest)))
            || self.ends_in_feedback(text)
    }

    /// Whether `text` starts with a row, give or take a peg or a slip.
    fn starts_with_row(&self, text: &str) -> bool {
        let enough = (self.rules().pegs() - 1).max(2).min(self.rules().pegs());
        let pegs =
            words(text).take(MAX_PEGS).map_while(|word| self.palette.read_word(word, 0).ok());
        let is_nearly_row = |word: &str| {
            word.chars().count() == self.rules().pegs()
                && enough > 2
                && self.palette.strays(word).len() == 1
        };
        let is_year = |word: &str| has_date(text) && word.len() == 4 && is_number(word);
        let Some((first, _)) = next_word(text) else { return false };
        !is_year(first)
            && (pegs.map(|pegs| pegs.len()).sum::<usize>() >= enough || is_nearly_row(first))
    }

    /// Whether the last words are feedback, even if impossible. A lone number, as in "Game 12",
    /// is not enough.
    fn ends_in_feedback(&self, text: &str) -> bool {
        let last: Vec<_> =
            text.rsplit(is_separator).filter(|word| !word.is_empty()).take(2).collect();
        let is_feedback = |text: &str| {
            let reading = feedback::read(self.rules(), text, Order::BlackFirst);
            !matches!(
                reading,
                Err(ParseFeedbackError::Unknown(_) | ParseFeedbackError::NotTwoCounts)
            )
        };
        let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
        match last[..] {
            [word, ..] if has_digit(&word) && !is_number(word) => is_feedback(word),
            [word, before] if last.iter().any(has_digit) => {
                last.iter().all(|word| word.len() <= 2 || !is_number(word))
                    && is_feedback(&[before, word].join(" "))
            }
            [word, _] => word.len() > 1 && fold(word).chars().all(|c| "bw●○".contains(c)),
            _ => false,
        }
    }

    fn rules(&self) -> Rules {
        self.board.rules()
    }

    fn order(&self) -> Order {
        self.header.as_ref().map_or(Order::BlackFirst, |header| header.order)
    }
}

/// A line that starts with what may be the number of its turn.
struct Numbered<'a> {
    number: &'a str,
    rest: &'a str,
    /// It is written `Turn 1`, `#1`, `1.`, `1)` or `1:`, as no peg would be.
    is_marked: bool,
}

impl<'a> Numbered<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let unlabelled = without_label(text);
        let (number, rest) = next_word(unlabelled).filter(|(word, _)| is_number(word))?;
        let mut after = rest.chars();
        let has_stop = after.next().is_some_and(|mark| {
            matches!(mark, '.' | ')' | ':')
                && !next_word(rest).is_some_and(|(_, rest)| rest.starts_with(mark) && mark == '.')
        });
        let is_marked =
            has_stop || unlabelled.len() < text.len() || text.trim_start().starts_with('#');
        Some(Self { number, rest, is_marked: is_marked && number.len() < 3 })
    }
}

/// Drops the "Guess" of "Guess: RGBY".
fn without_label(text: &str) -> &str {
    let is_label = |word| {
        matches!(
            fold(word).as_str(),
            "turn" | "guess" | "try" | "move" | "round" | "row" | "attempt"
        )
    };
    next_word(text).filter(|&(word, _)| is_label(word)).map_or(text, |(_, rest)| rest)
}

/// A `#` starts a comment, unless it numbers a turn.
fn without_comment(line: &str) -> &str {
    let starts_comment =
        |&(at, _): &(usize, &str)| !line[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    line.match_indices('#').find(starts_comment).map_or(line, |(at, _)| &line[..at])
}

/// Whether `text` has a date such as 2026-12-25 or 25/12/2026, or a time such as 09:30.
fn has_date(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && !"-/.:".contains(c)).any(|run| {
        let lengths: Vec<_> = run.split(['-', '/', '.', ':']).map(str::len).take(4).collect();
        matches!(lengths[..], [4, 2, 2] | [1..=2, 1..=2, 4] | [2, 2, 2])
            || run.contains(':') && lengths == [2, 2]
    })
}
