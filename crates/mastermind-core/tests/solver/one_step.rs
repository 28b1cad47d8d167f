//! The one-step methods against an oracle that rates every legal guess.

use mastermind_core::solver::{Basis, Method, Solver};
use mastermind_core::{Board, Code, Guess};

use crate::boards::{
    ONE_STEP, as_code, cases, legal_guesses, measure, possible, random_guess, random_position,
    rule_sets,
};
use crate::trees::{audit, walk};

/// The guess that rates best. Ties go to one that could be the secret, then to the lowest.
fn plain_choice(method: Method, guesses: &[Guess], codes: &[Code]) -> Guess {
    if method == Method::Simple {
        return codes[0].into();
    }
    let rate = |&guess: &Guess| match (method, measure(codes, guess)) {
        (Method::Knuth, measures) => measures.largest as f64,
        (Method::ExpectedSize, measures) => measures.expected,
        (Method::Entropy, measures) => -measures.entropy,
        (Method::MostParts, measures) => -(measures.parts as f64),
        _ => panic!("{method} is not a one-step method"),
    };
    let ratings: Vec<_> = guesses.iter().map(rate).collect();
    let best = ratings.iter().copied().fold(f64::INFINITY, f64::min);
    let tied = guesses.iter().zip(ratings).filter(|&(_, rating)| rating <= best + 1e-9);
    *tied.map(|tie| tie.0).min_by_key(|&&guess| !codes.contains(&as_code(guess))).unwrap()
}

fn check_trees(board: &Board, opening: Option<Guess>) {
    let guesses = legal_guesses(board.rules());
    for method in ONE_STEP {
        let solver = opening.into_iter().fold(Solver::new(method), Solver::opening);
        let strategy = solver.strategy(board).unwrap();
        audit(&strategy);
        walk(&strategy, &mut |node, codes, depth| {
            let expected = match (opening, codes) {
                (Some(opening), _) if depth == 0 => opening,
                (_, &[only]) => only.into(),
                _ => plain_choice(method, &guesses, codes),
            };
            assert_eq!(node.guess(), expected, "{method} on {board:?} with {codes:?}");
        });
    }
}

#[test]
fn whole_trees_match_the_oracle() {
    let tiny = [(1, 1), (1, 2), (1, 32), (2, 1), (2, 2), (3, 2), (3, 3), (16, 1)];
    let small = [(2, 12), (3, 7), (4, 4), (4, 5), (5, 3), (8, 2)];
    for rules in rule_sets(&[&tiny[..], &small].concat()) {
        check_trees(&Board::new(rules), None);
    }
}

#[test]
fn trees_after_an_opening_match_the_oracle() {
    for (rules, seed) in cases(&[(1, 1), (1, 3), (2, 2), (3, 3), (3, 5), (4, 4)], 4) {
        check_trees(&Board::new(rules), Some(random_guess(rules, seed)));
    }
}

#[test]
fn trees_from_random_positions_match_the_oracle() {
    for (rules, seed) in cases(&[(3, 9), (4, 6), (5, 5)], 3) {
        check_trees(&random_position(rules, seed, 60), None);
    }
}

#[test]
fn advice_in_random_positions_matches_the_oracle() {
    let sizes = [(2, 32), (3, 12), (4, 7), (5, 5), (6, 4), (7, 3), (11, 2)];
    for (rules, seed) in cases(&sizes, 8) {
        let board = random_position(rules, seed, [8, 24, 70, 400][seed as usize % 4]);
        let guesses = legal_guesses(rules);
        let codes = possible(&board);
        for method in ONE_STEP {
            let advice = Solver::new(method).advise(&board).unwrap();
            assert_eq!(
                advice.guess(),
                plain_choice(method, &guesses, &codes),
                "{method} {board:?}"
            );
            assert_eq!(advice.remaining(), Some(codes.len() as u128));
            assert_eq!(advice.basis(), Basis::Rated);
        }
    }
}
