//! Working back from some facts, to keep only what they need.

use super::argument::Argument;
use super::fact::Fact;
use super::fact_checker::FactChecker;
use super::known::Known;
use super::proof::{Evidence, Ground, Inference, facts_of, fewest};
use super::tally::{Counted, Tallies};
use crate::solver::engine::{Work, costs};

#[derive(Clone, Copy)]
pub(super) struct Trimmer<'a> {
    pub evidence: &'a Evidence,
    pub checker: FactChecker<'a>,
}

impl Trimmer<'_> {
    /// The inferences of `chain` that lead to the `needed` facts, each with the fewest premises on
    /// which it still goes through. It leaves in `needed` what must come from the `earlier` facts.
    pub fn trim(
        self,
        earlier: &[Fact],
        chain: &[Inference],
        needed: &mut Vec<Fact>,
    ) -> Vec<Inference> {
        let is_case = chain.last().is_some_and(|last| matches!(last.ground, Ground::Clash(_)));
        let mut kept = Vec::new();
        for (at, inference) in chain.iter().enumerate().rev() {
            let is_needed = inference.facts.iter().any(|fact| needed.contains(fact));
            if !is_needed && !matches!(inference.ground, Ground::Clash(_)) {
                continue;
            }
            let mut inference = inference.clone();
            if is_case || !self.is_told_whole(&inference) {
                inference.facts.retain(|fact| needed.contains(fact));
            }
            needed.retain(|fact| !inference.facts.contains(fact));
            let pool = [earlier, &facts_of(&chain[..at])].concat();
            if let Ground::Cases { dismissed, .. } = &mut inference.ground {
                for case in dismissed {
                    let supposed = case.choice.facts();
                    let mut own = needed.clone();
                    own.retain(|fact| pool.contains(fact));
                    case.chain = self.trim(&[&*pool, &supposed].concat(), &case.chain, &mut own);
                    let is_used =
                        |fact: &Fact| case.chain.iter().any(|link| link.premises.contains(fact));
                    case.choice.excluded.retain(|fact| is_used(fact) && !pool.contains(fact));
                    needed.extend(pool.iter().filter(|fact| is_used(fact)));
                }
            }
            let fresh = chain[..at].last().map_or(&[][..], |last| &last.facts);
            inference.premises = self.premises(&inference, pool, fresh, needed);
            needed.extend(&inference.premises);
            kept.push(inference);
        }
        kept.reverse();
        kept
    }

    /// Whether `inference` keeps even the facts that are not needed. A reader would wonder why only
    /// some of the other colours of a guess are out.
    fn is_told_whole(self, inference: &Inference) -> bool {
        match inference.ground {
            Ground::Direct(Argument::Met(id)) => self.evidence.scores[id].counted == Counted::Hits,
            Ground::Direct(Argument::Needed(_) | Argument::LastPlaces(_)) => true,
            _ => false,
        }
    }

    /// The fewest facts of `pool` on which `inference` goes through.
    fn premises(
        self,
        inference: &Inference,
        mut pool: Vec<Fact>,
        fresh: &[Fact],
        needed: &[Fact],
    ) -> Vec<Fact> {
        // Those that cost most words are tried for dropping first. The latest took most to find.
        pool.reverse();
        pool.sort_by_key(|&fact| {
            let is_cited = self.evidence.source(fact).is_some();
            let is_placed = matches!(fact, Fact::At { .. });
            (is_placed, !is_cited, needed.contains(&fact), fresh.contains(&fact))
        });
        fewest(pool, |rest| self.goes_through(inference, rest))
    }

    /// Whether `inference` can be made from `premises` alone.
    fn goes_through(self, inference: &Inference, premises: &[Fact]) -> bool {
        let Evidence { rules, scores, .. } = self.evidence;
        let known = Known::blank(*rules).with(premises);
        let tallies = Tallies::new(scores, &known);
        let gives = |found: &[Fact]| {
            let after = known.with(found);
            inference.facts.iter().all(|&fact| after.has(fact))
        };
        // Trimming must finish, so only a search is given up once the work has run out.
        let work = costs::argue(*rules, scores.len()) + costs::FACT * premises.len() as Work;
        let has_work = self.checker.budget.charge(work).is_ok();
        match &inference.ground {
            Ground::Direct(argument) => gives(&argument.apply(&tallies)),
            Ground::Clash(clash) => clash.arises(&tallies),
            Ground::Cases { split, dismissed, kept } => {
                split.choices(&tallies).is_some_and(|choices| {
                    choices.len() == dismissed.len() + 1
                        && choices
                            .iter()
                            .any(|choice| choice.chosen == *kept && gives(&choice.facts()))
                        && dismissed.iter().all(|case| {
                            choices.iter().any(|choice| choice.chosen == case.choice.chosen)
                        })
                })
            }
            Ground::Search(turns) => {
                has_work
                    && inference.facts.iter().all(|&fact| self.checker.shows(&known, turns, fact))
            }
        }
    }
}
