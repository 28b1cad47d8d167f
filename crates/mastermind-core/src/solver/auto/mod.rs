//! The strongest advice that fits a fixed amount of work.
//!
//! It runs on one thread and counts its work, so a board gets the same advice on every machine.

mod breed;
mod sample;

use super::candidates::Census;
use super::engine::{Among, Effort, Job, Scope, Threads, Watcher, Work, Worker, costs};
use super::one_step::{Heuristic, Weight};
use super::optimal::{self, Optimal};
use super::own_rows::OwnRows;
use super::{Advice, Basis, Objective, SolveError};
use crate::game::{Board, Code, Guess, Repeats};

/// The most codes that are listed. More are sampled.
pub(crate) const LISTED_CODES: usize = 1 << 18;
/// What searching, or else rating every guess, may take.
pub(super) const BUDGET: Work = 400_000_000;
/// The codes and lists of a game with more rows than this outgrow the processor's caches. Each step
/// then takes longer than it is charged, so the budget is smaller.
const CACHED_ROWS: u128 = 1 << 16;
/// Each pass costs several times the one before, so little is lost when the budget ends one.
pub(super) const PASSES: [Option<usize>; 5] = [Some(1), Some(2), Some(4), Some(10), None];

/// When a caller's own lists are too long to rate in full, this many of each are.
const SAMPLED_CODES: usize = 2048;
const SAMPLED_GUESSES: usize = 8192;

/// A guess, and what can be said of it.
type Choice = (Guess, Basis, Objective);

pub(crate) fn advise(
    board: &Board,
    census: &Census,
    watcher: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    if census.count == Some(0) {
        return Err(SolveError::NoCodeFits);
    }
    let plain = alike_opening(board).or_else(|| plain_choice(board, census.count, &census.codes));
    if let Some((guess, basis, objective)) = plain {
        return Ok(Advice::new(board, guess, census.count, basis).aiming_at(objective));
    }
    if census.is_whole()
        && let Ok(scope) = Scope::of_board(board, census.codes.clone())
        && let Some(advice) = advise_in_full(board, scope, watcher)?
    {
        return Ok(advice);
    }
    sample::advise(board, census, watcher)
}

/// The same for a caller's own secrets or guesses.
pub(super) fn advise_among(
    board: &Board,
    own: &OwnRows,
    watcher: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    let (codes, scope) = match own.scope(board) {
        Ok(scope) => (scope.codes().to_vec(), Some(scope)),
        Err(SolveError::TooLarge { .. }) => (own.possible(board)?, None),
        Err(error) => return Err(error),
    };
    if let Some((guess, basis, objective)) = plain_choice(board, Some(codes.len() as u128), &codes)
    {
        return Ok(Advice::among(&codes, guess, basis).aiming_at(objective));
    }
    let sample = scope.as_ref().and_then(|scope| scope.sample(SAMPLED_CODES, SAMPLED_GUESSES));
    if let Some(scope) = scope
        && let Some(advice) = advise_in_full(board, scope, watcher)?
    {
        return Ok(advice);
    }
    let (guess, objective) = match sample {
        Some(sample) => most_telling(
            &Job::new(sample, Effort::new(watcher.cloned(), Work::MAX), Threads::ONE),
            board,
        )?,
        None => {
            let advice = sample::advise(board, &Census::among(board, &codes), watcher)?;
            (advice.guess(), advice.objective())
        }
    };
    Ok(Advice::among(&codes, guess, Basis::Sampled).aiming_at(objective))
}

/// Where no colour may repeat and nothing sets one apart, every opening is a renaming of the lowest.
fn alike_opening(board: &Board) -> Option<Choice> {
    let rules = board.rules();
    let has_one_pattern = match rules.hard() {
        true => rules.repeats() != Repeats::Allowed,
        false => rules.repeats() == Repeats::Never && !rules.blanks(),
    };
    let are_alike = board.is_empty() && has_one_pattern && !rules.no_leading_zero();
    let lowest = rules.codes().next().filter(|_| are_alike)?;
    Some((lowest.into(), Basis::Proved, Objective::FewestGuesses))
}

/// With one or two codes left, or on the last turn, nothing beats a code that fits.
fn plain_choice(board: &Board, count: Option<u128>, codes: &[Code]) -> Option<Choice> {
    let objective = match (turns_left(board), count) {
        (None, Some(1 | 2)) => Objective::FewestGuesses,
        (Some(turns @ 1), Some(1)) | (Some(turns @ 2..), Some(1 | 2)) => {
            Objective::SureWin { turns }
        }
        (Some(1), _) => Objective::MostFound { found: Some(1), turns: 1 },
        _ => return None,
    };
    Some(((*codes.first()?).into(), Basis::Proved, objective))
}

/// The advice, unless even rating every guess once is beyond the budget.
fn advise_in_full(
    board: &Board,
    scope: Scope,
    watcher: Option<&Watcher>,
) -> Result<Option<Advice>, SolveError> {
    let budget = if board.rules().guess_count() > CACHED_ROWS { BUDGET / 5 * 3 } else { BUDGET };
    let job = Job::new(scope, Effort::new(watcher.cloned(), budget), Threads::ONE);
    let chosen = choose(&job, board);
    if job.effort.is_cancelled() {
        return Err(SolveError::Cancelled);
    }
    job.effort.allow(BUDGET / 4);
    Ok(chosen.map(|(guess, basis, objective)| {
        Advice::among(job.scope().codes(), guess, basis).aiming_at(objective).with_figures(&job)
    }))
}

fn choose(job: &Job, board: &Board) -> Option<Choice> {
    // Even listing the guesses can take most of the budget.
    if job.least_rating_work() > BUDGET / 2 {
        return None;
    }
    let blocks = Worker::new(job).guesses(job.start()).planes().block_count();
    if blocks as Work * costs::size_parts(job.kernel, job.start().len()) > BUDGET / 2 {
        return None;
    }
    let turns = turns_left(board);
    // So short a list may be all one family, and then there is nothing to search for.
    if blocks == 1
        && turns.is_none()
        && let Ok(&[guess]) = optimal::families(job, Among::All).as_deref()
    {
        return Some((guess, Basis::Proved, Objective::FewestGuesses));
    }
    let (rated, unsearched) = most_telling(job, board).ok()?;
    let (searched, finished) = match turns {
        Some(turns) => optimal::search_within(job, turns, &PASSES),
        None => {
            let outcome = optimal::search(job, Optimal::new(), &PASSES, board.len(), None);
            (
                outcome.best.map(|(root, _)| (root.guess(), Objective::FewestGuesses)),
                outcome.finished,
            )
        }
    };
    let basis = if finished { Basis::Proved } else { Basis::Searched };
    Some(searched.map_or((rated, Basis::Rated, unsearched), |(guess, aim)| (guess, basis, aim)))
}

/// The best guess one step ahead. With two turns left one code of each part can be found, so the
/// most parts win most often.
fn most_telling(job: &Job, board: &Board) -> Result<(Guess, Objective), SolveError> {
    let (heuristic, objective) = match turns_left(board) {
        Some(2) => (Heuristic::MostParts, Objective::MostFound { found: None, turns: 2 }),
        _ => (Heuristic::Lightest(Weight::Entropy), Objective::FewestGuesses),
    };
    let heuristic = heuristic.for_codes(job.start().len())?;
    Ok((Worker::new(job).choose(&heuristic, Among::All, job.start())?, objective))
}

/// Advice on a board that is already lost is for play that goes on.
fn turns_left(board: &Board) -> Option<usize> {
    board.turns_left().filter(|&turns| turns > 0)
}
