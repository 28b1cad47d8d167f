//! Puzzles, at a terminal and on a sheet.

use std::path::Path;

use mastermind_core::analysis::Step;
use mastermind_core::{Code, Feedback, Puzzle, Turn};

use super::json::{self, Object, event};
use super::phrases::count;
use super::rules::{Menu, Prompt};
use super::wrap::{Lines, unbroken};
use super::{Pen, board, reasoning, rules};
use crate::problem::{Outcome, quoted};

pub fn posed(pen: Pen<'_>, puzzle: &Puzzle, menu: &Menu) -> Outcome {
    pen.say(introduction(pen))?;
    pen.say([rules::invitation(pen, menu), format!("Difficulty: {}.", puzzle.difficulty())])?;
    pen.say(board::lines(pen, puzzle.board()))
}

/// Against this answer, `clue` would have `earned` other feedback.
pub fn wrong(pen: Pen<'_>, answer: Code, clue: Turn, earned: Feedback) -> Outcome {
    let (answer, clue) = (pen.row(answer), clue.number());
    let earned = unbroken(&pen.setup.keys.display(earned).to_string());
    pen.say([
        format!("{answer} breaks clue {clue}, which would have earned {earned}."),
        format!("Try again, or type '{}' for the worked solution.", pen.setup.spelling("resign")),
    ])
}

pub fn solution(pen: Pen<'_>, steps: &[Step]) -> Outcome {
    pen.say([String::new()])?;
    reasoning::steps(pen, steps)?;
    pen.say([String::new()])
}

pub fn answer(pen: Pen<'_>, secret: Code, is_solved: bool) -> Outcome {
    let praise = if is_solved { pen.bold("Solved!") + " " } else { String::new() };
    pen.say([format!("{praise}The answer is {}.", pen.row(secret))])
}

pub fn end(pen: Pen<'_>, replay: &str) -> Outcome {
    pen.say([pen.view.command("To set this puzzle again:", replay)])
}

pub fn sheet_start(pen: Pen<'_>, replay: &str) -> Outcome {
    comments(pen, introduction(pen))?;
    comments(pen, [pen.view.command("To print this again:", replay)])
}

pub fn on_sheet(pen: Pen<'_>, number: usize, seed: u64, puzzle: &Puzzle) -> Outcome {
    if pen.view.is_json() {
        let clue = |turn| Object::default().with_guess(turn, &pen.setup.palette);
        let clues = puzzle.board().turns().map(clue);
        let posed = event("puzzle").with("seed", seed).with_list("clues", clues);
        let answered = posed.with("secret", pen.row(puzzle.reveal_secret()));
        return pen.view.emit(answered.with("difficulty", puzzle.difficulty().name()));
    }
    pen.say([String::new()])?;
    comments(pen, [format!("Puzzle {number} ({}, seed {seed})", puzzle.difficulty())])?;
    pen.say(board::lines(pen, puzzle.board()).into_iter().filter(|line| !line.is_empty()))
}

pub fn sheet_answers(pen: Pen<'_>, answers: &[Code]) -> Outcome {
    let answer = |(&code, number)| format!("Puzzle {number}: {}", pen.row(code));
    pen.say(vec![String::new(); 3])?;
    comments(pen, [pen.bold("Answers")])?;
    comments(pen, answers.iter().zip(1..).map(answer))
}

/// The `puzzles`, each with its seed, are in a page to print.
pub fn written(pen: Pen<'_>, puzzles: &[(u64, Puzzle)], path: &Path) -> Outcome {
    if pen.view.is_json() {
        (1..).zip(puzzles).try_for_each(|(number, (seed, it))| on_sheet(pen, number, *seed, it))?;
        return pen.view.emit(json::saved(path));
    }
    let (puzzles, name) = (count(puzzles.len(), "puzzle"), unbroken(&quoted(path)));
    pen.say([format!("Wrote {puzzles} to {name}. Open it in a browser to print it.")])
}

fn introduction(pen: Pen<'_>) -> Lines {
    let (title, pegs) = (pen.bold("Mastermind puzzle"), rules::row_length(pen.setup));
    let mut lines = vec![format!("{title}: just one secret row of {pegs} fits all the clues.")];
    lines.extend(rules::legend(pen, Prompt::Puzzle));
    lines
}

/// All but the clues are comments, so that a sheet of one puzzle is a file of rows as it stands.
fn comments(pen: Pen<'_>, lines: impl IntoIterator<Item = String>) -> Outcome {
    pen.say(lines.into_iter().flat_map(|line| pen.comment(&line, "")))
}
