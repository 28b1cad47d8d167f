//! Rating one given guess.

use mastermind_core::solver::{Method, Optimal, SolveError, Solver};
use mastermind_core::{Board, Repeats, Rules};

use crate::boards::{after, assert_close, classic, random_guess, random_position};
use crate::common::{every_variant, feedback, guess, sized};

#[test]
fn a_guess_rates_as_it_ranks_and_none_beats_the_best() {
    let solvers = Method::ALL.iter().map(|&method| Solver::new(method));
    let solvers = Vec::from_iter(solvers.chain([Solver::weighted(|size| (size as f64).sqrt())]));
    for (rules, seed) in every_variant(&[(2, 3), (3, 4)]).into_iter().zip(0..) {
        let board = random_position(rules, seed, 20);
        for solver in &solvers {
            let ranking = solver.rank(&board, 6).unwrap();
            for ranked in &ranking {
                let lead = ranking[0].value() - ranked.value();
                assert!(if ranked.higher_is_better() { lead > -1e-9 } else { lead < 1e-9 });
                let rated = solver.rate(&board, ranked.guess()).unwrap();
                assert_close(rated.value(), ranked.value());
                assert_eq!(rated.could_win(), ranked.could_win());
                assert_eq!(rated.higher_is_better(), ranked.higher_is_better());
            }
        }
        let optimal = Solver::new(Optimal::new());
        let best = optimal.strategy(&board).unwrap().total() as f64;
        assert!(rules.guesses().all(|guess| optimal.rate(&board, guess).unwrap().value() >= best));
    }
}

#[test]
fn a_guess_that_tells_nothing_costs_each_code_one_more() {
    let board = classic(&[("AABB", 1, 0)]);
    let optimal = Solver::new(Optimal::new());
    assert_eq!(optimal.rate(&board, guess("AABB")).unwrap().value(), 898.0 + 256.0);
    let capped = Solver::new(Optimal::new().max_guesses(5)).rate(&board, guess("AABB"));
    assert_eq!(capped, Err(SolveError::CapImpossible(5)));
}

#[test]
fn a_guess_that_the_board_does_not_allow_has_no_rating() {
    let hard = Board::new(Rules::builder().hard(true).build().unwrap());
    let board = after(&hard, guess("AABB"), feedback(1, 0));
    let solver = Solver::default();
    assert_eq!(solver.rate(&board, guess("CCCC")), Err(SolveError::RuledOut));
    assert!(matches!(solver.rate(&board, guess("CCC")), Err(SolveError::Illegal(_))));
}

#[test]
fn auto_rates_a_guess_in_the_largest_game() {
    let rules = sized(16, 32, Repeats::Allowed);
    let bits = Solver::default().rate(&Board::new(rules), random_guess(rules, 1)).unwrap().value();
    assert!((3.0..5.0).contains(&bits), "{bits}");
}
