use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::seal::{seal, unseal};
use super::strict::{Lenient, strictly};
use super::values::replay;
use super::{Format, FormatName, Text, Version, WrittenTurn, shorten};
use crate::game::{Feedback, Game, Guess, GuessError, Rules, Status, Turn};
use crate::notation::{Palette, PaletteError};

/// A game as it is kept between runs or messages: with its palette, and the hints used.
///
/// In JSON it is the file that `mastermind --save` writes. The format is versioned, and every
/// later release reads it. Loading plays each turn again, and refuses whatever live play would.
///
/// **It contains the secret**, hidden from a glance but not from a program. Keep it where the
/// codebreaker cannot read it.
///
/// ```
/// use mastermind_core::{Game, Preset, SavedGame};
///
/// let mut saved = SavedGame::new(Game::seeded(Preset::Rgb.rules(), 1), Preset::Rgb.palette())?;
/// let guess = saved.palette().parse_guess("rrgg")?;
/// saved.guess(guess)?;
/// let text = serde_json::to_string(&saved)?;
/// assert_eq!(serde_json::from_str::<SavedGame>(&text)?, saved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    game: Game,
    palette: Palette,
    hints: u32,
}

impl SavedGame {
    /// A game with no hints used.
    ///
    /// # Errors
    /// Unless the palette [suits the game](Palette::check).
    pub fn new(game: Game, palette: Palette) -> Result<Self, PaletteError> {
        palette.check(game.rules())?;
        Ok(Self { game, palette, hints: 0 })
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

impl Format for SavedGame {
    const NAME: &str = "mastermind-game";
}

/// An unknown field is refused, since the next save would drop it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Form", expecting = "a saved game")]
struct GameFile {
    format: FormatName<SavedGame>,
    version: Version,
    rules: Lenient<Rules>,
    palette: Lenient<Palette>,
    secret: Text,
    turns: Vec<WrittenTurn>,
    resigned: bool,
    hints: u32,
}

impl GameFile {
    fn load(self) -> Result<SavedGame, String> {
        let (Lenient(rules), Lenient(palette)) = (self.rules, self.palette);
        self.version.check(rules, &palette)?;
        let board = WrittenTurn::read_all(self.turns, rules, &palette)?;
        let secret = unseal(&self.secret.0).ok_or("the secret is damaged")?;
        let game = replay(&board, secret, self.resigned)?;
        Ok(SavedGame { game, palette, hints: self.hints })
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, palette, hints } = self;
        let form = GameFile {
            format: FormatName(PhantomData),
            version: Version::oldest_for(game.rules(), palette),
            rules: Lenient(game.rules()),
            palette: Lenient(palette.clone()),
            secret: Text(seal(game.reveal_secret())),
            turns: WrittenTurn::write_all(game.board(), palette),
            resigned: game.status() == Status::Resigned,
            hints: *hints,
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        strictly::<GameFile, _>(deserializer).map_err(shorten)?.load().map_err(de::Error::custom)
    }
}
