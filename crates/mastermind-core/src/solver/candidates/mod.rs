//! Finding, counting, listing and sampling the codes that a board admits.
//!
//! A board is first reduced to its `Evidence`. The exact search of `Constraints` then finds every
//! code that fits, or shows that there is none. Where that would take too long, a [`Walk`] finds
//! some. A [`Census`] holds the result of either.
//!
//! The exact search also proves facts: some turns show a fact if [`find_code`] has no code for them
//! within the [`Leeway`] that deny it.

mod census;
mod constraints;
mod evidence;
mod find;
mod lanes;
mod leeway;
mod list;
mod quotas;
mod route;
mod walk;
mod walker;

pub(crate) use self::census::Census;
pub use self::census::remaining;
pub(crate) use self::find::{few_codes, find_code};
pub(crate) use self::leeway::Leeway;
pub(super) use self::list::{check_open, possible};
pub(crate) use self::walk::Walk;
