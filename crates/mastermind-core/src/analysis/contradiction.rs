//! Finding which turns may be wrong when no code fits a board.

use std::collections::BTreeSet;

use thiserror::Error;

use crate::game::{Board, Code, Feedback, Turn};
use crate::solver::candidates::{Domains, find_code};
use crate::solver::engine::{Budget, Stopped, Work, costs, limits};

/// A search starts from this many turns, and takes in another only when the code that it found
/// breaks that one. A long board is mostly turns that tell nothing new.
const FIRST_TURNS: usize = 24;

/// No code fits a board, and these are the slips that would explain it.
///
/// ```
/// use mastermind_core::{Preset, Reader};
/// use mastermind_core::analysis::Contradiction;
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let reader = Reader::new(rules, &palette);
/// let mut board = reader.parse_sheet("RRRR 0 0\nGGBB 1 1\nRRRY 2 0")?.board().clone();
/// let contradiction = Contradiction::find(&board).unwrap();
/// assert!(contradiction.suspects().eq([1, 3]));
///
/// let (turn, feedback) = contradiction.corrections().next().unwrap();
/// board.correct(turn, feedback)?;
/// assert_eq!(Contradiction::find(&board), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Error, PartialEq, Eq, Hash)]
#[error("no code fits all the feedback")]
pub struct Contradiction {
    corrections: Vec<(usize, Feedback)>,
    is_complete: bool,
}

impl Contradiction {
    /// Checks a board. It is `None` if some code fits, or, in a game of more than 2²⁴ codes, if a
    /// fraction of a second cannot tell.
    pub fn find(board: &Board) -> Option<Self> {
        if let Some(list) = board.list() {
            return Self::for_secrets(board, list);
        }
        let budget = &Budget::new(None);
        let limit = limits::exact_search(board.rules());
        match budget.within(limit, || check(board, None, budget)) {
            Ok(Fit::Conflict(turns)) => {
                Some(budget.within(limit, || Self::of(turns, board, budget)))
            }
            Ok(Fit::Code(_)) | Err(Stopped) => None,
        }
    }

    /// Tries each other feedback for each turn of `conflict`, a set of turns that no code fits.
    fn of(conflict: Vec<Turn>, board: &Board, budget: &Budget) -> Self {
        let mut is_complete = true;
        let mut correct = |turn: Turn, feedback| {
            let fit = check(board, Some(Amendment { number: turn.number(), feedback }), budget);
            is_complete &= fit.is_ok();
            let Ok(Fit::Code(code)) = fit else { return None };
            Some((turn.number(), board.rules().answer(&code, &turn.guess())))
        };

        // Correcting any other turn would leave the conflict as it is. Each suspect gets one
        // correction first, in case the work runs out before the rest are found.
        let suspects: Vec<_> =
            conflict.into_iter().filter_map(|turn| Some((turn, correct(turn, None)?))).collect();
        let mut corrections = Vec::new();
        for (turn, first) in suspects {
            let others = board.rules().feedbacks();
            let others = others.filter(|&other| other != turn.feedback() && other != first.1);
            corrections.push(first);
            corrections.extend(others.filter_map(|other| correct(turn, Some(other))));
        }
        corrections.sort_unstable();
        Self { corrections, is_complete }
    }

    /// Checks a board whose secret is one of `secrets`. Those that the rules do not allow are
    /// passed over.
    pub(super) fn for_secrets(board: &Board, secrets: &[Code]) -> Option<Self> {
        let rules = board.rules();
        let mut corrections = BTreeSet::new();
        for code in secrets.iter().copied().filter(|&code| rules.check_code(code).is_ok()) {
            let mut broken = board.turns().filter(|turn| !turn.fits(&code));
            let turn = broken.next()?;
            if broken.next().is_none() {
                corrections.insert((turn.number(), rules.answer(&code, &turn.guess())));
            }
        }
        Some(Self { corrections: corrections.into_iter().collect(), is_complete: true })
    }

    /// The numbers of the turns whose correction alone would let some code fit, lowest first. If
    /// there are none and the search [is complete](Self::is_complete), more than one turn is wrong.
    pub fn suspects(&self) -> impl Iterator<Item = usize> + Clone {
        self.corrections.chunk_by(|a, b| a.0 == b.0).map(|of_turn| of_turn[0].0)
    }

    /// Each suspect with each feedback that it could have had, ready for [`Board::correct`].
    pub fn corrections(&self) -> impl ExactSizeIterator<Item = (usize, Feedback)> + Clone {
        self.corrections.iter().copied()
    }

    /// Whether every correction was tried. Only in a game of more than 2²⁴ codes may some be
    /// missed.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// A turn to be left out, or to be given other feedback.
#[derive(Clone, Copy)]
struct Amendment {
    number: usize,
    feedback: Option<Feedback>,
}

/// Whether some code fits a board.
enum Fit {
    /// This code fits every turn.
    Code(Code),
    /// No code fits these turns together.
    Conflict(Vec<Turn>),
}

/// Asks whether a code fits a board, with one turn amended or as it is.
fn check(board: &Board, amendment: Option<Amendment>, budget: &Budget) -> Result<Fit, Stopped> {
    let turns = board.turns().filter_map(|turn| match amendment {
        Some(Amendment { number, feedback }) if number == turn.number() => {
            feedback.map(|feedback| turn.with_feedback(feedback))
        }
        _ => Some(turn),
    });
    let domains = Domains::of(board.rules());
    let mut heeded = Vec::from_iter(turns.clone().take(FIRST_TURNS));
    while let Some(code) = find_code(&domains, &heeded, budget)? {
        match turns.clone().find(|turn| !turn.fits(&code)) {
            Some(broken) => heeded.push(broken),
            None => return Ok(Fit::Code(code)),
        }
        budget.charge(costs::SCORE * board.len() as Work)?;
    }
    Ok(Fit::Conflict(heeded))
}
