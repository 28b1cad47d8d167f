//! All that can happen.

use serde::Serialize;

use super::problem::Problem;
use super::question::Role;
use super::setup::{Secret, Setup};
use super::written::{Ending, Menu, Summary, Written};
use crate::analysis::{Clue, Contradiction, Explanation, Notes, Step, Verdict};
use crate::daily::{Day, Record};
use crate::game::{Code, Feedback, Guess, Turn};
use crate::matches::Match;
use crate::puzzle::Puzzle;
use crate::solver::Advice;

/// Something that has happened in a game, or a part of a report.
///
/// Its `serde` form is the JSON of the manual's `formats.md`, and [`display`](Event::display)
/// puts it in English. Those from [`Rules`](Event::Rules) on are
/// [narration](Event::is_narration), which a script does not need.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// A game or a round starts, or is resumed.
    #[non_exhaustive]
    Start {
        /// The game.
        #[serde(flatten)]
        setup: Written<Setup>,
        /// The person's part in it.
        #[serde(skip)]
        role: Role,
    },
    /// A guess has been scored.
    #[non_exhaustive]
    Turn {
        /// The guess and its feedback.
        #[serde(flatten)]
        turn: Written<Turn>,
    },
    /// The computer has played a turn of [`solve`](super::solve).
    #[serde(rename = "turn")]
    #[non_exhaustive]
    SolverTurn {
        /// The guess and its feedback.
        #[serde(flatten)]
        turn: Written<Turn>,
        /// The codes that it leaves, if they can be counted.
        remaining: Option<u128>,
        /// How the guess was chosen.
        #[serde(flatten, serialize_with = "super::written::grounds")]
        advice: Advice,
        /// How the guess before was chosen.
        #[serde(skip)]
        earlier: Option<Advice>,
    },
    /// The computer has guessed at a secret that it was not told, and waits for the feedback.
    #[non_exhaustive]
    Guess {
        /// Its guess.
        guess: Written<Guess>,
    },
    /// A game or a round has ended, or the player has left it.
    #[non_exhaustive]
    End {
        /// How it ended.
        #[serde(flatten)]
        ending: Ending,
        /// A command that plays it again. It is `None`, for a front end to fill in from `source`.
        replay: Option<String>,
        /// What gives the same secret again, if it may be shown and a person had to find it.
        #[serde(skip)]
        source: Option<Secret>,
    },
    /// A round of a match has been scored.
    #[non_exhaustive]
    Match {
        /// The score so far.
        #[serde(flatten, serialize_with = "super::written::score")]
        score: Match,
        /// The rounds of the whole match.
        #[serde(skip)]
        rounds: usize,
        /// Whether the second player is the computer.
        #[serde(skip)]
        against_computer: bool,
    },
    /// The answer to `hint`.
    #[non_exhaustive]
    Hint {
        /// The guess to try.
        #[serde(flatten)]
        advice: Written<Advice>,
    },
    /// The next guess to play at a real board.
    #[non_exhaustive]
    Advice {
        /// That guess.
        #[serde(flatten)]
        advice: Written<Advice>,
        /// The turns so far.
        turns: usize,
        /// The codes that are left, if they are few.
        codes: Option<Vec<Written<Code>>>,
    },
    /// The answer to `codes`.
    #[non_exhaustive]
    Codes {
        /// The number of codes that are left, if they can be counted.
        remaining: Option<u128>,
        /// Those codes, unless they are too many to list.
        codes: Option<Vec<Written<Code>>>,
    },
    /// The answer to `clue`.
    #[non_exhaustive]
    Clue {
        /// There is none if nothing new follows from the board.
        #[serde(flatten)]
        clue: Written<Option<Clue>>,
        /// It is false if the work ran out, so that more may follow.
        complete: bool,
        /// The person's part in the game.
        #[serde(skip)]
        role: Role,
    },
    /// One step of an explanation.
    #[non_exhaustive]
    Step {
        /// The step.
        #[serde(flatten)]
        step: Written<Step>,
    },
    /// The end of an explanation.
    #[non_exhaustive]
    Explained {
        /// The whole of it.
        #[serde(flatten)]
        explanation: Box<Written<Explanation>>,
    },
    /// The answer to `notes`.
    #[non_exhaustive]
    Notes {
        /// What each peg can still be.
        #[serde(flatten)]
        notes: Written<Notes>,
        /// The person's part in the game.
        #[serde(skip)]
        role: Role,
    },
    /// The answer to `board`.
    #[non_exhaustive]
    Board {
        /// Every turn so far.
        turns: Vec<Written<Turn>>,
    },
    /// The answer to `help`.
    #[non_exhaustive]
    Help {
        /// The words that may be typed.
        commands: Menu,
    },
    /// No code fits the feedback.
    #[non_exhaustive]
    Contradiction {
        /// The slips that would explain it.
        #[serde(flatten, serialize_with = "super::written::contradiction")]
        contradiction: Contradiction,
        /// The turns that may be at fault.
        #[serde(skip)]
        suspects: Vec<Turn>,
        /// The part of whoever can correct one, if there is a prompt.
        #[serde(skip)]
        role: Option<Role>,
    },
    /// A puzzle's answer or a codemaker's secret does not fit the board.
    #[non_exhaustive]
    Misfit {
        /// The code that was given.
        code: Written<Code>,
        /// The turns that it breaks, each with the feedback that it would have given.
        turns: Vec<Written<Turn>>,
        /// The person's part in the game.
        #[serde(skip)]
        role: Role,
    },
    /// A line was refused. It cost no turn.
    #[non_exhaustive]
    Error {
        /// Why.
        #[serde(flatten)]
        problem: Problem,
    },
    /// The front end has written a file.
    #[non_exhaustive]
    Saved {
        /// Its name.
        file: String,
    },
    /// How a player has done at the daily game, once today's is over.
    #[non_exhaustive]
    Record {
        /// The day that was played.
        date: Day,
        /// The record with that day in it.
        #[serde(flatten, serialize_with = "super::written::record")]
        record: Record,
        /// The grid to show to others.
        share: String,
        /// The guesses that the day's game took, if it was won.
        #[serde(skip)]
        guesses: Option<usize>,
    },
    /// A puzzle for a sheet, with its answer.
    #[non_exhaustive]
    Puzzle {
        /// The seed that gives it.
        seed: u64,
        /// The puzzle.
        #[serde(flatten)]
        puzzle: Written<Puzzle>,
    },
    /// What one guess earns against one code.
    #[non_exhaustive]
    Score {
        /// The feedback.
        #[serde(flatten)]
        feedback: Feedback,
    },
    /// What one turn of a review was worth.
    #[serde(rename = "turn")]
    #[non_exhaustive]
    Verdict {
        /// The figures and the grades.
        #[serde(flatten)]
        verdict: Box<Written<Verdict>>,
    },
    /// What a whole strategy costs.
    #[non_exhaustive]
    Summary {
        /// Its totals.
        #[serde(flatten)]
        summary: Summary,
    },
    /// The rules, and what to type.
    #[non_exhaustive]
    Rules {
        /// The words that may be typed.
        commands: Menu,
        /// Whether the player has seen them before, so that a line or two will do.
        is_brief: bool,
    },
    /// A daily game is about to start.
    #[non_exhaustive]
    Daily {
        /// Its day.
        date: Day,
    },
    /// A round of a match is about to start.
    #[non_exhaustive]
    Round {
        /// The score before it.
        score: Match,
        /// The rounds of the whole match.
        rounds: usize,
        /// Whether the second player is the computer.
        against_computer: bool,
    },
    /// How the board stands. A front end that draws the board does so here.
    #[non_exhaustive]
    Position {
        /// The turns, or the latest 99 of them.
        turns: Vec<Written<Turn>>,
        /// The turns that are left, while the game goes on under a limit.
        turns_left: Option<usize>,
        /// The number of an earlier turn that had the same guess as the last.
        repeats: Option<usize>,
    },
    /// What a review makes of the game as a whole.
    #[non_exhaustive]
    Review {
        /// The verdict on each turn.
        #[serde(skip)]
        verdicts: Vec<Verdict>,
    },
    /// A sentence that has no row in it.
    #[non_exhaustive]
    Remark {
        /// The sentence.
        text: String,
    },
}

impl Event {
    /// Whether it only tells a person what a script knows from the other events.
    pub fn is_narration(&self) -> bool {
        matches!(
            self,
            Self::Rules { .. }
                | Self::Daily { .. }
                | Self::Round { .. }
                | Self::Position { .. }
                | Self::Review { .. }
                | Self::Remark { .. }
        )
    }

    /// Says that the front end has written `file`.
    pub fn saved(file: impl Into<String>) -> Self {
        Self::Saved { file: file.into() }
    }

    pub(super) fn remark(text: impl Into<String>) -> Self {
        Self::Remark { text: text.into() }
    }
}

impl From<Problem> for Event {
    fn from(problem: Problem) -> Self {
        Self::Error { problem }
    }
}

impl From<Feedback> for Event {
    fn from(feedback: Feedback) -> Self {
        Self::Score { feedback }
    }
}
