//! `puzzle`: boards that exactly one code fits, to answer or to print.

use std::io::{self, IsTerminal};

use mastermind_core::{Puzzle, PuzzleError, short_seed};

use crate::args::{self, PuzzleArgs};
use crate::files::Output;
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::prompt::{PUZZLE, Riddle};
use crate::view::{Pen, View, page, puzzle};

/// A page is built in memory, and this many puzzles already print to several hundred sheets.
const MOST_ON_PAGE: usize = 1000;

pub fn puzzle(args: &PuzzleArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve()?;
    let seed = args.seed.unwrap_or_else(|| short_seed(setup.rules));
    let make = |seed| {
        let graded = args.difficulty.map(|grade| Puzzle::graded(setup.rules, seed, grade));
        graded.unwrap_or_else(|| Puzzle::seeded(setup.rules, seed)).map_err(failure)
    };
    let grade = args.difficulty.map(|it| format!("--difficulty {it} ")).unwrap_or_default();
    let replay = args::command("mastermind puzzle", setup, &format!("{grade}--seed {seed}"));
    let (input, is_sheet) =
        (&mut Keyboard::new(view), args.count.is_some() || args.output.is_some());
    if !is_sheet && input.has_person() && io::stdout().is_terminal() {
        return PUZZLE.converse(&mut Riddle { puzzle: make(seed)?, replay }, setup, input);
    }

    let count = args.count.map_or(1, |count| count.get());
    let last = seed.checked_add(count as u64 - 1).ok_or_else(|| {
        Failure::usage(format!("--seed and --count run past the last seed, {}", u64::MAX))
    })?;
    let (pen, replay) = (Pen { view, setup }, &format!("{replay} --count {count}"));
    let puzzles = (seed..=last).map(|seed| Ok((seed, make(seed)?)));
    match &args.output {
        Some(_) if count > MOST_ON_PAGE => {
            Err(Failure::usage(format!("--output takes at most {MOST_ON_PAGE} puzzles")))
        }
        Some(path) => write_page(
            pen,
            puzzles,
            count,
            replay,
            &Output::check(path, &["html", "htm"], ".html")?,
        ),
        None => print_sheet(pen, puzzles, replay),
    }
}

fn print_sheet(
    pen: Pen<'_>,
    puzzles: impl Iterator<Item = Outcome<(u64, Puzzle)>>,
    replay: &str,
) -> Outcome {
    let mut answers = Vec::new();
    for made in puzzles {
        let (seed, puzzle) = made?;
        if answers.is_empty() {
            puzzle::sheet_start(pen, replay)?;
        }
        answers.push(puzzle.reveal_secret());
        puzzle::on_sheet(pen, answers.len(), seed, &puzzle)?;
    }
    puzzle::sheet_answers(pen, &answers)
}

fn write_page(
    pen: Pen<'_>,
    puzzles: impl Iterator<Item = Outcome<(u64, Puzzle)>>,
    count: usize,
    replay: &str,
    output: &Output<'_>,
) -> Outcome {
    let meter = Meter::new();
    let counted = puzzles.zip(0..).map(|(made, done)| {
        meter.advance(f64::from(done) / count as f64);
        made
    });
    let puzzles = counted.collect::<Outcome<Vec<_>>>()?;
    let html = page::worksheet(pen.setup, &puzzles, replay);
    drop(meter);
    output.write(None, |file| file.write_all(html.as_bytes()))?;
    puzzle::written(pen, &puzzles, output.path)
}

fn failure(error: PuzzleError) -> Failure {
    match error {
        PuzzleError::NotFound { .. } => Problem::new(Kind::NoPuzzle, error).into(),
        _ => Failure::WrongCall(Problem::new(Kind::TooLarge, error)),
    }
}
