//! Finding the row in a line.

mod cut;
mod habits;
pub mod line;
mod places;

pub use habits::Habits;
pub use line::Reading;
pub use places::{Likeness, RowPlace, rows};
