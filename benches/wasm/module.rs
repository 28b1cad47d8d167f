//! The scorer and the kernel as a WebAssembly module, which `run.mjs` checks and times.
//! `.ci/cross` builds it.

use std::hint::black_box;

use mastermind_core::solver::{Batch, Method, Solver};
use mastermind_core::{Board, Code, Guess, Rules};

const PAIRS: u64 = 256;

fn rules(pegs: usize, colours: usize) -> Rules {
    Rules::builder().pegs(pegs).colours(colours).build().unwrap()
}

fn pairs(rules: Rules) -> Vec<(Code, Guess)> {
    let pair = |seed| (Code::seeded(rules, seed), Code::seeded(rules, PAIRS + seed).into());
    (0..PAIRS).map(pair).collect()
}

fn naive_score(code: Code, guess: Guess) -> (usize, usize) {
    let black = code.iter().zip(guess.iter()).filter(|(hidden, played)| hidden == played).count();
    let mut unmatched = Vec::from_iter(code.iter());
    for peg in guess.iter() {
        unmatched.iter().position(|&hidden| hidden == peg).map(|at| unmatched.swap_remove(at));
    }
    (black, code.pegs() - unmatched.len() - black)
}

/// Checks single scores and batches of every size against the naive scorer, and gives their number.
#[unsafe(no_mangle)]
pub extern "C" fn check() -> usize {
    let mut checked = 0;
    for (pegs, colours) in (1..=16).flat_map(|pegs| (1..=32).map(move |colours| (pegs, colours))) {
        let rules = rules(pegs, colours);
        let pairs = pairs(rules);
        for &(code, guess) in &pairs {
            let feedback = code.score(guess).unwrap();
            assert_eq!((feedback.black(), feedback.white()), naive_score(code, guess));
            assert!(
                code.score(Guess::new(guess.iter().cycle().take(pegs % 16 + 1)).unwrap()).is_err()
            );
            checked += 1;
        }
        let batch = Batch::new(rules, pairs.iter().map(|&(code, _)| code)).unwrap();
        for (code, feedback) in batch.iter().zip(batch.score(pairs[0].1).unwrap()) {
            assert_eq!((feedback.black(), feedback.white()), naive_score(code, pairs[0].1));
            checked += 1;
        }
    }
    checked
}

/// Makes at least so many scores.
#[unsafe(no_mangle)]
pub extern "C" fn score(pegs: usize, colours: usize, scores: usize) {
    let pairs = pairs(rules(pegs, colours));
    let mut counts = vec![(0, 0); pairs.len()];
    for _ in 0..scores.div_ceil(pairs.len()) {
        for (&(code, guess), place) in black_box(&pairs).iter().zip(black_box(&mut counts)) {
            let feedback = code.score(guess).unwrap();
            *place = (feedback.black(), feedback.white());
        }
    }
}

/// The guesses that Knuth's strategy takes over every secret.
#[unsafe(no_mangle)]
pub extern "C" fn knuth(pegs: usize, colours: usize) -> usize {
    let board = Board::new(rules(pegs, colours));
    Solver::new(Method::Knuth).strategy(&board).unwrap().total() as usize
}
