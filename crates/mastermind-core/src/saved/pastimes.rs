//! The stored forms of days, matches and puzzles.

use alloc::format;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::bounded::Text;
use super::strict::{Lenient, strictly};
use super::values::stored_as;
use crate::game::{Board, Turn};
use crate::pastimes::{Day, Match, Puzzle};

/// Far more than any puzzle has. Loading may try each of them against every code.
const MOST_ROWS: usize = 1000;

stored_as!(Day, Text, |day| Text::of(day), |text| text.0.parse());

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a match")]
struct MatchForm {
    rounds: usize,
    points: [u64; 2],
}

stored_as!(
    Match,
    MatchForm,
    |score| MatchForm { rounds: score.rounds(), points: score.points() },
    |MatchForm { rounds, points }| Match::resumed(rounds, points)
        .ok_or_else(|| format!("no match has the points {points:?} after round {rounds}"))
);

/// The clues fix the answer, so it is not stored.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a puzzle")]
struct PuzzleForm {
    board: Board,
}

stored_as!(Puzzle, PuzzleForm, |puzzle| PuzzleForm { board: puzzle.board().clone() }, |form| {
    puzzle_of(&form.board)
});

/// The puzzle that has the turns of `board` for its clues, if they make one.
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
