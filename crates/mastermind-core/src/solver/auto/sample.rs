//! Advice for games that are too large for every guess to be rated against every code.
//!
//! A sample from the census stands for the codes that fit, and a guess is [bred](super::breed) to
//! split it. If the census found no code, the nearest is played, and its feedback leads to one.

use std::collections::HashSet;

use super::breed::{Aim, Breeder};
use crate::game::{Board, Code, Dice, Guess, Rules};
use crate::solver::candidates::{Census, Walk};
use crate::solver::engine::{Effort, Watcher, Work};
use crate::solver::{Advice, Basis, Objective, SolveError};

/// What more it may take to find one code in hard mode, where no other guess is legal.
const HARD_MODE_BUDGET: Work = 3_000_000_000;
/// The watcher is called after this much of it.
const LOT: Work = 3_000_000;

/// On the last turn, the caller plays a code of the census if there is one.
pub(super) fn advise(
    board: &Board,
    census: &Census,
    watcher: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    let (rules, effort) = (board.rules(), Effort::new(watcher.cloned(), Work::MAX));
    let played: HashSet<_> = board.turns().map(|turn| turn.guess()).collect();
    let turns_left = board.turns_left().filter(|turns| (1..=2).contains(turns));
    let (guess, basis) = if !census.codes.is_empty() {
        let aim = if turns_left.is_some() { Aim::MostFound } else { Aim::FewestGuesses };
        let sample = draw(&census.codes);
        (Breeder::new(rules, &sample, aim).breed(&played, &effort)?, Basis::Sampled)
    } else if rules.hard() {
        (any_code(board, &effort)?.into(), Basis::Sampled)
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
    Ok(Advice::new(board, guess, census.count, basis).aiming_at(objective))
}

/// A sample of `codes`, in random order.
fn draw(codes: &[Code]) -> Vec<Code> {
    let (mut codes, mut dice) = (codes.to_vec(), Dice::seeded(codes.len() as u64));
    for drawn in 0..codes.len().min(Census::SAMPLE) {
        let pick = drawn + dice.roll(codes.len() - drawn);
        codes.swap(drawn, pick);
    }
    codes.truncate(Census::SAMPLE);
    codes
}

fn any_code(board: &Board, effort: &Effort) -> Result<Code, SolveError> {
    let mut walk = Walk::on(board);
    for _ in 0..HARD_MODE_BUDGET / LOT {
        effort.spend(walk.seek(1, LOT))?;
        if let Some(&code) = walk.fitting().first() {
            return Ok(code);
        }
    }
    Err(SolveError::OutOfWork)
}

/// With two turns left, one code of each part can be found.
fn parts(rules: Rules, census: &Census, guess: Guess) -> usize {
    census.codes.iter().map(|code| rules.answer(code, &guess)).collect::<HashSet<_>>().len()
}
