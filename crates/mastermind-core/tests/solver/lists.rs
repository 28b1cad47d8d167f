//! Whatever reads a board keeps to its list, unasked.

use mastermind_core::analysis::{Contradiction, Explanation, Review};
use mastermind_core::solver::{self, Batch, Method, SolveError, Solver, Strategy};
use mastermind_core::{Board, Code, Game, Rules};

use crate::common::{code, every_variant, feedback, guess};

#[test]
fn counts_advice_and_reviews_keep_to_the_list() {
    for (rules, seed) in every_variant(&[(3, 4), (5, 26)]).into_iter().zip(0..) {
        let list = Vec::from_iter((0..12).map(|word| Code::seeded(rules, 100 * seed + word)));
        for &method in Method::ALL {
            let mut game = Game::new(rules, list[0]).unwrap().among(list.clone()).unwrap();
            let mut counts = Vec::new();
            while !game.is_over() {
                let board = game.board();
                let mut left = board.list().unwrap().to_vec();
                left.retain(|&code| {
                    board.turns().all(|turn| rules.score(code, turn.guess()) == Ok(turn.feedback()))
                });
                let count = Some(left.len() as u128);
                assert_eq!(solver::remaining(board), count);
                assert_eq!(Explanation::of(board).unwrap().remaining(), count);
                assert!(Batch::possible(board).unwrap().iter().eq(left.clone()));
                assert!(Batch::sample(board).unwrap().iter().eq(left));
                counts.push(count);
                game.guess(Solver::new(method).advise(board).unwrap().guess()).unwrap();
            }
            let review = Review::of_board(game.board()).unwrap();
            assert!(review.map(|verdict| verdict.before()).eq(counts));
        }
    }
}

#[test]
fn a_solver_with_lists_of_its_own_keeps_to_both() {
    let board = Board::new(Rules::default()).among(["AABB", "ABCD", "EEFF"].map(code)).unwrap();
    let solver = Solver::default().secrets(["ABCD", "FFFF"].map(code));
    assert!(solver.possible(&board).unwrap().iter().eq([code("ABCD")]));
    assert_eq!(solver.rate(&board, guess("FFFF")), Err(SolveError::Unlisted));
    let lowest = Strategy::from_fn(&board, |_, codes| codes.first().into()).unwrap();
    assert_eq!(lowest.code_count(), 3);
}

#[test]
fn a_board_takes_an_unlisted_guess_and_may_rule_out_its_whole_list() {
    let mut board = Board::new(Rules::default()).among(["ABCD", "AABB"].map(code)).unwrap();
    board.push(guess("AAAA"), feedback(1, 0)).unwrap();
    board.push(guess("CCCC"), feedback(2, 0)).unwrap();
    assert!(Contradiction::find(&board).unwrap().suspects().eq([2]));
}
