//! The command line.

mod cli;
mod day;
mod help;
mod replay;
mod rules;

pub use self::cli::*;
pub use self::day::today;
pub use self::help::{WRONG_CALL, completions, from_env};
pub use self::replay::{replay, replay_puzzle, replay_whole};
pub use self::rules::{RulesArgs, misfit};
