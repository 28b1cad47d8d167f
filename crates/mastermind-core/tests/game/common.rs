//! Builders and generators that the tests share.

use mastermind_core::{Code, Feedback, Guess, Repeats, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const REPEATS: [Repeats; 3] = [Repeats::Allowed, Repeats::InGuesses, Repeats::Never];

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn sized(pegs: usize, colours: usize, repeats: Repeats) -> Rules {
    Rules::builder().pegs(pegs).colours(colours).repeats(repeats).build().unwrap()
}

/// A code in letters from `A`, made without the readers.
pub fn code(letters: &str) -> Code {
    Code::from_indices(letters.bytes().map(|letter| usize::from(letter - b'A'))).unwrap()
}

pub fn guess(letters: &str) -> Guess {
    code(letters).into()
}

pub fn feedback(black: usize, white: usize) -> Feedback {
    Feedback::new(black, white).unwrap()
}

pub fn indices(row: impl Into<Guess>) -> Vec<usize> {
    row.into().iter().map(|colour| colour.index()).collect()
}

/// Scores as a person would, crossing off each peg once it is matched.
pub fn naive_score(secret: &[usize], guess: &[usize]) -> (usize, usize) {
    let missed = || (0..secret.len()).filter(|&place| secret[place] != guess[place]);
    let mut unmatched: Vec<_> = missed().map(|place| secret[place]).collect();
    let black = secret.len() - unmatched.len();
    let mut white = 0;
    for place in missed() {
        if let Some(twin) = unmatched.iter().position(|&colour| colour == guess[place]) {
            unmatched.swap_remove(twin);
            white += 1;
        }
    }
    (black, white)
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (1..=16_usize, 1..=32_usize, 0..3_usize).prop_map(|(pegs, colours, repeats)| {
        sized(pegs, colours, if colours < pegs { Repeats::Allowed } else { REPEATS[repeats] })
    })
}
