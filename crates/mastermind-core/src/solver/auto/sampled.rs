//! Advice for games that are too large for every guess to be rated against every code.
//!
//! A sample stands for the codes that fit, and a [genetic search](super::breed) finds a guess that
//! splits it. That search cannot keep to a caller's own guesses, so some of those are rated
//! instead. If no code was found, the nearest is played, and its feedback leads to one.

use std::collections::HashSet;
use std::sync::Arc;

use super::breed::{Aim, Breeder};
use super::decision::{Decision, turns_left};
use super::listed::most_telling;
use crate::game::{Board, Code, Guess, Rng, Rules};
use crate::solver::candidates::{Census, Walk};
use crate::solver::engine::{Effort, Job, REPORTED_WORK, Scope, Threads, allowances};
use crate::solver::{Basis, Objective, SolveError};

/// When a caller's own lists are too long to rate in full, this many of each are.
const SAMPLED_CODES: usize = 2048;
const SAMPLED_GUESSES: usize = 8192;

/// Chooses a guess from samples. It is not asked on the last turn if a code that fits is known.
pub(super) fn decide(
    board: &Board,
    census: &Census,
    scope: Option<&Scope>,
    effort: &Arc<Effort>,
) -> Result<Decision, SolveError> {
    let rules = board.rules();
    let played: HashSet<_> = board.turns().map(|turn| turn.guess()).collect();
    let turns_left = turns_left(board).filter(|&turns| turns <= 2);
    let own_sample = scope.and_then(|scope| scope.sample(SAMPLED_CODES, SAMPLED_GUESSES));
    let (guess, basis) = if let Some(sample) = own_sample {
        (
            most_telling(board, &Job::new(sample, effort.clone(), Threads::ONE))?.guess,
            Basis::Sampled,
        )
    } else if !census.codes.is_empty() {
        let aim = if turns_left.is_some() { Aim::MostFound } else { Aim::FewestGuesses };
        let breed = || Breeder::new(rules, &draw(&census.codes), aim).breed(&played, effort);
        (effort.within(allowances::BREEDING, breed)?, Basis::Sampled)
    } else if rules.hard() {
        let code = effort.within(allowances::HARD_MODE_WALK, || any_code(board, effort))?;
        (code.into(), Basis::Sampled)
    } else {
        let mut guesses = census.nearest.into_iter().chain(rules.codes()).map(Guess::from);
        let guess = guesses.find(|guess| !played.contains(guess));
        (guess.ok_or(SolveError::OutOfWork)?, Basis::Nearest)
    };

    let found = (turns_left == Some(2) && census.is_whole()).then(|| parts(rules, census, guess));
    let objective = match turns_left {
        None => Objective::FewestGuesses,
        Some(turns) if found == Some(census.codes.len()) => Objective::SureWin { turns },
        Some(turns) => Objective::MostFound { found, turns },
    };
    Ok(Decision { guess, basis, objective })
}

/// A sample of `codes`, in random order.
fn draw(codes: &[Code]) -> Vec<Code> {
    let mut codes = codes.to_vec();
    let mut rng = Rng::seeded(codes.len() as u64);
    for drawn in 0..codes.len().min(Census::SAMPLE) {
        let pick = drawn + rng.below(codes.len() - drawn);
        codes.swap(drawn, pick);
    }
    codes.truncate(Census::SAMPLE);
    codes
}

/// Any one code that fits, found by local search.
fn any_code(board: &Board, effort: &Effort) -> Result<Code, SolveError> {
    let mut walk = Walk::on(board);
    while walk.fitting().is_empty() && effort.spend(0).is_ok() {
        effort.within(REPORTED_WORK, || walk.seek(1, effort));
    }
    let cause = if effort.is_cancelled() { SolveError::Cancelled } else { SolveError::OutOfWork };
    walk.fitting().first().copied().ok_or(cause)
}

/// The number of parts into which `guess` splits the codes. With two turns left, one code of each
/// can be found.
fn parts(rules: Rules, census: &Census, guess: Guess) -> usize {
    census.codes.iter().map(|code| rules.answer(code, &guess)).collect::<HashSet<_>>().len()
}
