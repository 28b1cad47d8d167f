//! What a reader knows once told some facts.

use super::fact::{Fact, Topic};
use crate::game::{Colour, ColourSet, MAX_PEGS, Rules};
use crate::solver::candidates::Leeway;

/// It draws only conclusions that need no saying: a colour that is out is at no peg, and a peg has
/// one colour. Even a peg with one colour left is not filled until a step says so.
#[derive(Clone)]
pub(super) struct Known {
    leeway: Leeway,
    placed: [Option<Colour>; MAX_PEGS],
}

impl Known {
    pub fn of(rules: Rules) -> Self {
        Self { leeway: Leeway::of(rules), placed: [None; MAX_PEGS] }
    }

    pub fn with(&self, facts: &[Fact]) -> Self {
        let mut known = self.clone();
        facts.iter().for_each(|&fact| known.learn(fact));
        known
    }

    pub fn learn(&mut self, fact: Fact) {
        let (colour, topic, is_so) = fact.parts();
        match (topic, is_so) {
            (Topic::Place(position), true) => {
                self.leeway.place(position, colour);
                self.placed[position] = Some(colour);
            }
            (Topic::Place(position), false) => return self.leeway.rule_out(position, colour),
            (Topic::Copies(count), true) => self.leeway.at_least(count, colour),
            (Topic::Copies(count), false) => self.leeway.at_most(count - 1, colour),
        }
        let placed = self.placed.iter().filter(|&&peg| peg == Some(colour)).count();
        self.leeway.at_least(placed, colour);
        if placed >= self.most(colour) {
            let others = (0..self.pegs()).filter(|&at| self.placed[at] != Some(colour));
            others.for_each(|position| self.leeway.rule_out(position, colour));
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
        match fact.parts() {
            (colour, Topic::Place(position), true) => self.placed[position] == Some(colour),
            (colour, Topic::Place(position), false) => !self.leeway.allows(position, colour),
            (colour, Topic::Copies(count), true) => self.least(colour) >= count,
            (colour, Topic::Copies(count), false) => self.most(colour) < count,
        }
    }

    /// Whether `fact` is not worth telling. Nobody needs to hear that a row with a red has at most
    /// three greens, or anything more once every peg is filled.
    pub fn makes_plain(&self, fact: Fact) -> bool {
        self.has(fact)
            || self.is_solved()
            || matches!(fact, Fact::AtMost { colour, count } if {
                let room = self.pegs() + self.least(colour);
                self.places(colour).count() <= count || room <= count + self.sum(Self::least)
            })
    }

    pub fn is_solved(&self) -> bool {
        self.placed[..self.pegs()].iter().all(Option::is_some)
    }

    /// A rough measure of what is left to find.
    pub fn doubt(&self) -> usize {
        let options: usize = self.leeway.pegs().iter().map(|peg| peg.len()).sum();
        if self.is_solved() {
            0
        } else {
            options + 2 * self.pegs().saturating_sub(self.sum(Self::least))
        }
    }

    pub fn leeway(&self) -> &Leeway {
        &self.leeway
    }

    pub fn pegs(&self) -> usize {
        self.leeway.rules().pegs()
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        ColourSet::first(self.leeway.rules().colours()).iter()
    }

    pub fn least(&self, colour: Colour) -> usize {
        self.leeway.least(colour)
    }

    pub fn most(&self, colour: Colour) -> usize {
        self.leeway.most(colour)
    }

    pub fn sum(&self, count: fn(&Self, Colour) -> usize) -> usize {
        self.colours().map(|colour| count(self, colour)).sum()
    }

    /// The positions where `colour` may be.
    pub fn places(&self, colour: Colour) -> impl Iterator<Item = usize> {
        (0..self.pegs()).filter(move |&position| self.leeway.allows(position, colour))
    }

    pub fn options(&self, position: usize) -> ColourSet {
        self.leeway.pegs()[position]
    }
}
