//! Reading and writing rows, feedback and turns as people do.

mod display;
mod errors;
mod keys;
mod palette;
mod preset;
mod reader;
mod row;
mod text;
mod word_list;

pub(crate) use errors::find_name;
pub use errors::{
    KeysError, PaletteError, ParseBoardError, ParseFeedbackError, ParseNameError, ParsePairError,
    ParseRowError, ParseTurnError, ParseWordsError,
};
pub use keys::Keys;
pub use palette::Palette;
pub use preset::Preset;
pub use reader::{Assumption, Entry, Order, Reader, Sheet};
#[cfg(feature = "serde")]
pub(crate) use text::Quoted;
pub use word_list::Words;
