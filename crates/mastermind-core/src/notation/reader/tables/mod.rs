//! Reading a line by the headings above it.

mod cells;
mod headings;

pub use headings::{Headings, Spacing};
