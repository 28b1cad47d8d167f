//! Runs a whole game of any kind, for a terminal, a bot or a window. This needs the features
//! `solver` and `serde`.
//!
//! A [`Referee`] asks a [`Question`], takes a line or a [`Command`], and answers with [`Event`]s.
//! Every front end is this loop:
//!
//! ```
//! use mastermind_core::Preset;
//! use mastermind_core::referee::{Referee, Secret};
//!
//! let mut lines = ["rrgg", "hint", "a slip", "gpro"].into_iter();
//! let mut referee = Referee::play(Preset::Classic.into(), Secret::Seed(42))?;
//! while let Some(question) = referee.question() {
//!     println!("{}>", question.display(referee.setup()));
//!     let events = referee.enter(lines.next().unwrap())?;
//!     // Store the game before answering, so that no answered turn can be lost.
//!     let stored = serde_json::to_string(&referee)?;
//!     for event in events {
//!         println!("{}", event.display(referee.setup()));
//!     }
//!     referee = serde_json::from_str(&stored)?;
//! }
//! assert!(referee.board().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Referee::welcome`] gives the events that come before the first question. An event's `serde`
//! form is the JSON of the manual's `formats.md`, and [`English`] puts it in words.

mod assisting;
mod command;
mod english;
mod event;
mod guessing;
mod help;
mod matches;
mod problem;
mod question;
mod reading;
#[allow(clippy::module_inception)]
mod referee;
mod reports;
mod setup;
mod start;
mod stored;
mod written;

pub use self::command::{Command, Word};
pub use self::english::{English, Style};
pub use self::event::Event;
pub use self::problem::{ErrorKind, Problem, Remedy, printable};
pub use self::question::{Question, Role};
pub use self::referee::Referee;
pub use self::reports::solve;
pub use self::setup::{Secret, Setup};
pub use self::written::{Ending, Menu, Summary, Written};
pub use crate::saved_game::Kind;
