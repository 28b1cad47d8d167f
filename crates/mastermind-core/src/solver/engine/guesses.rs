//! The guesses worth rating in a position, in planes that many positions share.
//!
//! Two kinds of guess are left out. Each splits the codes just as a lower guess does, up to a
//! renaming of colours, so the lowest of the best guesses is always kept.
//!
//! - Colours that no code has are *dead*. They score nothing, like a blank, so of those that the
//!   rules allow in a hole only the lowest is listed.
//! - Colours that nothing has told apart are *fresh*. Swapping two maps the codes onto themselves,
//!   so they are taken lowest first.
//!
//! A caller's own list is rated whole.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::{Work, costs};
use crate::game::{ByColour, Colour, ColourSet, Guess, Rules};
use crate::kernel::{LANES, Layout, Plane, Planes};

/// Past either limit, positions share the list of all guesses.
const MAX_LISTS: usize = 4096;
const MAX_BYTES: usize = 48 << 20;

/// What a list depends on, once spare dead colours are dropped and the rest renumbered in order.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ListKey {
    colours: usize,
    /// With the blank.
    dead: ColourSet,
    fresh: ColourSet,
}

impl ListKey {
    /// The recipe that leaves nothing out.
    fn whole(rules: Rules) -> Self {
        Self { colours: rules.colours(), dead: ColourSet::default(), fresh: ColourSet::default() }
    }
}

struct GuessList {
    list_key: ListKey,
    planes: Planes,
    /// The rows end to end, lowest first.
    pegs: Vec<Colour>,
}

impl GuessList {
    fn new(rules: Rules, list_key: ListKey) -> Self {
        let mut pegs = Vec::new();
        Self::extend(rules, list_key, &mut Vec::new(), &mut pegs);
        Self::of_pegs(rules, list_key, pegs)
    }

    fn of_pegs(rules: Rules, list_key: ListKey, pegs: Vec<Colour>) -> Self {
        let layout = Layout::of(rules).with_colours(list_key.colours);
        let mut planes = Planes::new(layout, pegs.len() / rules.pegs());
        for (index, row) in pegs.chunks_exact(rules.pegs()).enumerate() {
            planes.insert(index / LANES, index % LANES, row.iter().copied());
        }
        Self { list_key, planes, pegs }
    }

    /// Adds every row that starts with `row`.
    fn extend(rules: Rules, list_key: ListKey, row: &mut Vec<Colour>, pegs: &mut Vec<Colour>) {
        let used: ColourSet = row.iter().copied().collect();
        let kept = ColourSet::first(list_key.colours).with(Colour::BLANK);
        let mut choices = rules.guess_colours_after(row).common(kept);
        for class in [list_key.dead.common(choices), list_key.fresh.without(used)] {
            choices = choices.without(class.iter().skip(1).collect());
        }
        for colour in choices.iter() {
            row.push(colour);
            if row.len() == rules.pegs() {
                pegs.extend_from_slice(row);
            } else {
                Self::extend(rules, list_key, row, pegs);
            }
            row.pop();
        }
    }

    fn bytes(&self) -> usize {
        self.pegs.len()
            + self.planes.block_count() * self.planes.layout().planes() * size_of::<Plane>()
    }
}

/// The lists built so far: an open-addressed table that is read without locks.
pub(super) struct GuessLists {
    rules: Rules,
    slots: Vec<OnceLock<Box<GuessList>>>,
    bytes: AtomicUsize,
    /// Every legal guess, or else the caller's own.
    all: OnceLock<GuessList>,
}

impl GuessLists {
    pub fn new(rules: Rules) -> Self {
        let slots = (0..MAX_LISTS).map(|_| OnceLock::new()).collect();
        Self { rules, slots, bytes: 0.into(), all: OnceLock::new() }
    }

    /// The guesses for codes that have the `live` colours. Adds any building to `work`.
    pub fn get(&self, live: ColourSet, fresh: ColourSet, work: &mut Work) -> Guesses<'_> {
        let rules = self.rules;
        let all = ColourSet::first(rules.colours());
        // With no leading zero, the first colour is always kept, and so keeps its number. If it is
        // dead, the first hole needs another.
        let needed = if rules.repeats().in_guesses() { 1 } else { rules.pegs() };
        let needed = needed + usize::from(rules.no_leading_zero());
        let kept = live.union(all.without(live).iter().take(needed).collect());
        let mut build = |list_key| self.built(GuessList::new(rules, list_key), work);
        let renumber = |class: ColourSet| -> ColourSet {
            let members = kept.iter().enumerate().filter(|&(_, colour)| class.contains(colour));
            // A class of one colour limits nothing.
            if class.len() < 2 {
                ColourSet::default()
            } else {
                members
                    .map(|(index, _)| Colour::at(index))
                    .collect::<ColourSet>()
                    .union(class.without(all))
            }
        };
        let dead = kept.without(live);
        let list_key = ListKey {
            colours: kept.len(),
            dead: renumber(if rules.blanks() { dead.with(Colour::BLANK) } else { dead }),
            fresh: renumber(fresh.common(live)),
        };
        match self.find(list_key, &mut build) {
            Some(list) => Guesses::new(list, kept),
            None => Guesses::new(self.all.get_or_init(|| build(ListKey::whole(rules))), all),
        }
    }

    /// All of `guesses`, which must be the same in every call.
    pub fn of_own_guesses(&self, guesses: &[Guess], work: &mut Work) -> Guesses<'_> {
        let list = self.all.get_or_init(|| {
            let pegs = guesses.iter().flat_map(|guess| guess.iter()).collect();
            self.built(GuessList::of_pegs(self.rules, ListKey::whole(self.rules), pegs), work)
        });
        Guesses::new(list, ColourSet::first(self.rules.colours()))
    }

    fn built(&self, list: GuessList, work: &mut Work) -> GuessList {
        self.bytes.fetch_add(list.bytes(), Relaxed);
        *work += costs::LIST_PEG * list.pegs.len() as Work;
        list
    }

    /// A lower bound on the length of the list that [`GuessLists::get`] would build. Every row of
    /// live colours is a renaming of the fresh colours in a listed one.
    pub fn least_len(&self, live: ColourSet, fresh: ColourSet) -> usize {
        let rules = self.rules.to_builder().colours(live.len()).build();
        let fresh = fresh.common(live).len() as u128;
        let renamings: u128 = (1..=fresh).rev().take(self.rules.pegs()).product();
        rules.map_or(0, |rules| (rules.guess_count() / renamings) as usize)
    }

    fn find(
        &self,
        list_key: ListKey,
        mut build: impl FnMut(ListKey) -> GuessList,
    ) -> Option<&GuessList> {
        const PROBES: usize = 16;
        let key = list_key.dead.bits() << 31 ^ list_key.fresh.bits();
        let first = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize + list_key.colours;
        for slot in (first..first + PROBES).map(|slot| &self.slots[slot % MAX_LISTS]) {
            if slot.get().is_none() && self.bytes.load(Relaxed) > MAX_BYTES {
                break;
            }
            let list = slot.get_or_init(|| Box::new(build(list_key)));
            if list.list_key == list_key {
                return Some(list);
            }
        }
        None
    }
}

/// The place of a guess in its list. Lower guesses come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GuessId(u32);

impl GuessId {
    pub fn new(block: usize, lane: usize) -> Self {
        Self((block * LANES + lane) as u32)
    }

    pub fn bits(self) -> u32 {
        self.0
    }
}

/// A list, with the renumbering of colours for one position.
#[derive(Clone, Copy)]
pub(crate) struct Guesses<'a> {
    list: &'a GuessList,
    real: ByColour<Colour>,
    listed: ByColour<Colour>,
}

impl<'a> Guesses<'a> {
    fn new(list: &'a GuessList, kept: ColourSet) -> Self {
        let blanks = ByColour::new(|_| Colour::BLANK);
        let mut guesses = Self { list, real: blanks, listed: blanks };
        for (index, colour) in kept.iter().enumerate() {
            guesses.real[Colour::at(index)] = colour;
            guesses.listed[colour] = Colour::at(index);
        }
        guesses
    }

    pub fn planes(&self) -> &'a Planes {
        &self.list.planes
    }

    /// The number that the planes give to a live colour.
    #[inline]
    pub fn listed(&self, colour: Colour) -> Colour {
        self.listed[colour]
    }

    pub fn guess(&self, id: GuessId) -> Guess {
        Guess::collect(self.colours(id))
    }

    #[inline]
    pub fn colours(&self, id: GuessId) -> impl Iterator<Item = Colour> {
        let pegs = self.list.planes.layout().pegs;
        let row = &self.list.pegs[id.0 as usize * pegs..][..pegs];
        row.iter().map(|&colour| self.real[colour])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Repeats;

    #[test]
    fn no_list_is_shorter_than_its_lower_bound() {
        for repeats in [Repeats::Allowed, Repeats::InGuesses, Repeats::Never] {
            let lists = GuessLists::new(Rules::builder().repeats(repeats).build().unwrap());
            for (live, fresh) in (4..=6).flat_map(|l| (0..=6).map(move |u| (l, u))) {
                let live = ColourSet::first(live);
                let fresh = ColourSet::first(fresh);
                let len = lists.get(live, fresh, &mut 0).list.pegs.len() / 4;
                assert!((1..=len).contains(&lists.least_len(live, fresh)), "{repeats} {len}");
            }
        }
    }
}
