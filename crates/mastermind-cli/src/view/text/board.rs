//! The board.

use mastermind_core::{Board, Turn};

use super::Lines;
use super::paint::{Painter, width};
use super::phrases::{SCREEN, count};

/// A longer game shows only its latest turns.
const SHOWN: usize = 99;

/// The turns, between blank lines.
pub fn board(painter: &Painter<'_>, board: &Board) -> Lines {
    let mut lines = vec![String::new()];
    let hidden = board.len().saturating_sub(SHOWN);
    if hidden > 0 {
        lines.push(format!("  ({} not shown)", count(hidden, "earlier turn")));
    }
    let latest = (hidden + 1..=board.len()).filter_map(|number| board.turn(number));
    lines.extend(latest.map(|turn| line(painter, turn, board.len())));
    lines.extend((!board.is_empty()).then(String::new));
    lines
}

/// One turn, with room for numbers up to `last`. A long row is closed up to fit a screen.
pub fn line(painter: &Painter<'_>, turn: Turn, last: usize) -> String {
    let room = last.to_string().len().max(3);
    let (keys, mut pegs) = (painter.keys(turn.feedback()), painter.pegs(turn.guess()));
    let widest = format!("{:room$}  {pegs}   {keys}  10 black, 10 white", "");
    if width(&widest) > SCREEN {
        pegs = painter.row(turn.guess());
    }
    format!("{:>room$}  {pegs}   {keys}  {}", turn.number(), turn.feedback())
}
