//! Ways to play beyond the single game: puzzles, matches and a daily code.

mod daily;
mod puzzle;
mod two_player;

pub use daily::{Day, ParseDayError, Record};
pub use puzzle::{Puzzle, PuzzleError};
pub use two_player::{Match, Player};
