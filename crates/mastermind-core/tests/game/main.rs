//! The game and its notation, through the public API and the default features.

mod board;
mod common;
mod doubts;
mod feedback;
mod frames;
mod kept_files;
mod keys;
mod kinds;
mod layouts;
mod messages;
mod notes;
mod palette;
mod pastimes;
mod play;
mod puzzles;
mod readers;
mod rows;
mod rules;
mod scoring;
mod seeds;
mod sheets;
mod tables;
mod turns;
mod variants;
mod word_lists;
