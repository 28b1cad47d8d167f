//! Events as JSON lines. `docs/formats.md` describes them, and no field may be renamed.

use mastermind_core::analysis::Verdict;
use mastermind_core::solver::{Advice, Basis, Method, Strategy};
use mastermind_core::{Feedback, Guess, Status, Turn};
use serde::Serialize;

use super::{luck_name, skill_name};
use crate::event::{Ending, Event, Scene, Source};
use crate::problem::Problem;
use crate::words::Table;

/// An object whose fields keep their order.
struct Object(String);

impl Object {
    fn event(name: &str) -> Self {
        Self(format!(r#"{{"event":"{name}""#))
    }

    fn with(mut self, name: &str, value: impl Serialize) -> Self {
        let value = serde_json::to_string(&value).expect("plain values always serialise");
        self.0.extend([",\"", name, "\":", &value]);
        self
    }

    fn with_feedback(self, feedback: Feedback) -> Self {
        self.with("black", feedback.black()).with("white", feedback.white())
    }
}

#[derive(Serialize)]
struct Correction {
    turn: usize,
    black: usize,
    white: usize,
}

pub fn lines(event: Event<'_>) -> Vec<String> {
    let objects = match event {
        Event::Refused(problem) | Event::Fatal(problem) => vec![error(problem)],
        Event::Score(feedback) => vec![Object::event("score").with_feedback(feedback)],
        Event::At(table, scene) => Writer(table).scene(scene),
    };
    objects.into_iter().map(|object| object.0 + "}").collect()
}

fn error(problem: &Problem) -> Object {
    Object::event("error").with("kind", problem.kind()).with("message", problem.message())
}

struct Writer<'a>(Table<'a>);

impl Writer<'_> {
    fn scene(&self, scene: Scene<'_>) -> Vec<Object> {
        let object =
            match scene {
                Scene::Assisting | Scene::Known(_) => return Vec::new(),
                Scene::Welcome { board, .. } => {
                    return [self.start()]
                        .into_iter()
                        .chain(board.turns().map(|turn| self.turn(turn)))
                        .collect();
                }
                Scene::Played(board) => {
                    return Vec::from_iter(board.turns().next_back().map(|turn| self.turn(turn)));
                }
                Scene::Review(verdicts) => {
                    return verdicts.iter().map(|&verdict| self.verdict(verdict)).collect();
                }
                Scene::Help(words) => Object::event("help")
                    .with("commands", Vec::from_iter(words.iter().map(|&word| self.0.spell(word)))),
                Scene::Hint(advice) => with_grounds(
                    Object::event("hint")
                        .with("guess", self.row(advice.guess()))
                        .with("remaining", advice.remaining()),
                    advice,
                ),
                Scene::End(Ending { status, turns, hints, revealed, .. }) => {
                    let (secret, replay) = revealed.unzip();
                    self.end(status, turns, secret.map(Guess::from))
                        .with("hints", hints)
                        .with("replay", replay)
                }
                Scene::Solving(_) => self.start(),
                Scene::Solved { turn, basis, remaining } => {
                    self.turn(turn).with("remaining", remaining).with("basis", basis_name(basis))
                }
                Scene::SolveEnd { board, status, secret } => {
                    self.end(status, board.len(), Some(secret.into()))
                }
                Scene::Advice { board, advice, codes } => {
                    let codes = Vec::from_iter(codes.iter().map(|&code| self.row(code)));
                    let object = Object::event("advice")
                        .with("remaining", advice.remaining())
                        .with("guess", self.row(advice.guess()));
                    with_grounds(object, advice)
                        .with("turns", board.len())
                        .with("codes", (!codes.is_empty()).then_some(codes))
                }
                Scene::Contradiction { contradiction, .. } => {
                    let corrections = contradiction.corrections().map(|(turn, feedback)| {
                        Correction { turn, black: feedback.black(), white: feedback.white() }
                    });
                    Object::event("contradiction")
                        .with("suspects", Vec::from_iter(contradiction.suspects()))
                        .with("corrections", Vec::from_iter(corrections))
                        .with("complete", contradiction.is_complete())
                }
                Scene::Found(turn) => self.end(Status::Won, turn.number(), Some(turn.guess())),
                Scene::Summary { strategy, source } => self.summary(strategy, source),
            };
        vec![object]
    }

    fn start(&self) -> Object {
        let Table { rules, palette } = self.0;
        Object::event("start")
            .with("pegs", rules.pegs())
            .with("colours", rules.colours())
            .with("max_turns", rules.max_turns())
            .with("repeats", rules.repeats())
            .with("symbols", Vec::from_iter(palette.iter().map(|(_, symbol)| symbol)))
    }

    fn turn(&self, turn: Turn) -> Object {
        Object::event("turn")
            .with("turn", turn.number())
            .with("guess", self.row(turn.guess()))
            .with_feedback(turn.feedback())
    }

    fn end(&self, status: Status, turns: usize, secret: Option<Guess>) -> Object {
        let result = match status {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Resigned => "resigned",
            Status::InProgress => "unfinished",
        };
        Object::event("end")
            .with("result", result)
            .with("turns", turns)
            .with("secret", secret.map(|secret| self.row(secret)))
    }

    fn verdict(&self, verdict: Verdict) -> Object {
        self.turn(verdict.turn())
            .with("before", verdict.before())
            .with("after", verdict.after())
            .with("possible", verdict.could_win())
            .with("best", verdict.best().map(|best| self.row(best.guess())))
            .with("ruled_out_by", verdict.ruled_out_by())
            .with("expected", verdict.expected())
            .with("best_expected", verdict.best_expected())
            .with("basis", verdict.best().map(|best| basis_name(best.basis())))
            .with("skill", verdict.skill().map(skill_name))
            .with("luck", verdict.luck().map(luck_name))
    }

    fn summary(&self, strategy: &Strategy, source: Source<'_>) -> Object {
        let object = Object::event("summary")
            .with("codes", strategy.code_count())
            .with("total", strategy.total())
            .with("worst", strategy.worst())
            .with("opening", self.row(strategy.root().guess()))
            .with("found", Vec::from_iter(strategy.found()));
        match source {
            Source::Made { method: Method::Optimal(_), .. } => {
                object.with("proved", strategy.is_proved_optimal())
            }
            _ => object,
        }
    }

    fn row(&self, row: impl Into<Guess>) -> String {
        self.0.palette.display(row).to_string()
    }
}

fn with_grounds(object: Object, advice: Advice) -> Object {
    object.with("possible", advice.could_win()).with("basis", basis_name(advice.basis()))
}

fn basis_name(basis: Basis) -> &'static str {
    match basis {
        Basis::Proved => "proved",
        Basis::Searched => "searched",
        Basis::Sampled => "sampled",
        _ => "rated",
    }
}
