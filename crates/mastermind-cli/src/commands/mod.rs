//! One file for each subcommand.

mod assist;
mod codemaker;
mod play;
mod review;
mod score;
mod solve;
mod strategy;
mod verify;

pub use assist::assist;
pub use play::play;
pub use review::review;
pub use score::score;
pub use solve::solve;
pub use strategy::strategy;
pub use verify::verify;
