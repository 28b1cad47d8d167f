//! The default method. Its choices may improve, so these tests pin only what it promises.

use mastermind_core::solver::{Basis, Objective, SolveError, Solver};
use mastermind_core::{Board, Code, Game, Repeats, Rules, Status};

use crate::boards::{
    after, cases, empty, misses, possible, random_game, random_position, rule_sets,
};
use crate::common::sized;
use crate::trees::audit;
use crate::unpruned::Unpruned;

/// Follows the advice to every one of `codes`, and returns the total of the guesses.
fn play_every_code(board: &Board, codes: &[Code]) -> usize {
    assert_ne!(board.turns_left(), Some(0), "{board:?} is lost");
    let advice = Solver::default().advise(board).unwrap();
    assert_eq!((advice.basis(), advice.remaining()), (Basis::Proved, Some(codes.len() as u128)));
    let later = misses(board.rules(), codes, advice.guess())
        .into_iter()
        .map(|(feedback, part)| play_every_code(&after(board, advice.guess(), feedback), &part));
    codes.len() + later.sum::<usize>()
}

/// The totals are those of Koyama and Lai 1993.
#[test]
fn it_plays_every_classic_game_perfectly_and_wins_within_five_turns_if_it_must() {
    for (turns, total) in [(5, 5626), (10, 5625)] {
        let board = Board::new(Rules::builder().turns(turns).build().unwrap());
        assert_eq!(play_every_code(&board, &possible(&board)), total);
    }
}

#[test]
fn its_advice_is_proved_after_poor_classic_guesses_too() {
    for seed in 0..24 {
        let game = random_game(Rules::default(), seed, 1 + seed as usize % 3);
        assert_eq!(Solver::default().advise(game.board()).unwrap().basis(), Basis::Proved);
    }
}

#[test]
fn it_takes_the_best_sure_win_and_on_the_last_turn_a_code_that_fits() {
    for (rules, seed) in cases(&[(2, 7), (3, 5), (4, 4)], 6) {
        let position = random_position(rules, seed, 20);
        let mut oracle = Unpruned::new(&position, false);
        for left in 1..=4 {
            let limited = rules.to_builder().turns(position.len() + left).build().unwrap();
            let board = position.turns().fold(Board::new(limited), |board, turn| {
                after(&board, turn.guess(), turn.feedback())
            });
            let advice = Solver::default().advise(&board).unwrap();
            assert_eq!(oracle.total(Some(advice.guess()), left), oracle.total(None, left));
            assert!(left > 1 || advice.could_win(), "{board:?}");
        }
    }
}

/// The game refuses any guess that breaks its rules.
fn assert_wins(rules: Rules, turns: usize) {
    let mut game = Game::seeded(rules.to_builder().turns(turns).build().unwrap(), 7);
    while !game.is_over() {
        game.guess(Solver::default().advise(game.board()).unwrap().guess()).unwrap();
    }
    assert_eq!(game.status(), Status::Won, "{game:?}");
}

#[test]
fn it_obeys_the_repeat_rule_whether_it_searches_or_samples() {
    for rules in rule_sets(&[(1, 1), (1, 9), (4, 4), (3, 6)]) {
        assert_wins(rules, 9);
    }
    assert_wins(sized(7, 12, Repeats::Never), 16);
    assert_wins(sized(8, 8, Repeats::InGuesses), 16);
}

#[test]
fn it_wins_a_game_too_large_to_list() {
    assert_wins(empty(8, 10).rules(), 16);
}

#[test]
fn it_answers_or_refuses_cleanly_in_the_largest_game() {
    for (repeats, turns) in [(Repeats::Allowed, 0), (Repeats::Never, 2), (Repeats::Allowed, 20)] {
        let rules = sized(16, 32, repeats).without_turn_limit();
        match Solver::default().advise(random_game(rules, 0, turns).board()) {
            Ok(advice) => {
                assert_eq!(rules.check_guess(advice.guess()), Ok(()));
                assert_eq!(advice.basis(), Basis::Sampled);
            }
            Err(error) => assert_eq!((error, turns), (SolveError::OutOfWork, 20)),
        }
    }
}

#[test]
fn its_strategy_is_whole_and_claims_proof_only_if_the_search_ended() {
    let classic = Solver::default().strategy(&Board::default()).unwrap();
    assert_eq!((classic.total(), classic.is_proved_optimal()), (5625, true));
    let larger = Solver::default().strategy(&empty(5, 6)).unwrap();
    audit(&larger);
    assert!(!larger.is_proved_optimal());
}

#[test]
fn the_only_opening_heeds_the_turn_limit() {
    let objective = |pegs, colours, turns| {
        let rules = sized(pegs, colours, Repeats::Never).to_builder().turns(turns);
        let advice = Solver::default().advise(&Board::new(rules.build().unwrap())).unwrap();
        assert_eq!(advice.basis(), Basis::Proved);
        advice.objective()
    };
    assert!(matches!(objective(4, 6, 1), Objective::MostFound { found: Some(1), turns: 1, .. }));
    assert!(matches!(objective(4, 6, 2), Objective::MostFound { found: Some(11), turns: 2, .. }));
    assert!(matches!(objective(4, 6, 12), Objective::SureWin { turns: 12, .. }));
    assert!(matches!(objective(4, 10, 12), Objective::SureWin { turns: 12, .. }));
    assert!(matches!(objective(16, 32, 5), Objective::MostFound { found: None, turns: 5, .. }));
}
