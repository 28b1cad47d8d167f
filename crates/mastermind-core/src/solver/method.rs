//! The names of the ways to choose guesses.

use std::fmt;
use std::str::FromStr;

use super::one_step::{Heuristic, Weight};
use super::{Optimal, WorstCase};
use crate::notation::{ParseNameError, find_name};

/// A way to choose guesses.
///
/// The five one-step methods make the same choices in every release. Ties go to a guess that
/// could be the secret, then to the lowest.
///
/// ```
/// use mastermind_core::solver::Method;
///
/// assert_eq!("most-parts".parse(), Ok(Method::MostParts));
/// assert_eq!(Method::default().to_string(), "auto");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The strongest advice that fits a fixed amount of work, under a second, in a game of any
    /// size. It prefers a sure win within the turns left, and else the best chance. Its
    /// choices may improve between releases.
    #[default]
    Auto,
    /// The lowest code that fits.
    Simple,
    /// The guess whose largest part is smallest (Knuth, 1977).
    #[doc(alias = "minimax")]
    Knuth,
    /// The guess that leaves the fewest codes on average.
    ExpectedSize,
    /// The guess whose feedback tells most on average. Entropies within 10⁻⁹ bits tie.
    Entropy,
    /// The guess with the most parts (Kooi, 2005).
    MostParts,
    /// The fewest guesses in total, by search. A large game can take hours.
    Optimal(Optimal),
    /// The fewest guesses for the hardest code, by search. A large game can take hours.
    WorstCase(WorstCase),
}

impl Method {
    /// Every method, with default options. Later releases may add more.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Simple,
        Self::Knuth,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::Optimal(Optimal::new()),
        Self::WorstCase(WorstCase::new()),
    ];

    /// The name that `Display` writes and `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Simple => "simple",
            Self::Knuth => "knuth",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::Optimal(_) => "optimal",
            Self::WorstCase(_) => "worst-case",
        }
    }

    pub(super) fn approach(self) -> Approach {
        match self {
            Self::Auto => Approach::Auto,
            Self::Simple => Approach::OneStep(Heuristic::Simple),
            Self::Knuth => Approach::OneStep(Heuristic::Knuth),
            Self::ExpectedSize => Approach::OneStep(Heuristic::Lightest(Weight::Square)),
            Self::Entropy => Approach::OneStep(Heuristic::Lightest(Weight::Entropy)),
            Self::MostParts => Approach::OneStep(Heuristic::MostParts),
            Self::Optimal(options) => Approach::Search(options),
            Self::WorstCase(options) => Approach::WorstCase(options),
        }
    }
}

/// What a method comes to inside the solver.
#[derive(Clone, Debug, Default)]
pub(super) enum Approach {
    #[default]
    Auto,
    OneStep(Heuristic<Weight>),
    Search(Optimal),
    WorstCase(WorstCase),
}

impl From<Optimal> for Method {
    fn from(options: Optimal) -> Self {
        Self::Optimal(options)
    }
}

impl From<WorstCase> for Method {
    fn from(options: WorstCase) -> Self {
        Self::WorstCase(options)
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_name(name, Self::ALL)
    }
}
