//! The strongest advice that fits a fixed amount of work.
//!
//! It runs on one thread and counts its work, so a board gets the same advice on every machine.
//! The first of these that can decide does:
//!
//! 1. `plain`: no guess need be rated.
//! 2. `listed`: every guess is rated against every code, and the best are searched.
//! 3. `sampled`: some guesses are rated against some of the codes.

mod decision;
mod genetic;
mod listed;
mod plain;
mod sampled;
mod tie;

use std::sync::Arc;

pub(super) use self::listed::PLANNING;
pub(crate) use self::tie::advice_if_as_good;
use super::candidates::Sample;
use super::engine::{Budget, Job, Threads, limits};
use super::own_rows::OwnRows;
use super::{Advice, SolveError};
use crate::game::Board;

/// The most codes that are listed. More are sampled.
pub(crate) const LISTED_CODES: usize = 1 << 18;

/// Chooses the next guess for `board`. `sample` has the codes that it admits, among the caller's
/// `own` rows if there are any.
pub(crate) fn advise(
    board: &Board,
    own: &OwnRows,
    sample: &Sample,
    budget: &Arc<Budget>,
) -> Result<Advice, SolveError> {
    if sample.count == Some(0) {
        return Err(SolveError::NoCodeFits);
    }
    let scope = match sample.is_whole().then(|| own.scope_of(board, sample.codes.clone())) {
        Some(Err(SolveError::TooLarge { .. })) => None,
        scope => scope.transpose()?,
    };
    if let Some(decision) = plain::decide(board, own, sample) {
        return Ok(decision.advice(board, sample));
    }
    let only_opening = plain::only_opening(board, own);
    let job = scope.map(|scope| Job::new(scope, budget.clone(), Threads::ONE));
    if let Some(job) = &job {
        let limit = limits::looking_ahead(board.rules());
        let decision = budget.within(limit, || listed::decide(board, job));
        if budget.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        let decision = only_opening.map(|opening| opening.informed_by(decision)).or(decision);
        if let Some(advice) = decision.map(|decision| decision.advice(board, sample)) {
            return Ok(budget.within(limits::FIGURES, || advice.with_figures(job)));
        }
    }
    let sampled = || sampled::decide(board, sample, job.as_ref().map(Job::scope), budget);
    Ok(only_opening.map_or_else(sampled, Ok)?.advice(board, sample))
}
