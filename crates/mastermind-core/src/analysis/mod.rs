//! Reasoning about a board: help at a real one, mistyped feedback, explanations and clues, and
//! what each guess was worth.

mod assistant;
mod contradiction;
mod explain;
mod review;
mod verdict;

pub use assistant::{AssistError, Assistant, Outlook, Question};
#[cfg(feature = "serde")]
pub(crate) use assistant::{AssistantState, parse_correction};
pub use contradiction::Contradiction;
pub use explain::{Case, Clue, Difficulty, Explanation, Fact, Notes, Step, Tutor};
pub use review::Review;
pub use verdict::{Luck, Skill, Verdict};
