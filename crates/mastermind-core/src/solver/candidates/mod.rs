//! Finding, counting, listing and sampling the codes that a board admits.
//!
//! A board is first reduced to its `Evidence`. The exact search of `Constraints` then finds every
//! code that fits, or shows that there is none. Where that would take too long, a [`LocalSearch`]
//! finds some. A [`Sample`] holds the result of either.
//!
//! The exact search also proves facts: some turns show a fact if [`find_code`] has no code for them
//! within the [`Domains`] that deny it.

mod constraints;
mod domains;
mod evidence;
mod find;
mod lanes;
mod list;
mod local_search;
mod markov_chain;
mod quotas;
mod route;
mod sample;

pub(crate) use self::domains::Domains;
pub(crate) use self::find::{few_codes, find_code};
pub(super) use self::list::{check_open, possible};
pub(crate) use self::local_search::LocalSearch;
pub(crate) use self::sample::Sample;
pub use self::sample::remaining;
