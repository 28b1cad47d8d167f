//! What every method is built from.
//!
//! A call to the solver becomes a [`Job`]: the codes and guesses of its [`Scope`], and an
//! [`Budget`] that counts work and calls the watcher. Each thread has a [`Worker`], which splits a
//! [`Position`] into [`Parts`] and has the kernel rate its [`Guesses`].

pub(crate) mod budget;
mod classes;
pub(crate) mod costs;
mod guesses;
mod job;
pub(crate) mod limits;
mod parts;
mod position;
mod rated_codes;
mod scope;
mod symmetry;
mod threads;
mod worker;

pub(crate) use budget::{Budget, REPORTED_WORK, Share, Stopped, Watcher};
pub(crate) use costs::Work;
pub(crate) use guesses::{GuessId, Guesses};
pub(crate) use job::Job;
pub(crate) use parts::Parts;
pub(crate) use position::{Among, CodeId, Position, PositionKey};
pub(crate) use scope::{Scope, check_listable};
pub(crate) use symmetry::Symmetries;
pub(crate) use threads::Threads;
pub(crate) use worker::Worker;
