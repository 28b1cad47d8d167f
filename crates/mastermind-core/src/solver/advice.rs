//! The solver's answer: a guess, how it was chosen, and why it is worth playing.

use std::fmt;

use super::SolveError;
use super::batch::Batch;
use super::engine::{Among, Job, Worker};
use super::one_step::{Heuristic, Weight};
use crate::game::{Guess, counted};

/// The guess to play next, and what is known of it.
///
/// ```
/// use mastermind_core::Board;
/// use mastermind_core::solver::{Basis, Solver};
///
/// let advice = Solver::default().advise(&Board::default())?;
/// assert_eq!((advice.remaining(), advice.basis()), (Some(1296), Basis::Proved));
/// assert!(advice.could_win());
/// # Ok::<(), mastermind_core::solver::SolveError>(())
/// ```
#[doc(alias = "Hint")]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    guess: Guess,
    remaining: Option<u128>,
    basis: Basis,
    objective: Objective,
    merit: Option<Merit>,
}

/// How much stands behind some [`Advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Basis {
    /// A whole search: of the guesses that the solver's options and lists allow, none serves the
    /// [`Objective`] better.
    Proved,
    /// A search of the most promising guesses.
    Searched,
    /// A one-step rule, applied to every code that is left.
    Rated,
    /// A sample of the guesses and the codes, because the game is too large for more.
    Sampled,
    /// The opening that the caller fixed.
    Given,
    /// No code that fits was found within the limit on work, though there may be one. The guess
    /// is the nearest that was found.
    Nearest,
}

/// What some [`Advice`] aims at. Where its basis is [`Basis::Proved`], this is what was proved.
///
/// ```
/// use mastermind_core::solver::{Objective, Solver};
/// use mastermind_core::{Board, Rules};
///
/// let board = Board::new(Rules::builder().turns(2).build()?);
/// let objective = Solver::default().advise(&board)?.objective();
/// assert!(matches!(objective, Objective::MostFound { found: Some(14), turns: 2, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// The fewest guesses on average, with no regard to a turn limit.
    FewestGuesses,
    /// To find every code within so many turns, in the fewest guesses on average.
    #[non_exhaustive]
    SureWin {
        /// The turns that are left, by the turn limit or by a search's
        /// [cap](super::Optimal::max_guesses).
        turns: usize,
    },
    /// No sure win is known, so to find as many codes as can be within the turns that are left,
    /// and then to find those in the fewest guesses.
    #[non_exhaustive]
    MostFound {
        /// How many of the [remaining](Advice::remaining) codes the best play that was tried finds,
        /// if it was searched to the last turn.
        found: Option<usize>,
        /// The turns that are left.
        turns: usize,
    },
    /// The fewest guesses for the hardest code, whatever the average.
    #[non_exhaustive]
    WorstCase {
        /// The guesses, this one included, within which every code is found.
        guesses: usize,
    },
}

/// Why a guess that cannot be the secret is advised all the same.
///
/// A `rival` is the best that any code which could be the secret does by the same measure.
///
/// ```
/// use mastermind_core::solver::{Merit, Method, Solver};
/// use mastermind_core::{Board, Feedback, Guess};
///
/// let mut board = Board::default();
/// board.push(Guess::from_indices([0, 0, 1, 1])?, Feedback::new(0, 3)?)?;
/// let advice = Solver::new(Method::Knuth).advise(&board)?;
/// assert_eq!(advice.merit(), Some(Merit::SmallerWorstCase { codes: 4, rival: 6 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Merit {
    /// It leaves fewer codes at worst.
    SmallerWorstCase {
        /// The most codes that it can leave.
        codes: usize,
        /// The best such figure of any code that could be the secret.
        rival: usize,
    },
    /// It can get more kinds of feedback.
    MoreParts {
        /// The kinds of feedback that it can get.
        parts: usize,
        /// The best such figure of any code that could be the secret.
        rival: usize,
    },
    /// It leaves fewer codes on average.
    FewerExpected {
        /// The codes that it leaves on average.
        codes: f64,
        /// The best such figure of any code that could be the secret.
        rival: f64,
    },
    /// Its feedback tells more on average, as far as the guesses were rated.
    MoreInformation,
    /// Looking further ahead, no guess that was tried ends the game sooner on average.
    ShorterGame,
    /// The caller fixed it as the opening.
    Given,
    /// No guess that was tried finds more of the codes within the turns that are left.
    MoreFound,
    /// Its parts weigh less, by the caller's own [weights](super::Solver::weighted).
    LighterParts,
    /// No code that could be the secret was found.
    Nearest,
    /// No guess that was tried is sure to end the game sooner.
    ShorterAtWorst,
}

/// A clause to follow "it cannot be the secret, but".
impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RIVAL: &str = "a possible code";
        match *self {
            Self::SmallerWorstCase { codes, rival } => {
                write!(
                    f,
                    "it leaves at most {}, where {RIVAL} may leave {rival}",
                    counted(codes, "code")
                )
            }
            Self::MoreParts { parts, rival } => {
                write!(
                    f,
                    "it can get {parts} different answers, where {RIVAL} gets at most {rival}"
                )
            }
            Self::FewerExpected { codes, rival } => {
                write!(
                    f,
                    "it leaves {codes:.2} codes on average, where {RIVAL} leaves {rival:.2} or more"
                )
            }
            Self::MoreInformation => {
                f.write_str("its feedback tells more about the codes that are left")
            }
            Self::ShorterGame => {
                f.write_str("no guess that was tried ends the game sooner on average")
            }
            Self::MoreFound => {
                f.write_str("no guess that was tried wins more often in the turns left")
            }
            Self::ShorterAtWorst => f.write_str("no guess that was tried is sure to win sooner"),
            Self::LighterParts => f.write_str("its parts weigh less"),
            Self::Nearest => f.write_str("it is the nearest to a fit that was found"),
            Self::Given => f.write_str("it is the chosen opening"),
        }
    }
}

impl Advice {
    pub(super) fn new(
        guess: Guess,
        could_win: bool,
        remaining: Option<u128>,
        basis: Basis,
    ) -> Self {
        let merit = match basis {
            Basis::Proved | Basis::Searched => Merit::ShorterGame,
            Basis::Rated | Basis::Sampled => Merit::MoreInformation,
            Basis::Nearest => Merit::Nearest,
            Basis::Given => Merit::Given,
        };
        let objective = Objective::FewestGuesses;
        Self { guess, remaining, basis, objective, merit: (!could_win).then_some(merit) }
    }

    pub(super) fn aiming_at(self, objective: Objective) -> Self {
        let merit = match (objective, self.merit) {
            (Objective::MostFound { .. }, Some(Merit::ShorterGame)) => Some(Merit::MoreFound),
            (Objective::WorstCase { .. }, Some(Merit::ShorterGame)) => Some(Merit::ShorterAtWorst),
            (_, merit) => merit,
        };
        Self { objective, merit, ..self }
    }

    /// Gives this reason, if the guess needs one.
    pub(super) fn with_merit(self, merit: Merit) -> Self {
        Self { merit: self.merit.and(Some(merit)), ..self }
    }

    /// Replaces a vague merit by one with figures, if the guess beats its rivals by any measure.
    pub(super) fn with_figures(self, job: &Job) -> Self {
        if self.could_win() {
            return self;
        }
        Self { merit: find_merit(job, self.guess).ok().flatten().or(self.merit), ..self }
    }

    /// The guess to play. It obeys the rules.
    pub fn guess(self) -> Guess {
        self.guess
    }

    /// The codes that fit the board, of the solver's own [secrets](super::Solver::secrets) if it
    /// has any. See [`remaining`](super::remaining).
    pub fn remaining(self) -> Option<u128> {
        self.remaining
    }

    /// How the guess was chosen.
    pub fn basis(self) -> Basis {
        self.basis
    }

    /// What the guess was chosen for.
    pub fn objective(self) -> Objective {
        self.objective
    }

    /// Whether the guess could be the secret.
    pub fn could_win(self) -> bool {
        self.merit.is_none()
    }

    /// If the guess cannot be the secret, why it is the better move.
    pub fn merit(self) -> Option<Merit> {
        self.merit
    }
}

/// The first measure by which `guess` beats every code that could be the secret, if there is one.
fn find_merit(job: &Job, guess: Guess) -> Result<Option<Merit>, SolveError> {
    let codes = Batch::of(job.rules, job.scope().codes().to_vec());
    let split = |guess| codes.split(guess).expect("the rules fix the length");
    let mut worker = Worker::new(job);
    let mut rival = |heuristic: Heuristic<Weight>| -> Result<_, SolveError> {
        Ok(split(worker.choose(
            &heuristic.for_codes(codes.len())?,
            Among::Possible,
            job.start(),
        )?))
    };
    let own = split(guess);

    let codes = own.largest();
    let largest = rival(Heuristic::Knuth)?.largest();
    if codes < largest {
        return Ok(Some(Merit::SmallerWorstCase { codes, rival: largest }));
    }
    let parts = own.parts().len();
    let most = rival(Heuristic::MostParts)?.parts().len();
    if parts > most {
        return Ok(Some(Merit::MoreParts { parts, rival: most }));
    }
    let codes = own.expected_size();
    let rival = rival(Heuristic::Lightest(Weight::Square))?.expected_size();
    Ok((codes < rival).then_some(Merit::FewerExpected { codes, rival }))
}
