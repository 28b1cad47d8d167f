//! A local search for the codes that fit a board, where the exact search would take too long.
//!
//! A [`MarkovChain`] changes a code a peg or two at a time, and this keeps the codes that it meets.
//! It cannot count them, or show that there are none.

use std::collections::HashSet;

use super::evidence::Evidence;
use super::lanes::GROUP_SIZE;
use super::markov_chain::MarkovChain;
use crate::game::{Board, Code, Guess, Turn};
use crate::solver::engine::{Budget, Work, costs};

/// The turns that are heeded from the start. Others join when a code breaks only them.
const FIRST_TURNS: usize = 4 * GROUP_SIZE;
/// A stretch ends at a code that fits, or after this many legs.
const LEGS_IN_STRETCH: usize = 12;
/// The [heat](MarkovChain::set_heat) after a new code was found, and after each stretch since. A
/// cool walk meets most codes, and a warmer one gets out of a dead end. After the last of these, it
/// starts from the first again.
const HEATS: [usize; 6] = [6, 6, 10, 14, 18, 22];
/// After this many stretches with no new code, the walk moves to a random one.
const PATIENCE: usize = 16 * HEATS.len();

pub(crate) struct LocalSearch {
    chain: MarkovChain,
    /// The turns, of which the chain knows the first `heeded`.
    turns: Vec<Turn>,
    heeded: usize,
    /// The stretches since a new code was found.
    barren: usize,
    met: HashSet<Code>,
    fitting: Vec<Code>,
    /// Codes that do not fit, each with its energy.
    near: Vec<(u32, Code)>,
}

impl LocalSearch {
    pub fn on(board: &Board) -> Self {
        Self::new(&Evidence::of(board))
    }

    pub(super) fn new(evidence: &Evidence) -> Self {
        let turns = evidence.turns.clone();
        let heeded = turns.len().min(FIRST_TURNS);
        let mut chain = MarkovChain::new(evidence);
        chain.heed(&turns[..heeded]);
        let (met, fitting, near) = Default::default();
        Self { chain, turns, heeded, barren: 0, met, fitting, near }
    }

    /// Distinct codes that fit, as they were met.
    pub fn fitting(&self) -> &[Code] {
        &self.fitting
    }

    /// Of the codes that do not fit, the nearest that has not been `played`.
    pub fn nearest(&self, played: &HashSet<Guess>) -> Option<Code> {
        let unplayed = self.near.iter().filter(|(_, code)| !played.contains(&Guess::from(*code)));
        unplayed.min_by_key(|(energy, _)| energy).map(|&(_, code)| code)
    }

    /// Walks on until it has `wanted` codes that fit, or the work runs out.
    pub fn seek(&mut self, wanted: usize, budget: &Budget) {
        while self.fitting.len() < wanted && budget.charge(self.stretch()).is_ok() {}
    }

    /// Walks one stretch, keeps the code that it ends at, and returns the work.
    fn stretch(&mut self) -> Work {
        self.chain.set_heat(HEATS[self.barren % HEATS.len()]);
        let (energy, code, mut work) = self.chain.wander(LEGS_IN_STRETCH);
        work += costs::KEEP_CODE;
        self.barren += 1;
        if self.barren.is_multiple_of(PATIENCE) {
            self.chain.restart();
        }
        if energy > 0 {
            self.near.push((energy, code));
            return work;
        }

        let unheeded = &mut self.turns[self.heeded..];
        work += costs::SCORE * unheeded.len() as Work;
        if let Some(broken) = unheeded.iter().position(|turn| !turn.fits(&code)) {
            unheeded.swap(0, broken);
            self.heeded += 1;
            self.chain.heed(&self.turns[..self.heeded]);
            work += costs::HEED_TURN * self.heeded as Work;
            // Energies from fewer turns cannot be compared with those to come.
            self.near.clear();
        } else if self.met.insert(code) {
            self.fitting.push(code);
            self.barren = 0;
        }
        work
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Repeats, Rng, Rules};

    /// Small games under every rule. The longest boards have turns that are not heeded at first.
    #[test]
    fn a_walk_meets_every_code_that_fits_and_no_other() {
        let mut rng = Rng::seeded(1);
        for case in 0..96 {
            let (pegs, colours, turns) = [(4, 5, 4), (5, 9, 3 * FIRST_TURNS)][case / 48];
            let rules = Rules::builder().pegs(pegs).colours(colours).unlimited_turns();
            let rules =
                rules.repeats([Repeats::Allowed, Repeats::InGuesses, Repeats::Never][case % 3]);
            let rules = rules.blanks(case & 1 > 0).black_only(case & 2 > 0);
            let rules = rules.no_leading_zero(case & 4 > 0).build().unwrap();
            let mut board = Board::new(rules);
            let secret = rng.code(rules);
            // The turns that are heeded first are the last, so let those tell little.
            let mut guesses: Vec<_> = (0..turns).map(|_| rng.guess(rules)).collect();
            guesses.sort_by_key(|guess| std::cmp::Reverse(secret.answer(guess)));
            guesses
                .into_iter()
                .for_each(|guess| board.record(guess, rules.answer(&secret, &guess)));

            let codes: Vec<_> = rules.codes().filter(|&code| board.admits(code)).collect();
            let mut walk = LocalSearch::on(&board);
            let budget = Budget::new(None);
            budget.within(1_000_000_000, || walk.seek(codes.len(), &budget));
            walk.fitting.sort_unstable();
            assert_eq!(walk.fitting(), codes, "{board:?}");
        }
    }
}
