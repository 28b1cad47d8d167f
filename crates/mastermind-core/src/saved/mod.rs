//! `serde` support. Whatever is loaded passes the same checks as live play, and whatever a release
//! has written, in any format, must load for ever.

mod bounded;
mod header;
mod notation;
mod null;
mod puzzle;
mod rules;
mod strict;
mod text_only;
mod turns;
mod values;

pub(crate) use bounded::{Text, shorten};
pub(crate) use header::{Format, FormatName, Version};
pub(crate) use notation::{read_words, write_words};
#[cfg(feature = "solver")]
pub(crate) use puzzle::puzzle_of;
pub(crate) use strict::{Lenient, strictly};
pub(crate) use text_only::TextOnly;
pub(crate) use turns::WrittenTurn;
pub(crate) use values::stored_as;
