//! The question after a game, for a person at a terminal.

use mastermind_core::Game;
use mastermind_core::analysis::Review;

use super::review;
use crate::input::Keyboard;
use crate::problem::Outcome;
use crate::view::Pen;

pub const AGAIN: &str = "again";
pub const REVIEW: &str = "review";
pub const QUIT: &str = "quit";

/// Returns whether to play again.
pub fn ask(choices: &[&str], game: &Game, pen: Pen<'_>, input: &mut Keyboard) -> Outcome<bool> {
    let choice = if choices == [QUIT] { None } else { input.choose(choices)? };
    if choice != Some(REVIEW) {
        return Ok(choice == Some(AGAIN));
    }
    review::show(Review::of_game(game), pen)?;
    ask(&Vec::from_iter(choices.iter().copied().filter(|&it| it != REVIEW)), game, pen, input)
}
