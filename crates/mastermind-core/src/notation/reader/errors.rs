//! Why text is not feedback, a turn or a board.

use alloc::string::String;
use core::fmt::Display;

use thiserror::Error;

use crate::game::{BoardError, FeedbackError, IllegalRow, display_with};
use crate::notation::text::Quoted;
use crate::notation::{Palette, ParseRowError};

/// Why text is not feedback. Long text is cut short.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseFeedbackError {
    /// This word means nothing in feedback.
    #[error("{} is not feedback; give the black count and the white count, such as 2 1", Quoted(.0))]
    Unknown(String),
    /// The words do not give one black count and one white count.
    #[error("give one black count and one white count, such as 2 1")]
    NotTwoCounts,
    /// The second count may be a part of the first, as in `2 correct (1 misplaced)`.
    #[error("the correct ones may or may not include the misplaced; give black and white counts")]
    UnclearTotal,
    /// A lone count is marked `B`, which is black in `2B1W` and white in `1A2B`.
    #[error("B is black in 2B1W and white in 1A2B; give both numbers")]
    AmbiguousB,
    /// A line above may give the counts another order or meaning, and is not a clear header.
    #[error(
        "a line above leaves it unclear which count is black and which is white; \
         label them, as in 2b 1w, or use a header such as guess,black,white"
    )]
    UnclearOrder,
    /// These signs or colours may be key pegs, and may be something else.
    #[error("{} may or may not be key pegs; give the counts as numbers", Quoted(text))]
    #[non_exhaustive]
    UnclearPegs {
        /// The text in doubt.
        text: String,
    },
    /// One count was wanted, in a column of them or a game that tells [only the
    /// blacks](crate::Rules::black_only).
    #[error("{} is not a count; give one number, such as 2", Quoted(text))]
    #[non_exhaustive]
    NotOneCount {
        /// The text as typed.
        text: String,
    },
    /// The counts cannot happen.
    #[error(transparent)]
    Impossible(#[from] FeedbackError),
}

/// Why text is not a turn.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseTurnError {
    /// The row cannot be read.
    #[error(transparent)]
    Row(#[from] ParseRowError),
    /// The rules do not allow the row.
    #[error(transparent)]
    Illegal(#[from] IllegalRow),
    /// The feedback cannot be read.
    #[error(transparent)]
    Feedback(#[from] ParseFeedbackError),
    /// The line can be read in two ways that differ.
    #[error("that may be {first}, or {second}; put a colon between a row and its feedback")]
    #[non_exhaustive]
    TwoReadings {
        /// One reading, in words.
        first: String,
        /// The other.
        second: String,
    },
    /// Some of the line is between `~~` and `~~`.
    #[error("some of this is struck out; delete that part, or put # before the line")]
    StruckOut,
}

/// Why a line is not a secret and a guess.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParsePairError {
    /// The first row is at fault.
    #[error("the secret: {error}")]
    #[non_exhaustive]
    Secret {
        /// What is wrong with it.
        error: ParseTurnError,
    },
    /// The second row is at fault.
    #[error("the guess: {error}")]
    #[non_exhaustive]
    Guess {
        /// What is wrong with it.
        error: ParseTurnError,
    },
    /// There is only one row.
    #[error("give a secret and a guess, with a space between")]
    NoGuess,
}

/// Why a file of rows is not a [`Board`](crate::Board). Lines count from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A line looks like a turn, and cannot be read.
    #[error("line {line}: {error}{}", note_advice(error))]
    Unreadable {
        /// The number of the line.
        line: usize,
        /// What is wrong with it.
        error: ParseTurnError,
    },
    /// A line has a guess or feedback, but not both.
    #[error("line {line}: a turn needs both a guess and its feedback")]
    Incomplete {
        /// The number of the line.
        line: usize,
    },
    /// A turn cannot follow the ones before it.
    #[error("line {line}: {error}")]
    Refused {
        /// The number of the line.
        line: usize,
        /// Why the board refused it.
        error: BoardError,
    },
    /// A turn has a lower number than the one before it.
    #[error("line {line}: turn {number} follows turn {previous}; list one game, first turn first")]
    OutOfOrder {
        /// The number of the line.
        line: usize,
        /// The number that it gives its turn.
        number: usize,
        /// The number of the turn before.
        previous: usize,
    },
    /// There is text, but none of it is a turn or a header.
    #[error("no line is a turn; a turn is a guess followed by its feedback")]
    NoTurns,
    /// Bare counts stand under headings that do not say which is black and which is white.
    #[error(
        "line {line}: the headings {headings} do not say which count is black and which is white"
    )]
    #[non_exhaustive]
    UnknownHeadings {
        /// The number of the line that has the headings.
        line: usize,
        /// The headings, each in quotes.
        headings: String,
    },
    /// A title or a comment may say that the feedback is not to be read as usual.
    #[error(
        "line {line}: this may give the key pegs another order or meaning; \
         if it does, write each count with its name, as in 2 black, and then take it out"
    )]
    #[non_exhaustive]
    UnclearNote {
        /// The number of the line that has it.
        line: usize,
    },
    /// A row of digits in a table is too short, and a 0 could start it.
    #[error(
        "line {line}: {} is too short; a spreadsheet may have dropped a leading 0, \
         so put it back, in a column formatted as text",
        Quoted(row)
    )]
    #[non_exhaustive]
    LostZero {
        /// The number of the line.
        line: usize,
        /// The digits that are there.
        row: String,
    },
    /// A line is not a turn, but is very like one, or has what looks like a second turn.
    #[error("line {line}: this may be a turn with a slip in it; mend it, or put # before it")]
    #[non_exhaustive]
    Lookalike {
        /// The number of the line.
        line: usize,
    },
    /// A turn comes twice, among other text.
    #[error("line {line}: this may be a turn played again or only shown again; number the turns")]
    #[non_exhaustive]
    Repeated {
        /// The number of the line.
        line: usize,
    },
    /// The rows are digits, and the palette has none.
    #[error("line {line}: the rows are digits, and this game has colours")]
    #[non_exhaustive]
    Digits {
        /// The number of the line.
        line: usize,
    },
    /// The file has more than one game.
    #[error("line {line}: a second game starts here; give each game a file of its own")]
    #[non_exhaustive]
    SecondGame {
        /// The number of the line.
        line: usize,
    },
    /// A line that matters has bytes that are not text.
    #[error("line {line}: {NOT_UTF8}")]
    #[non_exhaustive]
    NotUtf8 {
        /// The number of the line.
        line: usize,
    },
}

pub const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";

impl ParseBoardError {
    /// The number of the line at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::Unreadable { line, .. }
            | Self::Incomplete { line }
            | Self::Refused { line, .. }
            | Self::OutOfOrder { line, .. }
            | Self::UnknownHeadings { line, .. }
            | Self::UnclearNote { line }
            | Self::LostZero { line, .. }
            | Self::Lookalike { line }
            | Self::Repeated { line }
            | Self::Digits { line }
            | Self::SecondGame { line }
            | Self::NotUtf8 { line } => Some(line),
            Self::NoTurns => None,
        }
    }
}

/// An unknown word may be prose that only looks like a turn.
fn note_advice(error: &ParseTurnError) -> &'static str {
    match error {
        ParseTurnError::Row(ParseRowError::Unknown { .. })
        | ParseTurnError::Feedback(ParseFeedbackError::Unknown(_)) => {
            " (if this is a note, put # before it)"
        }
        _ => "",
    }
}

impl ParseTurnError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Illegal(row) => row.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
}

impl ParsePairError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Secret { error } => write!(f, "the secret: {}", error.display(palette)),
            Self::Guess { error } => write!(f, "the guess: {}", error.display(palette)),
            Self::NoGuess => self.fmt(f),
        })
    }
}

impl ParseBoardError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Unreadable { line, error } => {
                write!(f, "line {line}: {}{}", error.display(palette), note_advice(error))
            }
            _ => self.fmt(f),
        })
    }
}
