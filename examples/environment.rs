//! An environment in which to test a model: `cargo run --release --example environment -- SEED`.
//!
//! Episodes take turns: a game, then a puzzle of each grade. Each starts with a JSON line that has
//! the board. Each line of input is a guess, and gets a JSON line with its feedback and its reward.

use std::error::Error;

use mastermind_core::analysis::Difficulty;
use mastermind_core::solver::{Optimal, Solver};
use mastermind_core::{Board, Game, Palette, Puzzle, Reader, Rules};
use serde_json::{Value, json};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// A puzzle is a game with its clues already played, and one turn left.
fn episode(seed: u64) -> Fallible<(Game, Option<Difficulty>)> {
    let Some(&grade) = Difficulty::ALL.get((seed % 4).wrapping_sub(1) as usize) else {
        return Ok((Game::seeded(Rules::default(), seed), None));
    };
    let puzzle = Puzzle::graded(Rules::default(), seed, grade)?;
    let rules = Rules::builder().turns(puzzle.board().len() + 1).build()?;
    let mut game = Game::new(rules, puzzle.reveal_secret())?;
    puzzle.board().turns().try_for_each(|clue| game.guess(clue.guess()).map(drop))?;
    Ok((game, Some(grade)))
}

fn observe(board: &Board, palette: &Palette) -> Value {
    let turns = board.turns().map(|turn| {
        json!({"guess": palette.display(turn.guess()).to_string(), "feedback": turn.feedback()})
    });
    json!({"colours": palette.to_string(), "turns": Vec::from_iter(turns), "turns_left": board.turns_left()})
}

/// The reward is minus the guesses that the guess wastes on average, beside perfect play. So the
/// best guess earns 0, any other earns less, and neither luck nor a longer game earns anything.
fn step(game: &mut Game, palette: &Palette, line: &str) -> Fallible<Value> {
    let guess = Reader::new(game.rules(), palette).parse_guess(line)?;
    let solver = Solver::new(Optimal::new());
    let best = solver.strategy(game.board())?;
    let total = solver.rate(game.board(), guess)?.value();
    let reward = (best.total() as f64 - total) / best.code_count() as f64;
    Ok(json!({"feedback": game.guess(guess)?, "reward": reward, "status": game.status()}))
}

fn main() -> Fallible<()> {
    let first: u64 = std::env::args().nth(1).map_or(Ok(0), |seed| seed.parse())?;
    let palette = Palette::for_rules(Rules::default());
    let mut lines = std::io::stdin().lines();
    for seed in first..=u64::MAX {
        let (mut game, grade) = episode(seed)?;
        let grade = grade.map(Difficulty::name);
        let board = observe(game.board(), &palette);
        println!("{}", json!({"seed": seed, "puzzle": grade, "board": board}));
        while !game.is_over() {
            let Some(line) = lines.next() else { return Ok(()) };
            // A line that is no guess costs no turn, but is a wasted guess.
            let refusal = |error: Box<dyn Error>| json!({"error": error.to_string(), "reward": -1});
            println!("{}", step(&mut game, &palette, &line?).unwrap_or_else(refusal));
        }
    }
    Ok(())
}

#[test]
fn only_the_best_guess_loses_nothing() -> Fallible<()> {
    let palette = Palette::for_rules(Rules::default());
    let reward = |game: &mut Game, line: &str| -> Fallible<_> {
        Ok(step(game, &palette, line)?["reward"].as_f64())
    };
    let (mut game, _) = episode(0)?;
    assert_eq!(reward(&mut game, "RRGB")?, Some(0.0));
    assert_eq!(reward(&mut game, "RRGB")?, Some(-1.0));
    assert!(reward(&mut episode(0)?.0, "RGBY")? < Some(0.0));

    let (puzzle, _) = episode(3)?;
    let answer = palette.display(puzzle.reveal_secret()).to_string();
    assert_eq!(reward(&mut puzzle.clone(), &answer)?, Some(0.0));
    assert_eq!(reward(&mut puzzle.clone(), "RRRR")?, Some(-1.0));
    Ok(())
}
