//! The inferences that can be made from some facts: direct ones, and splits into cases.

use std::collections::HashMap;

use super::argument::Argument;
use super::clash::Clash;
use super::fact::Fact;
use super::known::Known;
use super::proof::{Ground, Inference, Refutation};
use super::split::{Choice, Split};
use super::tally::{Pair, Score, Tallies};
use crate::game::Rules;
use crate::solver::engine::{Budget, Work, costs};

/// Only so many scores are compared in pairs.
const COMPARED: usize = 24;

/// A sentence inside a case counts as this many words more, since it is harder to follow.
const CASE_SURCHARGE: usize = 3;

/// An inference, and about how many words it takes.
pub(super) struct Move {
    pub inference: Inference,
    pub words: usize,
}

/// A chain that ends in a clash, with its last inference first, and its words.
type Chain = (Vec<Inference>, usize);

pub(super) struct Moves<'a> {
    rules: Rules,
    scores: &'a [Score],
    /// All that follows from the board. It shows which case of a split is the true one.
    truth: &'a Known,
    budget: &'a Budget,
    arguments: Vec<Argument>,
    clashes: Vec<Clash>,
    splits: Vec<Split>,
    /// The best chain from some facts with exactly so many inferences before its clash.
    chains: HashMap<(Known, usize), Option<Chain>>,
}

impl<'a> Moves<'a> {
    /// A split may be on any of the `wanted` facts, or on a claim of a turn.
    pub fn new(
        rules: Rules,
        scores: &'a [Score],
        truth: &'a Known,
        wanted: &[Fact],
        budget: &'a Budget,
    ) -> Self {
        let colours = truth.colours();
        let compared = 0..scores.len().min(COMPARED);
        let pairs =
            compared.clone().flat_map(|first| compared.clone().map(move |second| (first, second)));
        let pairs = pairs.filter(|&(a, b)| a != b && scores[a].counted == scores[b].counted);
        let pairs = Vec::from_iter(pairs.map(|(first, second)| Pair {
            first,
            second,
            shared_in_first: scores[first].shared_with(&scores[second]),
            shared_in_second: scores[second].shared_with(&scores[first]),
        }));
        let is_doubted = |&fact: &Fact| {
            let is_claim = |claim: Fact| {
                claim == fact.opposite() || claim == fact && fact.position().is_none()
            };
            truth.has(fact)
                && (wanted.contains(&fact)
                    || scores.iter().any(|score| !score.pegs_where(is_claim).is_empty()))
        };
        // A loose limit on a colour seldom leads to the code, but may be all that a board shows.
        let most_spare = if wanted.is_empty() { 0 } else { rules.pegs() - 1 };
        let mut splits = Vec::from_iter((0..scores.len()).map(Split::Score));
        splits.extend(colours.clone().map(Split::Places));
        splits.extend((0..truth.pegs()).map(Split::Peg));
        splits.extend(Fact::all(rules).into_iter().filter(is_doubted).map(Split::Fact));
        Self {
            rules,
            scores,
            truth,
            budget,
            arguments: Argument::all(colours.clone(), scores, &pairs, most_spare),
            clashes: Clash::all(truth.pegs(), colours, scores, &pairs),
            splits,
            chains: HashMap::new(),
        }
    }

    /// The arguments that give news. There are none once the work has run out.
    pub fn direct(&self, known: &Known) -> Vec<Move> {
        let Some(tallies) = self.tallies(known, self.arguments.len()) else { return Vec::new() };
        let moves = self.arguments.iter().filter_map(|&argument| {
            let facts = Some(argument.apply(&tallies)).filter(|facts| !facts.is_empty())?;
            let inference = Inference::new(Ground::Direct(argument), known.clone().absorb(facts));
            Some(Move { inference, words: argument.words() })
        });
        moves.collect()
    }

    /// The splits whose wrong cases each end within `depth` inferences.
    pub fn by_cases(&mut self, known: &Known, depth: usize) -> Vec<Move> {
        let Some(tallies) = self.tallies(known, 20 * self.splits.len()) else { return Vec::new() };
        let splits =
            self.splits.iter().filter_map(|&split| Some((split, split.choices(&tallies)?)));
        let splits = Vec::from_iter(splits);
        splits
            .into_iter()
            .filter_map(|(split, choices)| self.decide(known, split, choices, depth))
            .collect()
    }

    /// The move that keeps the true case of `split`, if each other case clashes within `depth`
    /// inferences.
    fn decide(
        &mut self,
        known: &Known,
        split: Split,
        mut choices: Vec<Choice>,
        depth: usize,
    ) -> Option<Move> {
        let mut words = split.words(choices.len());
        let is_true = |choice: &Choice| choice.chosen.iter().all(|&fact| self.truth.has(fact));
        let kept = choices.remove(choices.iter().position(is_true)?);
        for choice in &mut choices {
            choice.excluded = known.with(&choice.chosen).absorb(choice.excluded.clone());
        }
        let starts = Vec::from_iter(choices.iter().map(|choice| known.with(&choice.facts())));
        if !starts.iter().all(|start| self.may_clash(start.clone(), depth)) {
            return None;
        }
        let mut dismissed = Vec::new();
        for (choice, start) in choices.into_iter().zip(starts) {
            let (mut chain, more) = (0..=depth).find_map(|length| self.chain(&start, length))?;
            chain.reverse();
            dismissed.push(Refutation { choice, chain });
            words += more;
        }
        let facts = known.clone().absorb(kept.facts());
        let ground = Ground::Cases { split, dismissed, kept: kept.chosen };
        Some(Move { inference: Inference::new(ground, facts), words })
    }

    /// Whether drawing every conclusion, `depth` times over, ends in a clash. If it does not, no
    /// chain of that length does, and this is much quicker than trying them.
    fn may_clash(&self, mut known: Known, depth: usize) -> bool {
        for _ in 0..depth {
            let moves = self.direct(&known);
            if moves.is_empty() || self.clash(&known).is_some() {
                break;
            }
            for fact in moves.into_iter().flat_map(|next| next.inference.facts) {
                if known.has(fact.opposite()) {
                    return true;
                }
                known.learn(fact);
            }
        }
        self.clash(&known).is_some()
    }

    /// The chain with fewest words that has exactly `length` inferences before its clash.
    fn chain(&mut self, known: &Known, length: usize) -> Option<Chain> {
        if length == 0 {
            let clash = self.clash(known)?;
            return Some((vec![Inference::new(Ground::Clash(clash), Vec::new())], clash.words()));
        }
        let key = (known.clone(), length);
        if let Some(chain) = self.chains.get(&key) {
            return chain.clone();
        }
        let chains = self.direct(known).into_iter().filter_map(|Move { inference, words }| {
            let (mut chain, more) = self.chain(&known.with(&inference.facts), length - 1)?;
            chain.push(inference);
            Some((chain, words + CASE_SURCHARGE + more))
        });
        let best = chains.min_by_key(|&(_, words)| words);
        // A search that was cut short must not pass for a whole one.
        if self.budget.left() > 0 {
            self.chains.insert(key, best.clone());
        }
        best
    }

    fn clash(&self, known: &Known) -> Option<Clash> {
        let tallies = self.tallies(known, self.clashes.len() / 4)?;
        self.clashes.iter().copied().find(|clash| clash.arises(&tallies))
    }

    /// The tallies for so many `arguments`, unless the work has run out.
    fn tallies<'k>(&self, known: &'k Known, arguments: usize) -> Option<Tallies<'k>>
    where
        'a: 'k,
    {
        let scores = self.scores;
        let work = costs::argue(self.rules, scores.len()) + costs::ARGUMENT * arguments as Work;
        self.budget.charge(work).ok().map(|()| Tallies::new(scores, known))
    }
}
