//! An exact search for the codes that fit a board, which lists no others.
//!
//! Hits depend only on how many pegs of each colour a code has, and blacks only on their order.
//! So the search has three stages:
//!
//! 1. It chooses a stock of pegs, within the [`Domains`](super::Domains), that gives every turn its hits, if those are told.
//! 2. It places pegs where the [`Quotas`] leave least choice.
//! 3. It tries every way to fill the last few holes, which is quicker than choosing with care.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::evidence::Evidence;
use super::lanes::{Counts, GROUP_SIZE, Group};
use super::quotas::{Next, Partial, Positions, Quotas};
use super::route::{Everywhere, OnePath, Route};
use crate::game::{ByColour, Code, Colour, ColourSet, MAX_PEGS, Rng, Turn};
use crate::solver::engine::{Budget, Work, costs};
use crate::vector::set_bits;

/// A known stock of this many pegs, or fewer, is left to the last stage.
const LAST_HOLES: usize = 6;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Enough,
    OutOfWork,
}

/// The tables of an exact search. The first [`GROUP_SIZE`] turns steer it, and any more are checked
/// on each code that it finds.
pub(super) struct Constraints<'a> {
    evidence: &'a Evidence,
    group: Group,
    quotas: Quotas,
    /// The live colours. Those that must be there come first, and then the most played, since they
    /// settle most.
    supplies: Vec<Supply>,
    /// Whether it is plain that no code fits.
    is_impossible: bool,
}

/// What one colour may add to the stock, and what those after it may add together.
struct Supply {
    colour: Colour,
    counts: Range<usize>,
    later_pegs: usize,
    later_hits: Counts,
}

impl<'a> Constraints<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        let rules = evidence.rules;
        let group = Group::new(&evidence.turns);
        let none = Counts::default();
        // The quotas would find this again for every stock.
        let mut domains = evidence.domains.clone();
        let misplaced = evidence.turns.iter().filter(|turn| turn.feedback().black() == 0);
        misplaced.for_each(|turn| domains.rule_out_in_place(turn.guess()));

        let supply = |colour| Supply {
            colour,
            counts: domains.counts(colour),
            later_pegs: 0,
            later_hits: none,
        };
        let mut supplies = Vec::from_iter(evidence.domains.live_colours().iter().map(supply));
        supplies.sort_by_cached_key(|supply| {
            Reverse((supply.counts.start > 0, group.hits[supply.colour].distance(&none)))
        });
        let mut pegs = 0;
        let mut hits = none;
        for supply in supplies.iter_mut().rev() {
            supply.later_pegs = pegs;
            supply.later_hits = hits;
            pegs += supply.counts.end - 1;
            hits = hits.plus(&group.hits[supply.colour].at_most(supply.counts.end - 1));
        }
        let has_no_count = |colour| domains.counts(colour).is_empty();
        let is_impossible = evidence.disagrees
            || pegs < rules.pegs()
            || ColourSet::first(rules.colours()).iter().any(has_no_count);
        Self { evidence, group, quotas: Quotas::new(evidence), supplies, is_impossible }
    }

    /// Shows `visit` each code that fits, once.
    pub fn search(
        &self,
        budget: &Budget,
        visit: impl FnMut(&[Colour]) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        // The steps are too small to be reported one by one.
        let allowed = budget.left();
        let mut descent = Descent::new(self, allowed, Everywhere, visit);
        let ended = descent.run();
        let _ = budget.charge(allowed - descent.budget);
        ended
    }

    /// Whether a whole search would very likely take more than `budget`.
    ///
    /// One path down the tree, with each step charged for those that it stands for, costs on
    /// average what the whole tree does (Knuth, 1975). So by Markov's inequality, a search that
    /// would have ended in time is given up at most once in `MARGIN` times.
    pub fn is_hopeless(&self, budget: Work) -> bool {
        const PATHS: Work = 256;
        const MARGIN: Work = 8;
        let path = OnePath { rng: Rng::seeded(0), weight: 1 };
        let allowed = budget.saturating_mul(PATHS * MARGIN);
        let mut descent = Descent::new(self, allowed, path, |_: &[Colour]| Continue(()));
        allowed < Work::MAX
            && (0..PATHS).any(|_| {
                descent.route.weight = 1;
                descent.run().is_break()
            })
    }
}

/// One pass down the tree of the search, by some route.
struct Descent<'a, R, V> {
    constraints: &'a Constraints<'a>,
    budget: Work,
    route: R,
    visit: V,
    /// The pegs of each colour that the first stage chose, and those that the last has left.
    stock: ByColour<u8>,
    unused: ByColour<u8>,
    /// For each hole of the last stage, the colours that may go there.
    choices: [ColourSet; MAX_PEGS],
    pegs: [Colour; MAX_PEGS],
    /// The turns that do not steer. One that rules a code out moves to the front.
    others: Vec<Turn>,
}

impl<'a, R: Route, V: FnMut(&[Colour]) -> ControlFlow<Halt>> Descent<'a, R, V> {
    fn new(constraints: &'a Constraints<'a>, budget: Work, route: R, visit: V) -> Self {
        let others = constraints.evidence.turns.get(GROUP_SIZE..).unwrap_or_default().to_vec();
        let none = ByColour::new(|_| 0);
        let choices = Default::default();
        let pegs = [Colour::BLANK; _];
        Self { constraints, budget, route, visit, stock: none, unused: none, choices, pegs, others }
    }

    fn run(&mut self) -> ControlFlow<Halt> {
        let Constraints { evidence, group, quotas, is_impossible, .. } = self.constraints;
        if *is_impossible {
            Continue(())
        } else if evidence.rules.black_only() {
            self.arrange(quotas.start())
        } else {
            self.choose_stock(0, evidence.rules.pegs(), group.told.hits)
        }
    }

    /// Shares out `left` pegs among the colours from `index` on, so that they earn `hits`.
    fn choose_stock(&mut self, index: usize, left: usize, hits: Counts) -> ControlFlow<Halt> {
        let Constraints { group, quotas, supplies, .. } = self.constraints;
        let Some(Supply { colour, counts, later_pegs, later_hits }) =
            supplies.get(index).filter(|next| left > 0 || next.counts.start > 0)
        else {
            return self.arrange(quotas.start_with(&self.stock));
        };
        let counts = counts.start.max(left.saturating_sub(*later_pegs))..counts.end.min(left + 1);
        self.spend(costs::TRY_COUNT * counts.len() as Work)?;
        let after = |count| {
            hits.after(&group.hits[*colour].at_most(count), &later_hits.at_most(left - count))
        };
        let viable = counts.fold(0, |set, count| set | u64::from(after(count).is_some()) << count);
        for count in set_bits(self.route.any_of(viable)) {
            self.stock[*colour] = count as u8;
            let hits = hits.minus(&group.hits[*colour].at_most(count));
            self.choose_stock(index + 1, left - count, hits)?;
        }
        self.stock[*colour] = 0;
        Continue(())
    }

    /// The second stage: places pegs where the quotas leave least choice.
    fn arrange(&mut self, mut partial: Partial) -> ControlFlow<Halt> {
        let Constraints { evidence, quotas, .. } = self.constraints;
        if !evidence.rules.black_only() && partial.unplaced.count_ones() as usize <= LAST_HOLES {
            return self.finish(&partial);
        }
        loop {
            self.spend(costs::QUOTA_STEP)?;
            match quotas.next(&partial) {
                Next::Abandon => return Continue(()),
                Next::Finish => return self.finish(&partial),
                Next::Close(quota) => quotas.close(&mut partial, quota),
                Next::Branch { position, colour, wanted, open } => {
                    let (with, without) = self.route.either(wanted, open);
                    if with {
                        self.pegs[position] = colour;
                        self.arrange(quotas.with_peg(&partial, position, colour))?;
                    }
                    if !without {
                        return Continue(());
                    }
                    quotas.rule_out(&mut partial, position, colour);
                }
            }
        }
    }

    /// Starts the last stage, by noting which colours may go in each hole that is left.
    fn finish(&mut self, partial: &Partial) -> ControlFlow<Halt> {
        self.spend(costs::QUOTA_STEP)?;
        self.choices = Default::default();
        let mut in_stock = ColourSet::default();
        for &Supply { colour, .. } in &self.constraints.supplies {
            let (count, holes) = partial.room_for(colour);
            if count > 0 {
                self.unused[colour] = count;
                in_stock = in_stock.with(colour);
                set_bits(holes).for_each(|at| self.choices[at] = self.choices[at].with(colour));
            }
        }
        match partial.unplaced {
            0 => self.found(),
            holes => self.fill(holes, in_stock, &Counts(partial.blacks())),
        }
    }

    /// Fills one or more `holes` with the colours `in_stock`, so that they earn `blacks`.
    fn fill(
        &mut self,
        holes: Positions,
        in_stock: ColourSet,
        blacks: &Counts,
    ) -> ControlFlow<Halt> {
        let position = holes.trailing_zeros() as usize % MAX_PEGS;
        let group = &self.constraints.group;
        let holes = holes & (holes - 1);
        let room = Counts([holes.count_ones() as u8; _]);
        let choices = self.route.any_of(self.choices[position].common(in_stock).bits());
        for colour in set_bits(choices).map(Colour::at) {
            self.spend(costs::TRY_PEG)?;
            let Some(blacks) = blacks.after(group.blacks(position, colour), &room) else {
                continue;
            };
            self.pegs[position] = colour;
            if holes == 0 {
                self.found()?;
                continue;
            }
            self.unused[colour] -= 1;
            let others = in_stock.without(ColourSet::only(colour));
            self.fill(holes, if self.unused[colour] > 0 { in_stock } else { others }, &blacks)?;
            self.unused[colour] += 1;
        }
        Continue(())
    }

    /// Reports a whole row, if it also fits the turns that do not steer.
    #[inline(always)]
    fn found(&mut self) -> ControlFlow<Halt> {
        let rules = self.constraints.evidence.rules;
        if !self.others.is_empty() && !self.fits_the_others()? {
            return Continue(());
        }
        (self.visit)(&self.pegs[..rules.pegs()])
    }

    #[inline(never)]
    fn fits_the_others(&mut self) -> ControlFlow<Halt, bool> {
        let rules = self.constraints.evidence.rules;
        let code = Code::collect(self.pegs[..rules.pegs()].iter().copied());
        let broken = self.others.iter().position(|turn| !turn.fits(&code));
        self.spend(costs::MAKE_CODE + costs::SCORE * broken.unwrap_or(self.others.len()) as Work)?;
        if let Some(broken) = broken {
            self.others[..=broken].rotate_right(1);
        }
        Continue(broken.is_none())
    }

    #[inline]
    fn spend(&mut self, work: Work) -> ControlFlow<Halt> {
        self.budget = self.budget.saturating_sub(work.saturating_mul(self.route.weight()));
        if self.budget == 0 { Break(Halt::OutOfWork) } else { Continue(()) }
    }
}
