//! Rating a guess by the sum of a weight for each of its parts.

use std::fmt;
use std::sync::Arc;

use crate::solver::{MAX_CODES, SolveError};

/// Entropies this close, in bits, are equal.
const ENTROPY_TOLERANCE: f64 = 1e-9;
/// A caller's sums are equal if they differ by this share of their size, which is more than
/// rounding can cause and less than 1 in any sum of squares.
const OWN_TOLERANCE: f64 = 1e-13;
/// No sum of weights below this can overflow.
const HEAVIEST: f64 = 1e300;

const _: () = assert!(OWN_TOLERANCE * (MAX_CODES as f64 * MAX_CODES as f64) < 1.0);

/// What a part weighs, by its size.
#[derive(Clone)]
pub(crate) enum Weight {
    /// The least sum leaves the fewest codes on average.
    Square,
    /// The least sum tells most.
    Entropy,
    Own(Arc<dyn Fn(usize) -> f64 + Send + Sync>),
}

impl Weight {
    fn of(&self, size: usize) -> f64 {
        match self {
            Self::Square => (size as f64).powi(2),
            Self::Entropy => size as f64 * (size as f64).log2(),
            Self::Own(weight) => weight(size),
        }
    }
}

impl fmt::Debug for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Square => "Square",
            Self::Entropy => "Entropy",
            Self::Own(_) => "Own",
        })
    }
}

/// A [`Weight`], worked out for every size up to that of a job.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    weight: Weight,
    /// What one code alone weighs.
    single: f64,
    /// By size, what a part weighs beyond its codes taken singly. That shifts the sums of all the
    /// guesses alike, and lets the kernel leave out both the win and the empty parts.
    excess: Vec<f64>,
}

impl Weights {
    pub fn new(weight: Weight, codes: usize) -> Result<Self, SolveError> {
        let mut excess = vec![0.0];
        for size in 1..=codes {
            let value = Some(weight.of(size)).filter(|value| value.abs() < HEAVIEST);
            excess.push(value.ok_or(SolveError::BadWeight { size })?);
        }
        let single = excess[1];
        (0..).zip(&mut excess).for_each(|(size, value)| *value -= f64::from(size) * single);
        Ok(Self { weight, single, excess })
    }

    pub fn excess(&self) -> &[f64] {
        &self.excess
    }

    /// How far from `sum` another sum of excesses may be and still tie, among so many codes.
    pub fn tolerance(&self, sum: f64, codes: usize) -> f64 {
        match self.weight {
            Weight::Square => 0.0,
            Weight::Entropy => ENTROPY_TOLERANCE * codes as f64,
            Weight::Own(_) => OWN_TOLERANCE * (sum.abs() + self.single.abs() * codes as f64),
        }
    }

    /// Whether a guess that gives each of so many codes a part of its own beats all that do not.
    pub fn favours_singles(&self, codes: usize) -> bool {
        (2..=codes).all(|size| self.excess[size] > 2.0 * self.tolerance(0.0, codes))
    }

    /// What a sum of excesses means to people.
    pub fn rating(&self, sum: f64, codes: usize) -> f64 {
        let codes = codes as f64;
        let sum = sum + self.single * codes;
        match self.weight {
            Weight::Square => sum / codes,
            Weight::Entropy => (codes.log2() - sum / codes).max(0.0),
            Weight::Own(_) => sum,
        }
    }
}
