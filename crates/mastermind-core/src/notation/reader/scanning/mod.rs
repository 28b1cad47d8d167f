//! From bytes to lines, and from lines to tokens whose meanings are looked up.

mod lexicon;
mod marks;
pub mod source;
mod span;
mod spelling;
mod tokens;

pub use lexicon::{Definition, Name, Pairs, Sense};
pub use marks::{TurnNumber, is_struck_out, turn_number, without_comment};
pub use source::{DELIMITERS, QUOTED_COMMA, without_styles};
pub use span::{MAX_TOKENS, Span, Token};
pub use spelling::{distance, is_listed, is_number, is_wide, starts_with_digit};
pub use tokens::tokens;
