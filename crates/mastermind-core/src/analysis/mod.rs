//! Looking back over a board: which feedback was mistyped, and what each guess was worth.

mod clues;
mod contradiction;
mod review;
mod verdict;

pub use clues::{Clue, Fact, Tutor};
pub use contradiction::Contradiction;
pub use review::Review;
pub use verdict::{Luck, Skill, Verdict};
