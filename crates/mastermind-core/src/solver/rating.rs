//! A guess with its value under some method.

use crate::game::Guess;

/// What a guess is worth, from [`Solver::rank`](super::Solver::rank) or
/// [`Solver::rate`](super::Solver::rate).
///
/// ```
/// use mastermind_core::Board;
/// use mastermind_core::solver::{Method, Solver};
///
/// // The classic game has five kinds of opening, and AABB leaves at most 256 codes.
/// let openings = Solver::new(Method::Knuth).rank(&Board::default(), 10)?;
/// let worst_cases: Vec<_> = openings.iter().map(|rating| rating.value()).collect();
/// assert_eq!(worst_cases, [256.0, 276.0, 312.0, 317.0, 625.0]);
/// # Ok::<(), mastermind_core::solver::SolveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    guess: Guess,
    value: f64,
    could_win: bool,
    higher_is_better: bool,
}

impl Rating {
    pub(super) fn new(guess: Guess, value: f64, could_win: bool) -> Self {
        Self { guess, value, could_win, higher_is_better: false }
    }

    pub(super) fn where_higher_is_better(self) -> Self {
        Self { higher_is_better: true, ..self }
    }

    /// The guess. Of guesses that a symmetry makes equivalent, such as the openings AABB and CCDD,
    /// `rank` gives only the lowest.
    pub fn guess(self) -> Guess {
        self.guess
    }

    /// The measure of the solver's method.
    ///
    /// | method | value | better |
    /// |---|---|---|
    /// | `Simple` | 0 | |
    /// | `Knuth` | the codes in the largest part | lower |
    /// | `ExpectedSize` | the codes left on average | lower |
    /// | `Entropy`, `Auto` | what the feedback tells, in bits | higher |
    /// | `MostParts` | the different feedbacks that it can get, the win included | higher |
    /// | `Optimal` | the guesses to find every code, in total | lower |
    /// | `WorstCase` | the guesses to find the hardest code | lower |
    /// | [`weighted`](super::Solver::weighted) | the sum of your weights over its parts | lower |
    pub fn value(self) -> f64 {
        self.value
    }

    /// Whether a higher [`value`](Rating::value) is the better one, under the solver's method.
    pub fn higher_is_better(self) -> bool {
        self.higher_is_better
    }

    /// Whether the guess could be the secret.
    pub fn could_win(self) -> bool {
        self.could_win
    }
}
