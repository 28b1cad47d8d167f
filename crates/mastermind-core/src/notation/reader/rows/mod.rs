//! Finding the row in a line.

mod cut;
pub mod line;
mod places;
mod style;

pub use line::Reading;
pub use places::{Likeness, RowPlace, rows};
pub use style::RowStyle;
