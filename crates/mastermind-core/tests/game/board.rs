//! A board whose feedback is taken on trust.

use mastermind_core::{Board, BoardError, FeedbackError, IllegalRow, Repeats, Rules};

use crate::common::{code, feedback, guess, sized};

fn board(turns: &[(&str, usize, usize)]) -> Board {
    let mut board = Board::new(Rules::builder().turns(3).build().unwrap());
    for &(row, black, white) in turns {
        board.push(guess(row), feedback(black, white)).unwrap();
    }
    board
}

#[test]
fn turns_are_numbered_and_can_be_taken_back() {
    let mut played = board(&[("AABB", 1, 0), ("ACDD", 0, 1)]);
    assert_eq!((played.len(), played.turns_left(), played.is_empty()), (2, Some(1), false));
    assert!(played.turns().map(|turn| turn.number()).eq([1, 2]));
    let last = played.pop().unwrap();
    assert_eq!((last.guess(), last.feedback()), (guess("ACDD"), feedback(0, 1)));
    assert_eq!(played, board(&[("AABB", 1, 0)]));
    played.pop();
    assert_eq!((played.pop(), played.is_empty()), (None, true));
}

#[test]
fn a_refused_turn_changes_nothing() {
    let short = IllegalRow::WrongLength { found: 3, needed: 4 };
    for (before, row, score, error) in [
        (board(&[]), "ABC", feedback(0, 0), short.into()),
        (board(&[]), "ABCD", feedback(3, 1), FeedbackError::LoneWhite { pegs: 4 }.into()),
        (board(&[("ABCD", 4, 0)]), "ABCD", feedback(4, 0), BoardError::Solved),
        (board(&[("AAAA", 0, 0); 3]), "BBBB", feedback(0, 0), BoardError::NoTurnsLeft),
    ] {
        let mut after = before.clone();
        assert_eq!(after.push(guess(row), score), Err(error));
        assert_eq!(after, before);
    }
}

#[test]
fn a_full_board_goes_on_without_its_limit() {
    let mut endless = board(&[("AAAA", 0, 0); 3]).without_turn_limit();
    endless.push(guess("BBBB"), feedback(1, 0)).unwrap();
    assert_eq!((endless.len(), endless.turns_left()), (4, None));
}

#[test]
fn only_legal_codes_that_explain_every_turn_are_admitted() {
    let remaining = |board: Board| board.rules().codes().filter(|&code| board.admits(code)).count();
    assert_eq!(remaining(board(&[("AABB", 1, 0)])), 256);
    assert_eq!(remaining(board(&[("AABB", 0, 0), ("CCDD", 0, 0), ("EEFF", 0, 0)])), 0);
    assert!(!board(&[("AABB", 0, 0)]).admits(code("CCC")));
    assert!(!Board::new(sized(4, 6, Repeats::InGuesses)).admits(code("AABC")));
}

#[test]
fn a_correction_changes_one_turn() {
    let mut played = board(&[("AABB", 1, 0), ("ACDD", 0, 1)]);
    for number in [0, 3] {
        assert_eq!(played.correct(number, feedback(0, 0)), Err(BoardError::NoSuchTurn(number)));
    }
    assert!(matches!(played.correct(1, feedback(3, 2)), Err(BoardError::Feedback(_))));
    played.correct(2, feedback(2, 0)).unwrap();
    assert_eq!(played, board(&[("AABB", 1, 0), ("ACDD", 2, 0)]));
}

#[test]
fn a_correction_to_a_win_ends_the_game_unless_a_later_turn_denies_it() {
    let before = board(&[("AABB", 0, 4), ("AAAA", 2, 0), ("ABCD", 1, 1)]);
    let mut played = before.clone();
    assert_eq!(played.correct(2, feedback(4, 0)), Err(BoardError::EarlyWin { turn: 2, later: 3 }));
    assert_eq!(played, before);
    played.correct(1, feedback(4, 0)).unwrap();
    assert!(played.is_solved());
    assert_eq!(played, board(&[("AABB", 4, 0)]));
}

#[test]
fn a_turn_is_found_by_its_number() {
    let played = board(&[("AABB", 1, 0), ("ACDD", 0, 1)]);
    let guesses = [0, 1, 2, 3].map(|number| played.turn(number).map(|turn| turn.guess()));
    assert_eq!(guesses, [None, Some(guess("AABB")), Some(guess("ACDD")), None]);
}

#[test]
fn only_an_all_black_turn_is_a_win() {
    let played = board(&[("BADC", 0, 4), ("ABCC", 3, 0), ("ABCD", 4, 0)]);
    assert!(played.turns().map(|turn| turn.is_win()).eq([false, false, true]));
}
