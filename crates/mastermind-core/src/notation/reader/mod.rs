//! Finds the turns in what people type and keep, at a prompt and in a file alike.
//!
//! **A file is read if its rows and their feedback can be found in exactly one way, and what is
//! left over could not be either.** Otherwise it is refused, with the line and the cause.
//!
//! ```text
//! [20:11] Ann: Essai 2 : r g b y  ->  1 black, 2 white  (lucky)
//!         frame  number   row         feedback          remark
//! ```
//!
//! 1. `scanning` decodes the text, splits it into tokens, and looks each one up.
//! 2. `feedback` finds the counts in a part of a line, and `rows` finds the row.
//! 3. Under headings, `tables` reads a line by its cells instead.
//! 4. `pairing` gives each row its feedback, and notes what the turns have in common.
//! 5. `checks` tells a damaged turn from a remark, and settles the order of counts and of turns.
//!
//! `turns` runs these stages on a file, and `prompt` runs the first two on one line.

mod calls;
mod checks;
mod errors;
mod feedback;
mod pairing;
mod prompt;
mod rows;
mod scanning;
mod sheet;
mod tables;
mod turns;

pub(super) use errors::NOT_UTF8;
pub use errors::{ParseBoardError, ParseFeedbackError, ParsePairError, ParseTurnError};
pub use prompt::Entry;
pub(super) use scanning::is_listed;
pub(crate) use scanning::is_number;
pub(super) use scanning::source::{DELIMITERS, NOT_TEXT, decoded};
pub use sheet::{Assumption, Order, Sheet};
