//! The stored form of a `Game` alone, and loading any game by playing it again.

use alloc::format;
use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::game::{Board, Code, Game, Status};
use crate::saved::{Lenient, stored_as, strictly};

/// The field `evasive`, which is left out unless it is true. A binary format knows fields only by
/// their place, and could not tell whether it follows, so there it is never written or read.
#[derive(Clone, Copy, Default)]
pub(super) struct EvasiveField(pub bool);

impl EvasiveField {
    pub fn is_false(&self) -> bool {
        !self.0
    }
}

impl Serialize for EvasiveField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => self.0.serialize(serializer),
            false => {
                Err(ser::Error::custom("in a binary format, an evasive game needs a SavedGame"))
            }
        }
    }
}

impl<'de> Deserialize<'de> for EvasiveField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(deserializer.is_human_readable() && bool::deserialize(deserializer)?))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game")]
pub(super) struct GameForm {
    pub board: Board,
    pub secret: Code,
    pub resigned: bool,
    #[serde(default, skip_serializing_if = "EvasiveField::is_false")]
    pub evasive: EvasiveField,
}

stored_as!(
    Game,
    GameForm,
    |game| GameForm {
        board: game.board().clone(),
        secret: game.reveal_secret(),
        resigned: game.status() == Status::Resigned,
        evasive: EvasiveField(game.is_evasive()),
    },
    GameForm::replay
);

impl GameForm {
    /// Plays the turns again. No message tells anything of the secret.
    pub fn replay(self) -> Result<Game, String> {
        let Self { board, secret, resigned, evasive } = self;
        let mut game =
            Game::new(board.rules(), secret).map_err(|_| "the secret breaks the rules")?;
        for turn in board.turns() {
            let number = turn.number();
            let feedback =
                game.guess(turn.guess()).map_err(|error| format!("turn {number}: {error}"))?;
            if feedback != turn.feedback() {
                return Err(format!("turn {number}: the feedback does not match the secret"));
            }
        }
        if resigned && game.is_over() {
            return Err("it was resigned after it had ended".into());
        }
        if resigned {
            game.resign();
        }
        match evasive.0 {
            false => Ok(game),
            #[cfg(feature = "solver")]
            true => Ok(game.evasive()),
            #[cfg(not(feature = "solver"))]
            true => Err("the game is evasive, which needs the `solver` feature".into()),
        }
    }
}
