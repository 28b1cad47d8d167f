//! Puzzles, at a terminal and on a sheet.

use mastermind_core::{Code, Feedback, Puzzle, Turn};

use super::paint::Painter;
use super::phrases::count;
use super::screen::unbroken;
use super::{Lines, board, rules};
use crate::words::Prompt;

pub fn posed(painter: &Painter<'_>, puzzle: &Puzzle) -> Lines {
    let mut lines = introduction(painter);
    lines.push(rules::invitation(painter, Prompt::Puzzle));
    lines.extend(board::board(painter, puzzle.board()));
    lines
}

pub fn wrong(painter: &Painter<'_>, answer: Code, clue: Turn, earned: Feedback) -> Lines {
    let (answer, earned) = (painter.row(answer), painter.setup.keys.display(earned).to_string());
    vec![format!(
        "{answer} breaks clue {}, which would have earned {}.",
        clue.number(),
        unbroken(&earned)
    )]
}

pub fn end(painter: &Painter<'_>, secret: Option<Code>, is_solved: bool, replay: &str) -> Lines {
    let praise = if is_solved { painter.bold("Solved!") + " " } else { String::new() };
    let answer = secret.map(|secret| format!("{praise}The answer is {}.", painter.row(secret)));
    answer
        .into_iter()
        .chain([painter.screen.command("To set this puzzle again:", replay)])
        .collect()
}

pub fn sheet_start(painter: &Painter<'_>, replay: &str) -> Lines {
    let mut lines = introduction(painter);
    lines.push(painter.screen.command("To print this again:", replay));
    comments(painter, lines)
}

pub fn on_sheet(painter: &Painter<'_>, number: usize, seed: u64, puzzle: &Puzzle) -> Lines {
    let mut lines = board::board(painter, puzzle.board());
    lines.splice(1..1, comments(painter, vec![format!("Puzzle {number} (seed {seed})")]));
    lines.pop_if(|last| last.is_empty());
    lines
}

pub fn answers(painter: &Painter<'_>, answers: &[Code]) -> Lines {
    let answers = answers
        .iter()
        .zip(1..)
        .map(|(&code, number)| format!("Puzzle {number}: {}", painter.row(code)));
    let lines = [painter.bold("Answers")].into_iter().chain(answers).collect();
    [vec![String::new(); 3], comments(painter, lines)].concat()
}

fn introduction(painter: &Painter<'_>) -> Lines {
    let (title, pegs) =
        (painter.bold("Mastermind puzzle"), count(painter.setup.rules.pegs(), "peg"));
    let mut lines = vec![format!("{title}: just one secret row of {pegs} fits all the clues.")];
    lines.extend(rules::legend(painter, Prompt::Puzzle));
    lines
}

/// All but the clues are comments, so that a sheet of one puzzle is a file of rows as it stands.
fn comments(painter: &Painter<'_>, lines: Lines) -> Lines {
    lines.iter().flat_map(|line| painter.comment(line, "")).collect()
}
