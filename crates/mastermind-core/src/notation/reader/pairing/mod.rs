//! Giving each row of a file its feedback.

mod answers;
mod earning;
mod script;
mod shape;

pub use answers::Side;
pub use earning::{Context, Earning};
pub use script::{PROSE, Passage, Place, Play, Script};
pub use shape::Shape;
