//! Why a board gives what it does: explanations, clues, notes and grades.
//!
//! The exact search says *what* is true, and arguments say *why*. Take the lock's turn
//! `780 0 1`, once 7 and 8 are known to be out:
//!
//! 1. Its `Tally` says that one of "7 is in", "8 is in" and "0 is in" is true.
//! 2. An `Argument` reads that against what is `Known`, and gives "0 is in": an `Inference`.
//! 3. The `Reasoner` makes the plainest inference, again and again. When none is left it asks the
//!    `Surveyor` what else some turns show, and proves that by a supposition or by cases.
//! 4. `trim` works back from the answer. It drops what the answer does not need, and finds the
//!    fewest earlier facts on which each inference still goes through: here, "7 and 8 are out".
//! 5. Inferences from one turn are joined into a `Step`, and `wording` puts them in English.

mod argument;
mod clash;
mod difficulty;
mod explanation;
mod fact;
mod inference;
mod known;
mod notes;
mod phrases;
mod reasoner;
mod repertoire;
mod statement;
mod step;
mod survey;
mod tally;
mod trim;
mod tutor;
mod wording;

pub use self::difficulty::Difficulty;
pub use self::explanation::Explanation;
pub use self::fact::Fact;
pub use self::notes::Notes;
pub use self::step::Step;
pub use self::tutor::{Clue, Tutor};
