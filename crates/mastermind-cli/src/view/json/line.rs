//! The shape of each JSON event. `docs/formats.md` describes them, and no field may be renamed.

use mastermind_core::solver::{Advice, Basis, Objective};
use mastermind_core::{Feedback, Repeats};
use serde::Serialize;

use crate::problem::Kind;

pub type Name = &'static str;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Line<'a> {
    Start {
        pegs: usize,
        colours: usize,
        max_turns: Option<usize>,
        repeats: Repeats,
        symbols: Vec<&'a str>,
        blanks: bool,
        black_only: bool,
        no_leading_zero: bool,
        hard: bool,
    },
    Turn(Played),
    #[serde(rename = "turn")]
    SolverTurn {
        #[serde(flatten)]
        played: Played,
        remaining: Option<u128>,
        #[serde(flatten)]
        grounds: Grounds,
    },
    #[serde(rename = "turn")]
    ReviewedTurn {
        #[serde(flatten)]
        played: Played,
        before: Option<u128>,
        after: Option<u128>,
        possible: bool,
        best: Option<String>,
        ruled_out_by: Option<usize>,
        expected: Option<f64>,
        best_expected: Option<f64>,
        basis: Option<Name>,
        skill: Option<Name>,
        luck: Option<Name>,
    },
    Hint {
        guess: String,
        remaining: Option<u128>,
        possible: bool,
        #[serde(flatten)]
        grounds: Grounds,
    },
    Clue {
        kind: Name,
        colour: Option<&'a str>,
        peg: Option<usize>,
        turns: Vec<usize>,
    },
    Board {
        turns: Vec<Played>,
    },
    Codes {
        remaining: Option<u128>,
        codes: Option<Vec<String>>,
    },
    Saved {
        file: String,
    },
    Help {
        commands: Vec<String>,
    },
    End {
        result: Name,
        turns: usize,
        secret: String,
    },
    #[serde(rename = "end")]
    PlayEnd {
        result: Name,
        turns: usize,
        secret: Option<String>,
        hints: u32,
        replay: Option<&'a str>,
    },
    Match {
        round: usize,
        points: [u64; 2],
    },
    Record {
        date: String,
        played: usize,
        won: usize,
        streak: usize,
        best_streak: usize,
        found: Vec<usize>,
        share: &'a str,
    },
    Puzzle {
        seed: u64,
        clues: Vec<Scored>,
        secret: String,
    },
    Score(Counts),
    Advice {
        remaining: Option<u128>,
        guess: String,
        possible: bool,
        #[serde(flatten)]
        grounds: Grounds,
        turns: usize,
        codes: Option<Vec<String>>,
    },
    Contradiction {
        suspects: Vec<usize>,
        corrections: Vec<Correction>,
        complete: bool,
    },
    Summary {
        codes: u64,
        total: u64,
        worst: usize,
        opening: String,
        found: Vec<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        proved: Option<bool>,
    },
    Error {
        kind: Kind,
        message: &'a str,
    },
}

#[derive(Serialize)]
pub struct Counts {
    black: usize,
    white: Option<usize>,
}

#[derive(Serialize)]
pub struct Scored {
    pub guess: String,
    #[serde(flatten)]
    pub counts: Counts,
}

#[derive(Serialize)]
pub struct Played {
    pub turn: usize,
    #[serde(flatten)]
    pub scored: Scored,
}

#[derive(Serialize)]
pub struct Correction {
    pub turn: usize,
    #[serde(flatten)]
    pub counts: Counts,
}

/// How a guess was chosen, and for what.
#[derive(Serialize)]
pub struct Grounds {
    basis: Name,
    objective: Name,
    finds: Option<usize>,
}

impl From<Feedback> for Counts {
    fn from(feedback: Feedback) -> Self {
        Self {
            black: feedback.black(),
            white: (!feedback.is_black_only()).then(|| feedback.white()),
        }
    }
}

impl From<Advice> for Grounds {
    fn from(advice: Advice) -> Self {
        let (objective, finds) = match advice.objective() {
            Objective::SureWin { .. } => ("sure-win", None),
            Objective::MostFound { found, .. } => ("most-found", found),
            _ => ("fewest-guesses", None),
        };
        Self { basis: basis_name(advice.basis()), objective, finds }
    }
}

pub fn basis_name(basis: Basis) -> Name {
    match basis {
        Basis::Proved => "proved",
        Basis::Searched => "searched",
        Basis::Sampled => "sampled",
        Basis::Nearest => "nearest",
        _ => "rated",
    }
}
