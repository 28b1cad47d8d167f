//! `serde` support. Whatever is loaded passes the same checks as live play.

mod game;
mod header;
mod seal;
mod values;

pub use game::SavedGame;
pub(crate) use header::{Format, Name, Version};
#[cfg(feature = "solver")]
pub(crate) use values::{WrittenTurn, check_size};
