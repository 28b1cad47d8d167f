use std::fmt::Display;

use super::fact::Fact;
use super::inference::{Ground, Inference, facts_of, turns_of};
use super::statement::Speaker;
use super::wording::passage;
use crate::game::{Rules, Turn, display_with};
use crate::notation::Palette;

/// A step takes in more inferences only up to this [length](Inference::length).
const LONGEST: usize = 3;

/// One step of an [`Explanation`](super::Explanation).
///
/// Its facts follow from the rules, its turns and the facts of the steps that it uses, with nothing
/// else. Which steps are taken, and their words, may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    rules: Rules,
    number: usize,
    uses: Vec<usize>,
    inferences: Vec<Inference>,
}

impl Step {
    /// Its number, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The numbers of the turns that it reads, lowest first. It may read none.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        turns_of(&self.inferences).into_iter().map(Turn::number)
    }

    /// The numbers of the earlier steps on whose facts it rests, lowest first.
    pub fn uses(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.uses.iter().copied()
    }

    /// What it finds. There is at least one fact.
    pub fn facts(&self) -> impl ExactSizeIterator<Item = Fact> + Clone + use<> {
        facts_of(&self.inferences).into_iter()
    }

    /// Whether it goes through the codes one by one, for want of a named argument.
    pub fn is_by_cases(&self) -> bool {
        self.inferences.iter().any(Inference::is_by_cases)
    }

    /// Its reason, in whole sentences that end with what it finds.
    #[doc(alias = "reason")]
    pub fn display(&self, palette: &Palette) -> impl Display {
        let text = passage(Speaker { pegs: self.rules.pegs(), palette }, &self.inferences);
        display_with(move |f| f.write_str(&text))
    }

    pub(super) fn inferences(&self) -> &[Inference] {
        &self.inferences
    }

    /// Joins a trimmed chain into steps, in an order that comes back to each turn seldom.
    pub(super) fn joined(rules: Rules, mut left: Vec<Inference>) -> Vec<Self> {
        /// So many of the inferences that are ready are tried as the start of the next step.
        const CHOICES: usize = 8;
        let mut steps = Vec::<Self>::new();
        while !left.is_empty() {
            let starts = (0..left.len()).filter(|&at| is_ready(&left, at)).take(CHOICES);
            let runs = starts.map(|start| run_from(start, left.clone()));
            let comes_back = |(run, rest): &(Vec<_>, Vec<Inference>)| {
                let turns = turns_of(run);
                turns.is_empty() || rest.iter().any(|it| it.turns == turns)
            };
            let inferences;
            (inferences, left) = runs.min_by_key(comes_back).expect("the first is always ready");
            let is_used = |step: &&Self| {
                step.facts().any(|fact| inferences.iter().any(|it| it.premises.contains(&fact)))
            };
            let uses = steps.iter().filter(is_used).map(Self::number).collect();
            steps.push(Self { rules, number: steps.len() + 1, uses, inferences });
        }
        steps
    }
}

/// Whether no inference that has yet to be told gives one of its premises. Nor may it pass a
/// supposition, which might then suppose what is known to be false.
fn is_ready(left: &[Inference], at: usize) -> bool {
    left[..at].iter().all(|earlier| {
        !matches!(earlier.ground, Ground::Supposition(_))
            && earlier.facts.iter().all(|fact| !left[at].premises.contains(fact))
    })
}

/// One inference with those that go on from it without a new turn, and then all the rest.
fn run_from(start: usize, mut left: Vec<Inference>) -> (Vec<Inference>, Vec<Inference>) {
    let mut run = vec![left.remove(start)];
    loop {
        let (turns, facts) = (turns_of(&run), facts_of(&run));
        let room = LONGEST.saturating_sub(run.iter().map(Inference::length).sum());
        let goes_on = |it: &Inference| match it.turns.is_empty() || turns.is_empty() {
            true => it.premises.iter().any(|fact| facts.contains(fact)),
            false => it.turns == turns,
        };
        let fits = |it: &Inference| it.length() == 1 && room > 0 && goes_on(it);
        match (0..left.len()).find(|&at| fits(&left[at]) && is_ready(&left, at)) {
            Some(at) => run.push(left.remove(at)),
            None => return (run, left),
        }
    }
}
