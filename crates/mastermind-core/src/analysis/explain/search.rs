//! Finding whole proofs: one that is sure to end, and then shorter ones.

use std::collections::BTreeMap;

use super::fact::Fact;
use super::fact_checker::{FactChecker, groups};
use super::known::Known;
use super::moves::{Move, Moves};
use super::proof::{Ground, Inference, fewest};
use crate::game::Turn;

/// A wrong case must end within this many inferences. While a direct argument gives news, it must
/// end within fewer.
const DEPTH: usize = 5;
const EAGER_DEPTH: usize = 2;

/// The beam goes on from this many states in each band of this many words, and for this many bands
/// after its first proof, since a longer one may trim better. To tune them, run the puzzle
/// benchmark.
const BEAM: usize = 4;
const BAND: usize = 8;
const SPARE_BANDS: usize = 2;

pub(super) type Proof = Vec<Inference>;

pub(super) struct Search<'a> {
    pub moves: Moves<'a>,
    pub checker: FactChecker<'a>,
    pub turns: &'a [Turn],
}

/// A state of the beam search, and how it was reached from an earlier one.
struct Node {
    known: Known,
    from: Option<(usize, Inference)>,
    /// The words of the proof so far. Those of its last step are an estimate until it is `counted`.
    words: usize,
    is_counted: bool,
}

impl Search<'_> {
    /// Goes from `known` to all that is `wanted`, always by the move that clears up most for its
    /// words. It falls short only if the work runs out.
    pub fn greedy(&mut self, mut known: Known, wanted: &[Fact]) -> Proof {
        let budget = self.checker.budget;
        let mut proof = Vec::new();
        loop {
            let news =
                Vec::from_iter(wanted.iter().copied().filter(|&fact| !known.makes_plain(fact)));
            if news.is_empty() || budget.left() == 0 {
                return proof;
            }
            // Each hard step leaves most of the work to those after it.
            let share = budget.left() / 8;
            let mut moves = self.moves.direct(&known);
            // Among words, to go through the list is plainer than to argue by cases.
            for depth in (1..=DEPTH).filter(|_| self.checker.secrets.is_none()) {
                if moves.is_empty() {
                    moves = budget.within(share / 4, || self.moves.by_cases(&known, depth));
                }
            }
            let worth = |next: &Move| {
                let gain = known.doubt() - known.with(&next.inference.facts).doubt();
                (gain << 16) / next.words
            };
            let inference = match moves.into_iter().rev().max_by_key(worth) {
                Some(best) => best.inference,
                None => budget.within(share, || self.by_search(&known, &news)),
            };
            known = known.with(&inference.facts);
            proof.push(inference);
        }
    }

    /// Some of the `news`, from as few turns as will show it.
    fn by_search(&self, known: &Known, news: &[Fact]) -> Inference {
        let checker = self.checker;
        let by_group = |group: Vec<Turn>| {
            let mut facts = known.clone().absorb(checker.check(known, &group, news).shown);
            // Those of the kind that says most come first, and are enough for one step.
            facts.truncate(facts.partition_point(|fact| fact.kind() == facts[0].kind()));
            (!facts.is_empty()).then(|| Inference::new(Ground::Search(group), facts))
        };
        let small =
            groups(self.turns, 2).take_while(|_| checker.budget.left() > 0).find_map(by_group);
        small.unwrap_or_else(|| {
            let turns = fewest(self.turns.to_vec(), |rest| checker.shows(known, rest, news[0]));
            Inference::new(Ground::Search(turns), vec![news[0]])
        })
    }

    /// Proofs from `start` to the one code, the shortest first. There may be none.
    ///
    /// States are grouped in bands by the words that it took to reach them. In each band, the few
    /// that leave least in doubt go on. Only those have the words of their last step counted, by
    /// `last_words`, which may put them off to a later band.
    pub fn beam(&mut self, start: Known, last_words: impl Fn(&[Inference]) -> usize) -> Vec<Proof> {
        let mut nodes = vec![Node { known: start, from: None, words: 0, is_counted: true }];
        let mut bands = BTreeMap::from([(0, vec![0])]);
        let mut grown = Vec::<usize>::new();
        let mut ends = Vec::<usize>::new();
        while let Some((band, mut states)) = bands.pop_first()
            && ends.first().is_none_or(|&end| band <= nodes[end].words / BAND + SPARE_BANDS)
        {
            states.sort_by_cached_key(|&at| (nodes[at].known.doubt(), nodes[at].words));
            let limit = grown.len() + BEAM;
            for at in states {
                let is_outdone = |&other: &usize| nodes[other].known.includes(&nodes[at].known);
                if grown.len() == limit
                    || self.checker.budget.left() == 0
                    || grown.iter().any(is_outdone)
                {
                    continue;
                }
                if let Node { from: Some((earlier, _)), is_counted: false, .. } = nodes[at] {
                    nodes[at].words = nodes[earlier].words + last_words(&proof_of(&nodes, at));
                    nodes[at].is_counted = true;
                }
                let known = nodes[at].known.clone();
                let so_far = nodes[at].words;
                if so_far / BAND > band {
                    bands.entry(so_far / BAND).or_default().push(at);
                } else if known.is_solved() {
                    ends.push(at);
                } else {
                    grown.push(at);
                    for Move { inference, words } in self.moves_from(&known) {
                        // A low estimate gives a step its chance to be counted.
                        let words = so_far + words * 4 / 5;
                        let known = known.with(&inference.facts);
                        bands.entry((words / BAND).max(band + 1)).or_default().push(nodes.len());
                        nodes.push(Node {
                            known,
                            from: Some((at, inference)),
                            words,
                            is_counted: false,
                        });
                    }
                }
            }
        }
        ends.into_iter().map(|end| proof_of(&nodes, end)).collect()
    }

    fn moves_from(&mut self, known: &Known) -> Vec<Move> {
        let mut moves = self.moves.direct(known);
        let depth = if moves.is_empty() { DEPTH } else { EAGER_DEPTH };
        moves.extend(self.moves.by_cases(known, depth));
        moves
    }
}

fn proof_of(nodes: &[Node], mut at: usize) -> Proof {
    let mut proof = Vec::new();
    while let Some((earlier, inference)) = &nodes[at].from {
        proof.push(inference.clone());
        at = *earlier;
    }
    proof.reverse();
    proof
}
