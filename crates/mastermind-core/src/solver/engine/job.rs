//! One call to the solver, and what its threads share.

use super::guesses::GuessLists;
use super::{Among, CodeId, Effort, Position, Scope, Threads, Work, costs};
use crate::game::{Code, ColourSet, Feedback, Guess, Rules};
use crate::kernel::{Kernel, LANES, Peg};

pub(crate) struct Job {
    pub rules: Rules,
    pub kernel: Kernel,
    pub effort: Effort,
    pub threads: Threads,
    /// The most parts that a guess can have, the win aside.
    pub branching: usize,
    pub(super) scope: Scope,
    pub(super) lists: GuessLists,
    /// The codes end to end.
    pegs: Vec<Peg>,
    colours: Vec<ColourSet>,
    ids: Vec<CodeId>,
}

impl Job {
    pub fn new(scope: Scope, effort: Effort, threads: Threads) -> Self {
        let Scope { rules, ref codes, .. } = scope;
        Self {
            rules,
            kernel: Kernel::new(rules.pegs()),
            effort,
            threads,
            branching: rules.feedbacks().count() - 1,
            lists: GuessLists::new(rules),
            pegs: codes.iter().flat_map(|code| Peg::of(code.iter())).collect(),
            colours: codes.iter().map(|code| code.iter().collect()).collect(),
            ids: (0..codes.len() as u32).map(CodeId).collect(),
            scope,
        }
    }

    pub fn scope(&self) -> &Scope {
        &self.scope
    }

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

    #[inline]
    pub fn answer(&self, id: CodeId, guess: &Guess) -> Feedback {
        self.rules.answer(self.code(id), guess)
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

    #[inline]
    pub(super) fn pegs(&self, id: CodeId) -> &[Peg] {
        &self.pegs[id.0 as usize * self.rules.pegs()..][..self.rules.pegs()]
    }

    /// The colours that some code of `position` has.
    pub(super) fn live_colours(&self, position: Position<'_>) -> ColourSet {
        let colours = position.codes.iter().map(|id| self.colours[id.0 as usize]);
        colours.fold(ColourSet::default(), ColourSet::union)
    }
}
