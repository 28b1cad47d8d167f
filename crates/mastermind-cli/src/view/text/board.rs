//! The board.

use mastermind_core::{Board, Turn};

use super::Lines;
use super::paint::Painter;
use super::phrases::count;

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

/// One turn, with room for numbers up to `last`.
pub fn line(painter: &Painter<'_>, turn: Turn, last: usize) -> String {
    let room = last.to_string().len().max(3);
    let (pegs, keys) = (painter.pegs(turn.guess()), painter.keys(turn.feedback()));
    format!("{:>room$}  {pegs}   {keys}  {}", turn.number(), turn.feedback())
}
