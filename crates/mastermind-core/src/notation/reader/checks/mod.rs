//! What would make a file ambiguous: leftover text, and the order of counts and of turns.

mod leftovers;
mod lookalikes;
mod order;
mod sequence;

pub use leftovers::Findings;
pub use order::{Remarks, as_headings};
pub use sequence::{drop_recaps, is_newest_first};
