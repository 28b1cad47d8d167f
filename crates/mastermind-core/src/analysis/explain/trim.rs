//! Working back from some facts, to keep only what they need.

use super::fact::Fact;
use super::inference::{Ground, Inference, facts_of, fewest};
use super::known::Known;
use super::repertoire::Repertoire;
use super::survey::Surveyor;
use super::tally::Counted;
use crate::solver::engine::{Work, costs};

#[derive(Clone, Copy)]
pub(super) struct Trimmer<'a> {
    pub surveyor: Surveyor<'a>,
    /// What is true before any turn.
    pub given: &'a Known,
    /// Where to look for an argument that needs less than the one that was made.
    pub rivals: Option<&'a Repertoire<'a>>,
}

impl Trimmer<'_> {
    /// The inferences of `chain` that lead to `goal`, each with its premises.
    pub fn trim(self, chain: &[Inference], goal: &[Fact]) -> Vec<Inference> {
        self.trim_after(&[], chain, &mut goal.to_vec())
    }

    /// Leaves in `needed` what must come from the `earlier` facts.
    fn trim_after(
        self,
        earlier: &[Fact],
        chain: &[Inference],
        needed: &mut Vec<Fact>,
    ) -> Vec<Inference> {
        let mut kept = Vec::new();
        for (at, inference) in chain.iter().enumerate().rev() {
            let mut inference = inference.clone();
            let is_needed = inference.facts.iter().any(|fact| needed.contains(fact));
            if !is_needed && !matches!(inference.ground, Ground::Clash(_)) {
                continue;
            }
            // A reader would wonder why only part of a guess with nothing right is out.
            if !matches!(*inference.turns, [turn] if Counted::Hits.total(turn) == Some(0)) {
                inference.facts.retain(|fact| needed.contains(fact));
            }
            needed.retain(|fact| !inference.facts.contains(fact));
            let mut pool = [earlier, &facts_of(&chain[..at])].concat();
            if let Ground::Supposition(inner) = &mut inference.ground {
                let supposed = inference.facts[0].opposite();
                *inner = Self { rivals: None, ..self }.trim_after(
                    &[&*pool, &[supposed]].concat(),
                    inner,
                    needed,
                );
                needed.retain(|&fact| fact != supposed);
                pool.retain(|fact| inner.iter().any(|it| it.premises.contains(fact)));
                inference.premises = pool;
            } else {
                inference = self.leanest(inference, pool, needed);
                needed.extend(&inference.premises);
            }
            kept.push(inference);
        }
        kept.reverse();
        kept
    }

    /// The inference, or a rival with the same facts, that asks for least besides what is `needed`.
    fn leanest(self, inference: Inference, mut pool: Vec<Fact>, needed: &[Fact]) -> Inference {
        // The latest facts go first, as they took most to find. But one that settles a peg or a
        // colour says more briefly what several others would.
        pool.reverse();
        pool.sort_by_key(|fact| {
            (needed.contains(fact), matches!(fact, Fact::At { .. } | Fact::Absent { .. }))
        });
        let known = &self.given.with(&pool);
        let rivals = self.rivals.into_iter().flat_map(|it| it.giving(&inference.facts, known));
        let trimmed = |it: Inference| Inference {
            premises: fewest(pool.clone(), |rest| self.goes_through(&it, rest)),
            ..it
        };
        let cost = |it: &Inference| {
            let new = it.premises.iter().filter(|fact| !needed.contains(fact));
            (it.length() + new.count(), it.premises.len())
        };
        let rivals =
            rivals.filter(|it| (&it.ground, &it.turns) != (&inference.ground, &inference.turns));
        let better = |best: Inference, it| if cost(&it) < cost(&best) { it } else { best };
        rivals.map(trimmed).fold(trimmed(inference.clone()), better)
    }

    /// It is false once the work has run out, so that no premise is dropped unchecked.
    fn goes_through(self, inference: &Inference, premises: &[Fact]) -> bool {
        let (Inference { turns, facts, .. }, surveyor) = (inference, self.surveyor);
        let known = &self.given.with(premises);
        surveyor.effort.charge(costs::ARGUE + costs::FACT * premises.len() as Work).is_ok()
            && match &inference.ground {
                Ground::Direct(_) => inference.gives(facts, known),
                Ground::Clash(_) => inference.clashes_with(known),
                Ground::Cases { codes, leading } => {
                    surveyor.cases(known, &turns[..*leading], codes.len()).is_some()
                }
                Ground::Search | Ground::Supposition(_) => {
                    facts.iter().all(|&fact| surveyor.shows(known, turns, fact))
                }
            }
    }
}
