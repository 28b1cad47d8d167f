//! The one-step strategies. Each rates every legal guess by the sizes of its parts. Ties go to a
//! guess that could be the secret, then to the lowest.
//!
//! A new strategy that sums a weight for each part is a [`Weight`], and needs nothing else here.
//! Any other is a [`Heuristic`], with its rule in `choose.rs`. `Method` gives either its name.

mod choose;
mod grow;
mod rank;
mod weights;

pub(crate) use weights::{Weight, Weights};

/// A one-step strategy. A solver holds it with a [`Weight`], and a job with a table of [`Weights`].
#[derive(Clone, Debug)]
pub(crate) enum Heuristic<W = Weights> {
    Simple,
    Knuth,
    MostParts,
    Lightest(W),
}

impl Heuristic<Weight> {
    /// The strategy, ready for positions of up to so many codes.
    pub fn for_codes(&self, codes: usize) -> Result<Heuristic, super::SolveError> {
        Ok(match self {
            Self::Simple => Heuristic::Simple,
            Self::Knuth => Heuristic::Knuth,
            Self::MostParts => Heuristic::MostParts,
            Self::Lightest(weight) => Heuristic::Lightest(Weights::new(weight.clone(), codes)?),
        })
    }
}
