//! How well each level of the computer plays, and how long an evasive codemaker takes to answer.

use std::time::{Duration, Instant};

use mastermind_core::solver::{Level, Opponent, Strategy};
use mastermind_core::{Board, Game, Preset, Rules};

fn main() {
    levels();
    evasion();
}

/// The average over every secret of the classic game, ten times over, with a new seed for each guess.
fn levels() {
    let board = Board::new(Preset::Classic.rules().without_turn_limit());
    let mut seed = 0;
    for &level in Level::ALL {
        let mut guess = |board: &Board| {
            seed += 1;
            Opponent::new(level, seed).guess(board).unwrap()
        };
        let averages = [(); 10]
            .map(|()| Strategy::from_fn(&board, |board, _| guess(board)).unwrap().average());
        println!("{level:<6} takes {:.2} guesses", averages.iter().sum::<f64>() / 10.0);
    }
}

/// One whole game of each size, against the fair level.
fn evasion() {
    for (pegs, colours) in [(4, 6), (5, 8), (8, 8), (12, 4), (8, 10), (10, 10), (16, 6), (16, 32)] {
        let rules = Rules::builder().pegs(pegs).colours(colours).unlimited_turns().build().unwrap();
        let mut game = Game::seeded(rules, 1).evasive();
        let mut slowest = Duration::ZERO;
        while !game.is_over() {
            let guess = Opponent::new(Level::Fair, 1).guess(game.board()).unwrap();
            let start = Instant::now();
            game.guess(guess).unwrap();
            slowest = slowest.max(start.elapsed());
            assert!(game.board().admits(game.reveal_secret()));
        }
        let size = format!("{pegs}x{colours}");
        let turns = game.board().len();
        println!(
            "evasive {size:<5} {turns:>2} turns, slowest answer {:.3} s",
            slowest.as_secs_f64()
        );
    }
}
