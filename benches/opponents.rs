//! How well each level of the computer plays, and how long an evasive codemaker takes to answer.

use std::time::{Duration, Instant};

use mastermind_core::solver::{Level, Opponent, Strategy};
use mastermind_core::{Board, Game, Preset, Rules};

fn main() {
    levels();
    evasion();
}

/// The average over every secret of the classic game, and over some seeds of the opponent.
fn levels() {
    const SEEDS: u64 = 10;
    let board = Board::new(Preset::Classic.rules().without_turn_limit());
    for &level in Level::ALL {
        let average = |seed| {
            let opponent = Opponent::new(level, seed);
            Strategy::from_fn(&board, |board, _| opponent.guess(board).unwrap()).unwrap().average()
        };
        let average = (1..=SEEDS).map(average).sum::<f64>() / SEEDS as f64;
        println!("{level:<6} takes {average:.2} guesses");
    }
}

/// One whole game of each size, against the fair level.
fn evasion() {
    for (pegs, colours) in [(4, 6), (5, 8), (8, 8), (12, 4), (8, 10), (10, 10), (16, 6), (16, 32)] {
        let rules = Rules::builder().pegs(pegs).colours(colours).unlimited_turns().build().unwrap();
        let (mut game, mut slowest) = (Game::seeded(rules, 1).evasive(), Duration::ZERO);
        while !game.is_over() {
            let guess = Opponent::new(Level::Fair, 1).guess(game.board()).unwrap();
            let start = Instant::now();
            game.guess(guess).unwrap();
            slowest = slowest.max(start.elapsed());
            assert!(game.board().admits(game.reveal_secret()));
        }
        let (size, turns) = (format!("{pegs}x{colours}"), game.board().len());
        println!(
            "evasive {size:<5} {turns:>2} turns, slowest answer {:.3} s",
            slowest.as_secs_f64()
        );
    }
}
