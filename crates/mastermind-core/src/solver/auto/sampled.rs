//! Advice for games that are too large for every guess to be rated against every code.
//!
//! A sample stands for the codes that fit, and a [genetic search](super::genetic) finds a guess
//! that splits it. That search cannot keep to a caller's own guesses, so some of those are rated
//! instead. If no code was found, the nearest is played, and its feedback leads to one.

use std::collections::HashSet;
use std::sync::Arc;

use super::decision::{Decision, turns_left};
use super::genetic::{Aim, GeneticSearch};
use super::listed::most_telling;
use crate::game::{Board, Code, Guess, Rng, Rules};
use crate::solver::candidates::{LocalSearch, Sample};
use crate::solver::engine::{Budget, Job, REPORTED_WORK, Scope, Threads, limits};
use crate::solver::{Basis, Objective, SolveError};

/// When a caller's own lists are too long to rate in full, this many of each are.
const SAMPLED_CODES: usize = 2048;
const SAMPLED_GUESSES: usize = 8192;

/// Chooses a guess from samples. It is not asked on the last turn if a code that fits is known.
pub(super) fn decide(
    board: &Board,
    sample: &Sample,
    scope: Option<&Scope>,
    budget: &Arc<Budget>,
) -> Result<Decision, SolveError> {
    let rules = board.rules();
    let played: HashSet<_> = board.turns().map(|turn| turn.guess()).collect();
    let turns_left = turns_left(board).filter(|&turns| turns <= 2);
    let own_sample = scope.and_then(|scope| scope.sample(SAMPLED_CODES, SAMPLED_GUESSES));
    let (guess, basis) = if let Some(sample) = own_sample {
        (
            most_telling(board, &Job::new(sample, budget.clone(), Threads::ONE))?.guess,
            Basis::Sampled,
        )
    } else if !sample.codes.is_empty() {
        let aim = if turns_left.is_some() { Aim::MostFound } else { Aim::FewestGuesses };
        let search = || GeneticSearch::new(rules, &draw(&sample.codes), aim).run(&played, budget);
        (budget.within(limits::GENETIC_SEARCH, search)?, Basis::Sampled)
    } else if rules.hard() {
        let code = budget.within(limits::HARD_MODE_WALK, || any_code(board, budget))?;
        (code.into(), Basis::Sampled)
    } else {
        let mut guesses = sample.nearest.into_iter().chain(rules.codes()).map(Guess::from);
        let guess = guesses.find(|guess| !played.contains(guess));
        (guess.ok_or(SolveError::OutOfWork)?, Basis::Nearest)
    };

    let found = (turns_left == Some(2) && sample.is_whole()).then(|| parts(rules, sample, guess));
    let objective = match turns_left {
        None => Objective::FewestGuesses,
        Some(turns) if found == Some(sample.codes.len()) => Objective::SureWin { turns },
        Some(turns) => Objective::MostFound { found, turns },
    };
    Ok(Decision { guess, basis, objective })
}

/// A sample of `codes`, in random order.
fn draw(codes: &[Code]) -> Vec<Code> {
    let mut codes = codes.to_vec();
    let mut rng = Rng::seeded(codes.len() as u64);
    for drawn in 0..codes.len().min(Sample::SIZE) {
        let pick = drawn + rng.below(codes.len() - drawn);
        codes.swap(drawn, pick);
    }
    codes.truncate(Sample::SIZE);
    codes
}

/// Any one code that fits, found by local search.
fn any_code(board: &Board, budget: &Budget) -> Result<Code, SolveError> {
    let mut walk = LocalSearch::on(board);
    while walk.fitting().is_empty() && budget.spend(0).is_ok() {
        budget.within(REPORTED_WORK, || walk.seek(1, budget));
    }
    let cause = if budget.is_cancelled() { SolveError::Cancelled } else { SolveError::OutOfWork };
    walk.fitting().first().copied().ok_or(cause)
}

/// The number of parts into which `guess` splits the codes. With two turns left, one code of each
/// can be found.
fn parts(rules: Rules, sample: &Sample, guess: Guess) -> usize {
    sample.codes.iter().map(|code| rules.answer(code, &guess)).collect::<HashSet<_>>().len()
}
