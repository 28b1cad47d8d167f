//! Reading and writing rows, feedback and turns as people do.

mod columns;
mod decode;
mod display;
mod errors;
mod feedback;
mod palette;
mod preset;
mod row;
mod sheet;
mod turn;
mod words;

pub use errors::{
    PaletteError, ParseBoardError, ParseFeedbackError, ParseNameError, ParseRowError,
    ParseTurnError,
};
pub(crate) use errors::find_name;
pub use palette::Palette;
pub use preset::Preset;
pub use turn::Entry;
