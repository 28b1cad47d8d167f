//! The stored forms of a game. They come after the solver, which an evasive game needs.

mod bare;
mod details;
mod file;
mod obfuscate;
mod old_versions;

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use self::details::Details;
pub use self::details::Kind;
#[cfg(feature = "solver")]
pub(crate) use self::details::{ClueMark, HelpCounts, HelpGiven};
pub(crate) use self::file::Contents;
use crate::game::{Code, Feedback, Game, Guess, GuessError, SecretError, Status, Turn};
use crate::notation::{Palette, PaletteError};

/// A game as it is kept between runs or messages: with its palette, any list of words, and the
/// hints used. For a puzzle, a match or a game at a real board, store the `Referee`.
///
/// In JSON it is the file that `mastermind --save` writes. The format is versioned, and every
/// later release reads it. Loading plays each turn again, and refuses whatever live play would.
///
/// **It contains the secret**, hidden from a glance but not from a program. Keep it where the
/// codebreaker cannot read it.
///
/// ```
/// use mastermind_core::{Game, Preset, Reader, SavedGame};
///
/// let mut saved = SavedGame::new(Game::seeded(Preset::Rgb.rules(), 1), Preset::Rgb.palette())?;
/// let guess = Reader::new(saved.game().rules(), saved.palette()).parse_guess("rrgg")?;
/// saved.guess(guess)?;
/// let text = serde_json::to_string(&saved)?;
/// assert_eq!(serde_json::from_str::<SavedGame>(&text)?, saved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct SavedGame {
    game: Game,
    palette: Palette,
    hints: u32,
    /// These two are what a referee stored. They are kept so that saving again loses nothing.
    seed: Option<u64>,
    details: Details,
}

impl SavedGame {
    /// A game with no hints used.
    ///
    /// # Errors
    /// Unless the palette [suits the game](Palette::check).
    pub fn new(game: Game, palette: Palette) -> Result<Self, PaletteError> {
        palette.check(game.rules())?;
        Ok(Self { game, palette, hints: 0, seed: None, details: Details::default() })
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays a turn, as [`Game::guess`] does.
    ///
    /// # Errors
    /// If the guess is illegal or the game is over. Nothing changes.
    pub fn guess(&mut self, guess: Guess) -> Result<Feedback, GuessError> {
        self.game.guess(guess)
    }

    /// Swaps the secret, as [`Game::change_secret`] does.
    ///
    /// # Errors
    /// If the game rules it out. Nothing changes.
    pub fn change_secret(&mut self, secret: Code) -> Result<(), SecretError> {
        self.game.change_secret(secret)?;
        self.seed = None;
        Ok(())
    }

    /// Takes back the last turn, as [`Game::undo`] does.
    pub fn undo(&mut self) -> Option<Turn> {
        self.game.undo()
    }

    /// Gives up, as [`Game::resign`] does.
    pub fn resign(&mut self) {
        self.game.resign();
    }

    /// The game, without the rest.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How its colours are written.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The number of hints that have been counted.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Counts one more hint.
    pub fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}

/// The seed would give the secret away, so it does not show.
impl fmt::Debug for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedGame")
            .field("game", &self.game)
            .field("palette", &self.palette)
            .field("hints", &self.hints)
            .finish_non_exhaustive()
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let contents = Contents {
            board: self.game.board().clone(),
            palette: self.palette.clone(),
            secret: Some(self.game.reveal_secret()),
            resigned: self.game.status() == Status::Resigned,
            hints: self.hints,
            evasive: self.game.is_evasive(),
            seed: self.seed,
            details: self.details.clone(),
        };
        contents.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let contents = Contents::deserialize(deserializer)?;
        if !matches!(contents.details.kind, Kind::Play | Kind::Daily { .. }) {
            return Err(de::Error::custom("it is not a lone game, so it needs a Referee"));
        }
        let game = contents.game().map_err(de::Error::custom)?;
        let Contents { palette, hints, seed, details, .. } = contents;
        Ok(Self { game, palette, hints, seed, details })
    }
}
