//! Mastermind in a window.
fn main() {}
