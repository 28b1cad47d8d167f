//! The properties of a score, and the scorer against a naive one: `cargo test --test scoring`.

#[path = "game/common.rs"]
#[allow(dead_code)]
mod common;

use mastermind_core::{Code, Colour, Feedback, FeedbackError, Guess, RowError, Rules, ScoreError};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{code, feedback, guess, indices, naive_score, seeded};

fn score(secret: &[usize], guess: &[usize]) -> (usize, usize) {
    let secret = Code::from_indices(secret.iter().copied()).unwrap();
    let feedback = secret.score(Guess::from_indices(guess.iter().copied()).unwrap()).unwrap();
    (feedback.black(), feedback.white())
}

/// Two rows of one length, from any run of colours: a short run gives many matches.
fn row_pair() -> impl Strategy<Value = (Vec<usize>, Vec<usize>)> {
    (1..=16_usize, 0..32_usize, 1..=32_usize).prop_flat_map(|(pegs, lowest, span)| {
        let row = vec(lowest..(lowest + span).min(32), pegs);
        (row.clone(), row)
    })
}

fn permutation(len: usize) -> impl Strategy<Value = Vec<usize>> {
    Just(Vec::from_iter(0..len)).prop_shuffle()
}

fn reorder(row: &[usize], places: &[usize]) -> Vec<usize> {
    places.iter().filter_map(|&place| row.get(place).copied()).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_score_is_symmetric_and_can_happen((a, b) in row_pair()) {
        let (black, white) = score(&a, &b);
        prop_assert_eq!((black, white), naive_score(&a, &b));
        prop_assert_eq!((black, white), score(&b, &a));
        prop_assert!(black + white <= a.len());
        prop_assert_ne!((black, white), (a.len() - 1, 1));
        prop_assert_eq!(black == a.len(), a == b);
        prop_assert_eq!(score(&a, &a), (a.len(), 0));
    }

    #[test]
    fn only_the_order_of_one_row_against_the_other_matters(
        (a, b) in row_pair(),
        places in permutation(16),
    ) {
        let (black, white) = score(&a, &b);
        prop_assert_eq!(score(&reorder(&a, &places), &reorder(&b, &places)), (black, white));
        let shuffled = score(&a, &reorder(&b, &places));
        prop_assert_eq!(shuffled.0 + shuffled.1, black + white);
    }

    #[test]
    fn recolouring_both_rows_changes_nothing((a, b) in row_pair(), colours in permutation(32)) {
        prop_assert_eq!(score(&reorder(&colours, &a), &reorder(&colours, &b)), score(&a, &b));
    }

    #[test]
    fn rows_keep_their_pegs_and_sort_by_them((a, b) in row_pair()) {
        let [first, second] = [&a, &b].map(|row| Code::from_indices(row.clone()).unwrap());
        prop_assert_eq!(first.cmp(&second), a.cmp(&b));
        prop_assert_eq!(Guess::from(first), Guess::from_indices(a.clone()).unwrap());
        for place in 0..18 {
            prop_assert_eq!(first.get(place).map(Colour::index), a.get(place).copied());
        }
        prop_assert_eq!(indices(first), a);
    }
}

#[test]
fn every_size_agrees_with_the_naive_scorer() {
    for pegs in 1..=16 {
        for colours in 1..=32 {
            let row =
                |step: usize| Vec::from_iter((0..pegs).map(|i| colours - 1 - i * step % colours));
            for (a, b) in [(row(0), row(0)), (row(1), row(3)), (row(2), row(0))] {
                assert_eq!(score(&a, &b), naive_score(&a, &b), "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn every_classic_pair_agrees_with_the_naive_scorer() {
    let rows: Vec<_> = Rules::default().codes().map(|code| (code, indices(code))).collect();
    assert_eq!(rows.len(), 1296);
    for (secret, a) in &rows {
        for (played, b) in &rows {
            let feedback = secret.score((*played).into()).unwrap();
            assert_eq!((feedback.black(), feedback.white()), naive_score(a, b), "{a:?} {b:?}");
        }
    }
}

#[test]
fn published_scores_are_reproduced() {
    let lines: Vec<_> = include_str!("scores.tsv").lines().skip(2).collect();
    assert_eq!(lines.len(), 71);
    for line in lines {
        let cells: Vec<_> = line.split('\t').collect();
        let expected = feedback(cells[2].parse().unwrap(), cells[3].parse().unwrap());
        assert_eq!(code(cells[0]).score(guess(cells[1])), Ok(expected), "{line}");
    }
}

#[test]
fn a_repeated_colour_counts_once_for_each_peg() {
    assert_eq!(code("ABCD").score(guess("AAAA")), Ok(feedback(1, 0)));
    assert_eq!(code("AABB").score(guess("BBAA")), Ok(feedback(0, 4)));
}

#[test]
fn rows_of_different_lengths_have_no_score() {
    for colour in [0, 14, 15, 31] {
        for code in 1..=16 {
            for guess in (1..=16).filter(|&guess| guess != code) {
                let secret = Code::from_indices(vec![colour; code]).unwrap();
                let score = secret.score(Guess::from_indices(vec![colour; guess]).unwrap());
                assert_eq!(score, Err(ScoreError::LengthMismatch { code, guess }));
            }
        }
    }
}

#[test]
fn a_row_has_1_to_16_pegs_of_32_colours() {
    assert_eq!(Code::from_indices([]), Err(RowError::Empty));
    assert_eq!(Code::from_indices([31; 16]).map(Code::pegs), Ok(16));
    assert_eq!(Guess::from_indices([0; 17]), Err(RowError::TooLong));
    assert_eq!(Guess::from_indices(std::iter::repeat(0)), Err(RowError::TooLong));
    assert_eq!(Code::from_indices([0, 32]), Err(RowError::NoSuchColour { index: 32, position: 1 }));
}

#[test]
fn feedback_has_at_most_16_pegs_and_sorts_by_black() {
    assert_eq!((feedback(0, 16).white(), feedback(16, 0).black()), (16, 16));
    assert_eq!(Feedback::new(9, 8), Err(FeedbackError::TooMany { black: 9, white: 8, pegs: 16 }));
    assert!(Feedback::new(usize::MAX, 1).is_err());
    assert!([feedback(0, 0), feedback(0, 16), feedback(1, 0), feedback(1, 1)].is_sorted());
}

#[test]
fn rows_and_feedback_are_legible() {
    assert_eq!(format!("{:?} {:?}", code("AC"), guess("B")), "Code[0, 2] Guess[1]");
    assert_eq!(format!("{:?}", feedback(2, 1)), "Feedback { black: 2, white: 1 }");
    assert_eq!(feedback(2, 1).to_string(), "2 black, 1 white");
}
