//! The strongest advice that fits a fixed amount of work.
//!
//! It runs on one thread and counts its work, so a board gets the same advice on every machine.

mod sample;

use super::candidates::{Census, is_listable};
use super::optimal::{self, Optimal};
use super::{Advice, Basis, SolveError};
use crate::game::{Board, Guess};
use crate::kernel::LANES;
use crate::solver::engine::effort::{Effort, Watcher, Work};
use crate::solver::engine::job::Job;
use crate::solver::engine::threads::Threads;
use crate::solver::engine::worker::{Worker, sizes_work};
use crate::solver::one_step::{Among, Heuristic};

/// The most codes that are listed. More are sampled.
pub(crate) const LISTED_CODES: usize = 1 << 18;
/// What searching, or else rating every guess, may take.
pub(in crate::solver) const BUDGET: Work = 400_000_000;

/// Each pass costs several times the one before, so little is lost when the budget ends one.
pub(in crate::solver) const PASSES: [Option<usize>; 5] =
    [Some(1), Some(2), Some(4), Some(10), None];

pub(crate) fn advise(
    board: &Board,
    census: &Census,
    watcher: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    let advice = |guess, basis| Advice::new(board, guess, census.count, basis);
    match *census.codes {
        [] if census.is_whole() => return Err(SolveError::NoCodeFits),
        [lowest] | [lowest, _] if census.is_whole() => {
            return Ok(advice(lowest.into(), Basis::Proved));
        }
        _ => {}
    }
    // On the last turn, only a code that fits can win.
    let among = if board.turns_left() == Some(1) { Among::Possible } else { Among::All };
    if census.is_whole() && is_listable(board.rules()) {
        let job = Job::new(
            board,
            census.codes.clone(),
            Effort::new(watcher.cloned(), BUDGET),
            Threads::ONE,
        );
        let chosen = choose(&job, board, among);
        if job.effort.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        if let Some((guess, basis)) = chosen {
            job.effort.allow(BUDGET / 4);
            return Ok(advice(guess, basis).with_figures(&job));
        }
    }
    sample::advise(board, census, watcher)
}

fn choose(job: &Job, board: &Board, among: Among) -> Option<(Guess, Basis)> {
    let (mut worker, start) = (Worker::new(job), job.start());
    let is_too_many = |blocks: usize| blocks as Work * sizes_work(job, start.len()) > BUDGET / 2;
    // Even listing the guesses can take most of the budget.
    if is_too_many(job.lists.least_len(job.live_colours(start), start.unplayed) / LANES)
        || is_too_many(worker.guesses(start).planes().block_count())
    {
        return None;
    }
    // With two turns left, one code of each part can be found, so the most parts win most often.
    let heuristic =
        if board.turns_left() == Some(2) { Heuristic::MostParts } else { Heuristic::Entropy };
    let rated = (worker.choose(heuristic, among, start).ok()?, Basis::Rated);
    drop(worker);

    let search = |options: Optimal| {
        let outcome = optimal::search(job, options, &PASSES, board.len(), None);
        let basis = if outcome.finished { Basis::Proved } else { Basis::Searched };
        outcome.best.map(|(root, _)| (root.guess(), basis))
    };
    let searched = match board.turns_left() {
        None | Some(0) => search(Optimal::new()),
        Some(left) => {
            let sure_win = search(Optimal::new().max_guesses(board.len() + left));
            sure_win.or_else(|| (left > 2).then(|| search(Optimal::new()))?)
        }
    };
    Some(searched.unwrap_or(rated))
}
