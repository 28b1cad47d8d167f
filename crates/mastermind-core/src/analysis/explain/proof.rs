//! The parts of a proof, and the scores that it may cite.

use super::argument::Argument;
use super::clash::Clash;
use super::fact::Fact;
use super::split::{Choice, Split};
use super::tally::{Counted, Score};
use crate::game::{Rules, Turn};

/// One sentence of a proof, or one split with all its cases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Inference {
    pub ground: Ground,
    /// The earlier facts that it needs. They are found when the proof is trimmed.
    pub premises: Vec<Fact>,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ground {
    Direct(Argument),
    /// Every case but the one that is `kept` is impossible.
    Cases {
        split: Split,
        dismissed: Vec<Refutation>,
        kept: Vec<Fact>,
    },
    /// The end of a refutation. It has no facts.
    Clash(Clash),
    /// No argument was found, but the facts are true of every code that fits these turns.
    Search(Vec<Turn>),
}

/// A case, and the inferences that lead from it to a clash.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Refutation {
    pub choice: Choice,
    pub chain: Vec<Inference>,
}

impl Inference {
    pub fn new(ground: Ground, facts: Vec<Fact>) -> Self {
        Self { ground, premises: Vec::new(), facts }
    }

    pub fn dismissed(&self) -> &[Refutation] {
        if let Ground::Cases { dismissed, .. } = &self.ground { dismissed } else { &[] }
    }

    /// Itself, and the inferences of its cases.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.dismissed().iter().flat_map(|case| &case.chain))
    }
}

pub(super) fn facts_of(inferences: &[Inference]) -> Vec<Fact> {
    inferences.iter().flat_map(|inference| inference.facts.iter().copied()).collect()
}

/// The scores of a board.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Evidence {
    pub rules: Rules,
    pub scores: Vec<Score>,
    /// What the turns with nothing in place rule out, if those are cited where they are used and
    /// not told as steps of their own.
    pub cited: Vec<(Fact, Turn)>,
}

impl Evidence {
    /// The scores of `turns`. Turns with nothing in place are cited on the spot only on the way to
    /// one code. Otherwise all that they show is told.
    pub fn new(rules: Rules, turns: &[Turn], has_one_code: bool) -> Self {
        let scores = Vec::from_iter(turns.iter().copied().flat_map(Score::of));
        let has_only_whites = |score: &&Score| {
            score.counted == Counted::Blacks && score.total == 0 && score.turn.feedback().hits() > 0
        };
        let cited =
            scores.iter().filter(|_| has_one_code).filter(has_only_whites).flat_map(|score| {
                score.denials(score.pegs_where(|_| true)).into_iter().map(|fact| (fact, score.turn))
            });
        Self { rules, cited: cited.collect(), scores }
    }

    /// The turn that is cited for `fact`, if one is.
    pub fn source(&self, fact: Fact) -> Option<Turn> {
        self.cited.iter().find(|&&(cited, _)| cited == fact).map(|&(_, turn)| turn)
    }

    /// The numbers of the turns that some inferences read or cite, each once, lowest first.
    pub fn turns_of<'i>(&self, inferences: impl Iterator<Item = &'i Inference>) -> Vec<usize> {
        let mut turns = Vec::new();
        for Inference { ground, premises, .. } in inferences {
            let ids = match *ground {
                Ground::Direct(argument) => argument.scores(),
                Ground::Clash(clash) => clash.scores(),
                Ground::Cases { split: Split::Score(id), .. } => vec![id],
                Ground::Cases { .. } | Ground::Search(_) => Vec::new(),
            };
            turns.extend(ids.into_iter().map(|id| self.scores[id].turn));
            turns.extend(premises.iter().filter_map(|&fact| self.source(fact)));
            if let Ground::Search(searched) = ground {
                turns.extend(searched);
            }
        }
        let mut numbers = Vec::from_iter(turns.into_iter().map(Turn::number));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}

/// Drops each of `items`, first to last, if the rest still suffice. It tries runs of them at a
/// time, since most will go.
pub(super) fn fewest<T: Clone>(mut items: Vec<T>, mut suffice: impl FnMut(&[T]) -> bool) -> Vec<T> {
    let mut kept = 0;
    let mut run = items.len();
    while kept < items.len() {
        run = run.min(items.len() - kept);
        let rest = [&items[..kept], &items[kept + run..]].concat();
        match (suffice(&rest), run) {
            (true, _) => {
                items = rest;
                run *= 2;
            }
            (false, 1) => kept += 1,
            (false, _) => run /= 2,
        }
    }
    items
}
