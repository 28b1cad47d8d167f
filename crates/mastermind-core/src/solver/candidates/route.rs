//! The ways through the tree of the exact search: all of it, or one path that tells its size.

use crate::game::Rng;
use crate::solver::engine::Work;
use crate::vector::set_bits;

/// Which branches of the tree are taken. A set of branches has a bit for each.
pub(super) trait Route {
    /// Those of `branches` that are taken.
    fn any_of(&mut self, branches: u64) -> u64;
    /// Whether to go with a peg, and whether without, if `wanted` of `open` such pegs are right.
    fn either(&mut self, wanted: usize, open: usize) -> (bool, bool);
    /// The steps that one step stands for.
    fn weight(&self) -> Work;
}

/// The whole tree.
pub(super) struct Everywhere;

impl Route for Everywhere {
    fn any_of(&mut self, branches: u64) -> u64 {
        branches
    }

    fn either(&mut self, wanted: usize, open: usize) -> (bool, bool) {
        (true, wanted < open)
    }

    fn weight(&self) -> Work {
        1
    }
}

/// One random branch at each fork, which stands for all the others.
pub(super) struct OnePath {
    pub rng: Rng,
    pub weight: Work,
}

impl Route for OnePath {
    fn any_of(&mut self, branches: u64) -> u64 {
        let count = branches.count_ones().max(1);
        self.weight = self.weight.saturating_mul(count.into());
        set_bits(branches).nth(self.rng.below(count as usize)).map_or(0, |branch| 1 << branch)
    }

    fn either(&mut self, wanted: usize, open: usize) -> (bool, bool) {
        let with = self.rng.below(open) < wanted;
        let chances = if with { wanted } else { open - wanted };
        self.weight = self.weight.saturating_mul(open as Work) / chances as Work;
        (with, !with)
    }

    fn weight(&self) -> Work {
        self.weight
    }
}
