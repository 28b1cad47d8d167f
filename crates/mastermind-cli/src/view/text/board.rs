//! The board. Whatever its layout, it can be read back as a file of rows.

use mastermind_core::{Board, Feedback, Turn};

use super::Lines;
use super::paint::Painter;
use super::phrases::{bare, count};
use super::screen::{padded, unbroken, width};

/// A longer game shows only its latest turns.
const SHOWN: usize = 99;

/// What a row gives up to fit a narrow screen. Each layout also gives up what those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Layout {
    Roomy,
    NoGaps,
    /// The pegs are written as they are typed.
    NoMargins,
    /// The feedback is two numbers.
    NoWords,
    NoKeyPegs,
}

/// Lays out the rows of one board alike.
pub struct Rows<'a> {
    painter: &'a Painter<'a>,
    layout: Layout,
    /// The number of the last turn.
    last: usize,
}

impl<'a> Rows<'a> {
    /// The roomiest layout in which any turn of this game would fit.
    pub fn new(painter: &'a Painter<'a>, last: usize) -> Self {
        let (rules, keys) = (painter.setup.rules, &painter.setup.keys);
        let wordiest = rules.feedbacks().max_by_key(|&it| keys.display(it).to_string().len());
        let rows = |layout| Self { painter, layout, last };
        let fits = |rows: &Self| {
            width(&rows.row(last, "", wordiest.unwrap_or_default())) <= painter.screen.columns()
        };
        let layouts = [Layout::Roomy, Layout::NoGaps, Layout::NoMargins, Layout::NoWords];
        layouts.into_iter().map(rows).find(fits).unwrap_or(rows(Layout::NoKeyPegs))
    }

    pub fn line(&self, turn: Turn) -> String {
        let pegs = match self.layout {
            Layout::Roomy => self.painter.pegs(turn.guess(), " "),
            Layout::NoGaps if self.painter.screen.has_colour => self.painter.pegs(turn.guess(), ""),
            _ => self.painter.row(turn.guess()),
        };
        unbroken(&self.row(turn.number(), &pegs, turn.feedback()))
    }

    fn row(&self, number: usize, pegs: &str, feedback: Feedback) -> String {
        let Self { painter, layout, last } = *self;
        let (digits, gap) = if layout == Layout::Roomy { (3, "   ") } else { (2, "  ") };
        let digits = last.to_string().len().max(digits);
        let keys =
            if layout < Layout::NoKeyPegs { painter.keys(feedback) + "  " } else { String::new() };
        let counts = match layout < Layout::NoWords {
            true => painter.setup.keys.display(feedback).to_string(),
            false => bare(feedback),
        };
        format!("{number:>digits$}  {}{gap}{keys}{counts}", padded(pegs, self.room_for_pegs()))
    }

    fn room_for_pegs(&self) -> usize {
        let (pegs, symbol) = (self.painter.setup.rules.pegs(), self.painter.widest_symbol());
        let has_colour = self.painter.screen.has_colour;
        let margins = if has_colour && self.layout < Layout::NoMargins { 2 } else { 0 };
        let has_gaps = self.layout == Layout::Roomy || margins == 0 && self.painter.is_spaced();
        pegs * (symbol + margins) + if has_gaps { pegs - 1 } else { 0 }
    }
}

/// The turns, between blank lines.
pub fn board(painter: &Painter<'_>, board: &Board) -> Lines {
    let mut lines = vec![String::new()];
    let hidden = board.len().saturating_sub(SHOWN);
    if hidden > 0 {
        lines.push(format!("  ({} not shown)", count(hidden, "earlier turn")));
    }
    let (rows, latest) = (Rows::new(painter, board.len()), hidden + 1..=board.len());
    lines.extend(latest.filter_map(|number| board.turn(number)).map(|turn| rows.line(turn)));
    lines.extend((!board.is_empty()).then(String::new));
    lines
}

/// The board after a turn, which is pointed out if it repeats an earlier guess.
pub fn latest(painter: &Painter<'_>, turns: &Board) -> Lines {
    let mut lines = board(painter, turns);
    let mut earlier = turns.turns();
    let first = earlier.next_back().and_then(|last| earlier.find(|it| it.guess() == last.guess()));
    lines.extend(first.map(|turn| format!("That was also your guess on turn {}.", turn.number())));
    lines
}
