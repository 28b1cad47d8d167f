//! The codebreaker: which codes remain, what to play next, and whole strategies.
//!
//! ```
//! use mastermind_core::{Preset, Reader};
//! use mastermind_core::solver::{Method, Solver};
//!
//! let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
//! let reader = Reader::new(rules, &palette);
//! let board = reader.parse_sheet("RRGG 1 0")?.board().clone();
//! let advice = Solver::new(Method::Knuth).advise(&board)?;
//! assert_eq!(palette.display(advice.guess()).to_string(), "RBYY");
//! assert_eq!(advice.remaining(), Some(256));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - The next guess: [`Solver::advise`]. The default method suits a game of any size.
//! - The best few guesses, with their ratings: [`Solver::rank`].
//! - The rating of any one guess: [`Solver::rate`].
//! - A player for a match, at three levels: [`Opponent`].
//! - A plan for every secret: [`Solver::strategy`].
//! - How many guesses always suffice: [`WorstCase`].
//! - A rule of your own: [`Solver::weighted`] is as fast as ours, and [`Strategy::from_fn`] takes any.
//! - A list of words, or any other rows of your own: [`Solver::secrets`] and [`Solver::guesses`].
//! - The codes that are left: [`remaining`] counts them, and [`Batch::possible`] lists them.
//! - One guess against many codes: [`Batch::score`] and [`Batch::split`].

mod advice;
pub(crate) mod auto;
mod batch;
pub(crate) mod candidates;
pub(crate) mod engine;
mod errors;
mod evasive;
mod method;
mod one_step;
mod opponent;
mod optimal;
pub(crate) mod own_rows;
mod rating;
#[allow(clippy::module_inception)]
mod solver;
mod strategy;

pub use advice::{Advice, Basis, Merit, Objective};
pub use batch::{Batch, Split};
pub use candidates::remaining;
pub use engine::budget::Progress;
pub use errors::SolveError;
pub use method::Method;
pub use opponent::{Level, Opponent};
pub use optimal::{Optimal, WorstCase};
pub use rating::Rating;
pub use solver::Solver;
#[cfg(feature = "serde")]
pub use strategy::SavedStrategy;
pub use strategy::{Node, Strategy};

/// The most rows that the solver lists: 2²¹, as with 7 pegs of 8 colours. Later releases may raise
/// it.
///
/// It limits the codes in a [`Batch`], and the [legal guesses](crate::Rules::guess_count) of a
/// game for a whole [`Strategy`] or for any [`Method`] but `Auto`, unless the solver has
/// [guesses](Solver::guesses) of its own.
pub const MAX_CODES: usize = 1 << 21;

/// The most guesses that a [`Strategy`] may take to find one code.
pub const MAX_GUESSES: usize = 64;
