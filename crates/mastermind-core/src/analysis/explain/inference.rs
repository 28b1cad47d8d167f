//! One use of one argument.

use super::argument::Argument;
use super::clash::Clash;
use super::fact::Fact;
use super::known::Known;
use crate::game::{Code, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Inference {
    pub ground: Ground,
    pub turns: Vec<Turn>,
    /// The earlier facts that it needs. They are found when it is trimmed.
    pub premises: Vec<Fact>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Direct(Argument),
    /// The opposite of the one fact leads, by these inferences, to a clash.
    Supposition(Vec<Inference>),
    /// The last of those inferences.
    Clash(Clash),
    /// These are the codes that fit the first `leading` turns. The other turns then thin them out.
    Cases {
        codes: Vec<Code>,
        leading: usize,
    },
    /// There are too many cases to list, and the search has tried them all.
    Search,
}

impl Inference {
    pub fn new(ground: Ground, turns: Vec<Turn>, facts: Vec<Fact>) -> Self {
        Self { ground, turns, premises: Vec::new(), facts }
    }

    /// Makes the same direct argument again, and adds to `known` whatever news it gives.
    pub fn repeated(&self, known: &mut Known) -> Option<Self> {
        let Ground::Direct(argument) = self.ground else { return None };
        let facts = known.absorb(argument.apply(&self.turns, known));
        (!facts.is_empty()).then(|| Self { facts, ..self.clone() })
    }

    pub fn gives(&self, facts: &[Fact], known: &Known) -> bool {
        let Ground::Direct(argument) = self.ground else { return false };
        let given = argument.apply(&self.turns, known);
        facts.iter().all(|fact| given.contains(fact))
    }

    pub fn clashes_with(&self, known: &Known) -> bool {
        matches!(self.ground, Ground::Clash(it) if it.arises(self.turns.first().copied(), known))
    }

    pub fn is_by_cases(&self) -> bool {
        matches!(self.ground, Ground::Cases { .. } | Ground::Search)
    }

    /// Whether a reader can check all of it. Nobody can see at a glance that a list has every code
    /// that fits several turns.
    pub fn is_checkable(&self) -> bool {
        !matches!(self.ground, Ground::Cases { leading: 2.., .. } | Ground::Search)
    }

    /// Roughly the sentences that it takes to say, and to check.
    pub fn length(&self) -> usize {
        match &self.ground {
            Ground::Direct(_) | Ground::Clash(_) => self.turns.len().max(1),
            Ground::Supposition(chain) => 1 + chain.iter().map(Self::length).sum::<usize>(),
            // A reader has to find the cases, which is much harder if they must fit two turns.
            Ground::Cases { codes, leading } => {
                2 + self.turns.len() + codes.len() / 2 + [0, 1, 8][*leading.min(&2)]
            }
            Ground::Search => 100 + self.turns.len(),
        }
    }
}

/// The turns of some inferences, each once, lowest first.
pub(super) fn turns_of<'a>(inferences: impl IntoIterator<Item = &'a Inference>) -> Vec<Turn> {
    let mut turns = Vec::from_iter(inferences.into_iter().flat_map(|it| it.turns.iter().copied()));
    turns.sort_unstable_by_key(|turn| turn.number());
    turns.dedup();
    turns
}

pub(super) fn facts_of<'a>(inferences: impl IntoIterator<Item = &'a Inference>) -> Vec<Fact> {
    inferences.into_iter().flat_map(|it| it.facts.iter().copied()).collect()
}

/// Drops each of `items`, first to last, if the rest still suffice. It tries runs of them at a
/// time, since most will go.
pub(super) fn fewest<T: Clone>(mut items: Vec<T>, mut suffice: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let (mut kept, mut run) = (0, items.len());
    while kept < items.len() {
        run = run.min(items.len() - kept);
        let rest = [&items[..kept], &items[kept + run..]].concat();
        match (suffice(&rest), run) {
            (true, _) => (items, run) = (rest, 2 * run),
            (false, 1) => kept += 1,
            (false, _) => run /= 2,
        }
    }
    items
}
