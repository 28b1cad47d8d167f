//! Events as JSON lines. `docs/formats.md` describes them, and no field may be renamed.

use mastermind_core::solver::{Basis, Method};
use mastermind_core::{Feedback, Guess, Repeats, Status, Turn};
use serde::Serialize;

use super::{luck_name, skill_name};
use crate::event::{Event, Source};
use crate::problem::{Kind, Problem};
use crate::setup::Setup;

type Name = &'static str;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Line<'a> {
    Start {
        pegs: usize,
        colours: usize,
        max_turns: Option<usize>,
        repeats: Repeats,
        symbols: Vec<&'a str>,
    },
    Turn(Played),
    #[serde(rename = "turn")]
    SolverTurn {
        #[serde(flatten)]
        played: Played,
        remaining: Option<u128>,
        basis: Name,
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
        basis: Name,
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
    Help {
        commands: Vec<String>,
    },
    Score(Counts),
    Advice {
        remaining: Option<u128>,
        guess: String,
        possible: bool,
        basis: Name,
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
struct Counts {
    black: usize,
    white: usize,
}

#[derive(Serialize)]
struct Played {
    turn: usize,
    guess: String,
    #[serde(flatten)]
    counts: Counts,
}

#[derive(Serialize)]
struct Correction {
    turn: usize,
    #[serde(flatten)]
    counts: Counts,
}

pub fn error(problem: &Problem) -> Vec<String> {
    written([Line::Error { kind: problem.kind(), message: problem.message() }])
}

pub fn lines(setup: &Setup, event: Event<'_>) -> Vec<String> {
    let Setup { rules, palette } = setup;
    let row = |row: Guess| palette.display(row).to_string();
    let played = |turn: Turn| Played {
        turn: turn.number(),
        guess: row(turn.guess()),
        counts: counts(turn.feedback()),
    };
    let start = || Line::Start {
        pegs: rules.pegs(),
        colours: rules.colours(),
        max_turns: rules.max_turns(),
        repeats: rules.repeats(),
        symbols: palette.iter().map(|(_, symbol)| symbol).collect(),
    };
    written([match event {
        Event::Assisting | Event::Known(_) => return Vec::new(),
        Event::Score(feedback) => Line::Score(counts(feedback)),
        Event::Welcome { board, .. } => {
            return written([start()].into_iter().chain(board.turns().map(played).map(Line::Turn)));
        }
        Event::Played(board) => {
            return written(board.turns().next_back().map(played).map(Line::Turn));
        }
        Event::Help(words) => {
            Line::Help { commands: words.iter().map(|&word| setup.spell(word)).collect() }
        }
        Event::Hint(advice) => Line::Hint {
            guess: row(advice.guess()),
            remaining: advice.remaining(),
            possible: advice.could_win(),
            basis: basis_name(advice.basis()),
        },
        Event::End(ending) => Line::PlayEnd {
            result: result_name(ending.status),
            turns: ending.turns,
            secret: ending.revealed.map(|(secret, _)| row(secret.into())),
            hints: ending.hints,
            replay: ending.revealed.map(|(_, replay)| replay),
        },
        Event::Solving(_) => start(),
        Event::Solved { turn, basis, remaining } => {
            Line::SolverTurn { played: played(turn), remaining, basis: basis_name(basis) }
        }
        Event::SolveEnd { board, status, secret } => Line::End {
            result: result_name(status),
            turns: board.len(),
            secret: row(secret.into()),
        },
        Event::Advice { board, advice, codes } => Line::Advice {
            remaining: advice.remaining(),
            guess: row(advice.guess()),
            possible: advice.could_win(),
            basis: basis_name(advice.basis()),
            turns: board.len(),
            codes: (!codes.is_empty()).then(|| codes.iter().map(|&it| row(it.into())).collect()),
        },
        Event::Contradiction { contradiction, .. } => Line::Contradiction {
            suspects: contradiction.suspects().collect(),
            corrections: Vec::from_iter(
                contradiction
                    .corrections()
                    .map(|(turn, it)| Correction { turn, counts: counts(it) }),
            ),
            complete: contradiction.is_complete(),
        },
        Event::Found(turn) => {
            Line::End { result: "won", turns: turn.number(), secret: row(turn.guess()) }
        }
        Event::Review(verdicts) => {
            return written(verdicts.iter().map(|verdict| Line::ReviewedTurn {
                played: played(verdict.turn()),
                before: verdict.before(),
                after: verdict.after(),
                possible: verdict.could_win(),
                best: verdict.best().map(|best| row(best.guess())),
                ruled_out_by: verdict.ruled_out_by(),
                expected: verdict.expected(),
                best_expected: verdict.best_expected(),
                basis: verdict.best().map(|best| basis_name(best.basis())),
                skill: verdict.skill().map(skill_name),
                luck: verdict.luck().map(luck_name),
            }));
        }
        Event::Summary { strategy, source } => Line::Summary {
            codes: strategy.code_count(),
            total: strategy.total(),
            worst: strategy.worst(),
            opening: row(strategy.root().guess()),
            found: strategy.found().collect(),
            proved: matches!(source, Source::Made { method: Method::Optimal(_), .. })
                .then(|| strategy.is_proved_optimal()),
        },
    }])
}

fn written<'a>(lines: impl IntoIterator<Item = Line<'a>>) -> Vec<String> {
    let write = |line| serde_json::to_string(&line).expect("plain values always serialise");
    lines.into_iter().map(write).collect()
}

fn counts(feedback: Feedback) -> Counts {
    Counts { black: feedback.black(), white: feedback.white() }
}

fn result_name(status: Status) -> Name {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Resigned => "resigned",
        Status::InProgress => "unfinished",
    }
}

fn basis_name(basis: Basis) -> Name {
    match basis {
        Basis::Proved => "proved",
        Basis::Searched => "searched",
        Basis::Sampled => "sampled",
        _ => "rated",
    }
}
