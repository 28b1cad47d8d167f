//! The rules of a game, how it is written, and what is said of text that does not suit it.

use std::path::PathBuf;

use mastermind_core::solver::Batch;
use mastermind_core::{
    Code, Entry, Guess, IllegalRow, Keys, Palette, ParseFeedbackError, ParseRowError,
    ParseTurnError, Preset, Reader, Repeats, RowError, Rules, Words,
};

use crate::problem::{Failure, Kind, Outcome, Problem};

pub const KEYS_ADVICE: &str = "; --keys BLACK,WHITE gives your own words for key pegs";

#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    pub palette: Palette,
    /// The names of the key pegs: the user's own, or else the game's.
    pub keys: Keys,
    pub has_own_keys: bool,
    pub list: Option<WordList>,
    pub is_evasive: bool,
}

/// The file behind `--words`.
#[derive(Clone)]
pub struct WordList {
    pub path: PathBuf,
    pub words: Words,
    /// Whether a guess must be one of them. At a real board, the player may have played anything.
    pub is_binding: bool,
}

impl Setup {
    /// A file does not name its preset, so a game has the keys of the one that it is most like. That
    /// gives it the same words when it is resumed.
    pub fn new(rules: Rules, palette: Palette) -> Self {
        let has_repeats = |rules: Rules| rules.repeats() == Repeats::Allowed;
        let alike = Preset::ALL.iter().filter(|preset| {
            preset.palette_for(rules) == palette
                && has_repeats(preset.rules()) == has_repeats(rules)
        });
        let likest = alike.min_by_key(|preset| preset.palette() != palette);
        let keys = likest.map(|preset| preset.keys()).unwrap_or_default();
        Self { rules, palette, keys, has_own_keys: false, list: None, is_evasive: false }
    }

    /// Refuses a word that the rules do not allow.
    pub fn with_list(self, list: Option<WordList>) -> Outcome<Self> {
        let Some(WordList { words, .. }) = &list else { return Ok(self) };
        let setup = Self { palette: words.palette().clone(), ..self };
        for word in words.codes() {
            setup.rules.check_code(word).map_err(|error| {
                let place = format!("the word {}", setup.palette.display(word));
                Failure::WrongCall(setup.row_problem(error).within(place))
            })?;
        }
        Batch::new(setup.rules, words.codes())?;
        Ok(Self { list, ..setup })
    }

    pub fn words(&self) -> Option<Batch> {
        Batch::new(self.rules, self.list.as_ref()?.words.codes()).ok()
    }

    pub fn reader(&self) -> Reader<'_> {
        let reader = Reader::new(self.rules, &self.palette);
        if self.has_own_keys { reader.with_keys(&self.keys) } else { reader }
    }

    /// A row that the rules allow as a guess, whatever the board.
    pub fn guess(&self, text: &str) -> Result<Guess, Problem> {
        let guess = self.reader().parse_guess(text).map_err(|e| self.text_problem(&e))?;
        self.rules.check_guess(guess).map_err(|e| self.row_problem(e))?;
        self.check_listed(guess).map(|()| guess)
    }

    pub fn code(&self, text: &str) -> Result<Code, Problem> {
        let code = self.reader().parse_code(text).map_err(|e| self.text_problem(&e))?;
        self.rules.check_code(code).map_err(|e| self.row_problem(e))?;
        self.check_listed(code.into()).map(|()| code)
    }

    fn check_listed(&self, row: Guess) -> Result<(), Problem> {
        let is_listed = |words: &Words| words.codes().any(|word| row == word.into());
        if self.binding_words().is_none_or(is_listed) { Ok(()) } else { Err(not_a_word()) }
    }

    fn binding_words(&self) -> Option<&Words> {
        self.list.as_ref().filter(|list| list.is_binding).map(|list| &list.words)
    }

    /// A line at a prompt, without what a file may have around a row, such as its number.
    pub fn bare_row(&self, line: &str) -> String {
        match self.reader().parse_entry(line) {
            Ok(Entry::Guess(row)) if self.guess(line).is_err() => {
                self.palette.display(row).to_string()
            }
            _ => line.into(),
        }
    }

    /// What to type for a word of the prompt, which needs a slash where it is a legal guess.
    pub fn spelling(&self, word: &str) -> String {
        format!("{}{word}", if self.guess(word).is_ok() { "/" } else { "" })
    }

    pub fn row_problem(&self, error: IllegalRow) -> Problem {
        let kind = match error {
            IllegalRow::WrongLength { .. } => Kind::WrongLength,
            IllegalRow::Repeated { .. } => Kind::RepeatedColour,
            IllegalRow::Blank { .. } => Kind::Blank,
            IllegalRow::LeadingZero => Kind::LeadingZero,
            _ => Kind::UnknownColour,
        };
        Problem::new(kind, error.display(&self.palette))
    }

    pub fn turn_problem(&self, error: &ParseTurnError) -> Problem {
        match error {
            ParseTurnError::Row(error) => self.text_problem(error),
            ParseTurnError::Illegal(error) => self.row_problem(*error),
            ParseTurnError::Feedback(error) => {
                Problem::new(Kind::BadFeedback, format!("{error}{}", keys_advice(error)))
            }
            _ => Problem::new(Kind::AmbiguousRow, error.display(&self.palette)),
        }
    }

    fn text_problem(&self, error: &ParseRowError) -> Problem {
        let (palette, pegs, most) = (&self.palette, self.rules.pegs(), Rules::MAX_PEGS);
        let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let has_digits = palette.iter().any(|(_, symbol)| is_number(symbol));
        let (kind, message) = match error {
            _ if self.binding_words().is_some() => return not_a_word(),
            ParseRowError::Length(RowError::Empty) => {
                (Kind::WrongLength, format!("type {pegs} of {palette}, or help"))
            }
            ParseRowError::Length(RowError::Blank { .. }) => (Kind::Blank, error.to_string()),
            ParseRowError::Length(_) => (
                Kind::WrongLength,
                format!(
                    "that is more than {most} {}s, and this game needs {pegs}",
                    palette.peg_noun()
                ),
            ),
            ParseRowError::Ambiguous(_) | ParseRowError::SharedPrefix { .. } => {
                (Kind::AmbiguousRow, error.to_string())
            }
            ParseRowError::Unknown { word, position: 0, .. } if is_number(word) && !has_digits => {
                (Kind::UnknownColour, format!("{error} (for numbers, use --palette digits)"))
            }
            _ => (Kind::UnknownColour, error.to_string()),
        };
        Problem::new(kind, message)
    }
}

fn not_a_word() -> Problem {
    Problem::new(Kind::NotAWord, "that is not a word of the list")
}

/// Points to `--keys`, if it might have made the feedback readable.
pub fn keys_advice(error: &ParseFeedbackError) -> &'static str {
    match error {
        ParseFeedbackError::Unknown(_) | ParseFeedbackError::UnclearOrder => KEYS_ADVICE,
        _ => "",
    }
}
