//! The file that `review` and `assist` start from.

use std::path::Path;

use mastermind_core::{Board, Palette, ParseBoardError, ParseTurnError, SavedGame};

use super::{Limit, cannot, parse_json, read};
use crate::args::RulesArgs;
use crate::problem::{Kind, Outcome, Problem, flag_advice};

pub enum Record {
    Game(SavedGame),
    Rows(Board, Palette),
}

impl Record {
    pub fn read(path: &Path, flags: &RulesArgs) -> Outcome<Self> {
        let bytes = read(path, Limit::GAME).map_err(|error| cannot("read", path, &error))?;
        if is_json(&bytes) {
            let saved = parse_json(path, &bytes, "saved game")?;
            flags.check_against(&saved, path)?;
            return Ok(Self::Game(saved));
        }
        let (rules, palette) = flags.resolve()?;
        let board = palette.parse_board(rules.without_turn_limit(), bytes).map_err(|error| {
            let advice = match &error {
                ParseBoardError::Unreadable { error: ParseTurnError::Row(row), .. } => {
                    flag_advice(row, &palette)
                }
                _ => "",
            };
            let message = format!("{}{advice}", error.display(&palette));
            Problem::new(Kind::BadFile, message).within(path.display())
        })?;
        Ok(Self::Rows(board, palette))
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Game(saved) => saved.game().board(),
            Self::Rows(board, _) => board,
        }
    }

    pub fn palette(&self) -> &Palette {
        match self {
            Self::Game(saved) => saved.palette(),
            Self::Rows(_, palette) => palette,
        }
    }
}

/// Notes can start with a brace too, as in `{r, g, b, y} 1 0`, but not with a brace and a name.
fn is_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    marks.next() == Some(&b'{') && matches!(marks.next(), None | Some(b'"' | b'}'))
}
