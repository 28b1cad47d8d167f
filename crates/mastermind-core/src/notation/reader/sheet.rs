//! What comes of reading a file.

use alloc::vec::Vec;
use core::fmt;

use crate::game::{Board, Guess, Rules};

/// A file of rows that has been read: its board, and whatever else its reader should be told.
///
/// ```
/// use mastermind_core::{Order, Preset, Reader};
///
/// let palette = Preset::Classic.palette();
/// let reader = Reader::new(Preset::Classic.rules(), &palette);
/// let sheet = reader.parse_sheet("Sunday\nrrgg 1 0\nrbyy")?;
/// assert_eq!((sheet.board().len(), sheet.passed_over()), (1, &[1][..]));
/// assert_eq!(sheet.bare_order(), Some(Order::BlackFirst));
/// assert_eq!(sheet.pending(), reader.parse_guess("rbyy").ok());
/// # Ok::<(), mastermind_core::ParseBoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub(super) board: Board,
    pub(super) pending: Option<Guess>,
    pub(super) passed_over: Vec<usize>,
    pub(super) assumptions: Vec<Assumption>,
    pub(super) bare_order: Option<Order>,
    pub(super) assumed_order: Option<Order>,
}

impl Sheet {
    /// The turns that have their feedback.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A last guess that has no feedback yet.
    pub fn pending(&self) -> Option<Guess> {
        self.pending
    }

    /// The lines of text that were neither turns, comments nor headings, counted from 1.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }

    /// What was taken as said, though the file only implies it.
    pub fn assumptions(&self) -> &[Assumption] {
        &self.assumptions
    }

    /// The order in which the first two counts without labels were taken, if there were any.
    pub fn bare_order(&self) -> Option<Order> {
        self.bare_order
    }

    /// The order of bare counts, if no headings gave it and the file has titles or comments, which
    /// might give another in words that are not understood. It is then worth telling the user.
    pub fn assumed_order(&self) -> Option<Order> {
        self.assumed_order
    }

    pub(super) fn empty(rules: Rules) -> Self {
        Self {
            board: Board::new(rules),
            pending: None,
            passed_over: Vec::new(),
            assumptions: Vec::new(),
            bare_order: None,
            assumed_order: None,
        }
    }
}

/// What two bare counts mean. Only a heading can put white first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The exact matches, then the near misses.
    BlackFirst,
    /// The near misses, then the exact matches.
    WhiteFirst,
}

/// Something that a file only implies, and that its reader should be told was taken as said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Assumption {
    /// A turn shows no feedback, or leaves out a count that others give. That was taken as no pegs.
    #[non_exhaustive]
    NoPegs {
        /// The number of its line, counted from 1.
        line: usize,
    },
    /// The turns are listed from the last to the first.
    NewestFirst,
    /// Each feedback stands on the line above its row.
    FeedbackFirst,
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPegs { line } => write!(f, "what line {line} leaves out was taken as no pegs"),
            Self::NewestFirst => f.write_str("the turns were taken as newest first"),
            Self::FeedbackFirst => f.write_str("each feedback was given to the row below it"),
        }
    }
}
