//! Where secrets come from.

use std::collections::BTreeMap;

use mastermind_core::Repeats::{Allowed, InGuesses, Never};
use mastermind_core::{Game, Repeats};
use proptest::prelude::*;

use crate::common::{any_rules, indices, seeded, sized};

/// Computed by an independent program from the mapping that `Game::seeded` documents.
const VECTORS: [(usize, Repeats, u64, &[usize]); 9] = [
    (6, Allowed, 0, &[5, 1, 4, 4]),
    (6, Allowed, 1, &[5, 5, 4, 0]),
    (6, Allowed, 42, &[1, 5, 0, 4]),
    (6, Allowed, u64::MAX, &[0, 4, 1, 1]),
    (8, Allowed, 42, &[7, 1, 4, 0, 3]),
    (10, Never, 42, &[1, 3, 6, 5]),
    (6, Never, 7, &[5, 1, 3, 0]),
    (32, Allowed, 2026, &[23, 7, 13, 4, 18, 29, 8, 18, 2, 12, 16, 1, 11, 1, 3, 18]),
    (32, Never, 2026, &[23, 25, 13, 2, 11, 8, 14, 20, 3, 18, 0, 31, 12, 16, 30, 1]),
];

#[test]
fn a_seed_gives_the_same_secret_for_ever() {
    for (colours, repeats, seed, secret) in VECTORS {
        let game = Game::seeded(sized(secret.len(), colours, repeats), seed);
        assert_eq!(indices(game.reveal_secret()), secret, "seed {seed}");
    }
}

#[test]
fn every_legal_secret_is_equally_likely() {
    const EACH: u64 = 100;
    // An even draw passes each limit on chi-squared 999 times in 1,000.
    for (rules, limit) in [(sized(3, 3, Allowed), 54.1), (sized(3, 4, InGuesses), 49.7)] {
        let mut counts = BTreeMap::new();
        for seed in 0..EACH * rules.code_count() as u64 {
            *counts.entry(Game::seeded(rules, seed).reveal_secret()).or_insert(0_u64) += 1;
        }
        assert!(counts.keys().copied().eq(rules.codes()));
        let squares: u64 = counts.values().map(|count| count.abs_diff(EACH).pow(2)).sum();
        assert!(squares as f64 / (EACH as f64) < limit, "{counts:?}");
    }
}

#[test]
fn seeds_suit_games_of_up_to_2_to_the_32_codes() {
    let suits = |(pegs, colours)| sized(pegs, colours, Allowed).suits_seeds();
    assert_eq!([(4, 6), (8, 16), (7, 24), (16, 32)].map(suits), [true, true, false, false]);
}

#[test]
fn random_games_and_seeds_differ() {
    let rules = sized(16, 32, Never);
    let [one, other] = [(); 2].map(|()| Game::random(rules).reveal_secret());
    assert_ne!(one, other);
    assert_eq!(rules.check_code(one), Ok(()));
    assert_ne!(mastermind_core::random_seed(), mastermind_core::random_seed());
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_secret_is_legal_and_ignores_the_turn_limit(rules in any_rules(), seed: u64) {
        let secret = Game::seeded(rules, seed).reveal_secret();
        prop_assert_eq!(rules.check_code(secret), Ok(()));
        prop_assert_eq!(Game::seeded(rules.without_turn_limit(), seed).reveal_secret(), secret);
    }
}

#[test]
fn a_seed_gives_the_same_word_for_ever() {
    let words = mastermind_core::Words::parse("lamp limp lump damp dome").unwrap();
    let picked =
        [0, 1, 42, u64::MAX].map(|seed| words.palette().display(words.seeded(seed)).to_string());
    assert_eq!(picked, ["LIMP", "LAMP", "DOME", "DOME"]);
}
