//! The real binary, through pipes, files and a terminal.

mod assist;
mod calls;
mod common;
mod input;
mod play;
mod released;
mod review;
mod saves;
mod score;
mod solver;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod unix;
