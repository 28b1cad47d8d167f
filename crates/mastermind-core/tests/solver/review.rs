//! Reviews, against figures worked out code by code.

use std::collections::HashMap;

use mastermind_core::analysis::{Luck, Review, Skill};
use mastermind_core::solver::{Optimal, Solver};
use mastermind_core::{Board, Code, Game, Guess, Rules};

use crate::boards::{assert_close, cases, classic, empty, first_turns, possible, random_game};
use crate::counting::variant_boards;

/// The codes that are left on average.
fn expected(rules: Rules, codes: &[Code], guess: Guess) -> f64 {
    let mut sizes = HashMap::<_, usize>::new();
    codes
        .iter()
        .for_each(|&code| *sizes.entry(rules.score(code, guess).unwrap()).or_default() += 1);
    sizes.values().map(|size| size * size).sum::<usize>() as f64 / codes.len() as f64
}

fn check(board: &Board, review: Review, keeps_secret: bool) {
    let rules = board.rules();
    assert_eq!(review.len(), board.len());
    let verdicts: Vec<_> = review.collect();
    assert!(verdicts.iter().map(|verdict| verdict.turn()).eq(board.turns()));
    for (earlier, verdict) in verdicts.into_iter().enumerate() {
        let case = format!("{verdict:?} on {board:?}");
        let known = first_turns(board, earlier);
        let codes = possible(&known);
        let guess = verdict.turn().guess();
        let left = possible(&first_turns(board, earlier + 1));
        assert_eq!(verdict.before(), Some(codes.len() as u128), "{case}");
        assert_eq!(verdict.after(), Some(left.len() as u128), "{case}");
        assert_close(verdict.expected().unwrap(), expected(rules, &codes, guess));

        let played = Code::try_from(guess).ok().filter(|&code| rules.check_code(code).is_ok());
        let witness = played.and_then(|code| {
            known.turns().find(|turn| rules.score(code, turn.guess()) != Ok(turn.feedback()))
        });
        assert_eq!(verdict.could_win(), played.is_some_and(|code| codes.contains(&code)), "{case}");
        assert_eq!(verdict.ruled_out_by(), witness.map(|turn| turn.number()), "{case}");

        let endless = known.without_turn_limit();
        let advised = Solver::default().advise(&endless).unwrap().guess();
        let total =
            |guess| Solver::new(Optimal::new()).rate(&endless, guess).map(|rating| rating.value());
        let is_as_good = total(guess).is_ok_and(|own| own <= total(advised).unwrap());
        let best = if is_as_good { guess } else { advised };
        let is_named = !(keeps_secret && Code::try_from(best).is_ok_and(|code| board.admits(code)));
        assert_eq!(verdict.best().map(|best| best.guess()), is_named.then_some(best), "{case}");
        assert_close(verdict.best_expected().unwrap(), expected(rules, &codes, best));
        assert!(verdict.skill().is_some() && verdict.luck().is_some(), "{case}");
        assert!(guess != best || verdict.skill() == Some(Skill::Strong), "{case}");
    }
}

fn random_games() -> impl Iterator<Item = Game> {
    let cases = cases(&[(1, 1), (1, 6), (2, 2), (2, 6), (3, 3), (3, 5), (4, 4), (6, 2)], 6);
    cases.into_iter().map(|(rules, seed)| random_game(rules, seed, [1, 3, 9][seed as usize % 3]))
}

#[test]
fn an_unfinished_game_is_reviewed_without_naming_a_code_that_fits() {
    for game in random_games() {
        check(game.board(), Review::of_game(&game), true);
        check(game.board(), Review::of_board(game.board()).unwrap(), true);
    }
}

#[test]
fn every_mix_of_the_rules_is_reviewed() {
    for board in variant_boards(&[(1, 3), (2, 4), (3, 3)], &[2, 4, 9]) {
        check(&board, Review::of_board(&board).unwrap(), true);
    }
}

#[test]
fn a_won_game_is_reviewed_in_full() {
    for mut game in random_games() {
        game.guess(game.reveal_secret().into()).unwrap();
        check(game.board(), Review::of_board(game.board()).unwrap(), false);
    }
}

#[test]
fn a_lost_or_resigned_game_is_reviewed_in_full_but_its_board_is_not() {
    for turns in [8, 9] {
        let mut game = random_game(Rules::builder().colours(4).turns(9).build().unwrap(), 0, turns);
        game.resign();
        check(game.board(), Review::of_game(&game), false);
        check(game.board(), Review::of_board(game.board()).unwrap(), true);
    }
}

#[test]
fn a_long_game_is_reviewed_to_its_end() {
    let game = random_game(empty(3, 4).rules(), 0, 150);
    check(game.board(), Review::of_game(&game), true);
}

#[test]
fn a_review_prints_no_code_that_fits() {
    let game = random_game(empty(4, 4).rules(), 0, 12);
    let mut review = Review::of_game(&game);
    let verdicts: Vec<_> = review.by_ref().collect();
    assert_eq!(verdicts[11].before(), Some(1));
    let secret = format!("{:?}", game.reveal_secret()).replace("Code", "");
    assert!(!format!("{review:?} {verdicts:?}").contains(&secret));
}

#[test]
fn skill_judges_the_guess_and_luck_its_outcome() {
    let grades = |row, black, white| {
        let board = classic(&[("AABB", 1, 1), (row, black, white)]);
        let verdict = Review::of_board(&board).unwrap().last().unwrap();
        (verdict.skill().unwrap(), verdict.luck().unwrap())
    };
    assert_eq!(grades("AABB", 1, 1), (Skill::Weak, Luck::Ordinary));
    assert_eq!(grades("FFFF", 2, 0), (Skill::Weak, Luck::Lucky));
    assert_eq!(grades("ABCD", 0, 4).1, Luck::Lucky);
}

#[test]
fn a_game_too_large_to_list_gets_close_estimates() {
    let game = random_game(empty(7, 7).rules(), 0, 1);
    let verdict = Review::of_game(&game).next().unwrap();
    let codes: Vec<_> = game.rules().codes().collect();
    assert_eq!(verdict.after(), Some(possible(game.board()).len() as u128));
    let ratio =
        verdict.expected().unwrap() / expected(game.rules(), &codes, verdict.turn().guess());
    assert!((0.9..1.1).contains(&ratio), "{ratio}");
}

#[test]
fn the_largest_game_is_reviewed_as_far_as_it_can_be() {
    let game = random_game(empty(16, 32).rules(), 0, 1);
    let verdict = Review::of_game(&game).next().unwrap();
    assert_eq!((verdict.before(), verdict.after(), verdict.luck()), (Some(1 << 80), None, None));
    assert!(verdict.could_win() && verdict.skill().is_some());
}

#[test]
fn skipping_turns_changes_no_verdict() {
    for (rules, seed) in cases(&[(3, 5)], 5) {
        let review = Review::of_game(&random_game(rules, seed, 5));
        let all: Vec<_> = review.clone().collect();
        assert_eq!(
            (review.clone().last(), review.clone().count()),
            (all.last().copied(), all.len())
        );
        assert!(review.clone().skip(1).step_by(2).eq(all.into_iter().skip(1).step_by(2)));
        let mut review = review;
        assert_eq!((review.nth(usize::MAX), review.next()), (None, None));
    }
}
