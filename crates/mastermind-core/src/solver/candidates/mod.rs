//! Counting, listing and sampling the codes that a board admits.
//!
//! A board is first boiled down to its [`Evidence`]. The exact search of [`Constraints`] then finds
//! every code that fits, or shows that there is none. Where that would take too long, a [`Walk`]
//! finds some. A [`Census`] is what comes of the two.

mod census;
mod constraints;
mod evidence;
mod lanes;
mod quotas;
mod route;
mod walk;
mod walker;

use std::ops::ControlFlow::{Break, Continue};

pub(crate) use self::census::Census;
use self::constraints::{Constraints, Halt};
use self::evidence::Evidence;
pub(crate) use self::walk::Walk;
use super::engine::{Work, costs};
use super::{MAX_CODES, SolveError};
use crate::game::{Board, Code, Rules, Turn};

/// In games up to this size, the codes are always counted to the end.
const ALWAYS_COUNTED: u128 = 1 << 24;
/// In larger games, the exact search may take this much.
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
    Census::take(board, 0).count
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
        /// Most questions are settled within this much, which is less than it takes to ask whether
        /// they can be.
        const FIRST_TRY: Work = BUDGET / 256;
        self.spend(costs::START_SEARCH + costs::READ_TURN * turns.len() as Work)?;
        let evidence = Evidence::new(rules, turns.iter().copied());
        let constraints = Constraints::new(&evidence);
        self.search(&constraints, FIRST_TRY).or_else(|OutOfWork| {
            self.spend(costs::ESTIMATE_SEARCH)?;
            if constraints.is_hopeless(self.0) {
                self.walk(&evidence).map(Some)
            } else {
                self.search(&constraints, Work::MAX)
            }
        })
    }

    pub fn spend(&mut self, work: Work) -> Result<(), OutOfWork> {
        self.0 = self.0.saturating_sub(work);
        if self.0 == 0 { Err(OutOfWork) } else { Ok(()) }
    }

    fn search(&mut self, constraints: &Constraints, most: Work) -> Result<Option<Code>, OutOfWork> {
        let (allowed, mut found) = (self.0.min(most), None);
        let mut left = allowed;
        let ended = constraints.search(&mut left, |pegs| {
            found = Some(Code::collect(pegs.iter().copied()));
            Break(Halt::Enough)
        });
        self.0 -= allowed - left;
        if ended == Break(Halt::OutOfWork) { Err(OutOfWork) } else { Ok(found) }
    }

    /// A walk cannot tell that there is no code, so it leaves most of the work for other questions.
    fn walk(&mut self, evidence: &Evidence) -> Result<Code, OutOfWork> {
        let mut walk = Walk::new(evidence);
        self.0 = self.0.saturating_sub(walk.seek(1, self.0 / 4));
        walk.fitting().first().copied().ok_or(OutOfWork)
    }
}

/// Every code that `board` admits, lowest first, in a game of any size.
pub(in crate::solver) fn possible(board: &Board) -> Result<Vec<Code>, SolveError> {
    let rules = board.rules();
    if board.is_empty() {
        let are_few = rules.code_count() <= MAX_CODES as u128;
        return are_few.then(|| rules.codes().collect()).ok_or(SolveError::TooManyCodes);
    }
    let (Budget(mut budget), mut codes) = (Budget::for_game(rules), Vec::new());
    let evidence = Evidence::new(rules, board.turns());
    let ended = Constraints::new(&evidence).search(&mut budget, |pegs| {
        if codes.len() == MAX_CODES {
            return Break(Halt::Enough);
        }
        codes.push(Code::collect(pegs.iter().copied()));
        Continue(())
    });
    match ended {
        Break(Halt::Enough) => Err(SolveError::TooManyCodes),
        Break(Halt::OutOfWork) => Err(SolveError::OutOfWork),
        Continue(()) if codes.is_empty() => Err(SolveError::NoCodeFits),
        Continue(()) => {
            codes.sort_unstable();
            Ok(codes)
        }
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
