//! What went wrong: a message for people, and a kind for programs.

use std::fmt::Display;

use serde::Serialize;
use thiserror::Error;

use crate::notation::{Palette, ParseBoardError, ParseFeedbackError, ParseTurnError};
use crate::puzzle::PuzzleError;
use crate::solver::SolveError;

/// Why a line was refused, or why a game cannot start or go on.
#[derive(Clone, Debug, Error, PartialEq, Eq, Serialize)]
#[error("{message}")]
pub struct Problem {
    kind: ErrorKind,
    message: String,
    #[serde(skip)]
    remedy: Option<Remedy>,
}

/// The `kind` of an `error` event. A front end may use these for its own problems too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A row has too many pegs or too few.
    WrongLength,
    /// A row has something that is not a colour of the game.
    UnknownColour,
    /// A row repeats a colour where it may not.
    RepeatedColour,
    /// A row has a blank where it may not.
    Blank,
    /// A row starts with the first colour where it may not.
    LeadingZero,
    /// Hard mode does not allow a guess.
    RuledOut,
    /// A row is not in the list of words.
    NotAWord,
    /// A row or a turn can be read in two ways.
    AmbiguousRow,
    /// Feedback is unclear, or cannot happen.
    BadFeedback,
    /// A guess came without its feedback.
    NeedsFeedback,
    /// Feedback came without its guess.
    NeedsGuess,
    /// A turn cannot be added, fixed or undone.
    BadTurn,
    /// This prompt has no such command.
    UnknownCommand,
    /// A line is past the limit on its length.
    LongLine,
    /// A line is not UTF-8 text.
    NotUtf8,
    /// A game or a file is past a limit.
    TooLarge,
    /// No puzzle of the difficulty was found.
    NoPuzzle,
    /// `why` came before any clue.
    NoClue,
    /// No strategy meets the options.
    NoStrategy,
    /// The work was stopped before it had a result.
    Cancelled,
    /// No code fits the turns.
    Contradiction,
    /// A file is damaged, foreign or newer.
    BadFile,
    /// A file to be written exists, or another program has changed or locked it.
    Conflict,
    /// A read or a write failed.
    Io,
    /// The call is wrong.
    Usage,
}

/// A change to the [`Setup`](super::Setup) that might have avoided a [`Problem`]. Only the front
/// end knows how its users make that change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Giving the players' own names for the key pegs.
    Keys,
    /// Writing the colours as digits.
    Digits,
    /// Giving other rules.
    Rules,
}

impl Problem {
    /// A problem whose message is made [`printable`].
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: printable(&message.to_string()), remedy: None }
    }

    /// Why a file of rows could not be read.
    pub fn of_sheet(error: &ParseBoardError, palette: &Palette) -> Self {
        let remedy = match error {
            ParseBoardError::UnknownHeadings { .. } => Some(Remedy::Keys),
            ParseBoardError::NoTurns | ParseBoardError::Digits { .. } => Some(Remedy::Rules),
            ParseBoardError::Unreadable { error, .. } => match error {
                ParseTurnError::Feedback(error) => Remedy::for_feedback(error),
                ParseTurnError::Row(_) | ParseTurnError::Illegal(_) => Some(Remedy::Rules),
                _ => None,
            },
            _ => None,
        };
        Self::new(ErrorKind::BadFile, error.display(palette)).with_remedy(remedy)
    }

    /// What kind of problem it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What might have avoided it.
    pub fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    /// Puts `place` before the message, to say where the problem lies.
    #[must_use]
    pub fn within(self, place: impl Display) -> Self {
        Self::new(self.kind, format_args!("{place}: {self}")).with_remedy(self.remedy)
    }

    pub(super) fn with_remedy(self, remedy: Option<Remedy>) -> Self {
        Self { remedy, ..self }
    }

    pub(super) fn usage(message: impl Display) -> Self {
        Self::new(ErrorKind::Usage, message)
    }
}

impl Remedy {
    pub(super) fn for_feedback(error: &ParseFeedbackError) -> Option<Self> {
        let may_be_own_names =
            matches!(error, ParseFeedbackError::Unknown(_) | ParseFeedbackError::UnclearOrder);
        may_be_own_names.then_some(Self::Keys)
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Self {
        let kind = match error {
            SolveError::TooLarge { .. } | SolveError::TooManyCodes | SolveError::OutOfWork => {
                ErrorKind::TooLarge
            }
            SolveError::NoCodeFits => ErrorKind::Contradiction,
            SolveError::Cancelled => ErrorKind::Cancelled,
            _ => ErrorKind::NoStrategy,
        };
        Self::new(kind, error)
    }
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::NotFound { .. } => Self::new(ErrorKind::NoPuzzle, error),
            PuzzleError::TooLarge { .. } => Self::new(ErrorKind::TooLarge, error),
        }
    }
}

/// Escapes text that may come from a user, so that it cannot steer a terminal, and cuts it short.
pub fn printable(text: &str) -> String {
    const SHOWN: usize = 2000;
    // Line separators, and marks that change the direction of text.
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    for c in text.chars().take(SHOWN) {
        if c.is_control() || steers(c) { shown.extend(c.escape_debug()) } else { shown.push(c) }
    }
    if text.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown
}
