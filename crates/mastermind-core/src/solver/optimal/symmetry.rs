//! The symmetries of a position: ways to permute pegs and colours that map its codes onto
//! themselves.
//!
//! A symmetry keeps every score, so it maps the parts of a guess onto the parts of that guess's
//! image, and the two cost the same. A guess is skipped only if it has a *lower* image, so the
//! lowest of each family is always tried. Each symmetry is checked against the codes or composed
//! from ones that were; missing some costs time, never correctness.

use std::collections::HashSet;

use crate::game::{Code, Colour, ColourSet, Guess, MAX_COLOURS, MAX_PEGS};
use crate::solver::job::{Job, Position};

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

    fn apply<'a>(&'a self, row: &'a Guess) -> impl Iterator<Item = Colour> {
        self.from.iter().map_while(|&peg| Some(self.colours[row.get(peg.into())?.index()]))
    }

    fn then(&self, next: &Self) -> Self {
        Self {
            from: next.from.map(|peg| self.from[usize::from(peg)]),
            colours: self.colours.map(|colour| next.colours[colour.index()]),
        }
    }
}

pub(super) struct Symmetry {
    /// For each colour, those that it can be swapped with, itself included.
    alike: [ColourSet; MAX_COLOURS],
    /// Colours that no code has, if one may stand for all.
    merged: ColourSet,
    /// One for each order of the pegs that has any.
    mappings: Vec<Mapping>,
    is_trivial: bool,
}

impl Symmetry {
    pub fn of(job: &Job, position: Position<'_>) -> Self {
        let mut finder = Finder::new(job, position);
        let alike = finder.alike_colours();
        finder.find_mappings();
        let dead = ColourSet::first(job.rules.colours()).without(job.live_colours(position));
        Self {
            is_trivial: finder.mappings.len() == 1 && alike.iter().all(|class| class.len() <= 1),
            alike,
            merged: if job.rules.repeats().in_guesses() { dead } else { ColourSet::default() },
            mappings: finder.mappings,
        }
    }

    pub fn is_trivial(&self) -> bool {
        self.is_trivial
    }

    pub fn has_lower_image(&self, guess: Guess) -> bool {
        self.mappings
            .iter()
            .any(|mapping| self.lowest_renaming(mapping.apply(&guess)).lt(guess.iter()))
    }

    /// Gives each colour, as it first appears, the lowest free name among those that are alike.
    fn lowest_renaming(&self, row: impl Iterator<Item = Colour>) -> impl Iterator<Item = Colour> {
        let mut names = [None; MAX_COLOURS];
        let mut taken = ColourSet::default();
        row.map(move |colour| {
            *names[colour.index()].get_or_insert_with(|| {
                let name = self.alike[colour.index()]
                    .without(taken.without(self.merged))
                    .iter()
                    .next()
                    .unwrap_or(colour);
                taken = taken.with(name);
                name
            })
        })
    }
}

struct Finder<'a> {
    job: &'a Job,
    position: Position<'a>,
    profiles: Vec<Profile>,
    /// Equal for any two pegs that a symmetry exchanges.
    signatures: [u64; MAX_PEGS],
    generators: Vec<Mapping>,
    mappings: Vec<Mapping>,
    known: HashSet<PegOrder>,
    tries_left: usize,
}

impl<'a> Finder<'a> {
    fn new(job: &'a Job, position: Position<'a>) -> Self {
        let mut profiles = vec![[0; MAX_PEGS]; job.rules.colours()];
        for &id in position.codes {
            job.code(id)
                .iter()
                .enumerate()
                .for_each(|(peg, colour)| profiles[colour.index()][peg] += 1);
        }
        let signature = |peg: usize| {
            profiles
                .iter()
                .fold(0_u64, |sum, profile| sum.wrapping_add(u64::from(profile[peg]).pow(3)))
        };
        Self {
            job,
            position,
            signatures: std::array::from_fn(signature),
            profiles,
            generators: Vec::new(),
            mappings: vec![Mapping::identity()],
            known: HashSet::new(),
            tries_left: MAX_MAPPINGS.min(8 * position.len()),
        }
    }

    /// A mapping is one-to-one, so if it takes each code to a code it takes them onto all.
    fn keeps_codes(&self, mapping: &Mapping) -> bool {
        let codes = self.position.codes;
        codes.iter().all(|&id| {
            let image = Code::collect(mapping.apply(&(*self.job.code(id)).into()));
            codes.binary_search_by(|&other| self.job.code(other).cmp(&image)).is_ok()
        })
    }

    fn alike_colours(&self) -> [ColourSet; MAX_COLOURS] {
        let mut alike = [ColourSet::default(); MAX_COLOURS];
        let mut unsorted = ColourSet::first(self.profiles.len());
        while let Some(first) = unsorted.iter().next() {
            let profile = &self.profiles[first.index()];
            let swaps_with_first = |&other: &Colour| {
                self.profiles[other.index()] == *profile
                    && (other == first || *profile == Profile::default() || {
                        let mut swap = Mapping::identity();
                        swap.colours.swap(first.index(), other.index());
                        self.keeps_codes(&swap)
                    })
            };
            let class: ColourSet = unsorted.iter().filter(swaps_with_first).collect();
            class.iter().for_each(|colour| alike[colour.index()] = class);
            unsorted = unsorted.without(class);
        }
        alike
    }

    /// Swaps of two pegs come first, since with many pegs there is no time for every order.
    fn find_mappings(&mut self) {
        let pegs = self.job.rules.pegs();
        for (a, b) in (0..pegs).flat_map(|b| (0..b).map(move |a| (a, b))) {
            if self.signatures[a] == self.signatures[b] {
                let mut from = Mapping::identity().from;
                from.swap(a, b);
                self.try_order(from);
            }
        }
        if !self.known.is_empty() || self.tries_left < MAX_MAPPINGS.min(8 * self.position.len()) {
            self.try_orders(Mapping::identity().from, 0);
        }
    }

    /// Tries each order that keeps the first `fixed` pegs of `from`.
    fn try_orders(&mut self, mut from: PegOrder, fixed: usize) {
        let pegs = self.job.rules.pegs();
        if fixed == pegs {
            return self.try_order(from);
        }
        for peg in fixed..pegs {
            from.swap(fixed, peg);
            if self.tries_left > 0
                && self.signatures[usize::from(from[fixed])] == self.signatures[fixed]
            {
                self.try_orders(from, fixed + 1);
            }
        }
    }

    fn try_order(&mut self, from: PegOrder) {
        self.tries_left = self.tries_left.saturating_sub(1);
        if from != Mapping::identity().from
            && !self.known.contains(&from)
            && let Some(mapping) =
                self.match_colours(from).filter(|mapping| self.keeps_codes(mapping))
        {
            self.add_generator(mapping);
        }
    }

    /// Renames each colour to the first that has its profile, once the pegs have moved.
    fn match_colours(&self, from: PegOrder) -> Option<Mapping> {
        let mut mapping = Mapping { from, ..Mapping::identity() };
        let mut free = ColourSet::first(self.profiles.len());
        for (profile, name) in self.profiles.iter().zip(&mut mapping.colours) {
            let moved = from.map(|peg| profile[usize::from(peg)]);
            *name = free.iter().find(|colour| self.profiles[colour.index()] == moved)?;
            free = free.without(ColourSet::default().with(*name));
        }
        Some(mapping)
    }

    /// Adds a symmetry, and its products with the others while there is room.
    fn add_generator(&mut self, generator: Mapping) {
        self.known.extend([Mapping::identity().from, generator.from]);
        self.generators.push(generator);
        self.mappings.push(generator);
        let room = MAX_MAPPINGS.min(8 * self.position.len());
        let mut next = 1;
        while next < self.mappings.len() && self.mappings.len() < room {
            for generator in &self.generators {
                let product = self.mappings[next].then(generator);
                if self.known.insert(product.from) {
                    self.mappings.push(product);
                }
            }
            next += 1;
        }
    }
}
