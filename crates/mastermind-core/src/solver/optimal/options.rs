//! The options of the two searches.

use super::lower_bound::SizeBound;
use super::pass::Pass;
use crate::solver::engine::{Among, Job};
use crate::solver::{MAX_GUESSES, SolveError};

/// The options of [`Method::Optimal`](crate::solver::Method::Optimal). By default the search is
/// exact, and any guess may be played.
///
/// ```
/// use mastermind_core::Board;
/// use mastermind_core::solver::{Optimal, Solver};
///
/// let strategy = Solver::new(Optimal::new().max_guesses(5)).strategy(&Board::default())?;
/// assert_eq!((strategy.total(), strategy.worst()), (5626, 5));
/// assert!(strategy.is_proved_optimal());
/// # Ok::<(), mastermind_core::solver::SolveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Optimal {
    pub(crate) max_guesses: Option<usize>,
    pub(crate) among: Among,
    pub(crate) width: Option<usize>,
}

impl Optimal {
    /// The default options.
    pub const fn new() -> Self {
        Self { max_guesses: None, among: Among::All, width: None }
    }

    /// Finds every code within this many guesses, counting those already on the board.
    pub const fn max_guesses(self, guesses: usize) -> Self {
        Self { max_guesses: Some(guesses), ..self }
    }

    /// Plays only codes that could still be the secret.
    pub const fn only_possible(self) -> Self {
        Self { among: Among::Possible, ..self }
    }

    /// Tries only this many of the most promising guesses in each position, and at least one.
    /// That is far quicker in a large game, and proves nothing.
    pub const fn width(self, guesses: usize) -> Self {
        Self { width: Some(if guesses == 0 { 1 } else { guesses }), ..self }
    }

    pub(super) fn guesses_left(self, played: usize) -> usize {
        self.max_guesses.map_or(MAX_GUESSES, |cap| cap.saturating_sub(played).min(MAX_GUESSES))
    }

    /// The error for a search that ran to its end and found no strategy.
    pub(super) fn unmet(self) -> SolveError {
        let cap = self.max_guesses.unwrap_or(MAX_GUESSES);
        if self.width.is_none() {
            SolveError::CapImpossible(cap)
        } else {
            SolveError::CapNotMet(cap)
        }
    }

    /// The passes, of which the last has the width that was asked for.
    ///
    /// The time of a pass grows with about the square of its width, so one a quarter as wide adds
    /// little, and leaves a whole strategy to keep if the search is stopped. An exact search gains
    /// most from starting with the right first guess, which a rough pass finds. Only a long one
    /// is worth a better strategy to keep.
    pub(crate) fn passes(self, job: &Job) -> Vec<Pass> {
        const MANY_CODES: usize = 4000;
        let narrower: Vec<_> = match self.width {
            Some(width) => {
                let is_worthwhile = |&pass: &usize| pass == 1 && width > 1 || 4 * pass <= width;
                [1, 4, 16].into_iter().filter(is_worthwhile).map(Some).map(Pass::of).collect()
            }
            None => {
                let codes = job.start().len();
                let is_long =
                    codes > MANY_CODES || !SizeBound::new(job.branching).has_room(codes, 4);
                [Pass::rough(2)].into_iter().chain(is_long.then_some(Pass::of(Some(4)))).collect()
            }
        };
        [narrower, vec![Pass::of(self.width)]].concat()
    }
}

/// The options of [`Method::WorstCase`](crate::solver::Method::WorstCase). By default any guess may
/// be played.
///
/// ```
/// use mastermind_core::Board;
/// use mastermind_core::solver::{Solver, WorstCase};
///
/// // Five guesses always win the classic game, and four do not.
/// let strategy = Solver::new(WorstCase::new()).strategy(&Board::default())?;
/// assert_eq!((strategy.worst(), strategy.least_worst()), (5, Some(5)));
/// # Ok::<(), mastermind_core::solver::SolveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct WorstCase {
    pub(crate) among: Among,
}

impl WorstCase {
    /// The default options.
    pub const fn new() -> Self {
        Self { among: Among::All }
    }

    /// Plays only codes that could still be the secret.
    pub const fn only_possible(self) -> Self {
        Self { among: Among::Possible }
    }
}
