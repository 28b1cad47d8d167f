//! Finding the symmetries of a position, by trying orders of the pegs against its codes.

use std::cell::Cell;

use crate::game::{ByColour, Colour, ColourSet, MAX_PEGS};
use crate::solver::MAX_CODES;
use crate::solver::engine::{Job, Position, Work, costs};

/// The most permutations of pegs that are tried, and the most that are composed.
const MAX_MAPPINGS: usize = 720;

type PegOrder = [u8; MAX_PEGS];
/// How many codes have one colour at each peg.
type Profile = [u32; MAX_PEGS];

/// Peg `p` of the image takes the colour of peg `from[p]`, renamed by `colours`.
#[derive(Clone, Copy)]
pub(super) struct Mapping {
    from: PegOrder,
    colours: ByColour<Colour>,
}

impl Mapping {
    pub fn identity() -> Self {
        Self { from: std::array::from_fn(|peg| peg as u8), colours: ByColour::new(|colour| colour) }
    }

    #[inline]
    pub fn apply(&self, row: &[Colour]) -> impl Iterator<Item = Colour> {
        self.from[..row.len()].iter().map(|&peg| self.colours[row[usize::from(peg)]])
    }

    fn order_then(&self, next: &Self) -> PegOrder {
        next.from.map(|peg| self.from[usize::from(peg)])
    }
}

pub(super) struct Finder {
    pegs: usize,
    fresh: ColourSet,
    /// The codes end to end.
    rows: Vec<Colour>,
    /// The [`Finder::rank`] of each code, lowest first.
    ranks: Vec<u64>,
    profiles: Vec<Profile>,
    /// Equal for any two pegs that a symmetry exchanges.
    signatures: [u64; MAX_PEGS],
    /// Equal for pegs that are known to swap with no change of colours.
    kinds: PegOrder,
    pub generators: Vec<Mapping>,
    pub mappings: Vec<Mapping>,
    /// Both the orders still to be tried and the mappings to be composed are held to this.
    room: usize,
    tried: usize,
    pub work: Cell<Work>,
}

impl Finder {
    pub fn new(job: &Job, position: Position<'_>) -> Self {
        let pegs = job.rules.pegs();
        let mut profiles = vec![[0; MAX_PEGS]; job.rules.colours()];
        let mut rows = Vec::with_capacity(pegs * position.len());
        position.codes.iter().for_each(|&id| rows.extend(job.code(id).iter()));
        for row in rows.chunks_exact(pegs) {
            row.iter().enumerate().for_each(|(peg, colour)| profiles[colour.index()][peg] += 1);
        }
        // No code has this colour at this peg, so the count is free to mark them as like no other.
        if let Some((peg, colour)) = job.scope.pinned() {
            profiles[colour.index()][peg] = u32::MAX;
        }
        let mut signatures = [0_u64; MAX_PEGS];
        for profile in &profiles {
            for (signature, &count) in signatures[..pegs].iter_mut().zip(profile) {
                *signature = signature.wrapping_add(u64::from(count).wrapping_pow(3));
            }
        }
        let mut finder = Self {
            pegs,
            fresh: position.fresh,
            rows,
            ranks: Vec::new(),
            profiles,
            signatures,
            kinds: Mapping::identity().from,
            generators: Vec::new(),
            mappings: vec![Mapping::identity()],
            room: MAX_MAPPINGS.min(8 * position.len()),
            tried: 0,
            work: Cell::new(
                costs::PROFILE_COLOUR * job.rules.colours() as Work
                    + costs::MAP_PEG * (pegs * position.len()) as Work,
            ),
        };
        finder.ranks = finder.codes().map(|row| finder.rank(row.iter().copied())).collect();
        finder.ranks.sort_unstable();
        finder
    }

    fn spend(&self, work: Work) {
        self.work.set(self.work.get() + work);
    }

    fn codes(&self) -> impl Iterator<Item = &[Colour]> {
        self.rows.chunks_exact(self.pegs)
    }

    /// The row as a number, with colours for digits. It is exact: forbidding repeats divides the
    /// number of rows by less than e¹⁶, so in a game that can be listed it is below 2²⁵ ×
    /// `MAX_CODES`.
    #[inline]
    fn rank(&self, row: impl Iterator<Item = Colour>) -> u64 {
        const { assert!(MAX_PEGS <= 16 && (MAX_CODES as u64) < u64::MAX >> 25) };
        row.fold(0, |rank, colour| rank * self.profiles.len() as u64 + colour.index() as u64)
    }

    /// Whether `mapping` takes the codes onto themselves. It is one-to-one, so it is enough that it
    /// takes each code to a code.
    fn keeps_codes(&self, mapping: &Mapping) -> bool {
        self.has_every_row()
            || self.codes().all(|row| {
                self.spend(costs::MAP_PEG * self.pegs as Work);
                self.ranks.binary_search(&self.rank(mapping.apply(row))).is_ok()
            })
    }

    /// Whether the position has every row, so that any mapping keeps it. That is the start of most
    /// games, where a check would cost most.
    fn has_every_row(&self) -> bool {
        self.ranks.len() as u128 == (self.profiles.len() as u128).pow(self.pegs as u32)
    }

    /// For each colour, those that it can be swapped with, itself included.
    pub fn alike_colours(&self) -> ByColour<ColourSet> {
        let mut alike = ByColour::new(ColourSet::only);
        let mut unsorted = ColourSet::first(self.profiles.len());
        while let Some(first) = unsorted.iter().next() {
            let class: ColourSet =
                unsorted.iter().filter(|&other| self.can_swap(first, other)).collect();
            class.iter().for_each(|colour| alike[colour] = class);
            unsorted = unsorted.without(class);
        }
        alike
    }

    fn can_swap(&self, a: Colour, b: Colour) -> bool {
        if a == b || self.fresh.contains(a) && self.fresh.contains(b) {
            return true;
        }
        let profile = &self.profiles[a.index()];
        *profile == self.profiles[b.index()]
            && (*profile == Profile::default() || {
                let mut swap = Mapping::identity();
                (swap.colours[a], swap.colours[b]) = (b, a);
                self.keeps_codes(&swap)
            })
    }

    /// Finds the orders of the pegs that give a symmetry. Swaps of two pegs come first, since with
    /// many pegs there is no time for every order.
    pub fn find_mappings(&mut self) {
        for (a, b) in (0..self.pegs).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if self.signatures[a] == self.signatures[b] {
                let mut from = Mapping::identity().from;
                from.swap(a, b);
                if self.try_order(from) && self.profiles.iter().all(|counts| counts[a] == counts[b])
                {
                    self.kinds[b] = self.kinds[a];
                }
            }
        }
        // One pair of pegs that look alike allows no other order.
        if self.tried > 1 {
            self.try_orders(Mapping::identity().from, 0);
        }
    }

    /// Tries each order that keeps the first `fixed` pegs of `from`.
    fn try_orders(&mut self, mut from: PegOrder, fixed: usize) {
        if fixed == self.pegs {
            self.try_order(from);
            return;
        }
        for peg in fixed..self.pegs {
            from.swap(fixed, peg);
            if self.tried < self.room
                && self.signatures[usize::from(from[fixed])] == self.signatures[fixed]
            {
                self.try_orders(from, fixed + 1);
            }
        }
    }

    /// Adds the symmetry that has this order of the pegs, if there is a new one, and says whether
    /// there was.
    fn try_order(&mut self, from: PegOrder) -> bool {
        self.tried += 1;
        if !self.has_order(from)
            && let Some(mapping) = self.match_colours(from)
            && (self.follows_from_swaps(from) || self.keeps_codes(&mapping))
        {
            self.add_generator(mapping);
            return true;
        }
        false
    }

    /// Whether `from` only exchanges pegs that are known to swap freely. Such an order renames no
    /// colour, and needs no check. That matters since seven like pegs have more orders than there
    /// is room to compose, and each check reads every code.
    fn follows_from_swaps(&self, from: PegOrder) -> bool {
        from.map(|peg| self.kinds[usize::from(peg)]) == self.kinds
    }

    fn has_order(&self, from: PegOrder) -> bool {
        let found = self.mappings.iter().position(|mapping| mapping.from == from);
        self.spend(costs::FIND_ORDER + found.unwrap_or(self.mappings.len()) as Work / 2);
        found.is_some()
    }

    /// Renames each colour to the first that has its profile, once the pegs have moved. There is
    /// none for a pinned colour whose peg has moved.
    fn match_colours(&self, from: PegOrder) -> Option<Mapping> {
        let mut mapping = Mapping { from, ..Mapping::identity() };
        let mut free = ColourSet::first(self.profiles.len());
        for (profile, colour) in self.profiles.iter().zip(free.iter()) {
            let name = &mut mapping.colours[colour];
            let moved = from.map(|peg| profile[usize::from(peg)]);
            *name = free.iter().find(|colour| self.profiles[colour.index()] == moved)?;
            free = free.without(ColourSet::only(*name));
        }
        Some(mapping)
    }

    /// Adds a symmetry, and its products with the others while there is room.
    fn add_generator(&mut self, generator: Mapping) {
        self.generators.push(generator);
        self.mappings.push(generator);
        let mut next = 1;
        while next < self.mappings.len() && self.mappings.len() < self.room {
            let first = self.mappings[next];
            for second in &self.generators {
                let from = first.order_then(second);
                if !self.has_order(from) {
                    let colours = ByColour::new(|colour| second.colours[first.colours[colour]]);
                    self.mappings.push(Mapping { from, colours });
                }
            }
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Guess, Rules};
    use crate::solver::engine::Budget;

    #[test]
    fn like_pegs_take_few_checks_and_give_true_symmetries() {
        let rules = Rules::builder().pegs(7).colours(4).build().unwrap();
        let played = Guess::from_indices([0; 7]).unwrap();
        let codes = rules.codes().filter(|code| code.score(played).unwrap().black() == 2);
        let job = Job::of_codes(rules, codes, Budget::new(None));
        let mut finder = Finder::new(&job, job.start());
        finder.find_mappings();

        let one_check = costs::MAP_PEG * finder.rows.len() as Work;
        let checks = finder.work.get() / one_check;
        assert!(checks < 50, "{checks}");
        assert!(finder.mappings.len() >= MAX_MAPPINGS);
        assert!(finder.mappings.iter().all(|mapping| finder.keeps_codes(mapping)));
    }

    #[test]
    fn one_missing_row_is_enough_to_break_a_symmetry() {
        let rules = Rules::builder().pegs(2).colours(2).build().unwrap();
        let swap =
            Mapping { from: std::array::from_fn(|peg| peg as u8 ^ 1), ..Mapping::identity() };
        // The second code is RG, whose image is GR.
        for (missing, is_kept) in [(None, true), (rules.codes().nth(1), false)] {
            let codes = rules.codes().filter(|&code| Some(code) != missing);
            let job = Job::of_codes(rules, codes, Budget::new(None));
            assert_eq!(Finder::new(&job, job.start()).keeps_codes(&swap), is_kept);
        }
    }
}
