//! The computer as a codebreaker in a match, at three levels.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use super::candidates::Sample;
use super::engine::Budget;
use super::{SolveError, Solver};
use crate::game::{Board, Code, Guess, Rng, Turn};
use crate::notation::{ParseNameError, find_name};

/// How well an [`Opponent`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Level {
    /// It overlooks most older turns, and takes about 7 guesses in the classic game.
    Easy,
    /// It overlooks some, and takes about 5.5.
    Fair,
    /// It plays as [`Method::Auto`](super::Method::Auto) does, and takes 4.34.
    Strong,
}

impl Level {
    /// Every level, weakest first. Later releases may add more.
    pub const ALL: &[Self] = &[Self::Easy, Self::Fair, Self::Strong];

    /// The name that `Display` writes and `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Fair => "fair",
            Self::Strong => "strong",
        }
    }

    /// How many times in a hundred it overlooks an older turn. `cargo bench --bench opponents`
    /// shows what comes of each.
    fn forgetfulness(self) -> Option<usize> {
        match self {
            Self::Easy => Some(71),
            Self::Fair => Some(40),
            Self::Strong => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_name(name, Self::ALL)
    }
}

/// The computer's side of a [`Match`](crate::Match). It sees only the board, and never repeats a
/// guess.
///
/// The weaker levels play as a hasty person does. They heed the latest turn, overlook each older
/// one by chance, and play any code that fits the rest. In [hard mode](crate::Rules::hard) the
/// rules let them overlook nothing. A seed and a board give the same guess within a release.
///
/// ```
/// use mastermind_core::solver::{Level, Opponent};
/// use mastermind_core::{Game, Rules};
///
/// let opponent = Opponent::new(Level::Fair, 1);
/// let mut game = Game::seeded(Rules::default(), 42);
/// while !game.is_over() {
///     game.guess(opponent.guess(game.board())?)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Opponent {
    level: Level,
    seed: u64,
}

impl Opponent {
    /// An opponent whose choices are fixed by `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// Its next guess, which takes up to a second or so in a large game.
    ///
    /// # Errors
    /// If the board is solved or contradicts itself. A level that overlooks turns may miss a
    /// contradiction.
    pub fn guess(&self, board: &Board) -> Result<Guess, SolveError> {
        self.guess_with(&Solver::default(), board)
    }

    /// Its next guess, with `solver` for when it plays its best.
    pub(crate) fn guess_with(&self, solver: &Solver, board: &Board) -> Result<Guess, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        match self.level.forgetfulness().and_then(|chance| self.hasty_guess(board, chance)) {
            Some(guess) => Ok(guess),
            None => Ok(solver.advise(board)?.guess()),
        }
    }

    /// A random code that fits the turns that it does not overlook, if it finds one.
    fn hasty_guess(&self, board: &Board, forgetfulness: usize) -> Option<Guess> {
        let mut rng = Rng::for_part(self.seed, board.len());
        let mut heeded = board.cleared();
        for turn in board.turns() {
            if board.rules().hard()
                || turn.number() == board.len()
                || rng.below(100) >= forgetfulness
            {
                heeded.record(turn.guess(), turn.feedback());
            }
        }
        let mut codes = Sample::take(&heeded, Sample::SIZE, &Budget::new(None)).codes;
        let played: HashSet<_> = board.turns().map(Turn::guess).collect();
        codes.retain(|&code: &Code| !played.contains(&code.into()));
        (!codes.is_empty()).then(|| codes[rng.below(codes.len())].into())
    }
}

/// The seed may also be that of a secret, so it does not show.
impl fmt::Debug for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Opponent").field("level", &self.level).finish_non_exhaustive()
    }
}
