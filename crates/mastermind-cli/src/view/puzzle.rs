//! Puzzles, at a terminal and on a sheet.

use mastermind_core::{Code, Feedback, Puzzle, Turn};

use super::json::{Object, event};
use super::rules::{Menu, Prompt};
use super::wrap::{Lines, unbroken};
use super::{Pen, board, rules};
use crate::problem::Outcome;

pub fn posed(pen: Pen<'_>, puzzle: &Puzzle, menu: &Menu) -> Outcome {
    pen.say(introduction(pen))?;
    pen.say([rules::invitation(pen, menu)])?;
    pen.say(board::lines(pen, puzzle.board()))
}

/// Against this answer, `clue` would have `earned` other feedback.
pub fn wrong(pen: Pen<'_>, answer: Code, clue: Turn, earned: Feedback) -> Outcome {
    let (answer, clue) = (pen.row(answer), clue.number());
    let earned = unbroken(&pen.setup.keys.display(earned).to_string());
    pen.say([format!("{answer} breaks clue {clue}, which would have earned {earned}.")])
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
        return pen.view.emit(posed.with("secret", pen.row(puzzle.reveal_secret())));
    }
    pen.say([String::new()])?;
    comments(pen, [format!("Puzzle {number} (seed {seed})")])?;
    pen.say(board::lines(pen, puzzle.board()).into_iter().filter(|line| !line.is_empty()))
}

pub fn sheet_answers(pen: Pen<'_>, answers: &[Code]) -> Outcome {
    let answer = |(&code, number)| format!("Puzzle {number}: {}", pen.row(code));
    pen.say(vec![String::new(); 3])?;
    comments(pen, [pen.bold("Answers")])?;
    comments(pen, answers.iter().zip(1..).map(answer))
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
