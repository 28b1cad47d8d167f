//! The search for the least worst case, against an unpruned one and the published values.

use std::ops::ControlFlow;

use mastermind_core::solver::{Basis, Objective, Optimal, SolveError, Solver, WorstCase};
use mastermind_core::{Board, Repeats};

use crate::boards::{cases, empty, random_guess, random_position, rule_sets};
use crate::common::sized;
use crate::trees::{audit, could_win, walk};
use crate::unpruned::Unpruned;

fn check_board(board: &Board) {
    for only_possible in [false, true] {
        let mut oracle = Unpruned::new(board, only_possible);
        let options = WorstCase::new();
        let solver = Solver::new(if only_possible { options.only_possible() } else { options });
        let solver = solver.threads(1);
        let least = oracle.least_worst(None);
        let strategy = solver.strategy(board).unwrap();
        assert_eq!((strategy.worst(), strategy.least_worst()), (least, Some(least)), "{board:?}");
        audit(&strategy);
        walk(&strategy, &mut |node, codes, _| assert!(!only_possible || could_win(node, codes)));

        let advice = solver.advise(board).unwrap();
        assert_eq!(oracle.least_worst(Some(advice.guess())), least, "{board:?}");
        assert_eq!(advice.basis(), Basis::Proved);
        let objective = advice.objective();
        assert!(matches!(objective, Objective::WorstCase { guesses, .. } if guesses == least));

        for guess in (0..3).map(|seed| random_guess(board.rules(), seed)) {
            let least = oracle.least_worst(Some(guess));
            assert_eq!(solver.rate(board, guess).unwrap().value(), least as f64, "{board:?}");
            if board.is_empty() {
                let strategy = solver.clone().opening(guess).strategy(board).unwrap();
                assert_eq!((strategy.root().guess(), strategy.worst()), (guess, least));
                audit(&strategy);
            }
        }
    }
}

#[test]
fn tiny_games_match_the_oracle() {
    let sizes = [(1, 1), (1, 7), (2, 2), (2, 3), (2, 6), (3, 3), (3, 4), (4, 2), (4, 3), (6, 2)];
    rule_sets(&sizes).into_iter().for_each(|rules| check_board(&Board::new(rules)));
}

#[test]
fn random_positions_match_the_oracle() {
    for (rules, seed) in cases(&[(2, 9), (3, 5), (3, 7), (4, 5), (5, 3), (7, 2)], 6) {
        check_board(&random_position(rules, seed, [9, 16, 27][seed as usize % 3]));
    }
}

/// These are too large for the oracle, and large enough for the kernel to drop guesses by size.
#[test]
fn larger_positions_match_the_search_under_a_cap() {
    for (rules, seed) in cases(&[(4, 7), (5, 5)], 12) {
        let board = random_position(rules, seed, 400);
        let least = Solver::new(WorstCase::new()).strategy(&board).unwrap().worst();
        let cap = board.len() + least - 1;
        let capped = Solver::new(Optimal::new().max_guesses(cap)).strategy(&board);
        assert_eq!(capped, Err(SolveError::CapImpossible(cap)), "{board:?}");
    }
}

#[test]
fn the_published_values_are_found() {
    let allowed = |pegs, colours| sized(pegs, colours, Repeats::Allowed);
    // Goddard (2004), and Chen and Lin (2004).
    let two_pegs = (2..=32).map(|colours| (allowed(2, colours), colours / 2 + 2));
    let others = [
        (sized(2, 8, Repeats::Never), 5),
        (allowed(3, 4), 4),
        (allowed(3, 6), 5),
        (allowed(4, 4), 4),
        (allowed(6, 2), 5),
        // Knuth (1977), and `arfst23/Mastermind`.
        (allowed(4, 6), 5),
        (allowed(4, 7), 6),
        (allowed(4, 8), 6),
    ];
    for (rules, least) in two_pegs.chain(others) {
        let strategy = Solver::new(WorstCase::new()).strategy(&Board::new(rules)).unwrap();
        assert_eq!((strategy.worst(), strategy.least_worst()), (least, Some(least)), "{rules}");
        audit(&strategy);
    }
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    for board in rule_sets(&[(3, 9), (4, 7), (5, 5)]).into_iter().map(Board::new) {
        let tree = |threads| Solver::new(WorstCase::new()).threads(threads).strategy(&board);
        assert_eq!([2, 3].map(tree), [tree(1), tree(1)], "{board:?}");
    }
}

#[test]
fn the_first_tree_is_already_shallow() {
    let solver = Solver::new(WorstCase::new()).watch(|progress| match progress.worst_case() {
        Some(_) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    });
    let strategy = solver.strategy(&empty(4, 12)).unwrap();
    assert!(strategy.worst() <= 9, "{} guesses, where 8 are enough", strategy.worst());
}

#[test]
fn a_cancelled_search_keeps_its_best_tree_and_the_bound_that_it_proved() {
    let solver = Solver::new(WorstCase::new()).watch(|progress| {
        if progress.worst_case() == Some(6..=7) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    let strategy = solver.strategy(&empty(4, 9)).unwrap();
    assert_eq!((strategy.least_worst(), strategy.worst()), (Some(6), 7));
    audit(&strategy);
    assert_eq!(solver.advise(&empty(4, 9)).unwrap().basis(), Basis::Searched);
}
