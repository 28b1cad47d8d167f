//! The saved formats, in JSON, TOML and a binary format. Every release must load the samples beside
//! this file, so never change them.
#![cfg(feature = "serde")]

#[path = "../game/common.rs"]
#[allow(dead_code)]
mod common;
#[cfg(feature = "solver")]
mod evasive;
mod games;
mod json;
mod pastimes;
#[cfg(feature = "solver")]
mod referees;
mod strategies;
mod values;
mod versions;
