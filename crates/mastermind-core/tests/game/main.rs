//! The game and its notation, through the public API.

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
mod samples;
mod seeds;
mod sheets;
mod slips;
mod tables;
mod turns;
mod variants;
mod word_lists;
