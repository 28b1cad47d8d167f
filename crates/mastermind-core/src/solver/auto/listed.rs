//! Advice where every guess can be rated against every code.

use super::decision::{Decision, turns_left};
use crate::game::Board;
use crate::solver::engine::{Among, Job, Work, Worker, costs, limits};
use crate::solver::one_step::{Heuristic, Weight};
use crate::solver::optimal::{self, Optimal, Pass};
use crate::solver::{Basis, Objective, SolveError};

/// The passes for a whole strategy. Each costs several times the one before, so little is lost when
/// the limit ends one.
pub(crate) const PLANNING: [Pass; 5] =
    [Pass::of(Some(1)), Pass::of(Some(2)), Pass::of(Some(4)), Pass::of(Some(10)), Pass::of(None)];

/// The passes for advice. That is only the first guess, so they compare more first guesses than
/// later ones.
const ADVISING: [Pass; 6] = [
    Pass::rough(4),
    Pass::narrow(4, 1),
    Pass::narrow(4, 2),
    Pass::narrow(6, 4),
    Pass::narrow(10, 10),
    Pass::of(None),
];

/// The best that the work allows, unless even rating every guess once is beyond it.
pub(super) fn decide(board: &Board, job: &Job) -> Option<Decision> {
    const RATING: Work = limits::LOOKING_AHEAD / 2;
    // Even listing the guesses can take most of the limit.
    if job.least_rating_work() > RATING {
        return None;
    }
    let blocks = Worker::new(job).guesses(job.start()).planes().block_count();
    if blocks as Work * costs::size_parts(job.kernel, job.start().len()) > RATING {
        return None;
    }
    let turns = turns_left(board);
    // So short a list may be all one symmetry class, and then there is nothing to search for.
    if blocks == 1
        && turns.is_none()
        && let Ok(&[guess]) = optimal::class_representatives(job, Among::All).as_deref()
    {
        return Some(Decision { guess, basis: Basis::Proved, objective: Objective::FewestGuesses });
    }
    let rated = most_telling(board, job).ok()?;
    let (searched, finished) = match turns {
        Some(turns) => optimal::search_within(job, turns, &ADVISING),
        None => {
            let ending = optimal::search(job, Optimal::new(), &ADVISING, board.len(), None);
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
