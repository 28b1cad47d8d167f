//! What a reader knows once told some facts.

use std::hash::{Hash, Hasher};

use super::fact::{Fact, Topic};
use super::pegs::Pegs;
use crate::game::{Colour, ColourSet, MAX_COLOURS, Rules};
use crate::solver::candidates::Domains;

/// A set of facts. It draws only the conclusions that need no saying: a peg has one colour, a
/// colour that is placed is in, and one that is used up is nowhere else. Even a peg with one colour
/// left is not filled until a step says so.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Known {
    pegs: usize,
    colours: usize,
    by_colour: [OfColour; MAX_COLOURS],
}

/// What is known of one colour.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct OfColour {
    allowed: Pegs,
    placed: Pegs,
    least: u8,
    most: u8,
}

impl Known {
    /// Nothing but whether a colour may repeat.
    pub fn blank(rules: Rules) -> Self {
        let most = if rules.repeats().in_codes() { rules.pegs() as u8 } else { 1 };
        let open = OfColour { allowed: Pegs::first(rules.pegs()), most, ..OfColour::default() };
        Self { pegs: rules.pegs(), colours: rules.colours(), by_colour: [open; MAX_COLOURS] }
    }

    pub fn with(&self, facts: &[Fact]) -> Self {
        let mut known = self.clone();
        facts.iter().for_each(|&fact| known.learn(fact));
        known
    }

    pub fn learn(&mut self, fact: Fact) {
        let (colour, topic, is_so) = fact.parts();
        if let (Topic::Place(position), true) = (topic, is_so) {
            let others = self.colours().filter(|&other| other != colour);
            others.for_each(|other| self.by_colour[other.index()].allowed.remove(position));
        }
        let own = &mut self.by_colour[colour.index()];
        match (topic, is_so) {
            (Topic::Place(position), true) => own.placed.insert(position),
            (Topic::Place(position), false) => own.allowed.remove(position),
            (Topic::Copies(count), true) => own.least = own.least.max(count as u8),
            (Topic::Copies(count), false) => own.most = own.most.min(count as u8 - 1),
        }
        own.least = own.least.max(own.placed.len() as u8);
        if own.placed.len() >= own.most.into() {
            own.allowed = own.allowed & own.placed;
        }
    }

    /// Learns `facts`, and returns those that had to be said.
    pub fn absorb(&mut self, mut facts: Vec<Fact>) -> Vec<Fact> {
        facts.sort_by_key(|fact| fact.weight());
        facts.retain(|&fact| {
            let is_news = !self.has(fact);
            self.learn(fact);
            is_news
        });
        facts
    }

    pub fn has(&self, fact: Fact) -> bool {
        let (colour, topic, is_so) = fact.parts();
        let own = self.by_colour[colour.index()];
        match (topic, is_so) {
            (Topic::Place(position), true) => own.placed.contains(position),
            (Topic::Place(position), false) => !own.allowed.contains(position),
            (Topic::Copies(count), true) => usize::from(own.least) >= count,
            (Topic::Copies(count), false) => usize::from(own.most) < count,
        }
    }

    /// Whether it has every fact that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        self.by_colour[..self.colours].iter().zip(&other.by_colour).all(|(own, theirs)| {
            (own.allowed - theirs.allowed).is_empty()
                && (theirs.placed - own.placed).is_empty()
                && own.least >= theirs.least
                && own.most <= theirs.most
        })
    }

    /// Whether `fact` is not worth telling. Nobody needs to hear that a row with a red has at most
    /// three greens, or anything more once every peg is filled.
    pub fn makes_plain(&self, fact: Fact) -> bool {
        self.has(fact)
            || self.is_solved()
            || matches!(fact, Fact::AtMost { colour, count } if self.room_for(colour) <= count)
    }

    pub fn is_solved(&self) -> bool {
        self.filled().len() == self.pegs
    }

    /// A rough measure of what is left to find. To tune it, run the puzzle benchmark.
    pub fn doubt(&self) -> usize {
        let of_colour = |own: &OfColour| {
            let unsure_copies = own.most.saturating_sub(own.least).min(2);
            (own.allowed - own.placed).len() + usize::from(unsure_copies)
        };
        let unfilled = self.pegs - self.filled().len();
        let colours: usize = self.by_colour[..self.colours].iter().map(of_colour).sum();
        if unfilled == 0 { 0 } else { colours + unfilled + 3 * self.room().max(0) as usize }
    }

    /// These facts as the domains of the exact search.
    pub fn domains(&self, rules: Rules) -> Domains {
        let mut domains = Domains::of(rules);
        for colour in self.colours() {
            domains.at_least(self.least(colour), colour);
            domains.at_most(self.most(colour), colour);
            let excluded = Pegs::first(self.pegs) - self.places(colour);
            excluded.iter().for_each(|position| domains.rule_out(position, colour));
        }
        domains
    }

    pub fn pegs(&self) -> usize {
        self.pegs
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + Clone + use<> {
        (0..self.colours).map(Colour::at)
    }

    /// The fewest pegs that `colour` is known to fill.
    pub fn least(&self, colour: Colour) -> usize {
        self.by_colour[colour.index()].least.into()
    }

    /// The most pegs that `colour` may fill.
    pub fn most(&self, colour: Colour) -> usize {
        self.by_colour[colour.index()].most.into()
    }

    /// The pegs that are left over by the colours that are in. It is negative if they are too many.
    pub fn room(&self) -> isize {
        self.pegs as isize - self.colours().map(|colour| self.least(colour) as isize).sum::<isize>()
    }

    /// How often `colour` could appear, given its places and the other colours that are in.
    pub fn room_for(&self, colour: Colour) -> usize {
        self.places(colour).len().min(self.least(colour).saturating_add_signed(self.room()))
    }

    /// The pegs where `colour` may be.
    pub fn places(&self, colour: Colour) -> Pegs {
        self.by_colour[colour.index()].allowed
    }

    /// The colours that the peg at `position` may have.
    pub fn options(&self, position: usize) -> ColourSet {
        self.colours().filter(|&colour| self.places(colour).contains(position)).collect()
    }

    /// The colour of each peg, where that is known.
    pub fn code(&self) -> Vec<Option<Colour>> {
        let is_at = |position, colour| self.has(Fact::At { position, colour });
        (0..self.pegs).map(|at| self.colours().find(|&colour| is_at(at, colour))).collect()
    }

    fn filled(&self) -> Pegs {
        self.by_colour[..self.colours].iter().fold(Pegs::default(), |all, own| all | own.placed)
    }
}

/// It leaves out the colours that the game does not have, which are most of them.
impl Hash for Known {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for own in &self.by_colour[..self.colours] {
            (own.allowed, own.least, own.most).hash(state);
        }
    }
}
