use thiserror::Error;

use crate::game::{Board, Feedback, Rules, Turn};
use crate::kernel::feedbacks;
use crate::solver::candidates::{Budget, OutOfWork};

/// No code fits a board, and these are the slips that would explain it.
///
/// ```
/// use mastermind_core::Preset;
/// use mastermind_core::analysis::Contradiction;
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let mut board = palette.parse_board(rules, "RRRR 0 0\nGGBB 1 1\nRRRY 2 0")?;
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
        let rules = board.rules();
        let turns: Vec<_> = board.turns().collect();
        let mut inquiry = Inquiry { rules, turns: &turns, budget: Budget::for_game(rules) };
        let mut conflict = inquiry.conflict(None).ok()??;
        conflict.sort_unstable_by_key(|turn| turn.number());

        // Correcting any other turn would leave the conflict as it is.
        let mut corrections = Vec::new();
        inquiry.budget = Budget::for_game(rules);
        let outcome = conflict.iter().try_for_each(|&turn| inquiry.mend(turn, &mut corrections));
        Some(Self { corrections, is_complete: outcome.is_ok() })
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

    /// Whether every correction was tried. Only in a game of more than 2²⁴ codes may some be missed.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

struct Inquiry<'a> {
    rules: Rules,
    turns: &'a [Turn],
    budget: Budget,
}

/// A turn to be left out, or to be given other feedback.
#[derive(Clone, Copy)]
struct Change {
    number: usize,
    feedback: Option<Feedback>,
}

impl Inquiry<'_> {
    fn mend(
        &mut self,
        turn: Turn,
        corrections: &mut Vec<(usize, Feedback)>,
    ) -> Result<(), OutOfWork> {
        let number = turn.number();
        if self.conflict(Some(Change { number, feedback: None }))?.is_some() {
            return Ok(());
        }
        let mut others: Vec<_> = feedbacks(self.rules.pegs()).collect();
        others
            .retain(|&other| other != turn.feedback() && self.rules.check_feedback(other).is_ok());
        others.sort_unstable();
        for feedback in others {
            if self.conflict(Some(Change { number, feedback: Some(feedback) }))?.is_none() {
                corrections.push((number, feedback));
            }
        }
        Ok(())
    }

    /// Some turns that no code fits together, or `None` if a code fits them all.
    ///
    /// A long board is mostly turns that tell nothing new. So the search starts from a few, and
    /// takes in another only when the code that it found breaks that one.
    fn conflict(&mut self, change: Option<Change>) -> Result<Option<Vec<Turn>>, OutOfWork> {
        const FEW: usize = 24;
        let turns = self.turns.iter().filter_map(|&turn| match change {
            Some(Change { number, feedback }) if number == turn.number() => {
                feedback.map(|feedback| turn.with_feedback(feedback))
            }
            _ => Some(turn),
        });
        let mut heeded: Vec<_> = turns.clone().take(FEW).collect();
        while let Some(code) = self.budget.find_code(self.rules, &heeded)? {
            match turns.clone().find(|turn| !turn.fits(&code)) {
                Some(broken) => heeded.push(broken),
                None => return Ok(None),
            }
        }
        Ok(Some(heeded))
    }
}
