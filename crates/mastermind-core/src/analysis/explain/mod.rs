//! Why a board gives what it does: explanations, clues, notes and grades.
//!
//! The exact search says *what* is true, and a search for the shortest proof says *why*. Take the
//! lock's turn `780 0 1`, once 7 and 8 are known to be out:
//!
//! 1. Its `Score` says that one of "7 is in", "8 is in" and "0 is in" is true.
//! 2. An `Argument` reads that against what is `Known`, and gives "0 is in": an `Inference`.
//! 3. Where no argument helps, a `Split` has a few cases, and a `Clash` ends each wrong one.
//! 4. `search` strings such `Moves` into whole proofs, by their estimated words.
//! 5. `trim` works back from the answer. It drops what the answer does not need, and finds the
//!    fewest earlier facts on which each inference still goes through: here, "7 and 8 are out".
//! 6. Each inference is a `Step`, and `wording` puts it in English.

mod argument;
mod clash;
mod difficulty;
mod explanation;
mod fact;
mod fact_checker;
mod known;
mod moves;
mod notes;
mod pegs;
mod phrases;
mod proof;
mod search;
mod split;
mod step;
mod tally;
#[cfg(test)]
mod tests;
mod trim;
mod tutor;
mod wording;

pub use self::difficulty::Difficulty;
pub use self::explanation::Explanation;
pub use self::fact::Fact;
pub use self::notes::Notes;
pub use self::step::{Case, Step};
pub use self::tutor::{Clue, Tutor};
