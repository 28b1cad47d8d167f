//! The file that `review` and `assist` start from.

use std::path::Path;

use mastermind_core::{Board, Game, ParseBoardError, ParseTurnError, SavedGame};

use super::{Limit, cannot, parse_json, read};
use crate::args::RulesArgs;
use crate::problem::{Kind, Outcome, Problem, flag_advice, quoted};
use crate::setup::Setup;

pub struct Record {
    pub setup: Setup,
    pub board: Board,
    /// The game, if the file is a saved one.
    pub game: Option<Game>,
}

impl Record {
    pub fn read(path: &Path, flags: &RulesArgs) -> Outcome<Self> {
        let bytes = read(path, Limit::GAME).map_err(|error| cannot("read", path, &error))?;
        if is_json(&bytes) {
            let saved: SavedGame = parse_json(path, &bytes, "saved game")?;
            let (setup, board) = (Setup::of(&saved), saved.game().board().clone());
            flags.check_against(&setup, path)?;
            return Ok(Self { setup, board, game: Some(saved.into_game()) });
        }
        let Setup { rules, palette } = flags.resolve()?;
        let board = palette.parse_board(rules.without_turn_limit(), bytes).map_err(|error| {
            let advice = match &error {
                ParseBoardError::Unreadable { error: ParseTurnError::Row(row), .. } => {
                    flag_advice(row, &palette)
                }
                _ => "",
            };
            let message = format!("{}{advice}", error.display(&palette));
            Problem::new(Kind::BadFile, message).within(quoted(path))
        })?;
        Ok(Self { setup: Setup { rules: board.rules(), palette }, board, game: None })
    }
}

/// Notes can start with a brace too, as in `{r, g, b, y} 1 0`, but not with a brace and a name.
fn is_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    marks.next() == Some(&b'{') && matches!(marks.next(), None | Some(b'"' | b'}'))
}
