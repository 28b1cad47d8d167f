//! A genetic search for a good guess, where there are too many to list.
//!
//! The first guesses are codes that fit. Then each generation changes a peg or two of the best so
//! far, and the kernel rates a block of such guesses against a sample of the codes.

use std::collections::HashSet;

use crate::game::{Code, Colour, Guess, Rng, Rules};
use crate::kernel::{Kernel, LANES, Layout, Planes, Probes, Sizes, lane_of_slot};
use crate::solver::engine::{Budget, Stopped, costs};

/// The guesses that the next generation comes from.
const PARENTS: usize = 8;
/// The search ends after this many generations with no better guess.
const PATIENCE: usize = 8;

/// Roughly, the parts into which a good guess splits a few codes, and the bits that it tells of
/// many. The choice of a guess depends little on either.
const LIKELY_PARTS: u32 = 12;
const BITS_IN_A_GUESS: u64 = 3;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    FewestGuesses,
    /// To find the most codes with this guess and one more.
    MostFound,
}

impl Aim {
    /// What it costs to leave a part of `size` codes. A guess that wins leaves none.
    fn cost(self, size: u32) -> u64 {
        let Some(others) = size.checked_sub(1) else { return 0 };
        match self {
            // All but one are lost. Among equals, winning at once is better.
            Self::MostFound => (u64::from(others) << 16) + 1,
            // The guesses that the part will take: one for the first code and two for each other,
            // and more as the part outgrows what one more guess can tell apart.
            Self::FewestGuesses => {
                let doublings = log2(LIKELY_PARTS + others) - log2(LIKELY_PARTS);
                ((2 * u64::from(others) + 1) << 16) + u64::from(size) * doublings / BITS_IN_A_GUESS
            }
        }
    }
}

/// The logarithm to base 2, in units of 2⁻¹⁶. Squaring a number doubles its logarithm, which brings
/// up the next digit.
fn log2(number: u32) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut fraction = u64::from(number) << 30 >> log;
    for _ in 0..16 {
        let square = (fraction * fraction) >> 30;
        let digit = square >> 31;
        log = 2 * log + digit;
        fraction = square >> digit;
    }
    log
}

pub(super) struct GeneticSearch<'a> {
    rules: Rules,
    codes: &'a [Code],
    kernel: Kernel,
    layout: Layout,
    probes: Probes,
    /// The cost of a part of each size. All are whole numbers, so that their sums are exact.
    costs: Vec<f64>,
    sizes: Sizes,
    rng: Rng,
    /// The best guesses so far, the cheapest first.
    parents: Vec<(f64, Guess)>,
}

impl<'a> GeneticSearch<'a> {
    /// Starts a search for a guess that splits `codes`, which stand for all that fit. There is at
    /// least one.
    pub fn new(rules: Rules, codes: &'a [Code], aim: Aim) -> Self {
        let layout = Layout::of(rules);
        let mut probes = Probes::default();
        let mut in_runs: Vec<_> = codes.iter().collect();
        in_runs.sort_unstable_by_key(|code| code.colour_counts());
        probes.load_renamed(layout, in_runs.into_iter(), |colour| colour);
        Self {
            rules,
            codes,
            kernel: Kernel::new(rules.pegs()),
            layout,
            costs: (0..=codes.len() as u32).map(|size| aim.cost(size) as f64).collect(),
            probes,
            sizes: Sizes::default(),
            rng: Rng::seeded(codes.len() as u64),
            parents: Vec::new(),
        }
    }

    /// The best legal guess that the work allows, which is none of those `played`.
    pub fn run(mut self, played: &HashSet<Guess>, budget: &Budget) -> Result<Guess, Stopped> {
        let work = costs::generation(self.kernel, self.codes.len());
        let mut generations = 0..budget.left() / work;
        let first_blocks = if self.rules.hard() { usize::MAX } else { 2 };
        for (codes, _) in self.codes.chunks(LANES).take(first_blocks).zip(&mut generations) {
            self.rate(&codes.iter().map(|&code| code.into()).collect::<Vec<_>>(), played);
            budget.spend(work)?;
        }

        // No guess does better than to win for one code, and to tell all the others apart.
        let perfect = self.costs[1] * (self.codes.len() - 1) as f64;
        let mut stale = 0;
        while !self.rules.hard() && stale < PATIENCE && generations.next().is_some() {
            let best = self.parents[0].0;
            if best <= perfect {
                break;
            }
            let children: Vec<_> = (0..LANES).map(|_| self.child()).collect();
            self.rate(&children, played);
            budget.spend(work)?;
            stale = if self.parents[0].0 < best { 0 } else { stale + 1 };
        }
        Ok(self.parents[0].1)
    }

    /// Keeps the best of a block of guesses as parents. Ties go to the earlier.
    fn rate(&mut self, guesses: &[Guess], played: &HashSet<Guess>) {
        let mut planes = Planes::new(self.layout, LANES);
        let mut sums = [0.0; LANES];
        guesses.iter().enumerate().for_each(|(lane, guess)| planes.insert(0, lane, guess.iter()));
        for block in planes.blocks_from(0) {
            self.kernel.count_sizes(block, &self.probes, &mut self.sizes);
            self.kernel.weigh(&self.sizes, &self.costs, &mut sums);
        }
        for (slot, cost) in sums.into_iter().enumerate() {
            let Some(&guess) = guesses.get(lane_of_slot(slot)) else { continue };
            let rank = self.parents.partition_point(|parent| parent.0 <= cost);
            if rank < PARENTS
                && self.rules.check_guess(guess).is_ok()
                && !played.contains(&guess)
                && self.parents.iter().all(|parent| parent.1 != guess)
            {
                self.parents.insert(rank, (cost, guess));
                self.parents.truncate(PARENTS);
            }
        }
    }

    /// A parent with a change or two. It may break a rule, and is then dropped when it is rated.
    fn child(&mut self) -> Guess {
        let Self { rules, codes, rng, parents, .. } = self;
        let mut pegs: Vec<Colour> = parents[rng.below(parents.len())].1.iter().collect();
        for _ in 0..=rng.below(2) {
            let position = rng.below(pegs.len());
            let other = rng.below(pegs.len());
            let donor = codes[rng.below(codes.len())];
            // A colour that is likely here, or anywhere; one more of its own; any at all; or a
            // swap.
            let colour = match rng.below(5) {
                0 => donor.get(position),
                1 => donor.get(other),
                2 => Some(pegs[other]),
                3 => {
                    let legal = rules.guess_colours_after(&pegs[..position]);
                    legal.iter().nth(rng.below(legal.len().max(1)))
                }
                _ => None,
            };
            let repeats = rules.repeats().in_guesses() || colour == Some(Colour::BLANK);
            match (colour, pegs.iter().position(|&peg| Some(peg) == colour)) {
                (None, _) => pegs.swap(position, other),
                (_, Some(twin)) if !repeats => pegs.swap(position, twin),
                (Some(colour), _) => pegs[position] = colour,
            }
        }
        Guess::collect(pegs)
    }
}
