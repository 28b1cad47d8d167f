//! Advice where every guess can be rated against every code.

use super::decision::{Decision, turns_left};
use crate::game::Board;
use crate::solver::engine::{Among, Job, Work, Worker, allowances, costs};
use crate::solver::one_step::{Heuristic, Weight};
use crate::solver::optimal::{self, Optimal, Pass};
use crate::solver::{Basis, Objective, SolveError};

/// Each pass costs several times the one before, so little is lost when the allowance ends one.
///
/// Advice is only the first guess, so each pass compares more of those than it does of the later ones.
pub(crate) const PASSES: [Pass; 5] =
    [narrow(4, 1), narrow(4, 2), narrow(6, 4), narrow(10, 10), Pass::of(None)];

const fn narrow(first_width: usize, width: usize) -> Pass {
    Pass { first_width: Some(first_width), width: Some(width) }
}

/// The best that the work allows, unless even rating every guess once is beyond it.
pub(super) fn decide(board: &Board, job: &Job) -> Option<Decision> {
    const RATING: Work = allowances::LOOKING_AHEAD / 2;
    // Even listing the guesses can take most of the allowance.
    if job.least_rating_work() > RATING {
        return None;
    }
    let blocks = Worker::new(job).guesses(job.start()).planes().block_count();
    if blocks as Work * costs::size_parts(job.kernel, job.start().len()) > RATING {
        return None;
    }
    let turns = turns_left(board);
    // So short a list may be all one family, and then there is nothing to search for.
    if blocks == 1
        && turns.is_none()
        && let Ok(&[guess]) = optimal::families(job, Among::All).as_deref()
    {
        return Some(Decision { guess, basis: Basis::Proved, objective: Objective::FewestGuesses });
    }
    let rated = most_telling(board, job).ok()?;
    let (searched, finished) = match turns {
        Some(turns) => optimal::search_within(job, turns, &PASSES),
        None => {
            let ending = optimal::search(job, Optimal::new(), &PASSES, board.len(), None);
            (ending.best.map(|(root, _)| (root.guess(), Objective::FewestGuesses)), ending.finished)
        }
    };
    let basis = if finished { Basis::Proved } else { Basis::Searched };
    Some(searched.map_or(rated, |(guess, objective)| Decision { guess, basis, objective }))
}

/// The best guess one step ahead. With two turns left one code of each part can be found, so the
/// most parts win most often.
pub(super) fn most_telling(board: &Board, job: &Job) -> Result<Decision, SolveError> {
    let (heuristic, objective) = match turns_left(board) {
        Some(2) => (Heuristic::MostParts, Objective::MostFound { found: None, turns: 2 }),
        _ => (Heuristic::Lightest(Weight::Entropy), Objective::FewestGuesses),
    };
    let heuristic = heuristic.for_codes(job.start().len())?;
    let guess = Worker::new(job).choose(&heuristic, Among::All, job.start())?;
    Ok(Decision { guess, basis: Basis::Rated, objective })
}
