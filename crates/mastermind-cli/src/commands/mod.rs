//! The subcommands. Each turns its flags and files into calls to the core.

mod analysis;
mod assist;
mod daily;
mod play;
mod puzzle;
mod score;
mod strategy;

pub use analysis::{explain, review};
pub use assist::assist;
pub use daily::daily;
pub use play::play;
pub use puzzle::puzzle;
pub use score::score;
pub use strategy::{solve, strategy, verify};
