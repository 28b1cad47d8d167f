//! One call to the solver: what its threads share, and the positions that they meet.

use super::effort::Effort;
use super::guesses::GuessLists;
use super::threads::Threads;
use crate::game::{Board, Code, ColourSet, Guess, Rules};
use crate::kernel::{Kernel, Peg};

/// The place of a code in its job. Lower codes come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::solver) struct CodeId(u32);

/// The codes that are still possible, lowest first, and the colours that no guess has had.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Position<'a> {
    pub codes: &'a [CodeId],
    pub unplayed: ColourSet,
}

impl Position<'_> {
    pub fn len(self) -> usize {
        self.codes.len()
    }

    pub fn unplayed_after(self, guess: Guess) -> ColourSet {
        self.unplayed.without(guess.iter().collect())
    }
}

pub(in crate::solver) struct Job {
    pub rules: Rules,
    pub kernel: Kernel,
    pub lists: GuessLists,
    pub effort: Effort,
    pub threads: Threads,
    codes: Vec<Code>,
    /// The codes end to end.
    pegs: Vec<Peg>,
    colours: Vec<ColourSet>,
    ids: Vec<CodeId>,
    unplayed: ColourSet,
}

impl Job {
    /// `codes` are all that `board` admits, lowest first.
    pub fn new(board: &Board, codes: Vec<Code>, effort: Effort, threads: Threads) -> Self {
        let rules = board.rules();
        let played = board.turns().flat_map(|turn| turn.guess().iter()).collect();
        Self {
            rules,
            kernel: Kernel::new(rules.pegs()),
            lists: GuessLists::new(rules),
            effort,
            threads,
            pegs: codes.iter().flat_map(|code| Peg::of(code.iter())).collect(),
            colours: codes.iter().map(|code| code.iter().collect()).collect(),
            ids: (0..codes.len() as u32).map(CodeId).collect(),
            unplayed: ColourSet::first(rules.colours()).without(played),
            codes,
        }
    }

    pub fn start(&self) -> Position<'_> {
        Position { codes: &self.ids, unplayed: self.unplayed }
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    #[inline]
    pub fn code(&self, id: CodeId) -> &Code {
        &self.codes[id.0 as usize]
    }

    #[inline]
    pub fn pegs(&self, id: CodeId) -> &[Peg] {
        &self.pegs[id.0 as usize * self.rules.pegs()..][..self.rules.pegs()]
    }

    /// The colours that some code of `position` has.
    pub fn live_colours(&self, position: Position<'_>) -> ColourSet {
        position
            .codes
            .iter()
            .map(|id| self.colours[id.0 as usize])
            .fold(ColourSet::default(), ColourSet::union)
    }

    /// The most parts that a guess can have, the win aside.
    pub fn branching(&self) -> usize {
        self.kernel.classes() - 2
    }
}
