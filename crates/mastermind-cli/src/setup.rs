//! The rules of a game, and how it is written.

use mastermind_core::{Code, Guess, Keys, Palette, Preset, Reader, Rules, SavedGame};

use crate::problem::Problem;

#[derive(Clone)]
pub struct Setup {
    pub rules: Rules,
    pub palette: Palette,
    /// The names of the key pegs: the user's own, or else the game's.
    pub keys: Keys,
    pub has_own_keys: bool,
    /// Whether the rows are words from a list.
    pub has_words: bool,
}

impl Setup {
    /// A file does not name its preset, so the game has the keys of the one that it looks like.
    pub fn new(rules: Rules, palette: Palette) -> Self {
        let is_like =
            |it: &&Preset| it.palette() == palette && it.rules().repeats() == rules.repeats();
        let keys = Preset::ALL.iter().find(is_like).map(|it| it.keys()).unwrap_or_default();
        Self { rules, palette, keys, has_own_keys: false, has_words: false }
    }

    pub fn of(saved: &SavedGame) -> Self {
        Self::new(saved.game().rules(), saved.palette().clone())
    }

    pub fn reader(&self) -> Reader<'_> {
        let reader = Reader::new(self.rules, &self.palette);
        if self.has_own_keys { reader.with_keys(&self.keys) } else { reader }
    }

    /// A row that the rules allow as a guess, whatever the board.
    pub fn guess(&self, text: &str) -> Result<Guess, Problem> {
        let guess = self.reader().parse_guess(text).map_err(|e| Problem::of_text(&e, self))?;
        self.rules.check_guess(guess).map(|()| guess).map_err(|e| Problem::of_row(e, self))
    }

    pub fn code(&self, text: &str) -> Result<Code, Problem> {
        let code = self.palette.parse_code(text).map_err(|e| Problem::of_text(&e, self))?;
        self.rules.check_code(code).map(|()| code).map_err(|e| Problem::of_row(e, self))
    }
}
