//! What the commands have to say.
//!
//! Each thing that can happen is one function of a public module here, which writes it as a JSON
//! event or as text. `docs/formats.md` lists the events, and no field of one may be renamed.

pub mod advice;
pub mod board;
pub mod contest;
pub mod game;
mod json;
pub mod page;
mod paint;
mod pen;
mod phrases;
pub mod puzzle;
pub mod reasoning;
mod remarks;
pub mod review;
pub mod rules;
mod stream;
pub mod summary;
mod wrap;

pub use self::pen::Pen;
pub use self::phrases::{capitalised, either};
pub use self::stream::View;
