//! The public view of one step of a proof, and of its cases.

use std::fmt::Display;
use std::sync::Arc;

use super::fact::Fact;
use super::phrases::Phrases;
use super::proof::{Evidence, Ground, Inference, Refutation};
use super::split::Split;
use super::wording::{Context, Writer};
use crate::game::Colour;
use crate::notation::Palette;

/// One step of an [`Explanation`](super::Explanation): one argument, or a few [`Case`]s of which
/// all but one are impossible.
///
/// Its facts follow from the rules, its turns and the facts of the steps that it uses, with nothing
/// else. Which steps are taken, and their words, may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    evidence: Arc<Evidence>,
    number: usize,
    uses: Vec<usize>,
    inference: Inference,
    context: Context,
}

/// A case that a [`Step`] shows to be impossible.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    step: &'a Step,
    split: Split,
    refutation: &'a Refutation,
}

impl Step {
    /// Its number, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The numbers of the turns that it reads, lowest first. It may read none.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.evidence.turns_of(self.inference.parts()).into_iter()
    }

    /// The numbers of the earlier steps on whose facts it rests, lowest first.
    pub fn uses(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.uses.iter().copied()
    }

    /// What it finds. There is at least one fact.
    pub fn facts(&self) -> impl ExactSizeIterator<Item = Fact> + Clone + use<> {
        self.inference.facts.clone().into_iter()
    }

    /// The colour of each peg that is known once this step is taken.
    pub fn code_so_far(&self) -> impl ExactSizeIterator<Item = Option<Colour>> + Clone + use<> {
        self.context.after(&self.inference.facts).code.into_iter()
    }

    /// The cases that it dismisses: at most three, and none if it argues directly.
    pub fn cases(&self) -> impl Iterator<Item = Case<'_>> + Clone {
        self.inference.dismissed().iter().filter_map(|refutation| {
            let Ground::Cases { split, .. } = self.inference.ground else { return None };
            Some(Case { step: self, split, refutation })
        })
    }

    /// Whether it goes through the codes one by one, for want of a named argument.
    pub fn is_by_cases(&self) -> bool {
        matches!(self.inference.ground, Ground::Search(_))
    }

    /// Its reason as one paragraph: its opening, its cases and its conclusion.
    #[doc(alias = "reason")]
    pub fn display(&self, palette: &Palette) -> impl Display {
        let cases = self.cases().map(|case| case.display(palette).to_string());
        let parts = self.opening(palette).into_iter().chain(cases).chain(self.conclusion(palette));
        Vec::from_iter(parts).join(" ")
    }

    /// What stands before its cases, or all of it if it has none. A lone supposition has no
    /// opening.
    pub fn opening(&self, palette: &Palette) -> Option<String> {
        Some(self.writer(palette).opening(&self.inference, &self.context))
            .filter(|opening| !opening.is_empty())
    }

    /// What stands after its cases, if it has any.
    pub fn conclusion(&self, palette: &Palette) -> Option<String> {
        let facts = &self.inference.facts;
        self.cases().next().map(|_| self.writer(palette).conclusion(facts, &self.context))
    }

    /// The steps of a trimmed `proof`, which starts in `context`.
    pub(super) fn all(
        evidence: &Arc<Evidence>,
        mut context: Context,
        proof: Vec<Inference>,
    ) -> Vec<Self> {
        let mut steps = Vec::<Self>::new();
        for (inference, number) in proof.into_iter().zip(1..) {
            let is_premise =
                |fact: &Fact| inference.parts().any(|part| part.premises.contains(fact));
            let used = steps.iter().filter(|step| step.inference.facts.iter().any(is_premise));
            let uses = used.map(Self::number).collect();
            let next = context.after(&inference.facts);
            steps.push(Self { evidence: evidence.clone(), number, uses, inference, context });
            context = next;
        }
        steps
    }

    /// The last of `steps` with all that it rests on, numbered afresh. Each recalls all its
    /// premises, since it is no longer told straight after the step before it.
    pub(super) fn with_grounds(steps: &[Self]) -> Vec<Self> {
        let mut needed = vec![steps.len()];
        for step in steps.iter().rev() {
            if needed.contains(&step.number) {
                needed.extend(&step.uses);
            }
        }
        let kept = Vec::from_iter(steps.iter().filter(|step| needed.contains(&step.number)));
        let renumbered = |old: usize| kept.partition_point(|step| step.number <= old);
        let alone = kept.iter().map(|&step| Self {
            number: renumbered(step.number),
            uses: step.uses().map(renumbered).collect(),
            context: Context { fresh: Vec::new(), ..step.context.clone() },
            ..step.clone()
        });
        alone.collect()
    }

    #[cfg(test)]
    pub(super) fn parts(&self) -> (&Evidence, &Inference) {
        (&self.evidence, &self.inference)
    }

    fn writer<'a>(&'a self, palette: &'a Palette) -> Writer<'a> {
        let say = Phrases { pegs: self.evidence.rules.pegs(), palette };
        Writer { evidence: &self.evidence, say }
    }
}

impl Case<'_> {
    /// What it supposes.
    pub fn supposed(&self) -> impl ExactSizeIterator<Item = Fact> + Clone + use<> {
        self.refutation.choice.facts().into_iter()
    }

    /// The numbers of the turns that rule it out, with the steps that its step uses.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.step.evidence.turns_of(self.refutation.chain.iter()).into_iter()
    }

    /// Why it is impossible, in whole sentences.
    pub fn display(&self, palette: &Palette) -> impl Display + use<> {
        self.step.writer(palette).case(self.split, self.refutation, &self.step.context)
    }
}
