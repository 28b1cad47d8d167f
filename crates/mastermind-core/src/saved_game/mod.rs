//! The stored forms of a game. They come after the solver, which an evasive game needs.

mod bare;
mod seal;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use self::bare::{EvasiveField, GameForm};
use self::seal::{seal, unseal};
use crate::game::{Code, Feedback, Game, Guess, GuessError, Rules, SecretError, Status, Turn};
use crate::notation::{Palette, PaletteError};
use crate::saved::{Format, FormatName, Lenient, Text, Version, WrittenTurn, shorten, strictly};

/// The version that holds evasive games, and no others.
const EVASIVE: u64 = 3;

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

    /// Swaps the secret, as [`Game::change_secret`] does.
    ///
    /// # Errors
    /// If the game rules it out. Nothing changes.
    pub fn change_secret(&mut self, secret: Code) -> Result<(), SecretError> {
        self.game.change_secret(secret)
    }

    /// Plays on over a list, as [`Game::among`] does. The list is not saved.
    ///
    /// # Errors
    /// If the rules do not allow one of the `codes`, or the secret is not among them.
    pub fn among(self, codes: impl IntoIterator<Item = Code>) -> Result<Self, SecretError> {
        Ok(Self { game: self.game.among(codes)?, ..self })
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
    const NEWEST: u64 = EVASIVE;
}

/// An unknown field is refused, since the next save would drop it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Form", expecting = "a saved game")]
struct GameFile {
    format: FormatName<SavedGame>,
    version: Version<SavedGame>,
    rules: Lenient<Rules>,
    palette: Lenient<Palette>,
    secret: Text,
    turns: Vec<WrittenTurn>,
    resigned: bool,
    hints: u32,
    #[serde(default, skip_serializing_if = "EvasiveField::is_false")]
    evasive: EvasiveField,
}

impl GameFile {
    /// A binary form has no field `evasive`, so its version alone tells.
    fn load(self, is_text: bool) -> Result<SavedGame, String> {
        let (Lenient(rules), Lenient(palette)) = (self.rules, self.palette);
        self.version.check(rules, &palette)?;
        let (version, is_evasive) = (self.version.number(), self.version.number() == EVASIVE);
        if is_text && self.evasive.0 != is_evasive {
            return Err(format!(
                "its version is {version}, but evasive games and no others are version {EVASIVE}"
            ));
        }
        let board = WrittenTurn::read_all(self.turns, rules, &palette)?;
        let secret = unseal(&self.secret.0).ok_or("the secret is damaged")?;
        let game =
            GameForm { board, secret, resigned: self.resigned, evasive: EvasiveField(is_evasive) }
                .replay()?;
        Ok(SavedGame { game, palette, hints: self.hints })
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, palette, hints } = self;
        let form = GameFile {
            format: FormatName(PhantomData),
            version: match game.is_evasive() {
                true => Version::of(EVASIVE),
                false => Version::oldest_for(game.rules(), palette),
            },
            rules: Lenient(game.rules()),
            palette: Lenient(palette.clone()),
            secret: Text(seal(game.reveal_secret())),
            turns: WrittenTurn::write_all(game.board(), palette),
            resigned: game.status() == Status::Resigned,
            hints: *hints,
            evasive: EvasiveField(game.is_evasive() && serializer.is_human_readable()),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_text = deserializer.is_human_readable();
        let form: GameFile = strictly(deserializer).map_err(shorten)?;
        form.load(is_text).map_err(de::Error::custom)
    }
}
