//! Events as JSON lines.

mod line;

use mastermind_core::solver::Method;
use mastermind_core::{Code, Guess, SavedGame, Status, Turn};

use self::line::{Correction, Line, Name, Played, Scored, basis_name};
use super::{luck_name, skill_name};
use crate::event::{Event, Source};
use crate::problem::Problem;
use crate::setup::Setup;

pub fn error(problem: &Problem) -> Vec<String> {
    written([Line::Error { kind: problem.kind(), message: problem.message() }])
}

pub fn lines(setup: &Setup, event: Event<'_>) -> Vec<String> {
    let Setup { rules, palette, .. } = setup;
    let row = |row: Guess| palette.display(row).to_string();
    let listed = |codes: &[Code]| {
        (!codes.is_empty()).then(|| codes.iter().map(|&it| row(it.into())).collect())
    };
    let scored = |turn: Turn| Scored { guess: row(turn.guess()), counts: turn.feedback().into() };
    let played = |turn: Turn| Played { turn: turn.number(), scored: scored(turn) };
    let start = || Line::Start {
        pegs: rules.pegs(),
        colours: rules.colours(),
        max_turns: rules.max_turns(),
        repeats: rules.repeats(),
        symbols: palette.iter().map(|(_, symbol)| symbol).collect(),
        blanks: rules.blanks(),
        black_only: rules.black_only(),
        no_leading_zero: rules.no_leading_zero(),
        hard: rules.hard(),
    };
    // A game that can be resumed has no command to replay it, and keeps its secret.
    let end = |saved: &SavedGame, replay: Option<_>| Line::PlayEnd {
        result: result_name(saved.game().status()),
        turns: saved.game().board().len(),
        secret: replay.map(|_| row(saved.game().reveal_secret().into())),
        hints: saved.hints(),
        replay,
    };
    written([match event {
        // These are for people alone.
        Event::Tally(_)
        | Event::Reviewable(_)
        | Event::RoundStart { .. }
        | Event::Today(_)
        | Event::Posed(_)
        | Event::WrongAnswer { .. }
        | Event::PuzzleEnd { .. }
        | Event::SheetStart { .. }
        | Event::SheetAnswers(_)
        | Event::Assisting
        | Event::Known(_) => return Vec::new(),

        Event::Help(prompt) => {
            let mut words = prompt.words().to_vec();
            words.sort();
            Line::Help { commands: words.iter().map(|word| word.spelling(setup)).collect() }
        }
        Event::Board(board) => Line::Board { turns: board.turns().map(played).collect() },
        Event::Hint(advice) => Line::Hint {
            guess: row(advice.guess()),
            remaining: advice.remaining(),
            possible: advice.could_win(),
            grounds: advice.into(),
        },
        Event::Clue(clue, _) => Line::Clue {
            kind: clue.map_or("none", |clue| clue.fact().kind()),
            colour: clue.and_then(|clue| palette.symbol(clue.fact().colour()?)),
            peg: clue.and_then(|clue| clue.fact().position()).map(|position| position + 1),
            turns: clue.iter().flat_map(|clue| clue.turns()).collect(),
        },
        Event::Codes { remaining, codes } => Line::Codes { remaining, codes: listed(codes) },
        Event::Saved { path, .. } => Line::Saved { file: path.display().to_string() },
        Event::Welcome(game, _) => {
            return written(
                [start()].into_iter().chain(game.board().turns().map(played).map(Line::Turn)),
            );
        }
        Event::Played(board) => {
            return written(board.turns().next_back().map(played).map(Line::Turn));
        }
        Event::End { saved, replay, .. } => end(saved, Some(replay)),
        Event::Paused { saved, .. } => end(saved, None),
        Event::RoundEnd { contest, .. } => {
            Line::Match { round: contest.rounds(), points: contest.points() }
        }
        Event::Record { day, record, share, .. } => Line::Record {
            date: day.to_string(),
            played: record.played(),
            won: record.won(),
            streak: record.streak(),
            best_streak: record.best_streak(),
            found: record.found().collect(),
            share,
        },
        Event::SheetPuzzle { seed, puzzle, .. } => Line::Puzzle {
            seed,
            clues: puzzle.board().turns().map(scored).collect(),
            secret: row(puzzle.reveal_secret().into()),
        },
        Event::Solving(_) => start(),
        Event::Solved { turn, advice, remaining, .. } => {
            Line::SolverTurn { played: played(turn), remaining, grounds: advice.into() }
        }
        Event::SolveEnd(game) => Line::End {
            result: result_name(game.status()),
            turns: game.board().len(),
            secret: row(game.reveal_secret().into()),
        },
        Event::Advice { board, advice, codes } => Line::Advice {
            remaining: advice.remaining(),
            guess: row(advice.guess()),
            possible: advice.could_win(),
            grounds: advice.into(),
            turns: board.len(),
            codes: listed(codes),
        },
        Event::Contradiction { contradiction, .. } => Line::Contradiction {
            suspects: contradiction.suspects().collect(),
            corrections: Vec::from_iter(
                contradiction
                    .corrections()
                    .map(|(turn, it)| Correction { turn, counts: it.into() }),
            ),
            complete: contradiction.is_complete(),
        },
        Event::Found(turn) => {
            Line::End { result: "won", turns: turn.number(), secret: row(turn.guess()) }
        }
        Event::Score(feedback) => Line::Score(feedback.into()),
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

fn result_name(status: Status) -> Name {
    match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Resigned => "resigned",
        Status::InProgress => "unfinished",
    }
}
