//! Reading files within a limit, and replacing them whole or not at all.

mod boards;
mod diary;
mod draft;
mod read;
mod save;

pub use self::boards::{BoardFile, read_words};
pub use self::diary::Diary;
pub use self::draft::Draft;
pub use self::read::{Limit, cannot, parse_json, read};
pub use self::save::{SaveFile, holds_game, typed_path};
