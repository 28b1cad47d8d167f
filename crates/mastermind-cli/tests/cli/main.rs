//! The real binary, through pipes, files and a terminal.

mod assist;
mod calls;
mod codemakers;
mod common;
mod daily;
mod explain;
mod input;
mod json;
mod play;
mod puzzle;
mod reading;
mod resuming;
mod review;
mod saves;
mod score;
mod screens;
mod solver;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unix;
mod variants;
