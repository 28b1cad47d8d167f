//! Reading and writing rows, feedback and turns as people do.

mod display;
mod errors;
mod feedback;
mod palette;
mod preset;
mod reader;
mod row;
mod turn;
mod words;

#[cfg(feature = "serde")]
pub(crate) use errors::Quoted;
pub(crate) use errors::find_name;
pub use errors::{
    PaletteError, ParseBoardError, ParseFeedbackError, ParseNameError, ParseRowError,
    ParseTurnError,
};
pub use palette::Palette;
pub use preset::Preset;
pub use turn::Entry;
