//! Advice for games that are too large for every guess to be rated against every code.
//!
//! A sample stands for the codes that fit. It comes from the census if they were counted, and
//! otherwise from a [`Walk`]. The guess is then [bred](super::breed) to split that sample.

use std::collections::HashSet;

use super::breed::{Aim, Breeder};
use crate::game::{Board, Code, Dice, Guess, Rules};
use crate::solver::candidates::{Census, Walk};
use crate::solver::engine::{Effort, Stopped, Watcher, Work};
use crate::solver::{Advice, Basis, Objective, SolveError};

/// The most codes in a sample. With fewer, a guess is bred to suit the accidents of the sample.
const SAMPLE: usize = 4096;
/// What a walk may take.
const WALK_BUDGET: Work = 150_000_000;
/// What it may take to find one code in hard mode, where no other guess is legal.
const HARD_MODE_BUDGET: Work = 100 * WALK_BUDGET;
/// The watcher is called after this much work.
const LOT: Work = 2_000_000;

pub(super) fn advise(
    board: &Board,
    census: &Census,
    watcher: Option<&Watcher>,
) -> Result<Advice, SolveError> {
    let (rules, effort) = (board.rules(), Effort::new(watcher.cloned(), Work::MAX));
    let advice = |guess, basis| Advice::new(board, guess, census.count, basis);
    let played: HashSet<_> = board.turns().map(|turn| turn.guess()).collect();
    let turns_left = board.turns_left();
    let most_found = |found, turns| Objective::MostFound { found, turns };

    let mut codes = draw(&census.codes);
    if census.count.is_none() {
        let wanted = if turns_left == Some(1) { 1 } else { SAMPLE };
        let walk = walk(board, wanted, rules.hard() && codes.is_empty(), &effort)?;
        // An unfinished census has seen one corner of the game, so it serves only as a last resort.
        if !walk.fitting().is_empty() {
            codes = walk.fitting().to_vec();
        } else if codes.is_empty() {
            let unplayed = |code: &Code| !played.contains(&Guess::from(*code));
            let nearest = walk.nearest(&played).or_else(|| rules.codes().find(unplayed));
            let nearest = nearest.filter(|_| !rules.hard()).ok_or(SolveError::OutOfWork)?;
            let advice = advice(nearest.into(), Basis::Nearest);
            return Ok(match turns_left {
                Some(turns @ (1 | 2)) => advice.aiming_at(most_found(None, turns)),
                _ => advice,
            });
        }
    }

    let &first = codes.first().ok_or(SolveError::NoCodeFits)?;
    let breed = |aim| Breeder::new(rules, &codes, aim).breed(&played, &effort);
    Ok(match turns_left {
        // Each code that fits wins for one secret, and no other guess wins for any.
        Some(1) => advice(first.into(), Basis::Proved).aiming_at(most_found(Some(1), 1)),
        Some(2) => {
            let guess = breed(Aim::MostFound)?;
            let found = census.is_whole().then(|| parts(rules, &census.codes, guess));
            let is_sure = found == Some(census.codes.len());
            let objective = if is_sure { Objective::SureWin } else { most_found(found, 2) };
            advice(guess, Basis::Sampled).aiming_at(objective)
        }
        _ => advice(breed(Aim::FewestGuesses)?, Basis::Sampled),
    })
}

/// A sample of `codes`, in random order.
fn draw(codes: &[Code]) -> Vec<Code> {
    let (mut codes, mut dice) = (codes.to_vec(), Dice::seeded(codes.len() as u64));
    for drawn in 0..codes.len().min(SAMPLE) {
        let pick = drawn + dice.roll(codes.len() - drawn);
        codes.swap(drawn, pick);
    }
    codes.truncate(SAMPLE);
    codes
}

/// Walks until it has met the codes that are `wanted`, or the work runs out.
fn walk(board: &Board, wanted: usize, needs_one: bool, effort: &Effort) -> Result<Walk, Stopped> {
    let (mut walk, mut spent, mut reported) = (Walk::on(board), 0, 0);
    while match walk.fitting().len() {
        0 if needs_one => spent < HARD_MODE_BUDGET,
        found => found < wanted && spent < WALK_BUDGET,
    } {
        spent += walk.advance();
        if spent >= reported + LOT {
            effort.spend(spent - reported)?;
            reported = spent;
        }
    }
    Ok(walk)
}

/// With two turns left, one code of each part can be found.
fn parts(rules: Rules, codes: &[Code], guess: Guess) -> usize {
    codes.iter().map(|code| rules.answer(code, &guess)).collect::<HashSet<_>>().len()
}
