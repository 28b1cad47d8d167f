//! Reading files within a limit, and replacing them whole or not at all.

mod atomic;
mod boards;
mod daily_store;
mod output;
mod read;
mod save;

pub use self::boards::{BoardFile, read_words};
pub use self::daily_store::DailyStore;
pub use self::output::{Output, OutputKind};
pub use self::read::{Limit, cannot, parse_json, read};
pub use self::save::{SaveFile, typed_path};
