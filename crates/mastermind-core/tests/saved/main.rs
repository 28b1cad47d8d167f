//! The saved formats, through JSON. Every release must load the `*-v1.json` samples, so never
//! change them.
#![cfg(feature = "serde")]

#[path = "../game/common.rs"]
#[allow(dead_code)]
mod common;
mod games;
mod json;
mod strategies;
mod values;
