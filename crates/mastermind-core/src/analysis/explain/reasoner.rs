//! Choosing the next inference.

use std::collections::HashMap;

use super::fact::Fact;
use super::inference::{Ground, Inference, fewest};
use super::known::Known;
use super::repertoire::Repertoire;
use super::survey::{Surveyor, groups};
use crate::game::Turn;

/// The most codes that a step lists.
const MOST_CASES: usize = 12;

/// What any step costs a reader, in sentences. Less gives many small suppositions, and more gives
/// more lists of cases. The puzzle benchmark prints the steps, and the share of lists.
const OVERHEAD: usize = 4;

pub(super) struct Reasoner<'a> {
    pub surveyor: Surveyor<'a>,
    pub turns: &'a [Turn],
    /// An inference reads more turns than this only if fewer give nothing that a reader can check.
    pub width: usize,
    /// All that may follow from the turns.
    pub wanted: &'a [Fact],
}

impl Reasoner<'_> {
    /// Adds to `known` until it has all that follows, or the work runs out.
    pub fn infer(&self, known: &mut Known) -> Vec<Inference> {
        let (repertoire, mut chain) = (self.repertoire(self.turns, known), Vec::new());
        while !self.wanted.iter().all(|&fact| known.makes_plain(fact)) {
            let Some(inference) = repertoire.next(known).or_else(|| {
                let best = self.most_rewarding(self.harder(known), known, &repertoire)?;
                Some(Inference { facts: known.absorb(best.facts), ..best })
            }) else {
                break;
            };
            chain.push(inference);
        }
        chain
    }

    fn repertoire(&self, turns: &[Turn], known: &Known) -> Repertoire<'_> {
        Repertoire::new(turns, self.width, known, self.surveyor.effort)
    }

    /// The suppositions and lists of cases that give news, from as few turns as will do.
    fn harder(&self, known: &Known) -> Vec<Inference> {
        let Self { surveyor, turns, .. } = *self;
        let news = Vec::from_iter(self.wanted.iter().copied().filter(|&it| !known.makes_plain(it)));
        let (mut found, mut by_one) = (Vec::new(), Vec::new());
        for group in groups(turns, 2).take_while(|_| surveyor.has_work_left()) {
            if group.len() > self.width && has_argument(&found) {
                break;
            }
            let mut shown = surveyor.survey(known, &group, &news).shown;
            match *group {
                [turn] => by_one.extend(shown.iter().map(|&fact| (turn, fact))),
                _ => {
                    shown.retain(|&fact| group.iter().all(|&turn| !by_one.contains(&(turn, fact))))
                }
            }
            found.extend(self.proofs(&shown, &group, known));
        }
        if !has_argument(&found) {
            for &fact in news.iter().take_while(|_| surveyor.has_work_left()) {
                if surveyor.shows(known, turns, fact) {
                    let group = fewest(turns.to_vec(), |rest| surveyor.shows(known, rest, fact));
                    found.extend(self.proofs(&[fact], &group, known));
                }
            }
        }
        found
    }

    /// Ways to show `facts`, which follow from `group`.
    fn proofs(&self, facts: &[Fact], group: &[Turn], known: &Known) -> Vec<Inference> {
        if facts.is_empty() {
            return Vec::new();
        }
        let repertoire = self.repertoire(group, known);
        let by_itself = |&fact: &Fact| {
            let searched = || Inference::new(Ground::Search, group.to_vec(), vec![fact]);
            repertoire.suppose_not(fact, known).unwrap_or_else(searched)
        };
        facts.iter().map(by_itself).chain(self.by_cases(group, known)).collect()
    }

    /// Lists what is left before any turn, or after one, or failing that after them all.
    fn by_cases(&self, group: &[Turn], known: &Known) -> Option<Inference> {
        let starts = [vec![]].into_iter().chain(groups(group, 1)).chain([group.to_vec()]);
        let lists = starts.filter_map(|mut turns| {
            let (codes, leading) = (self.surveyor.cases(known, &turns, MOST_CASES)?, turns.len());
            let others = Vec::from_iter(group.iter().filter(|turn| !turns.contains(turn)));
            turns.extend(others);
            let kept =
                Vec::from_iter(codes.iter().filter(|code| turns.iter().all(|it| it.fits(code))));
            let is_shared = |fact: &Fact| kept.iter().all(|&&code| fact.holds_for(code));
            let facts = self.wanted.iter().copied().filter(is_shared).collect();
            Some(Inference::new(Ground::Cases { codes, leading }, turns, facts))
        });
        lists.min_by_key(Inference::length)
    }

    /// The one that clears up most for its length, counting what then follows directly.
    fn most_rewarding(
        &self,
        inferences: Vec<Inference>,
        known: &Known,
        repertoire: &Repertoire<'_>,
    ) -> Option<Inference> {
        let is_argued = has_argument(&inferences);
        let mut gains = HashMap::new();
        let mut reward = |inference: &Inference| {
            let gain = *gains.entry(inference.facts.clone()).or_insert_with(|| {
                let mut after = known.with(&inference.facts);
                repertoire.exhaust(&mut after);
                1 + known.doubt() - after.doubt()
            });
            (gain << 20) / (inference.length() + OVERHEAD)
        };
        let contenders = inferences.into_iter().filter(|it| it.is_checkable() || !is_argued);
        contenders.rev().max_by_key(|it| reward(it))
    }
}

fn has_argument(inferences: &[Inference]) -> bool {
    inferences.iter().any(Inference::is_checkable)
}
