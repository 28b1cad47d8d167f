//! `puzzle`: boards that exactly one code fits, to answer or to print.

use std::io::{self, IsTerminal};

use mastermind_core::{Puzzle, short_seed};

use crate::args::{self, PuzzleArgs};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::prompt::{PUZZLE, Riddle};
use crate::view::{Pen, View, puzzle};

pub fn puzzle(args: &PuzzleArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve()?;
    let seed = args.seed.unwrap_or_else(|| short_seed(setup.rules));
    let make = |seed| {
        Puzzle::seeded(setup.rules, seed)
            .map_err(|error| Failure::WrongCall(Problem::new(Kind::TooLarge, error)))
    };
    let replay = args::command("mastermind puzzle", setup, &format!("--seed {seed}"));
    let input = &mut Keyboard::new(view);
    if args.count.is_none() && input.has_person() && io::stdout().is_terminal() {
        return PUZZLE.converse(&mut Riddle { puzzle: make(seed)?, replay }, setup, input);
    }
    let count = args.count.map_or(1, |count| count.get());
    let last = seed.checked_add(count as u64 - 1).ok_or_else(|| {
        Failure::usage(format!("--seed and --count run past the last seed, {}", u64::MAX))
    })?;
    let (pen, mut answers) = (Pen { view, setup }, Vec::new());
    for seed in seed..=last {
        let puzzle = &make(seed)?;
        if answers.is_empty() {
            puzzle::sheet_start(pen, &format!("{replay} --count {count}"))?;
        }
        answers.push(puzzle.reveal_secret());
        puzzle::on_sheet(pen, answers.len(), seed, puzzle)?;
    }
    puzzle::sheet_answers(pen, &answers)
}
