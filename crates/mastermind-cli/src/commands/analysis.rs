//! `review` and `explain`: what each guess was worth, and what follows from a board.

use std::io::{self, IsTerminal};
use std::path::Path;

use mastermind_core::analysis::{Contradiction, Explanation};
use mastermind_core::referee::{ErrorKind, Event, Kind, Problem, Referee};

use crate::args::{ExplainArgs, ReviewArgs, RulesArgs, WordsArgs};
use crate::failure::{Failure, Outcome, note, quoted};
use crate::files::BoardFile;
use crate::progress::ProgressBar;
use crate::signals;
use crate::view::Printer;

pub fn review(args: &ReviewArgs, printer: Printer) -> Outcome {
    let referee = open(Some(&args.file), &args.list, &args.rules, printer)?;
    if matches!(referee.kind(), Kind::Puzzle { .. }) {
        return Err(Failure::usage(
            "a puzzle has no guesses to review; explain shows its reasoning",
        ));
    }
    show_review(&referee, printer)
}

pub fn explain(args: &ExplainArgs, printer: Printer) -> Outcome {
    if args.file.is_none() && io::stdin().is_terminal() {
        note("Type each guess with its feedback, one to a line. Then press Ctrl-D.");
    }
    let referee = open(args.file.as_deref(), &args.list, &args.rules, printer)?;
    let setup = referee.setup();
    let board = referee.board();
    let explanation = Explanation::of(board).map_err(no_code_fits)?;
    printer.show(setup, &Event::position(setup, board, true))?;
    printer.show_all(setup, &Event::explanation(setup, explanation))
}

pub(super) fn show_review(referee: &Referee, printer: Printer) -> Outcome {
    let review = referee.review().map_err(no_code_fits)?;
    let turns = review.len() as f64;
    let progress_bar = ProgressBar::new();
    let mut verdicts = Vec::new();
    for verdict in review {
        if signals::interrupted() {
            return Err(Failure::Interrupted);
        }
        verdicts.push(verdict);
        progress_bar.advance(verdicts.len() as f64 / turns);
    }
    drop(progress_bar);
    printer.show_all(referee.setup(), &Event::review(referee.setup(), verdicts))
}

/// Reads the turns of a file, or else of standard input. If they clash, it says which, and fails.
fn open(
    path: Option<&Path>,
    list: &WordsArgs,
    rules: &RulesArgs,
    printer: Printer,
) -> Outcome<Referee> {
    let BoardFile { referee, pending, .. } = BoardFile::read(path, list, rules)?;
    let setup = referee.setup();
    let board = referee.board();
    if let Some(guess) = pending.map(|guess| setup.palette().display(guess)) {
        note(format!("note: the last guess, {guess}, has no feedback, so it is left out"));
    }
    let Some(contradiction) = Contradiction::find(board) else { return Ok(referee) };
    printer.show(setup, &Event::position(setup, board, true))?;
    printer.show(setup, &Event::contradiction(board, contradiction.clone()))?;
    let name = quoted(path.unwrap_or(Path::new(BoardFile::STDIN)));
    Err(no_code_fits(contradiction).within(name).into())
}

fn no_code_fits(contradiction: Contradiction) -> Problem {
    Problem::new(ErrorKind::Contradiction, contradiction)
}
