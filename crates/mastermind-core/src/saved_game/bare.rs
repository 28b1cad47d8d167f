//! The stored form of a `Game` alone, and loading any game by playing it again.

use alloc::format;
use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Board, Code, Game, Status};
use crate::saved::{Lenient, TextOnly, stored_as, strictly};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game")]
pub(super) struct GameForm {
    pub board: Board,
    pub secret: Code,
    pub resigned: bool,
    #[serde(default, skip_serializing_if = "TextOnly::is_default")]
    pub evasive: TextOnly<bool>,
}

stored_as!(
    Game,
    GameForm,
    |game| GameForm {
        board: game.board().clone(),
        secret: game.reveal_secret(),
        resigned: game.status() == Status::Resigned,
        evasive: TextOnly(game.is_evasive()),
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
        // A game may have been given its list after some turns, so the list does not bind those.
        if !board.lists(secret) {
            return Err("the secret is not in the list".into());
        }
        let mut game = Game::on_board(board, secret);
        if resigned && game.is_over() {
            return Err("it was resigned after it had ended".into());
        }
        if resigned {
            game.resign();
        }
        if !evasive.0 {
            return Ok(game);
        }
        #[cfg(feature = "solver")]
        return Ok(game.evasive());
        #[cfg(not(feature = "solver"))]
        Err("the game is evasive, which needs the `solver` feature".into())
    }
}
