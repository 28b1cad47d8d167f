//! Reasoning about a board: help at a real one, mistyped feedback, clues, and what each guess was
//! worth.

mod assistant;
mod clues;
mod contradiction;
mod review;
mod verdict;

pub use assistant::{AssistError, Assistant, Outlook, Question};
pub use clues::{Clue, Fact, Tutor};
pub use contradiction::Contradiction;
pub use review::Review;
pub use verdict::{Luck, Skill, Verdict};
