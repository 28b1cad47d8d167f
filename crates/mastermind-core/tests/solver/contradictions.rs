//! Finding mistyped feedback, against trying every correction on every code.

use std::collections::BTreeSet;

use mastermind_core::analysis::{Contradiction, Review};
use mastermind_core::{Board, Feedback};

use crate::boards::{cases, classic, empty, possible, random_game};
use crate::common::feedback;
use crate::counting::variant_boards;

/// A code that breaks just one turn shows a correction to that turn.
fn plain_corrections(board: &Board) -> Vec<(usize, Feedback)> {
    let mut corrections = BTreeSet::new();
    for code in board.rules().codes() {
        let mut broken = board.turns().filter_map(|turn| {
            let truth = board.rules().score(code, turn.guess()).unwrap();
            (truth != turn.feedback()).then_some((turn.number(), truth))
        });
        if let (Some(correction), None) = (broken.next(), broken.next()) {
            corrections.insert(correction);
        }
    }
    corrections.into_iter().collect()
}

/// Gives a turn other feedback, and returns its number with the truth. Only the last may be a win.
fn falsify(board: &mut Board, seed: usize) -> (usize, Feedback) {
    let turn = board.turn(1 + seed * 7 % board.len()).unwrap();
    let mut lies = board.rules().feedbacks().collect::<Vec<_>>();
    let may_win = turn.number() == board.len();
    lies.retain(|&lie| lie != turn.feedback() && (may_win || lie.black() < turn.guess().pegs()));
    board.correct(turn.number(), lies[seed % lies.len()]).unwrap();
    (turn.number(), turn.feedback())
}

fn check(board: &Board) -> Option<Contradiction> {
    let found = Contradiction::find(board);
    assert_eq!(found.is_some(), possible(board).is_empty(), "{board:?}");
    assert_eq!(
        Contradiction::find(&board.clone().among(board.rules().codes()).unwrap()),
        found,
        "{board:?}"
    );
    let found = found?;
    let corrections = plain_corrections(board);
    let suspects: BTreeSet<_> = corrections.iter().map(|correction| correction.0).collect();
    assert_eq!(found.corrections().collect::<Vec<_>>(), corrections, "{board:?}");
    assert!(found.suspects().eq(suspects) && found.is_complete(), "{board:?}");
    for (turn, feedback) in corrections {
        let mut mended = board.clone();
        mended.correct(turn, feedback).unwrap();
        assert_eq!(Contradiction::find(&mended), None, "{mended:?}");
    }
    assert_eq!(Review::of_board(board).err().as_ref(), Some(&found));
    Some(found)
}

#[test]
fn three_turns_that_rule_out_every_colour_are_all_suspects() {
    let board = classic(&[("AABB", 0, 0), ("CCDD", 0, 0), ("EEFF", 0, 0)]);
    assert!(check(&board).unwrap().suspects().eq([1, 2, 3]));
}

#[test]
fn two_separate_slips_leave_no_suspect() {
    let board = classic(&[("AAAA", 0, 0), ("AAAA", 1, 0), ("BBBB", 0, 0), ("BBBB", 1, 0)]);
    assert_eq!(check(&board).unwrap().suspects().count(), 0);
}

#[test]
fn a_falsified_turn_is_always_a_suspect_and_the_corrections_are_all_that_there_are() {
    let mut contradictions = 0;
    for (rules, seed) in cases(&[(2, 2), (2, 20), (3, 3), (3, 9), (4, 6), (5, 5), (7, 2)], 24) {
        let turns = [1, 2, 3, 4, 6, 25, 40, 70][seed as usize % 8];
        let mut board = random_game(rules, seed, turns).board().clone();
        assert_eq!(check(&board), None);
        if board.is_empty() {
            continue;
        }
        let truth = falsify(&mut board, seed as usize);
        if let Some(found) = check(&board) {
            assert!(found.corrections().any(|correction| correction == truth), "{board:?}");
            contradictions += 1;
        }
        falsify(&mut board, seed as usize + 1);
        check(&board);
    }
    assert!(contradictions > 200, "{contradictions}");
}

#[test]
fn slips_are_found_under_every_mix_of_the_rules() {
    let mut contradictions = 0;
    let boards = variant_boards(&[(2, 9), (3, 4), (4, 4), (6, 3)], &[2, 5, 9, 40]);
    for (seed, mut board) in boards.into_iter().enumerate().filter(|(_, board)| !board.is_empty()) {
        falsify(&mut board, seed);
        contradictions += usize::from(check(&board).is_some());
    }
    assert!(contradictions > 150, "{contradictions}");
}

#[test]
fn a_slip_is_found_in_a_game_too_large_to_list() {
    let mut board = random_game(empty(8, 10).rules(), 0, 20).board().clone();
    let truth = falsify(&mut board, 3);
    assert!(Contradiction::find(&board).unwrap().corrections().any(|found| found == truth));
}

#[test]
fn the_largest_game_is_never_blamed_falsely() {
    let mut board = random_game(empty(16, 32).rules(), 0, 20).board().clone();
    assert_eq!(Contradiction::find(&board), None);

    // The work may run out before all the corrections are known, but the true one comes first.
    let first = board.turn(1).unwrap();
    board.push(first.guess(), feedback(15, 0)).unwrap();
    let found = Contradiction::find(&board).unwrap();
    assert!(found.corrections().any(|found| found == (21, first.feedback())), "{found:?}");
}
