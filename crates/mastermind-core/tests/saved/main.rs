//! The saved formats, in JSON, TOML and a binary format. Every release must load the samples beside
//! this file, so never change them.

#[path = "../game/common.rs"]
#[allow(dead_code)]
mod common;
mod evasive;
mod formats;
mod games;
mod json;
mod pastimes;
mod referees;
mod strategies;
mod values;
mod versions;
