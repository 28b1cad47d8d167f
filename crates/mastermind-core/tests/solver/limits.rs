//! Work that cannot be done is refused with the reason.

use mastermind_core::solver::{Batch, MAX_CODES, Method, SolveError, Solver, Strategy};
use mastermind_core::{Board, IllegalRow, Preset, Repeats};

use crate::boards::{classic, empty};
use crate::common::{guess, sized};

fn own_rule(board: &Board) -> Result<Strategy, SolveError> {
    Strategy::from_fn(board, |_, codes| codes.first().into())
}

#[test]
fn solved_and_contradictory_boards_are_refused() {
    let solved = classic(&[("AABB", 4, 0)]);
    let contradictory = classic(&[("AABB", 0, 0), ("CCDD", 0, 0), ("EEFF", 0, 0)]);
    for (board, error) in [(solved, SolveError::Solved), (contradictory, SolveError::NoCodeFits)] {
        for &method in Method::ALL {
            assert_eq!(Solver::new(method).advise(&board), Err(error.clone()), "{method}");
            assert_eq!(Solver::new(method).strategy(&board), Err(error.clone()), "{method}");
        }
        assert_eq!(own_rule(&board), Err(error));
    }
}

#[test]
fn an_illegal_opening_is_refused() {
    let error = SolveError::from(IllegalRow::WrongLength { found: 3, needed: 4 });
    for &method in Method::ALL {
        let solver = Solver::new(method).opening(guess("ABC"));
        assert_eq!(solver.advise(&Board::default()), Err(error.clone()), "{method}");
        assert_eq!(solver.strategy(&Board::default()), Err(error.clone()), "{method}");
    }
}

#[test]
fn a_repeated_colour_is_named_by_the_palette() {
    let rules = Preset::Abcdef.rules();
    let palette = Preset::Abcdef.palette();
    let error = Solver::default().opening(guess("ABBC")).advise(&Board::new(rules)).unwrap_err();
    assert!(error.display(&palette).to_string().starts_with("B is repeated"), "{error}");
    assert_eq!(SolveError::Solved.display(&palette).to_string(), "the code has been found");
}

#[test]
fn a_game_that_is_too_large_is_refused_with_the_limit() {
    // The last has few codes, but too many guesses.
    let permutations = Board::new(sized(8, 8, Repeats::InGuesses));
    for (board, rows) in
        [(empty(16, 32), 1 << 80), (empty(11, 4), 1 << 22), (permutations, 1 << 24)]
    {
        let error = SolveError::TooLarge { rows, limit: MAX_CODES as u128 };
        assert!(error.to_string().contains(&MAX_CODES.to_string()), "{error}");
        for &method in Method::ALL {
            assert_eq!(Solver::new(method).strategy(&board), Err(error.clone()), "{method}");
            if method != Method::Auto {
                assert_eq!(Solver::new(method).advise(&board), Err(error.clone()), "{method}");
            }
        }
        assert_eq!(own_rule(&board), Err(error));
    }
}

#[test]
fn codes_are_listed_up_to_the_limit() {
    let listed = |board| Batch::possible(&board).map(|batch| batch.len());
    assert_eq!(listed(empty(7, 8)), Ok(MAX_CODES));
    assert_eq!(listed(empty(11, 4)), Err(SolveError::TooManyCodes));
    let endless = empty(10, 10).rules();
    assert_eq!(Batch::new(endless, endless.codes()), Err(SolveError::TooManyCodes));
}
