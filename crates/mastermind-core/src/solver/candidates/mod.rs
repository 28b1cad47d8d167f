//! Counting, listing and sampling the codes that a board admits.

mod constraints;

use std::ops::ControlFlow;

use self::constraints::{Fit, Halt};
use super::{MAX_CODES, SolveError};
use crate::game::{Board, Code, Dice, Rules, Turn};
use crate::solver::engine::effort::Work;

/// In games up to this size, the codes are always counted to the end.
const ALWAYS_COUNTED: u128 = 1 << 24;
/// In larger games, counting and then sampling may each take this much.
const BUDGET: Work = 200_000_000;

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
    Census::take(board, 2).count
}

/// What a bounded search learns of the codes that a board admits.
#[derive(Clone)]
pub(crate) struct Census {
    pub count: Option<u128>,
    /// Lowest first. All of them if they were counted and there was room, or else a sample.
    pub codes: Vec<Code>,
}

impl Census {
    /// The size of a sample that is drawn code by code.
    const DRAWS: usize = 2048;

    /// Keeps at most `room` codes.
    pub fn take(board: &Board, room: usize) -> Self {
        let rules = board.rules();
        let mut dice = Dice::seeded(board.len() as u64);
        let mut census = match rules.code_count() {
            _ if !board.is_empty() => Self::search(board, room, &mut dice),
            count if count <= room as u128 => {
                return Self { count: Some(count), codes: rules.codes().collect() };
            }
            count => Self {
                count: Some(count),
                codes: (0..Self::DRAWS.min(room)).map(|_| dice.code(rules)).collect(),
            },
        };
        census.codes.sort_unstable();
        census.codes.dedup();
        census
    }

    pub fn among(board: &Board, codes: &[Code]) -> Self {
        let codes: Vec<_> = codes.iter().copied().filter(|&code| board.admits(code)).collect();
        Self { count: Some(codes.len() as u128), codes }
    }

    pub fn is_whole(&self) -> bool {
        self.count == Some(self.codes.len() as u128)
    }

    fn search(board: &Board, room: usize, dice: &mut Dice) -> Self {
        let fit = Fit::new(board.rules(), board.turns());
        let Budget(mut budget) = Budget::for_game(board.rules());
        let mut codes = Vec::new();
        // Each time the room fills, half go and the rest come half as often. Random gaps keep the
        // sample from falling into step with the search.
        let (mut count, mut next, mut gap) = (0, 0, 1);
        let ended = fit.search(&mut budget, None, |pegs| {
            if count == next {
                if codes.len() == room {
                    codes.retain(|_| dice.roll(2) == 0);
                    codes.truncate(room - 1);
                    gap = (2 * gap).min(1 << 24);
                }
                codes.push(Code::collect(pegs.iter().copied()));
                next += 1 + dice.roll(2 * gap - 1) as u64;
            }
            count += 1;
            ControlFlow::Continue(())
        });
        if ended.is_continue() {
            return Self { count: Some(count.into()), codes };
        }
        // What was found comes from one corner of the game, so it serves only if drawing fails.
        let drawn = Self::draw(&fit, room.min(Self::DRAWS), dice);
        Self { count: None, codes: if drawn.is_empty() { codes } else { drawn } }
    }

    fn draw(fit: &Fit, wanted: usize, dice: &mut Dice) -> Vec<Code> {
        // One unlucky start must not use up the whole budget.
        const ATTEMPT: Work = BUDGET / 16;
        let mut codes = Vec::new();
        let mut spent = 0;
        // Rolling dice makes each step several times as slow.
        while codes.len() < wanted && spent < BUDGET / 3 {
            let mut budget = ATTEMPT;
            let _ = fit.search(&mut budget, Some(dice), |pegs| {
                codes.push(Code::collect(pegs.iter().copied()));
                ControlFlow::Break(Halt::Enough)
            });
            spent += ATTEMPT - budget;
        }
        codes
    }
}

/// The work that is left for searches of one board.
pub(crate) struct Budget(Work);

pub(crate) struct OutOfWork;

impl Budget {
    pub fn for_game(rules: Rules) -> Self {
        Self(if rules.code_count() <= ALWAYS_COUNTED { Work::MAX } else { BUDGET })
    }

    /// A code that fits all of `turns`, if there is one.
    pub fn find_code(&mut self, rules: Rules, turns: &[Turn]) -> Result<Option<Code>, OutOfWork> {
        const SETUP: Work = 40_000;
        self.0 = self.0.checked_sub(SETUP).ok_or(OutOfWork)?;
        let mut found = None;
        let ended = Fit::new(rules, turns.iter().copied()).search(&mut self.0, None, |pegs| {
            found = Some(Code::collect(pegs.iter().copied()));
            ControlFlow::Break(Halt::Enough)
        });
        if ended == ControlFlow::Break(Halt::OutOfWork) { Err(OutOfWork) } else { Ok(found) }
    }
}

/// Every code that `board` admits, lowest first, in a game of any size.
pub(in crate::solver) fn possible(board: &Board) -> Result<Vec<Code>, SolveError> {
    let census = Census::take(board, MAX_CODES);
    match census.count {
        Some(0) => Err(SolveError::NoCodeFits),
        _ if census.is_whole() => Ok(census.codes),
        None if census.codes.is_empty() => Err(SolveError::OutOfWork),
        _ => Err(SolveError::TooManyCodes),
    }
}

/// The same, for a game that is still open and small enough for every guess to be rated.
pub(in crate::solver) fn listed(board: &Board) -> Result<Vec<Code>, SolveError> {
    check_open(board)?;
    possible(board)
}

pub(in crate::solver) fn check_open(board: &Board) -> Result<(), SolveError> {
    if board.is_solved() {
        Err(SolveError::Solved)
    } else if is_listable(board.rules()) {
        Ok(())
    } else {
        Err(SolveError::TooLarge { rows: board.rules().guess_count(), limit: MAX_CODES as u128 })
    }
}

pub(in crate::solver) fn is_listable(rules: Rules) -> bool {
    rules.guess_count() <= MAX_CODES as u128
}
