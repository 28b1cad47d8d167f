//! Shows the core's events: as JSON, or as text with colour, boards and tables.

mod board;
mod chart;
pub mod page;
mod paint;
mod printer;
mod review;
mod text;
mod wrap;

pub use self::printer::Printer;
