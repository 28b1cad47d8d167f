//! What the commands have to say. Text and JSON are two views of it.

use std::path::Path;

use mastermind_core::analysis::{Contradiction, Verdict};
use mastermind_core::solver::{Advice, Basis, Method, Strategy};
use mastermind_core::{Board, Code, Feedback, Status, Turn};

use crate::setup::Word;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    Score(Feedback),
    /// A game starts, or is resumed with these turns.
    Welcome {
        board: &'a Board,
        is_over: bool,
    },
    Help(&'a [Word]),
    /// The player has added a turn to the board.
    Played(&'a Board),
    Hint(Advice),
    End(Ending<'a>),

    Solving(Method),
    Solved {
        turn: Turn,
        basis: Basis,
        remaining: Option<u128>,
    },
    SolveEnd {
        board: &'a Board,
        status: Status,
        secret: Code,
    },

    Assisting,
    /// The board of `assist`, before whatever follows from it.
    Known(&'a Board),
    /// `codes` are those that remain, if they are few.
    Advice {
        board: &'a Board,
        advice: Advice,
        codes: &'a [Code],
    },
    Contradiction {
        board: &'a Board,
        contradiction: &'a Contradiction,
        can_fix: bool,
    },
    Found(Turn),

    Review(&'a [Verdict]),
    Summary {
        strategy: &'a Strategy,
        source: Source<'a>,
    },
}

#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub status: Status,
    pub turns: usize,
    pub hints: u32,
    /// The secret and the command that replays the game, unless the game can be resumed.
    pub revealed: Option<(Code, &'a str)>,
    pub file: Option<&'a Path>,
}

/// Where a strategy comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Made { method: Method, is_restricted: bool, output: Option<&'a Path> },
    Verified(&'a Path),
}
