//! Following direct arguments as far as they go, from what is known or from what is supposed.

use super::argument::Argument;
use super::clash::Clash;
use super::fact::Fact;
use super::inference::{Ground, Inference, fewest, turns_of};
use super::known::Known;
use super::survey::groups;
use crate::game::Turn;
use crate::solver::engine::{Effort, Work, costs};

/// Only so many turns are compared in pairs.
const COMPARED: usize = 24;
/// A supposition is given up after so many inferences, most of which it would not have needed.
const PATIENCE: usize = 24;

/// Every direct argument and clash that some turns allow.
pub(super) struct Repertoire<'a> {
    /// With no facts yet, the plainest first.
    arguments: Vec<Inference>,
    clashes: Vec<Inference>,
    effort: &'a Effort,
}

impl<'a> Repertoire<'a> {
    pub fn new(turns: &[Turn], width: usize, known: &Known, effort: &'a Effort) -> Self {
        let singles = [vec![]].into_iter().chain(groups(turns, 1));
        let pairs = groups(&turns[..turns.len().min(COMPARED)], width).filter(|it| it.len() == 2);
        let pairs = pairs.flat_map(|pair| [vec![pair[1], pair[0]], pair]);
        let mut suited = Vec::from_iter(singles.clone().chain(pairs).flat_map(|group| {
            Argument::suited(&group, known).into_iter().map(move |it| (it, group.clone()))
        }));
        let hits = |turn: &Turn| turn.feedback().hits();
        suited.sort_by_key(|(argument, group)| {
            let is_weak = matches!(argument, Argument::Spare(_));
            (is_weak, group.len() > 1, *argument, group.first().map(hits))
        });

        let blank = |ground, group| Inference::new(ground, group, Vec::new());
        let clashes = singles.flat_map(|group| {
            let suited = Clash::suited(group.first().copied(), known);
            suited.into_iter().map(move |clash| blank(Ground::Clash(clash), group.clone()))
        });
        let arguments = suited.into_iter().map(|(it, group)| blank(Ground::Direct(it), group));
        Self { arguments: arguments.collect(), clashes: clashes.collect(), effort }
    }

    /// Makes the plainest inference that gives news.
    pub fn next(&self, known: &mut Known) -> Option<Inference> {
        self.affordable(&self.arguments).find_map(|argument| argument.repeated(known))
    }

    /// Every argument that gives all of `facts`, the plainest first.
    pub fn giving(&self, facts: &[Fact], known: &Known) -> impl Iterator<Item = Inference> {
        let with_facts = |it: &Inference| Inference { facts: facts.to_vec(), ..it.clone() };
        self.affordable(&self.arguments).filter(|it| it.gives(facts, known)).map(with_facts)
    }

    /// Draws every direct conclusion, in any order.
    pub fn exhaust(&self, known: &mut Known) {
        while !known.is_solved()
            && self.affordable(&self.arguments).filter_map(|it| it.repeated(known)).count() > 0
        {
        }
    }

    /// Proves `fact`, if its opposite soon leads to a clash.
    pub fn suppose_not(&self, fact: Fact, known: &Known) -> Option<Inference> {
        let supposed = known.with(&[fact.opposite()]);
        let (mut state, mut chain) = (supposed.clone(), Vec::new());
        let clash = loop {
            match self.affordable(&self.clashes).find(|clash| clash.clashes_with(&state)) {
                Some(clash) => break clash,
                None if chain.len() == PATIENCE => return None,
                None => chain.push(self.next(&mut state)?),
            }
        };
        let replay = |chain: &[Inference]| {
            let mut state = supposed.clone();
            let made = Vec::from_iter(chain.iter().filter_map(|it| it.repeated(&mut state)));
            clash.clashes_with(&state).then_some(made)
        };
        let mut chain = replay(&fewest(chain, |rest| replay(rest).is_some()))?;
        chain.push(clash.clone());
        let turns = turns_of(&chain);
        Some(Inference::new(Ground::Supposition(chain), turns, vec![fact]))
    }

    fn affordable<'i>(&self, all: &'i [Inference]) -> impl Iterator<Item = &'i Inference> {
        const LOT: usize = 16;
        let lots = all.chunks(LOT);
        lots.take_while(|_| self.effort.charge(costs::ARGUE * LOT as Work).is_ok()).flatten()
    }
}
