//! The prompt of `play`, `daily`, `puzzle` and `assist`: one loop, one table of words, and a
//! dialogue for each kind of game.

mod conversation;
mod defence;
mod dialogue;
mod helper;
mod riddle;
mod sitting;
mod words;

pub use self::defence::Defence;
pub use self::helper::Helper;
pub use self::riddle::Riddle;
pub use self::sitting::Sitting;
pub use self::words::{ASSIST, DAILY, DEFENCE, PLAY, PUZZLE};
