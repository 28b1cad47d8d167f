//! The rules of the game. Colours are indices here; `notation` gives them symbols.

mod board;
mod code;
mod colour;
mod errors;
#[cfg(any(feature = "serde", feature = "solver"))]
mod fact;
mod feedback;
mod legal;
mod list;
mod play;
mod row;
mod rules;
mod seed;
mod status;
mod text;

pub use board::{Board, Turn};
pub use code::{Code, Guess, RowIter};
#[cfg(feature = "solver")]
pub(crate) use colour::ByColour;
pub use colour::Colour;
pub(crate) use colour::ColourSet;
pub use errors::{
    BoardError, GuessError, IllegalRow, RowError, RulesError, ScoreError, SecretError,
};
#[cfg(any(feature = "serde", feature = "solver"))]
pub use fact::Fact;
pub use feedback::{Feedback, FeedbackError};
pub use play::Game;
#[cfg(feature = "solver")]
pub(crate) use row::ColourCounts;
pub use rules::{Repeats, Rules, RulesBuilder};
pub(crate) use seed::Rng;
#[cfg(feature = "os-rng")]
pub use seed::{random_seed, short_seed};
pub use status::Status;
#[cfg(feature = "solver")]
pub(crate) use text::{capitalised, list};
pub(crate) use text::{counted, display_with, plural_ending};

pub(crate) const MAX_PEGS: usize = 16;
pub(crate) const MAX_COLOURS: usize = 32;
