//! Draws a board. Either layout can be read back as a file of rows.

use mastermind_core::referee::{Style, Written};
use mastermind_core::{Feedback, Guess, Turn};

use super::paint::Painter;
use super::wrap::{Lines, padded, unbroken, width};

/// Lays out the rows of one board alike.
pub struct Rows<'a> {
    painter: Painter<'a>,
    /// A compact row has its pegs as they are typed, and its key pegs without words.
    is_compact: bool,
    /// The number of the last turn.
    last: usize,
}

impl<'a> Rows<'a> {
    /// The roomy layout if every turn of this game would fit `columns` in it, or else the compact.
    pub fn new(painter: Painter<'a>, last: usize, columns: usize) -> Self {
        let rules = painter.setup.rules();
        let keys = painter.setup.keys();
        let wordiest =
            rules.feedbacks().max_by_key(|&feedback| keys.display(feedback).to_string().len());
        let roomy = Self { painter, is_compact: false, last };
        let widest = rules
            .guesses()
            .zip(wordiest)
            .map(|(guess, feedback)| roomy.row(last, guess, feedback))
            .next();
        Self { is_compact: widest.is_some_and(|row| width(&row) > columns), ..roomy }
    }

    pub fn line(&self, turn: Turn) -> String {
        unbroken(&self.row(turn.number(), turn.guess(), turn.feedback()))
    }

    fn row(&self, number: usize, guess: Guess, feedback: Feedback) -> String {
        let painter = self.painter;
        let key_pegs = painter.key_pegs(feedback);
        let digits = self.last.to_string().len();
        if self.is_compact {
            return format!("{number:>digits$}  {}  {key_pegs}", painter.english().row(guess));
        }
        let margin = if painter.has_colour { " " } else { "" };
        let pegs = guess.iter().map(|colour| {
            let symbol = painter.setup.palette().symbol(colour).unwrap_or_default();
            let symbol = padded(symbol, painter.widest_symbol());
            painter.peg(colour, &format!("{margin}{symbol}{margin}"))
        });
        let pegs = Vec::from_iter(pegs).join(" ");
        let words = painter.setup.keys().display(feedback);
        format!("{number:>digits$}  {pegs}   {key_pegs}  {words}", digits = digits.max(3))
    }
}

/// The turns, between blank lines. They may be only the latest of a long game.
pub fn draw(painter: Painter<'_>, turns: &[Written<Turn>], columns: usize) -> Lines {
    let mut lines = vec![String::new()];
    let (Some(first), Some(last)) = (turns.first(), turns.last()) else { return lines };
    if first.number() > 1 {
        lines.push(format!("  (turns before {} are not shown)", first.number()));
    }
    let rows = Rows::new(painter, last.number(), columns);
    lines.extend(turns.iter().map(|turn| rows.line(**turn)));
    lines.push(String::new());
    lines
}
