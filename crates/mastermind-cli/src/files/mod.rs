//! Reading files within a limit, and replacing them whole or not at all.

mod boards;
mod diary;
mod draft;
mod output;
mod read;
mod save;

pub use self::boards::{BoardFile, read_words};
pub use self::diary::Diary;
pub use self::output::Output;
pub use self::read::{Limit, cannot, parse_json, read};
pub use self::save::{SaveFile, typed_path};
