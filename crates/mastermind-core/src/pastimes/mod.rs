//! Ways to play beyond the single game: puzzles, matches and a daily code.

mod daily;
mod puzzle;
mod two_player;

pub use daily::{Day, ParseDayError, Record};
pub use puzzle::{Puzzle, PuzzleError};
#[cfg(all(feature = "serde", feature = "solver"))]
pub(crate) use two_player::round_seed;
pub use two_player::{Match, Player, UnfinishedGame};
