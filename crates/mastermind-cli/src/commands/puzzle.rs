//! `puzzle`: boards that exactly one code fits, to answer or to print.

use std::io::{self, IsTerminal};

use mastermind_core::analysis::Tutor;
use mastermind_core::{Puzzle, short_seed};

use crate::args::{self, PuzzleArgs};
use crate::event::Event;
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::setup::Setup;
use crate::view::View;
use crate::words::{Prompt, Word};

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
        return pose(&make(seed)?, setup, &replay, input);
    }
    let count = args.count.map_or(1, |count| count.get());
    let last = seed.checked_add(count as u64 - 1).ok_or_else(|| {
        Failure::usage(format!("--seed and --count run past the last seed, {}", u64::MAX))
    })?;
    let mut answers = Vec::new();
    for seed in seed..=last {
        let puzzle = &make(seed)?;
        if answers.is_empty() {
            view.show(setup, Event::SheetStart { replay: &format!("{replay} --count {count}") })?;
        }
        answers.push(puzzle.reveal_secret());
        view.show(setup, Event::SheetPuzzle { number: answers.len(), seed, puzzle })?;
    }
    view.show(setup, Event::SheetAnswers(&answers))
}

/// Takes answers until one is right or the player leaves.
fn pose(puzzle: &Puzzle, setup: &Setup, replay: &str, input: &mut Keyboard) -> Outcome {
    let (view, mut tutor) = (input.view, Tutor::new());
    let end = |secret, is_solved| view.show(setup, Event::PuzzleEnd { secret, is_solved, replay });
    let reveal = |is_solved| end(Some(puzzle.reveal_secret()), is_solved).and(Err(Failure::Left));
    let mut obey =
        |line: String| match Prompt::Puzzle.read(&line, setup).map_err(Failure::Refused)? {
            Some((Word::Clue, _)) => {
                let clue =
                    tutor.clue(puzzle.board()).map_err(|error| Failure::Refused(error.into()))?;
                view.show(setup, Event::Clue(clue.as_ref(), Prompt::Puzzle))
            }
            Some((Word::Board, _)) => view.show(setup, Event::Board(puzzle.board())),
            Some((Word::Resign, _)) => reveal(false),
            Some((Word::Quit, _)) => end(None, false).and(Err(Failure::Left)),
            Some(_) => view.show(setup, Event::Help(Prompt::Puzzle)),
            None => {
                let answer = setup.code(&line).map_err(Failure::Refused)?;
                let Some(clue) = puzzle.broken_by(answer).map_err(Failure::usage)? else {
                    return reveal(true);
                };
                let earned = setup.rules.score(answer, clue.guess()).map_err(Failure::usage)?;
                view.show(setup, Event::WrongAnswer { answer, clue, earned })
            }
        };
    view.show(setup, Event::Posed(puzzle))?;
    while let Some(line) = input.ask("Answer> ")? {
        if !view.carries_on(setup, line.map_err(Failure::Refused).and_then(&mut obey))? {
            return Ok(());
        }
    }
    end(None, false)
}
