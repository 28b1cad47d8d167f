//! Finding the feedback in a part of a line, and saying what it means.

mod find;
pub mod forms;
mod said;
mod terms;

pub use find::{Finding, fault, find};
pub use said::{Form, Said};
pub use terms::{Term, TermKind, has_count, terms};
