//! The symmetries of a position: ways to permute pegs and colours that map its codes onto
//! themselves.
//!
//! A symmetry keeps every score, so it maps the parts of a guess onto the parts of that guess's
//! image, and the two cost the same. A guess is skipped only if it has a *lower* image, so the
//! lowest of each family is always tried. Each symmetry is checked against the codes or composed
//! from ones that were; missing some costs time, never correctness.

use std::cell::{Cell, OnceCell};

use crate::game::{Colour, ColourSet, MAX_COLOURS, MAX_PEGS};
use crate::solver::engine::effort::Work;
use crate::solver::engine::job::{Job, Position};

/// The most permutations of pegs that are tried, and the most that are composed.
const MAX_MAPPINGS: usize = 720;

type PegOrder = [u8; MAX_PEGS];
/// How many codes have one colour at each peg.
type Profile = [u32; MAX_PEGS];

/// Peg `p` of the image takes the colour of peg `from[p]`, renamed by `colours`.
#[derive(Clone, Copy)]
struct Mapping {
    from: PegOrder,
    colours: [Colour; MAX_COLOURS],
}

impl Mapping {
    fn identity() -> Self {
        Self {
            from: std::array::from_fn(|peg| peg as u8),
            colours: std::array::from_fn(Colour::at),
        }
    }

    #[inline]
    fn apply(&self, row: &[Colour]) -> impl Iterator<Item = Colour> {
        self.from[..row.len()].iter().map(|&peg| self.rename(row[usize::from(peg)]))
    }

    #[inline]
    fn rename(&self, colour: Colour) -> Colour {
        self.colours[colour.index() % MAX_COLOURS]
    }

    fn order_then(&self, next: &Self) -> PegOrder {
        next.from.map(|peg| self.from[usize::from(peg) % MAX_PEGS])
    }
}

/// Tells which guesses of a position may be skipped. It finds the symmetries when first asked.
pub(super) struct Sieve<'a> {
    job: &'a Job,
    position: Position<'a>,
    symmetry: OnceCell<Option<Symmetry>>,
    /// What it has taken so far.
    pub work: Work,
}

impl<'a> Sieve<'a> {
    pub fn new(job: &'a Job, position: Position<'a>) -> Self {
        Self { job, position, symmetry: OnceCell::new(), work: 0 }
    }

    #[inline]
    pub fn has_lower_image(&mut self, guess: impl Iterator<Item = Colour>) -> bool {
        let find = || Symmetry::of(self.job, self.position, &mut self.work);
        let Some(symmetry) = self.symmetry.get_or_init(find) else { return false };
        let mut row = [Colour::at(0); MAX_PEGS];
        let pegs = row.iter_mut().zip(guess).map(|(peg, colour)| *peg = colour).count();
        let row = &row[..pegs];
        symmetry.mappings.iter().any(|mapping| {
            self.work += 8;
            symmetry.can_rename_below(mapping.apply(row), row)
        })
    }
}

struct Symmetry {
    /// For each colour, those that it can be swapped with, itself included.
    alike: [ColourSet; MAX_COLOURS],
    /// Colours that no code has, if one may stand for all.
    merged: ColourSet,
    /// One for each order of the pegs that has any.
    mappings: Vec<Mapping>,
}

impl Symmetry {
    /// `None` if there are only the swaps of dead and fresh colours, which the lists of guesses
    /// allow for already.
    fn of(job: &Job, position: Position<'_>, work: &mut Work) -> Option<Self> {
        let live = job.live_colours(position);
        let dead = ColourSet::first(job.rules.colours()).without(live);
        let mut finder = Finder::new(job, position);
        let alike = finder.alike_colours();
        finder.find_mappings();
        *work += finder.work.get();
        let is_alone = |colour: Colour| alike[colour.index()].len() == 1;
        let is_plain =
            finder.mappings.len() == 1 && live.without(position.unplayed).iter().all(is_alone);
        let merged = if job.rules.repeats().in_guesses() { dead } else { ColourSet::default() };
        (!is_plain).then_some(Self { alike, merged, mappings: finder.mappings })
    }

    /// Gives each colour of `image`, as it first appears, the lowest free name among those that
    /// are alike, and compares the result with `row`.
    #[inline]
    fn can_rename_below(&self, image: impl Iterator<Item = Colour>, row: &[Colour]) -> bool {
        let mut names = [Colour::at(0); MAX_COLOURS];
        let (mut named, mut taken) = (ColourSet::default(), ColourSet::default());
        for (colour, &peg) in image.zip(row) {
            let index = colour.index() % MAX_COLOURS;
            let lowest = self.alike[index].without(taken).iter().next().unwrap_or(colour);
            let name = if named.contains(colour) { names[index] } else { lowest };
            if name != peg {
                return name < peg;
            }
            names[index] = name;
            named = named.with(colour);
            taken = taken.with(name).without(self.merged);
        }
        false
    }
}

struct Finder {
    pegs: usize,
    unplayed: ColourSet,
    /// The codes end to end, lowest first.
    rows: Vec<Colour>,
    /// The [`Finder::rank`] of each code.
    ranks: Vec<u64>,
    profiles: Vec<Profile>,
    /// Equal for any two pegs that a symmetry exchanges.
    signatures: [u64; MAX_PEGS],
    generators: Vec<Mapping>,
    mappings: Vec<Mapping>,
    /// Both the orders still to be tried and the mappings to be composed are held to this.
    room: usize,
    tried: usize,
    work: Cell<Work>,
}

impl Finder {
    fn new(job: &Job, position: Position<'_>) -> Self {
        let pegs = job.rules.pegs();
        let mut profiles = vec![[0; MAX_PEGS]; job.rules.colours()];
        let mut rows = Vec::with_capacity(pegs * position.len());
        position.codes.iter().for_each(|&id| rows.extend(job.code(id).iter()));
        for row in rows.chunks_exact(pegs) {
            row.iter().enumerate().for_each(|(peg, colour)| profiles[colour.index()][peg] += 1);
        }
        let mut signatures = [0_u64; MAX_PEGS];
        for profile in &profiles {
            for (signature, &count) in signatures[..pegs].iter_mut().zip(profile) {
                *signature = signature.wrapping_add(u64::from(count).pow(3));
            }
        }
        let mut finder = Self {
            pegs,
            unplayed: position.unplayed,
            rows,
            ranks: Vec::new(),
            profiles,
            signatures,
            generators: Vec::new(),
            mappings: vec![Mapping::identity()],
            room: MAX_MAPPINGS.min(8 * position.len()),
            tried: 0,
            work: Cell::new((40 * job.rules.colours() + 4 * pegs * position.len()) as Work),
        };
        finder.ranks = finder.codes().map(|row| finder.rank(row.iter().copied())).collect();
        finder
    }

    fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as Work);
    }

    fn codes(&self) -> impl Iterator<Item = &[Colour]> {
        self.rows.chunks_exact(self.pegs)
    }

    /// The row as a number, with colours for digits. It is exact: in a game that can be listed
    /// it stays far below 2⁶⁴.
    #[inline]
    fn rank(&self, row: impl Iterator<Item = Colour>) -> u64 {
        row.fold(0, |rank, colour| rank * self.profiles.len() as u64 + colour.index() as u64)
    }

    /// A mapping is one-to-one, so if it takes each code to a code it takes them onto all.
    fn keeps_codes(&self, mapping: &Mapping) -> bool {
        self.codes().all(|row| {
            self.spend(4 * self.pegs);
            self.ranks.binary_search(&self.rank(mapping.apply(row))).is_ok()
        })
    }

    fn alike_colours(&self) -> [ColourSet; MAX_COLOURS] {
        let mut alike = [ColourSet::default(); MAX_COLOURS];
        let mut unsorted = ColourSet::first(self.profiles.len());
        while let Some(first) = unsorted.iter().next() {
            let class: ColourSet =
                unsorted.iter().filter(|&other| self.can_swap(first, other)).collect();
            class.iter().for_each(|colour| alike[colour.index()] = class);
            unsorted = unsorted.without(class);
        }
        alike
    }

    fn can_swap(&self, a: Colour, b: Colour) -> bool {
        // No feedback has told two unplayed colours apart.
        if a == b || self.unplayed.contains(a) && self.unplayed.contains(b) {
            return true;
        }
        let profile = &self.profiles[a.index()];
        *profile == self.profiles[b.index()]
            && (*profile == Profile::default() || {
                let mut swap = Mapping::identity();
                swap.colours.swap(a.index(), b.index());
                self.keeps_codes(&swap)
            })
    }

    /// Swaps of two pegs come first, since with many pegs there is no time for every order.
    fn find_mappings(&mut self) {
        for (a, b) in (0..self.pegs).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if self.signatures[a] == self.signatures[b] {
                let mut from = Mapping::identity().from;
                from.swap(a, b);
                self.try_order(from);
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
            return self.try_order(from);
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

    fn try_order(&mut self, from: PegOrder) {
        self.tried += 1;
        if !self.has_order(from)
            && let Some(mapping) = self.match_colours(from)
            && self.keeps_codes(&mapping)
        {
            self.add_generator(mapping);
        }
    }

    fn has_order(&self, from: PegOrder) -> bool {
        let found = self.mappings.iter().position(|mapping| mapping.from == from);
        self.spend(10 + found.unwrap_or(self.mappings.len()) / 2);
        found.is_some()
    }

    /// Renames each colour to the first that has its profile, once the pegs have moved.
    fn match_colours(&self, from: PegOrder) -> Option<Mapping> {
        let mut mapping = Mapping { from, ..Mapping::identity() };
        let mut free = ColourSet::first(self.profiles.len());
        for (profile, name) in self.profiles.iter().zip(&mut mapping.colours) {
            let moved = from.map(|peg| profile[usize::from(peg) % MAX_PEGS]);
            *name = free.iter().find(|colour| self.profiles[colour.index()] == moved)?;
            free = free.without(ColourSet::default().with(*name));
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
                    let colours = first.colours.map(|colour| second.rename(colour));
                    self.mappings.push(Mapping { from, colours });
                }
            }
            next += 1;
        }
    }
}
