//! The codes that remain, against a filter over all of them.

use mastermind_core::solver::{Batch, SolveError, remaining};
use mastermind_core::{Board, Code, Guess};
use proptest::prelude::*;

use crate::boards::{after, cases, empty, first_turns, possible, random_game, random_guess};
use crate::common::{any_rules, every_variant, feedback, guess, seeded};

fn check(board: &Board) {
    let codes = possible(board);
    assert_eq!(remaining(board), Some(codes.len() as u128), "{board:?}");
    let listed = Batch::possible(board).map(|batch| batch.iter().collect::<Vec<_>>());
    let expected = if codes.is_empty() { Err(SolveError::NoCodeFits) } else { Ok(codes) };
    assert_eq!(listed, expected, "{board:?}");
}

/// Boards of random guesses that miss, under every mix of the rules. Every other is in hard mode.
pub fn variant_boards(sizes: &[(usize, usize)], lengths: &[usize]) -> Vec<Board> {
    let mut boards = Vec::new();
    for rules in every_variant(sizes) {
        let guesses: Vec<_> = rules.guesses().collect();
        for &length in lengths {
            let seed = boards.len() as u64;
            let rules = rules.to_builder().hard(seed % 2 == 1).build().unwrap();
            let mut board = Board::new(rules);
            let secret = Code::seeded(rules, seed);
            for turn in 0..length as u64 {
                let roll = (seed << 10 | turn).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20;
                let guess = guesses[(roll % guesses.len() as u64) as usize];
                if guess != secret.into() {
                    board.push(guess, rules.score(secret, guess).unwrap()).unwrap();
                }
            }
            boards.push(board);
        }
    }
    boards
}

#[test]
fn every_mix_of_the_rules_is_counted() {
    let sizes = [(1, 2), (2, 3), (2, 32), (4, 5), (6, 6), (7, 3), (9, 2)];
    variant_boards(&sizes, &[0, 1, 2, 3, 5, 8, 50]).iter().for_each(check);
}

#[test]
fn every_first_turn_of_a_small_game_is_counted() {
    for rules in every_variant(&[(1, 1), (1, 4), (2, 1), (2, 2), (3, 3), (3, 4), (4, 3), (6, 2)]) {
        for guess in rules.guesses() {
            for feedback in rules.feedbacks() {
                check(&after(&Board::new(rules), guess, feedback));
            }
        }
    }
}

#[test]
fn random_games_are_counted_at_every_turn() {
    for (rules, seed) in cases(&[(2, 32), (3, 12), (4, 6), (5, 7), (6, 6), (8, 3), (14, 2)], 2) {
        let game = random_game(rules, seed, 6);
        (0..=6).for_each(|turns| check(&first_turns(game.board(), turns)));
    }
}

/// With so many colours, turns far apart each rule out codes that no other does.
#[test]
fn every_turn_of_a_long_board_counts() {
    for (rules, seed) in cases(&[(1, 32), (2, 32), (3, 24)], 3) {
        let game = random_game(rules, seed, 70);
        [31, 32, 33, 40, 70].iter().for_each(|&turns| check(&first_turns(game.board(), turns)));
    }
}

#[test]
fn a_contradiction_anywhere_in_a_long_board_leaves_no_code() {
    let board = random_game(empty(4, 6).rules(), 0, 40).board().clone();
    for turn in board.turns() {
        let mut board = board.clone();
        let other = feedback(usize::from(turn.feedback().black() == 0), 0);
        board.correct(turn.number(), other).unwrap();
        assert_eq!(remaining(&board), Some(0), "{board:?}");
    }
}

#[test]
fn the_largest_game_is_counted_before_the_first_turn() {
    assert_eq!(remaining(&empty(16, 32)), Some(1 << 80));
}

#[test]
fn a_game_of_two_to_the_twenty_four_codes_is_counted_to_the_end() {
    let board = after(&empty(8, 8), guess("AAAAAAAA"), feedback(0, 0));
    assert_eq!(remaining(&board), Some(7_u128.pow(8)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_true_secret_is_never_ruled_out(rules in any_rules(), seed: u32) {
        // Near misses leave few codes, even in the largest game.
        let mut game = random_game(rules.without_turn_limit(), seed.into(), 3);
        let secret = game.reveal_secret();
        let mut pegs: Vec<_> = secret.iter().collect();
        pegs.swap(0, seed as usize % rules.pegs());
        for guess in [random_guess(rules, seed.into()), Guess::new(pegs).unwrap()] {
            if !game.is_over() {
                game.guess(guess).unwrap();
            }
        }
        let codes = Batch::possible(game.board()).unwrap();
        prop_assert!(codes.iter().any(|code| code == secret));
        prop_assert!(codes.iter().all(|code| game.board().admits(code)));
    }
}
