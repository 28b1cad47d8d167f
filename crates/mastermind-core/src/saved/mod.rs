//! `serde` support. Whatever is loaded passes the same checks as live play, and whatever a release
//! has written, in any format, must load for ever.

mod bounded;
mod game;
mod header;
mod null;
mod rules;
mod seal;
mod strict;
mod turns;
mod values;

pub(crate) use bounded::{Text, shorten};
pub use game::SavedGame;
pub(crate) use header::{Format, FormatName, Version};
#[cfg(feature = "solver")]
pub(crate) use strict::Lenient;
pub(crate) use turns::WrittenTurn;
