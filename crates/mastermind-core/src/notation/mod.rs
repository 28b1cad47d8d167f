//! Reading and writing rows, feedback and turns as people do.

mod display;
mod errors;
mod keys;
mod palette;
mod preset;
#[cfg(feature = "reader")]
mod reader;
mod row;
mod row_reader;
mod text;
mod unicode;
#[cfg(feature = "reader")]
mod words;

pub(crate) use errors::find_name;
pub use errors::{KeysError, PaletteError, ParseNameError, ParseRowError};
pub use keys::Keys;
pub use palette::Palette;
pub use preset::Preset;
#[cfg(all(feature = "serde", feature = "solver"))]
pub(crate) use reader::is_number;
#[cfg(feature = "reader")]
pub use reader::{
    Assumption, Entry, Order, ParseBoardError, ParseFeedbackError, ParsePairError, ParseTurnError,
    Sheet,
};
pub use row_reader::Reader;
#[cfg(feature = "reader")]
pub(crate) use text::NUMBER_WORDS;
#[cfg(feature = "serde")]
pub(crate) use text::Quoted;
#[cfg(feature = "reader")]
pub use words::{ParseWordsError, Words};
