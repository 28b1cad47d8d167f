//! The codebreaker: which codes remain, what to play next, and whole strategies.

mod advice;
mod auto;
mod batch;
mod candidates;
mod effort;
mod errors;
mod fit;
mod front;
mod grow;
mod guesses;
mod heuristic;
mod job;
mod method;
mod optimal;
mod sample;
mod strategy;
mod threads;
mod tree;
mod worker;

pub use advice::{Advice, Basis, Merit};
pub use batch::{Batch, Split};
pub use candidates::remaining;
pub use effort::Progress;
pub use errors::SolveError;
pub use front::Solver;
pub use method::Method;
pub use optimal::Optimal;
pub use strategy::Strategy;
pub use tree::Node;

/// The most rows that a game may have for a whole [`Strategy`], or for any [`Method`] but `Auto`:
/// 2²¹, as with 7 pegs of 8 colours. Later releases may raise it.
pub const MAX_CODES: usize = 1 << 21;

/// The most guesses that a [`Strategy`] may take to find one code.
pub const MAX_GUESSES: usize = 64;
