//! Finding the feedback in a part of a line, and saying what it means.

mod find;
pub mod forms;
mod terms;
mod written;

pub use find::{Finding, fault, find};
pub use terms::{Term, TermKind, has_count, terms};
pub use written::{Form, WrittenFeedback};
