//! What the referee asks, and who it asks.

use std::fmt::Display;

use super::command::Word;
use super::setup::Setup;
use crate::game::{Guess, display_with};

/// What a [`Referee`](super::Referee) wants next. A word of the prompt will do for any of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// A guess.
    #[non_exhaustive]
    Guess {
        /// The number of the turn.
        turn: usize,
    },
    /// The answer to a puzzle.
    Answer,
    /// The feedback for a guess.
    #[non_exhaustive]
    Feedback {
        /// That guess.
        guess: Guess,
    },
    /// A guess with its feedback.
    Turn,
    /// Nothing in particular: the board has no code left, or only one.
    Open,
    /// A secret for the computer to find.
    Secret,
    /// A secret for another person to find. It must not show as it is typed.
    HiddenSecret,
}

impl Question {
    /// A short label for a prompt, such as `Guess 2` or `Feedback for RRGG`. It may be empty.
    pub fn display(self, setup: &Setup) -> impl Display {
        let palette = setup.palette();
        display_with(move |f| match self {
            Self::Guess { turn } => write!(f, "Guess {turn}"),
            Self::Answer => f.write_str("Answer"),
            Self::Feedback { guess } => write!(f, "Feedback for {}", palette.display(guess)),
            Self::Turn => f.write_str("Guess and feedback"),
            Self::Open => Ok(()),
            Self::Secret => f.write_str("Your secret"),
            Self::HiddenSecret => {
                let pegs = setup.rules().pegs();
                write!(f, "Codemaker, type the secret ({pegs} of {palette}; it will not show)")
            }
        })
    }
}

/// What the person at the prompt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Guessing at a secret.
    Codebreaker,
    /// Working out a puzzle.
    PuzzleSolver,
    /// Reporting the turns of a real board.
    Reporter,
    /// Giving a secret, or answering the computer's guesses at it.
    Codemaker,
    /// Watching the computer break a code.
    Spectator,
}

impl Role {
    /// Whether `text` is a legal guess, and so is not taken for a word of the prompt. At a real
    /// board any row may have been played, whether or not it is in the list.
    pub(super) fn takes_as_row(self, text: &str, setup: &Setup) -> bool {
        let is_legal = |guess| {
            setup.rules().check_guess(guess).is_ok()
                && (self == Self::Reporter || setup.board().lists(guess))
        };
        setup.reader().parse_guess(text).is_ok_and(is_legal)
    }

    /// What to type for `word`. It needs a slash where it is also a legal guess.
    pub(super) fn spelling(self, word: Word, setup: &Setup) -> String {
        let name = word.usage().spellings[0];
        if self.takes_as_row(name, setup) { format!("/{name}") } else { name.into() }
    }
}
