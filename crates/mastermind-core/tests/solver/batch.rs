//! Batch scoring against the plain scorer.

use mastermind_core::solver::{Batch, SolveError};
use mastermind_core::{Code, Guess, IllegalRow, Repeats, Rules, ScoreError};
use proptest::prelude::*;

use crate::boards::{assert_close, legal_feedback, measure, parts, random_code, random_guess};
use crate::common::{any_rules, code, feedback, guess, seeded, sized};

fn random_codes(rules: Rules, count: usize) -> Vec<Code> {
    (0..count as u64).map(|seed| random_code(rules, seed)).collect()
}

fn check(rules: Rules, codes: &[Code], guess: Guess) {
    let batch = Batch::new(rules, codes.iter().copied()).unwrap();
    let case = format!("{} codes of {rules:?} and {guess:?}", codes.len());
    assert!(batch.len() == codes.len() && batch.iter().eq(codes.iter().copied()), "{case}");
    let scores: Vec<_> = codes.iter().map(|code| code.score(guess).unwrap()).collect();
    assert!(batch.score(guess) == Ok(scores), "{case}");

    let split = batch.split(guess).unwrap();
    let parts = parts(codes, guess);
    assert!(split.parts().eq(parts.iter().map(|(&key, part)| (key, part.len()))), "{case}");
    assert!(split.parts().is_sorted_by_key(|(key, _)| (key.black(), key.white())), "{case}");
    for feedback in legal_feedback(rules) {
        assert_eq!(split.count(feedback), parts.get(&feedback).map_or(0, Vec::len), "{case}");
    }
    let measures = measure(codes, guess);
    assert_eq!(split.largest(), measures.largest, "{case}");
    assert_close(split.expected_size(), measures.expected);
    assert_close(split.entropy(), measures.entropy);
}

#[test]
fn every_size_of_game_scores_as_the_plain_scorer_does() {
    for pegs in 1..=Rules::MAX_PEGS {
        for colours in 1..=Rules::MAX_COLOURS {
            let rules = sized(pegs, colours, Repeats::Allowed);
            let codes = random_codes(rules, 530);
            check(rules, &codes, random_guess(rules, 0));
            check(rules, &codes, codes[529].into());
        }
    }
}

#[test]
fn every_length_of_tail_scores_as_the_plain_scorer_does() {
    for rules in [Rules::default(), sized(16, 32, Repeats::Allowed)] {
        let codes = random_codes(rules, 1100);
        for length in 1..=codes.len() {
            check(rules, &codes[..length], random_guess(rules, length as u64));
        }
    }
}

#[test]
fn a_part_may_hold_more_codes_than_sixteen_bits_count() {
    check(Rules::default(), &vec![code("ABCD"); 70_000], guess("ABDC"));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// The batch may have none of the colours of the guess.
    #[test]
    fn a_guess_may_have_any_colours(rules in any_rules(), length in 1..40_usize, seed: u64) {
        let wide = sized(rules.pegs(), Rules::MAX_COLOURS, Repeats::Allowed);
        check(rules, &random_codes(rules, length), random_guess(wide, seed));
    }
}

#[test]
fn scoring_into_a_buffer_replaces_its_contents() {
    let batch = Batch::new(Rules::default(), [code("AABB"), code("CDEF")]).unwrap();
    for length in [0, 1, 900] {
        let mut buffer = vec![feedback(3, 0); length];
        batch.score_into(guess("BBAA"), &mut buffer).unwrap();
        assert_eq!(buffer, [feedback(0, 4), feedback(0, 0)]);
    }
}

#[test]
fn rows_of_another_length_and_empty_batches_are_refused() {
    let batch = |rows: &[&str]| Batch::new(Rules::default(), rows.iter().map(|row| code(row)));
    assert_eq!(batch(&[]), Err(SolveError::EmptyBatch));
    let short = IllegalRow::WrongLength { found: 3, needed: 4 };
    assert_eq!(batch(&["ABCD", "ABC"]), Err(short.into()));

    let batch = batch(&["ABCD"]).unwrap();
    let mismatch = ScoreError::LengthMismatch { code: 4, guess: 5 };
    assert_eq!(batch.score(guess("ABCDE")), Err(mismatch));
    assert_eq!(batch.split(guess("ABCDE")), Err(mismatch));
}
