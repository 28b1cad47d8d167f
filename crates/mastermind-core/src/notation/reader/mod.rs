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
//! 1. `source` decodes the text, and `tokens` splits it once. The `lexicon` has every known word.
//! 2. `rows` lists the places where a row could be, and `forms` those where feedback could.
//! 3. `line` chooses among those readings. Under `headings`, `table` reads by cells instead.
//! 4. `script` lists the rows and the text between them, and `answers` gives each row its feedback.
//! 5. `shape` is what those turns share. By it, `leftovers` tells a damaged turn from a remark.
//! 6. `turns` makes the board, in the `sequence` of the turns and the `order` of the counts.

mod answers;
mod calls;
mod cut;
mod earning;
mod feedback;
mod forms;
mod game;
mod habits;
mod headings;
mod leftovers;
mod lexicon;
mod line;
mod marks;
mod order;
mod prompt;
mod rows;
mod said;
mod script;
mod sequence;
mod shape;
mod sheet;
pub(super) mod source;
mod span;
mod table;
mod terms;
mod tokens;
mod turns;

pub use self::game::Reader;
pub use self::prompt::Entry;
pub use self::sheet::{Assumption, Order, Sheet};
