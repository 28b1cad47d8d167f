//! All the codes that fit.

use std::ops::ControlFlow::{Break, Continue};

use super::constraints::{Constraints, Halt};
use super::evidence::Evidence;
use crate::game::{Board, Code};
use crate::solver::engine::{Budget, check_listable, limits};
use crate::solver::{MAX_CODES, SolveError};

/// Every code that `board` admits, lowest first, in a game of any size.
pub(crate) fn possible(board: &Board) -> Result<Vec<Code>, SolveError> {
    let rules = board.rules();
    if let Some(codes) = board.listed_candidates() {
        return match codes.len() {
            0 => Err(SolveError::NoCodeFits),
            1..=MAX_CODES => Ok(codes),
            _ => Err(SolveError::TooManyCodes),
        };
    }
    if board.is_empty() {
        let are_few = rules.code_count() <= MAX_CODES as u128;
        return are_few.then(|| rules.codes().collect()).ok_or(SolveError::TooManyCodes);
    }
    let evidence = Evidence::of(board);
    let budget = Budget::new(None);
    let mut codes = Vec::new();
    let keep = |pegs: &[_]| {
        if codes.len() == MAX_CODES {
            return Break(Halt::Enough);
        }
        codes.push(Code::collect(pegs.iter().copied()));
        Continue(())
    };
    let search = || Constraints::new(&evidence).search(&budget, keep);
    match budget.within(limits::exact_search(rules), search) {
        Break(Halt::Enough) => Err(SolveError::TooManyCodes),
        Break(Halt::OutOfWork) => Err(SolveError::OutOfWork),
        Continue(()) if codes.is_empty() => Err(SolveError::NoCodeFits),
        Continue(()) => {
            codes.sort_unstable();
            Ok(codes)
        }
    }
}

/// Checks that a game is still open, and small enough for every guess to be rated.
pub(crate) fn check_open(board: &Board) -> Result<(), SolveError> {
    if board.is_solved() {
        return Err(SolveError::Solved);
    }
    if board.list().is_some() { Ok(()) } else { check_listable(board.rules()) }
}
