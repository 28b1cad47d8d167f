//! Whole games that are too large to prove, played by `auto`. Every game must be won.
//!
//! They take minutes, so they run only when they are named:
//!
//! ```text
//! cargo bench --bench large_games -- averages    # five sizes, with the seeds 1 to 20
//! cargo bench --bench large_games -- grid        # one game of each of 102 shapes
//! cargo bench --bench large_games -- variants    # the other rules, in the largest game
//! cargo bench --bench large_games -- super       # 5×8: the seeds 1 to 1,000, and every secret
//! ```

use std::collections::HashMap;
use std::iter::successors;
use std::time::{Duration, Instant};

use mastermind_core::solver::{Optimal, Solver};
use mastermind_core::{Board, Code, Game, Guess, Repeats, Rules, RulesBuilder, Status};

fn main() {
    for name in std::env::args() {
        match name.as_str() {
            "averages" => averages(),
            "grid" => grid(),
            "variants" => variants(),
            "super" => super_mastermind(),
            _ => continue,
        }
        // Only Linux tells this.
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            println!("peak memory: {}", peak.trim());
        }
    }
}

fn averages() {
    for (pegs, colours) in [(10, 10), (12, 12), (16, 6), (16, 16), (16, 32)] {
        report(&format!("{pegs}x{colours}"), sized(pegs, colours), 20);
    }
}

/// Every size with repeats, and where there are colours enough, the other two rules in turn.
fn grid() {
    let mut rules = [Repeats::Never, Repeats::InGuesses].into_iter().cycle();
    for pegs in [1, 2, 4, 6, 7, 8, 10, 13, 16] {
        for colours in [1, 2, 4, 8, 11, 16, 32] {
            let size = sized(pegs, colours);
            report(&format!("{pegs}x{colours}"), size, 1);
            let others = match (pegs, colours) {
                (16, 16 | 32) => 2,
                _ => usize::from(colours >= pegs),
            };
            for repeats in rules.by_ref().take(others) {
                report(&format!("{pegs}x{colours} {repeats:?}"), size.repeats(repeats), 1);
            }
        }
    }
}

fn variants() {
    let largest = sized(16, 32);
    report("16x32 blanks", largest.blanks(true), 2);
    report("16x32 no leading zero", largest.no_leading_zero(true), 2);
    report("16x32 hard", largest.hard(true), 2);
    report("16x32 black only", largest.black_only(true), 2);
    let all = largest.blanks(true).no_leading_zero(true).hard(true).black_only(true);
    report("16x32 all four", all, 2);
}

/// `auto` beside a whole strategy, on the same secrets. Advice is the same each time that a board
/// comes up, so it is remembered.
fn super_mastermind() {
    let rules = sized(5, 8).build().unwrap();
    let opening = Guess::from_indices([0, 0, 1, 1, 2]).unwrap();
    let whole = Solver::new(Optimal::new().width(10)).opening(opening);
    let whole = whole.strategy(&Board::new(rules)).unwrap();
    let mut known = HashMap::new();
    let seeded: Vec<_> = (1..=1000).map(|seed| Code::seeded(rules, seed)).collect();
    for (name, secrets) in [("seeds 1 to 1,000", seeded), ("every secret", rules.codes().collect())]
    {
        let mut by_auto = 0;
        let mut by_strategy = 0;
        for &secret in &secrets {
            let mut game = Game::new(rules, secret).unwrap();
            while !game.is_over() {
                let advise = |board: &Board| Solver::default().advise(board).unwrap().guess();
                let guess = *known.entry(game.board().clone()).or_insert_with_key(advise);
                game.guess(guess).unwrap();
            }
            by_auto += game.board().len();
            let path = successors(Some(whole.root()), |node| {
                node.reply(secret.score(node.guess()).unwrap())
            });
            by_strategy += path.count();
        }
        let [auto, strategy] = [by_auto, by_strategy].map(|sum| sum as f64 / secrets.len() as f64);
        println!(
            "5x8, {name}: auto averages {auto:.3}, and the strategy of width 10 {strategy:.3}"
        );
    }
}

fn sized(pegs: usize, colours: usize) -> RulesBuilder {
    Rules::builder().pegs(pegs).colours(colours).unlimited_turns()
}

/// Plays one game for each seed from 1 to `games`.
fn report(name: &str, rules: RulesBuilder, games: u64) {
    let mut total = 0;
    let mut most = 0;
    let mut slowest = Duration::ZERO;
    for seed in 1..=games {
        let mut game = Game::seeded(rules.build().unwrap(), seed);
        while !game.is_over() {
            let start = Instant::now();
            let advice = Solver::default().advise(game.board()).unwrap();
            slowest = slowest.max(start.elapsed());
            game.guess(advice.guess()).unwrap();
        }
        assert_eq!(game.status(), Status::Won, "{name}, seed {seed}");
        total += game.board().len();
        most = most.max(game.board().len());
    }
    let average = total as f64 / games as f64;
    let slowest = slowest.as_secs_f64();
    println!("{name:<22} average {average:5.2}   most {most:2}   slowest move {slowest:.2} s");
}
