//! Giving each row of a file its feedback.

mod answers;
mod document;
mod shape;
mod turn_feedback;

pub use answers::Side;
pub use document::{Document, PROSE, Passage, Place, Play};
pub use shape::Shape;
pub use turn_feedback::{Context, TurnFeedback};
