//! What a bounded amount of work learns of the codes that a board admits.

use std::ops::ControlFlow;

use super::LocalSearch;
use super::constraints::Constraints;
use super::evidence::Evidence;
use crate::game::{Board, Code, Colour, Guess, Rng, Turn};
use crate::solver::engine::{Budget, Work, limits};

/// The number of codes that `board` admits.
///
/// It is `None` only in a game of more than 2²⁴ codes, when counting would take more than a
/// fraction of a second.
///
/// ```
/// use mastermind_core::{Board, Feedback, Guess, solver};
///
/// let mut board = Board::default();
/// board.push(Guess::from_indices([0, 0, 1, 1])?, Feedback::new(1, 0)?)?;
/// assert_eq!(solver::remaining(&board), Some(256));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "count")]
pub fn remaining(board: &Board) -> Option<u128> {
    Sample::take(board, 0, &Budget::new(None)).count
}

/// The codes that fit a board: how many they are, and all of them or a random few.
#[derive(Clone)]
pub(crate) struct Sample {
    /// `None` if there was not the work to count them.
    pub count: Option<u128>,
    /// Lowest first. All of them if they were counted and there was room, or else a sample.
    pub codes: Vec<Code>,
    /// If no code that fits was found, though there may be one: the nearest that is unplayed.
    pub nearest: Option<Code>,
    evidence: Option<Box<Evidence>>,
}

impl Sample {
    /// The size of a sample that is drawn code by code. Twice as many would choose a guess that
    /// tells about a hundredth of a bit more.
    pub const SIZE: usize = 4096;

    /// Counts the codes, and keeps at most `room` of them. Of a board's list it keeps all that fit.
    pub fn take(board: &Board, room: usize, budget: &Budget) -> Self {
        match board.listed_candidates() {
            Some(codes) => Self::whole(codes),
            None => Self::take_with(board, room, budget, |_| ()),
        }
    }

    /// Shows every code that fits to `visit`. If there are too many, it returns a sample instead,
    /// and what `visit` has seen should be thrown away.
    pub fn unless_visited(board: &Board, mut visit: impl FnMut(Code)) -> Option<Self> {
        if let Some(codes) = board.listed_candidates() {
            codes.into_iter().for_each(visit);
            return None;
        }
        if board.is_empty() && limits::exact_search(board.rules()) == Work::MAX {
            board.rules().codes().for_each(visit);
            return None;
        }
        let visit = |pegs: &[Colour]| visit(Code::collect(pegs.iter().copied()));
        let sample = Self::take_with(board, Self::SIZE, &Budget::new(None), visit);
        (sample.count.is_none() || board.is_empty()).then_some(sample)
    }

    fn take_with(
        board: &Board,
        room: usize,
        budget: &Budget,
        visit: impl FnMut(&[Colour]),
    ) -> Self {
        let rules = board.rules();
        let draws = room.min(Self::SIZE);
        let evidence = Evidence::of(board);
        let mut rng = Rng::seeded(evidence.turns.len() as u64);
        let (count, mut codes) = match rules.code_count() {
            _ if !board.is_empty() => budget.within(limits::exact_search(rules), || {
                search(&evidence, room, &mut rng, budget, visit)
            }),
            count if count <= room as u128 => (Some(count), rules.codes().collect()),
            count => (Some(count), (0..draws).map(|_| rng.code(rules)).collect()),
        };
        let mut nearest = None;
        if count.is_none() {
            let mut walk = LocalSearch::new(&evidence);
            budget.within(limits::WALK, || walk.seek(draws, budget));
            // An unfinished search has seen one corner of the game, so its codes are a last resort.
            if !walk.fitting().is_empty() {
                codes = walk.fitting().to_vec();
            } else if codes.is_empty() {
                nearest = walk.nearest(&board.turns().map(Turn::guess).collect());
            }
        }
        codes.sort_unstable();
        codes.dedup();
        Self { count, codes, nearest, evidence: Some(Box::new(evidence)) }
    }

    /// A sample with no count and no codes.
    pub fn unknown() -> Self {
        Self { count: None, codes: Vec::new(), nearest: None, evidence: None }
    }

    /// A sample that has all the `codes` that fit, lowest first.
    pub fn whole(codes: Vec<Code>) -> Self {
        Self { count: Some(codes.len() as u128), codes, ..Self::unknown() }
    }

    pub fn is_whole(&self) -> bool {
        self.count == Some(self.codes.len() as u128)
    }

    /// Whether `guess` could be the secret of the board that was counted.
    pub fn could_win(&self, board: &Board, guess: Guess) -> bool {
        let is_listed = |code| self.codes.binary_search(&code).is_ok();
        if self.is_whole() {
            Code::try_from(guess).is_ok_and(is_listed)
        } else {
            board.could_win(guess)
        }
    }

    /// Whether it is plain, with no search, that `turn` rules out none of the codes.
    pub fn implies(&self, turn: Turn) -> bool {
        self.evidence.as_ref().is_some_and(|evidence| evidence.implies(turn))
    }

    /// The codes that fit one more turn, if this sample is whole, so that they need no search.
    pub fn narrowed(&self, turn: Turn) -> Option<Self> {
        let fitting = self.codes.iter().copied().filter(|code| turn.fits(code));
        self.is_whole().then(|| Self::whole(fitting.collect()))
    }
}

/// Runs the exact search. It returns the count, unless the work ran out, and at most `room` of the
/// codes.
fn search(
    evidence: &Evidence,
    room: usize,
    rng: &mut Rng,
    budget: &Budget,
    mut visit: impl FnMut(&[Colour]),
) -> (Option<u128>, Vec<Code>) {
    let constraints = Constraints::new(evidence);
    let mut codes = Vec::new();
    if constraints.is_hopeless(budget.left()) {
        return (None, codes);
    }
    // Each time the room fills, half go and the rest come half as often. Random gaps keep the
    // sample from falling into step with the search.
    let mut count = 0;
    let mut next = 0;
    let mut gap = 1;
    let ended = constraints.search(budget, |pegs| {
        if count == next && room > 0 {
            if codes.len() == room {
                codes.retain(|_| rng.below(2) == 0);
                codes.truncate(room - 1);
                gap = (2 * gap).min(1 << 24);
            }
            codes.push(Code::collect(pegs.iter().copied()));
            next += 1 + rng.below(2 * gap - 1) as u64;
        }
        visit(pegs);
        count += 1;
        ControlFlow::Continue(())
    });
    (ended.is_continue().then_some(count.into()), codes)
}
