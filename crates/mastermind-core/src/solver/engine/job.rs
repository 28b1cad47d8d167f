//! One call to the solver, and what its threads share.

use std::sync::Arc;

use super::classes::Classes;
use super::guesses::GuessLists;
use super::{Among, Budget, CodeId, Position, Scope, Threads, Work, costs};
use crate::game::{Code, ColourCounts, ColourSet, Guess, Rules};
use crate::kernel::{Kernel, LANES};

/// The codes to find, the guesses to play, and the tables that every thread reads.
pub(crate) struct Job {
    pub rules: Rules,
    pub kernel: Kernel,
    pub budget: Arc<Budget>,
    pub threads: Threads,
    /// The most parts that a guess can have, the win aside.
    pub branching: usize,
    pub(super) scope: Scope,
    pub(super) classes: Classes,
    pub(super) lists: GuessLists,
    ids: Vec<CodeId>,
}

impl Job {
    pub fn new(scope: Scope, budget: Arc<Budget>, threads: Threads) -> Self {
        let Scope { rules, ref codes, .. } = scope;
        let mut sorted: Vec<_> =
            codes.iter().map(Code::colour_counts).zip((0..).map(CodeId)).collect();
        sorted.sort_by_key(|&(colour_counts, _)| colour_counts);
        Self {
            rules,
            kernel: Kernel::new(rules.pegs()),
            budget,
            threads,
            branching: rules.feedbacks().count() - 1,
            classes: Classes::new(rules),
            lists: GuessLists::new(rules),
            ids: sorted.iter().map(|&(_, id)| id).collect(),
            scope,
        }
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

    /// The position that has all the codes.
    pub fn start(&self) -> Position<'_> {
        Position { codes: &self.ids, fresh: self.scope.fresh }
    }

    /// Those of the `wanted` guesses that the rules allow.
    pub fn among(&self, wanted: Among) -> Among {
        if self.rules.hard() { Among::Possible } else { wanted }
    }

    #[inline]
    pub fn code(&self, id: CodeId) -> &Code {
        &self.scope.codes[id.0 as usize]
    }

    #[inline]
    pub fn as_guess(&self, id: CodeId) -> Guess {
        (*self.code(id)).into()
    }

    /// What rating every guess at the start takes at the very least, before any is listed.
    pub fn least_rating_work(&self) -> Work {
        let start = self.start();
        let guesses = match &self.scope.guesses {
            Some(guesses) => guesses.len(),
            None => self.lists.least_len(self.live_colours(start), start.fresh),
        };
        (guesses / LANES) as Work * costs::size_parts(self.kernel, start.len())
    }

    /// The colours that some code of `position` has.
    pub(super) fn live_colours(&self, position: Position<'_>) -> ColourSet {
        let colour_counts = position.codes.iter().map(|&id| self.code(id).colour_counts());
        ColourCounts::colours_in(colour_counts, self.rules.colours())
    }

    #[cfg(test)]
    pub(super) fn of_codes(
        rules: Rules,
        codes: impl Iterator<Item = Code>,
        budget: Budget,
    ) -> Self {
        Self::new(Scope::of_codes(rules, codes.collect()).unwrap(), Arc::new(budget), Threads::ONE)
    }
}
