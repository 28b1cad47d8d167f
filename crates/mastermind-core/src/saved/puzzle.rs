//! The stored form of a puzzle.

use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::strict::{Lenient, strictly};
use super::values::stored_as;
use crate::game::{Board, Turn};
use crate::puzzle::Puzzle;

/// The most rows that a stored puzzle may have, which is far more than any has. Loading may try
/// each of them against every code.
const MOST_ROWS: usize = 1000;

/// The rows fix the answer, so it is not stored.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a puzzle")]
struct PuzzleForm {
    board: Board,
}

stored_as!(Puzzle, PuzzleForm, |puzzle| PuzzleForm { board: puzzle.board().clone() }, |form| {
    puzzle_of(&form.board)
});

/// The puzzle that has the turns of `board` for its rows, if they make one.
pub(crate) fn puzzle_of(board: &Board) -> Result<Puzzle, String> {
    let rules = board.rules();
    Puzzle::check_size(rules).map_err(|error| error.to_string())?;
    if board.len() > MOST_ROWS {
        return Err(format!("a puzzle has at most {MOST_ROWS} clues"));
    }
    let mut answers = rules.codes().filter(|&code| board.admits(code));
    match (answers.next(), answers.next()) {
        _ if board.is_solved() => Err("the last clue is the answer".into()),
        (Some(answer), None) => Ok(Puzzle::of_rows(rules, answer, board.turns().map(Turn::guess))),
        (Some(_), Some(_)) => Err("more than one code fits the clues".into()),
        (None, _) => Err("no code fits the clues".into()),
    }
}
