//! The game that is set up, which decides whether a line is a command or a row.

use mastermind_core::{Code, Guess, Palette, Rules, SavedGame};

use crate::problem::{Kind, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Hint,
    Resign,
    Undo,
    Fix,
    Help,
    Quit,
}

impl Word {
    pub const OF_PLAY: &[Self] = &[Self::Hint, Self::Resign, Self::Help, Self::Quit];
    pub const OF_ASSIST: &[Self] = &[Self::Undo, Self::Fix, Self::Help, Self::Quit];

    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Resign => "resign",
            Self::Undo => "undo",
            Self::Fix => "fix",
            Self::Help => "help",
            Self::Quit => "quit",
        }
    }

    fn is_spelt(self, text: &str) -> bool {
        let text = text.to_ascii_lowercase();
        text == self.name()
            || matches!((self, text.as_str()), (Self::Help, "?") | (Self::Quit, "exit"))
    }
}

/// The rules of a game, and how its rows are written.
#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    pub palette: Palette,
}

impl Setup {
    pub fn of(saved: &SavedGame) -> Self {
        Self { rules: saved.game().rules(), palette: saved.palette().clone() }
    }

    pub fn guess(&self, text: &str) -> Result<Guess, Problem> {
        let &Self { rules, ref palette } = self;
        let guess = palette.parse_guess(text).map_err(|e| Problem::of_text(&e, rules, palette))?;
        rules.check_guess(guess).map(|()| guess).map_err(|e| Problem::of_row(e, palette))
    }

    pub fn code(&self, text: &str) -> Result<Code, Problem> {
        let &Self { rules, ref palette } = self;
        let code = palette.parse_code(text).map_err(|e| Problem::of_text(&e, rules, palette))?;
        rules.check_code(code).map(|()| code).map_err(|e| Problem::of_row(e, palette))
    }

    /// The one of `words` that `line` starts with, and the rest of the line.
    pub fn word<'l>(
        &self,
        line: &'l str,
        words: &[Word],
    ) -> Result<Option<(Word, &'l str)>, Problem> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (is_forced, line) = line.strip_prefix('/').map_or((false, line), |rest| (true, rest));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let found = words
            .iter()
            .find(|&&word| word.is_spelt(first) && (word == Word::Fix || rest.is_empty()));
        match found {
            Some(&word) if is_forced || !self.is_row(first) => Ok(Some((word, rest))),
            None if is_forced => {
                let names: Vec<_> = words.iter().map(|word| word.name()).collect();
                let message =
                    format!("that is not a command; the commands are {}", names.join(", "));
                Err(Problem::new(Kind::UnknownCommand, message))
            }
            _ => Ok(None),
        }
    }

    /// What to type for `word` in this game.
    pub fn spell(&self, word: Word) -> String {
        format!("{}{}", if self.is_row(word.name()) { "/" } else { "" }, word.name())
    }

    fn is_row(&self, text: &str) -> bool {
        self.guess(text).is_ok()
    }
}
