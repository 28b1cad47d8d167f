//! `serde` support. Whatever is loaded passes the same checks as live play, and whatever a release
//! has written, in any format, must load for ever.

mod bounded;
mod header;
mod null;
mod pastimes;
mod rules;
mod strict;
mod turns;
mod values;

pub(crate) use bounded::{Text, shorten};
pub(crate) use header::{Format, FormatName, Version};
pub(crate) use strict::{Lenient, strictly};
pub(crate) use turns::WrittenTurn;
pub(crate) use values::stored_as;
