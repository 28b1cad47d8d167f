//! What every method is built from: the codes and guesses of one call, and the tools of a thread.

pub mod costs;
pub mod effort;
pub mod guesses;
pub mod job;
pub mod threads;
pub mod worker;
