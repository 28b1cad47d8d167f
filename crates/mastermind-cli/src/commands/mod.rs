//! One file for each subcommand, and three that serve them: `codemaker`, `contest` and `encore`.

mod assist;
mod codemaker;
mod contest;
mod daily;
mod encore;
mod explain;
mod play;
mod puzzle;
mod review;
mod score;
mod solve;
mod strategy;
mod verify;

pub use assist::assist;
pub use daily::daily;
pub use explain::explain;
pub use play::play;
pub use puzzle::puzzle;
pub use review::review;
pub use score::score;
pub use solve::solve;
pub use strategy::strategy;
pub use verify::verify;
