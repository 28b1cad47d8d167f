//! The board. Whatever its layout, it can be read back as a file of rows.

use mastermind_core::{Board, Feedback, Turn};

use super::Pen;
use super::json::{Object, event};
use super::phrases::{bare, count};
use super::wrap::{Lines, padded, unbroken, width};
use crate::problem::Outcome;

/// A longer game shows only its latest turns.
const SHOWN: usize = 99;

/// What a row gives up to fit a narrow screen. Each also gives up what those before it do.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Density {
    Roomy,
    NoGaps,
    /// The pegs are written as they are typed.
    NoMargins,
    /// The feedback is two numbers.
    NoWords,
    NoKeyPegs,
}

/// Lays out the rows of one board alike.
pub(super) struct Rows<'a> {
    pen: Pen<'a>,
    density: Density,
    /// The number of the last turn.
    last: usize,
}

impl<'a> Rows<'a> {
    /// The roomiest layout in which any turn of this game would fit.
    pub fn new(pen: Pen<'a>, last: usize) -> Self {
        let (rules, keys) = (pen.setup.rules, &pen.setup.keys);
        let wordiest = rules.feedbacks().max_by_key(|&it| keys.display(it).to_string().len());
        let rows = |density| Self { pen, density, last };
        let fits = |rows: &Self| {
            width(&rows.row(last, "", wordiest.unwrap_or_default())) <= pen.view.columns()
        };
        let densities = [Density::Roomy, Density::NoGaps, Density::NoMargins, Density::NoWords];
        densities.into_iter().map(rows).find(fits).unwrap_or(rows(Density::NoKeyPegs))
    }

    pub fn line(&self, turn: Turn) -> String {
        let pegs = match self.density {
            Density::Roomy => self.pen.pegs(turn.guess(), " "),
            Density::NoGaps if self.pen.has_colour() => self.pen.pegs(turn.guess(), ""),
            _ => self.pen.row(turn.guess()),
        };
        unbroken(&self.row(turn.number(), &pegs, turn.feedback()))
    }

    fn row(&self, number: usize, pegs: &str, feedback: Feedback) -> String {
        let Self { pen, density, last } = *self;
        let (digits, gap) = if density == Density::Roomy { (3, "   ") } else { (2, "  ") };
        let digits = last.to_string().len().max(digits);
        let keys =
            if density < Density::NoKeyPegs { pen.keys(feedback) + "  " } else { String::new() };
        let counts = match density < Density::NoWords {
            true => pen.setup.keys.display(feedback).to_string(),
            false => bare(feedback),
        };
        format!("{number:>digits$}  {}{gap}{keys}{counts}", padded(pegs, self.room_for_pegs()))
    }

    fn room_for_pegs(&self) -> usize {
        let (pegs, symbol) = (self.pen.setup.rules.pegs(), self.pen.widest_symbol());
        let has_colour = self.pen.has_colour();
        let margins = if has_colour && self.density < Density::NoMargins { 2 } else { 0 };
        let has_gaps = self.density == Density::Roomy || margins == 0 && self.pen.is_spaced();
        pegs * (symbol + margins) + if has_gaps { pegs - 1 } else { 0 }
    }
}

/// The turns, between blank lines.
pub(super) fn lines(pen: Pen<'_>, board: &Board) -> Lines {
    let mut lines = vec![String::new()];
    let hidden = board.len().saturating_sub(SHOWN);
    if hidden > 0 {
        lines.push(format!("  ({} not shown)", count(hidden, "earlier turn")));
    }
    let (rows, latest) = (Rows::new(pen, board.len()), hidden + 1..=board.len());
    lines.extend(latest.filter_map(|number| board.turn(number)).map(|turn| rows.line(turn)));
    lines.extend((!board.is_empty()).then(String::new));
    lines
}

/// The board after a turn, which is pointed out if it repeats an earlier guess.
pub fn latest(pen: Pen<'_>, board: &Board) -> Outcome {
    let mut earlier = board.turns();
    let first = earlier.next_back().and_then(|last| earlier.find(|it| it.guess() == last.guess()));
    let repeat = first.map(|turn| format!("That was also your guess on turn {}.", turn.number()));
    pen.say(lines(pen, board).into_iter().chain(repeat))
}

/// The player has added a turn.
pub fn played(pen: Pen<'_>, board: &Board) -> Outcome {
    if let Some(turn) = board.turns().next_back().filter(|_| pen.view.is_json()) {
        return pen.view.emit(event("turn").with_turn(turn, &pen.setup.palette));
    }
    latest(pen, board)?;
    pen.say(turns_left(board))
}

pub fn whole(pen: Pen<'_>, board: &Board) -> Outcome {
    if pen.view.is_json() {
        let turns = board.turns().map(|it| Object::default().with_turn(it, &pen.setup.palette));
        return pen.view.emit(event("board").with_list("turns", turns));
    }
    if board.is_empty() {
        return pen.say(["The board is empty.".into()]);
    }
    pen.say(lines(pen, board).into_iter().chain(turns_left(board)))
}

/// One line answers one line, whatever the width.
pub fn score(pen: Pen<'_>, feedback: Feedback) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(event("score").with_counts(feedback));
    }
    pen.view.print(vec![pen.setup.keys.display(feedback).to_string()])
}

pub(super) fn turns_left(board: &Board) -> Option<String> {
    let left = board.turns_left().filter(|&left| left > 0 && !board.is_solved());
    left.map(|left| format!("{} left.", count(left, "turn")))
}
