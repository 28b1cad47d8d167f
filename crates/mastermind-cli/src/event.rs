//! What the commands have to say. Text and JSON are two views of it.

use std::path::Path;

use mastermind_core::analysis::{Clue, Contradiction, Verdict};
use mastermind_core::solver::{Advice, Method, Strategy};
use mastermind_core::{Board, Code, Day, Feedback, Game, Match, Puzzle, Record, SavedGame, Turn};

use crate::words::Prompt;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    // The answers to words at a prompt.
    Help(Prompt),
    Board(&'a Board),
    Hint(Advice),
    /// `None` if no new fact follows from the board.
    Clue(Option<&'a Clue>, Prompt),
    /// `codes` is empty if too many remain to list.
    Codes {
        remaining: Option<u128>,
        codes: &'a [Code],
    },
    Saved {
        path: &'a Path,
        resume: Option<&'a str>,
    },

    // `play` and `daily`.
    /// A game starts, or is resumed.
    Welcome(&'a Game, Prompt),
    /// The player has added a turn to the board.
    Played(&'a Board),
    End {
        saved: &'a SavedGame,
        replay: &'a str,
        prompt: Prompt,
    },
    /// The player has left a game that this command resumes, so its secret is kept.
    Paused {
        saved: &'a SavedGame,
        resume: &'a str,
    },
    /// The games that have ended since the program started.
    Tally(&'a [Game]),
    /// How to review a game that is over, which may be in a file.
    Reviewable(Option<&'a Path>),
    RoundStart {
        contest: &'a Match,
        rounds: usize,
    },
    RoundEnd {
        contest: &'a Match,
        rounds: usize,
    },
    Today(Day),
    Record {
        day: Day,
        record: &'a Record,
        game: &'a Game,
        share: &'a str,
    },

    // `puzzle`, at a terminal and as a sheet.
    Posed(&'a Puzzle),
    /// This answer would have earned other feedback for this clue.
    WrongAnswer {
        answer: Code,
        clue: Turn,
        earned: Feedback,
    },
    PuzzleEnd {
        secret: Option<Code>,
        is_solved: bool,
        replay: &'a str,
    },
    SheetStart {
        replay: &'a str,
    },
    SheetPuzzle {
        number: usize,
        seed: u64,
        puzzle: &'a Puzzle,
    },
    SheetAnswers(&'a [Code]),

    // `solve`.
    Solving(Method),
    /// `advice` chose the guess, and `earlier` the one before it.
    Solved {
        turn: Turn,
        advice: Advice,
        earlier: Option<Advice>,
        remaining: Option<u128>,
    },
    SolveEnd(&'a Game),

    // `assist`.
    Assisting,
    /// The board, before whatever follows from it.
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

    Score(Feedback),
    Review(&'a [Verdict]),
    Summary {
        strategy: &'a Strategy,
        source: Source<'a>,
    },
}

/// Where a strategy comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Made { method: Method, is_restricted: bool, output: Option<&'a Path> },
    Verified(&'a Path),
}
