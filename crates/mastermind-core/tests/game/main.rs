//! The game and its notation, through the public API and the default features.

mod board;
mod common;
mod messages;
mod play;
mod rules;
mod scoring;
mod seeds;
