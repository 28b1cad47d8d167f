//! Why the solver has no answer.

use std::fmt::Display;

use thiserror::Error;

use super::{MAX_CODES, MAX_GUESSES};
use crate::game::{Code, FeedbackError, IllegalRow, display_with};
use crate::notation::Palette;

/// Why the solver has no answer.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The turns contradict each other, or rule out all of the caller's own secrets.
    /// [`Contradiction`](crate::analysis::Contradiction) says where, in either case.
    #[error("no code fits all the feedback")]
    NoCodeFits,
    /// The last turn found the code.
    #[error("the code has been found")]
    Solved,
    /// The game has too many legal guesses for all to be rated.
    #[error("this game has {rows} possible rows, and this work is limited to {limit}")]
    TooLarge {
        /// The legal guesses in the game.
        rows: u128,
        /// The most that the work allows.
        limit: u128,
    },
    /// A [`Batch`](super::Batch) would have more than [`MAX_CODES`] codes.
    #[error("there are too many codes to list; the limit is {MAX_CODES}")]
    TooManyCodes,
    /// A [`Batch`](super::Batch) or a [`Solver`](super::Solver::secrets) was given no codes.
    #[error("a batch needs at least one code")]
    EmptyBatch,
    /// A bounded search of a very large game did not find all the codes that fit. For advice in
    /// hard mode, it found none of them.
    #[error("the search for codes that fit reached its limit on work")]
    OutOfWork,
    /// A whole search showed that no strategy meets this [cap](super::Optimal::max_guesses) on
    /// guesses.
    #[error("no strategy finds every code within {0} guesses")]
    CapImpossible(usize),
    /// A narrowed search found no strategy that meets this [cap](super::Optimal::max_guesses) on
    /// guesses. A wider one may.
    #[error("no strategy within {0} guesses was found at this width; a wider search may find one")]
    CapNotMet(usize),
    /// A strategy leaves some code unfound after [`MAX_GUESSES`].
    #[error("the strategy leaves a code unfound after {MAX_GUESSES} guesses")]
    Endless,
    /// The rules do not allow a row that the caller gave.
    #[error(transparent)]
    Illegal(#[from] IllegalRow),
    /// The watcher stopped the work before there was a result.
    #[error("the work was cancelled")]
    Cancelled,
    /// The rules do not allow some feedback that the caller gave.
    #[error(transparent)]
    Feedback(FeedbackError),
    /// In [hard mode](crate::Rules::hard), the caller chose a guess that cannot be the secret.
    #[error("in hard mode every guess must be a code that could still be the secret")]
    RuledOut,
    /// The caller chose a guess that is not in the board's [list](crate::Board::among).
    #[error("that guess is not in the list")]
    Unlisted,
    /// A possible secret is not among the caller's [guesses](super::Solver::guesses).
    #[error("a possible secret is not among the guesses, so it could never be found")]
    #[non_exhaustive]
    Unplayable {
        /// The lowest such secret.
        code: Code,
    },
    /// The caller's [weight](super::Solver::weighted) is not a number, or is too large to add up.
    #[error("the weight for a part of {size} codes is not a number between -1e300 and 1e300")]
    #[non_exhaustive]
    BadWeight {
        /// The size of the part.
        size: usize,
    },
}

impl SolveError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Illegal(row) => row.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
}
