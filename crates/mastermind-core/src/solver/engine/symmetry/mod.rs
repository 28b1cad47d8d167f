//! The symmetries of a position: ways to permute pegs and colours that map its codes onto
//! themselves, and the legal guesses too.
//!
//! A symmetry keeps every score, so it maps the parts of a guess onto the parts of that guess's
//! image, and the two are as good as each other by any measure. A guess is skipped only if it has a
//! *lower* image, so the lowest of each symmetry class is always tried. Each symmetry is checked
//! against the codes or composed from ones that were; missing some costs time, never correctness.
//!
//! A blank maps to itself. A caller's own list of guesses is taken to have no symmetry.

mod finder;

use std::cell::OnceCell;
use std::collections::HashSet;

use self::finder::{Finder, Mapping};
use super::{Job, Position, Work, costs};
use crate::game::{ByColour, Colour, ColourSet, Guess, MAX_PEGS};

/// Tells which guesses of a position may be skipped. It finds the symmetries when first asked.
pub(crate) struct Symmetries<'a> {
    job: &'a Job,
    position: Position<'a>,
    group: OnceCell<Option<SymmetryGroup>>,
    /// What it has taken so far.
    pub work: Work,
}

impl<'a> Symmetries<'a> {
    pub fn new(job: &'a Job, position: Position<'a>) -> Self {
        Self { job, position, group: OnceCell::new(), work: 0 }
    }

    /// Whether some symmetry maps `guess` to a lower guess, so that it may be skipped.
    #[inline]
    pub fn has_lower_image(&mut self, guess: impl Iterator<Item = Colour>) -> bool {
        let find = || SymmetryGroup::of(self.job, self.position, &mut self.work);
        let Some(group) = self.group.get_or_init(find) else { return false };
        let mut row = [Colour::at(0); MAX_PEGS];
        let pegs = row.iter_mut().zip(guess).map(|(peg, colour)| *peg = colour).count();
        let row = &row[..pegs];
        group.mappings.iter().any(|mapping| {
            self.work += costs::MAP_GUESS;
            group.lowest_names(mapping.apply(row)).lt(row.iter().copied())
        })
    }

    /// A filter that passes only the first guess that it is shown of each symmetry class. It is
    /// slower than [`Symmetries::has_lower_image`], but follows each symmetry class to its end
    /// however large.
    pub fn first_of_each_class(self) -> impl FnMut(Guess) -> bool {
        let group = SymmetryGroup::of(self.job, self.position, &mut 0);
        let dead = ColourSet::first(self.job.rules.colours())
            .without(self.job.live_colours(self.position));
        let mut seen = HashSet::new();
        move |guess| {
            let Some(group) = &group else { return true };
            let key = |row: &[Colour], mapping: &Mapping| -> Vec<Colour> {
                let names = group.lowest_names(mapping.apply(row));
                names.map(|name| if dead.contains(name) { Colour::BLANK } else { name }).collect()
            };
            let first = key(&Vec::from_iter(guess), &Mapping::identity());
            let is_first = seen.insert(first.clone());
            let mut unmapped = Vec::from_iter(is_first.then_some(first));
            while let Some(row) = unmapped.pop() {
                let images = group.generators.iter().map(|mapping| key(&row, mapping));
                unmapped.extend(images.filter(|image| seen.insert(image.clone())));
            }
            is_first
        }
    }
}

struct SymmetryGroup {
    /// For each colour, those that it can be swapped with, itself included.
    alike: ByColour<ColourSet>,
    /// Colours that no code has, if one may stand for all.
    merged: ColourSet,
    /// One for each order of the pegs that has any, as far as there was room.
    mappings: Vec<Mapping>,
    /// Those of them from which the rest follow.
    generators: Vec<Mapping>,
}

impl SymmetryGroup {
    /// Finds the symmetries of `position`. It is `None` if there are only the swaps of dead and
    /// fresh colours, which the lists of guesses allow for already.
    fn of(job: &Job, position: Position<'_>, work: &mut Work) -> Option<Self> {
        if job.scope.has_own_guesses() {
            return None;
        }
        let live = job.live_colours(position);
        let dead = ColourSet::first(job.rules.colours()).without(live);
        let mut finder = Finder::new(job, position);
        let alike = finder.alike_colours();
        finder.find_mappings();
        *work += finder.work.get();
        let Finder { mappings, generators, .. } = finder;
        let is_alone = |colour: Colour| alike[colour].len() == 1;
        let is_plain = mappings.len() == 1 && live.without(position.fresh).iter().all(is_alone);
        let merged = if job.rules.repeats().in_guesses() { dead } else { ColourSet::default() };
        (!is_plain).then_some(Self { alike, merged, mappings, generators })
    }

    /// Gives each colour of `row`, as it first appears, the lowest free name among those that are
    /// alike.
    #[inline]
    fn lowest_names(&self, row: impl Iterator<Item = Colour>) -> impl Iterator<Item = Colour> {
        let mut names = ByColour::new(|_| Colour::at(0));
        let mut named = ColourSet::default();
        let mut taken = ColourSet::default();
        row.map(move |colour| {
            let lowest = self.alike[colour].without(taken).iter().next().unwrap_or(colour);
            let name = if named.contains(colour) { names[colour] } else { lowest };
            names[colour] = name;
            named = named.with(colour);
            taken = taken.with(name).without(self.merged);
            name
        })
    }
}
