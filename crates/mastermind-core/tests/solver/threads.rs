//! The number of threads may change the time, never the answer.

use mastermind_core::Board;
use mastermind_core::solver::{Optimal, Solver};

use crate::boards::{ONE_STEP, rule_sets};
use crate::trees::audit;

#[test]
fn one_step_trees_are_the_same_on_any_number_of_threads() {
    for board in rule_sets(&[(4, 8)]).into_iter().map(Board::new) {
        for method in ONE_STEP {
            let tree = |threads| Solver::new(method).threads(threads).strategy(&board).unwrap();
            let alone = tree(1);
            assert!([2, 3].map(tree).iter().all(|shared| *shared == alone), "{method} {board:?}");
        }
    }
}

#[test]
fn optimal_totals_are_the_same_on_any_number_of_threads() {
    let exact = Optimal::new();
    let narrow = exact.width(5);
    let options =
        [exact, exact.only_possible(), exact.max_guesses(5), narrow, narrow.max_guesses(5)];
    for board in rule_sets(&[(4, 6), (3, 8), (5, 4)]).into_iter().map(Board::new) {
        for options in options {
            let totals = [1, 2, 3].map(|threads| {
                let strategy = Solver::new(options).threads(threads).strategy(&board);
                strategy.inspect(audit).map(|found| (found.total(), found.is_proved_optimal()))
            });
            assert!(
                totals.iter().all(|total| *total == totals[0]),
                "{totals:?} {options:?} {board:?}"
            );
        }
    }
}
