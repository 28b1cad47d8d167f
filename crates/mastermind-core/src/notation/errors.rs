use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use thiserror::Error;

use super::Palette;
use super::palette::MAX_SYMBOL_CHARS;
use crate::game::{BoardError, FeedbackError, IllegalRow, RowError, Rules};

/// Why a [`Palette`] cannot be made.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaletteError {
    /// There were no symbols.
    #[error("a palette needs at least one symbol")]
    Empty,
    /// There were more than 32 symbols.
    #[error("a palette has at most {} symbols", Rules::MAX_COLOURS)]
    TooMany,
    /// This many colours cannot all be named.
    #[error("only 8 colours have names, and this game has {0}")]
    TooFewNames(usize),
    /// This symbol is empty, or has a space, punctuation or an invisible character.
    #[error("{} cannot be a symbol: it needs visible characters, and no space or punctuation", Quoted(.0))]
    UnusableSymbol(String),
    /// The symbol that starts like this has more than 16 characters.
    #[error("{} is too long for a symbol, which has at most {MAX_SYMBOL_CHARS} characters", Quoted(.0))]
    LongSymbol(String),
    /// These two symbols are the same but for case.
    #[error("the symbols {} and {} cannot be told apart; case never matters", Quoted(.0), Quoted(.1))]
    Confusable(String, String),
    /// The palette and the rules differ in their number of colours.
    #[error("there are {symbols} symbols for {colours} colours")]
    WrongSize {
        /// The symbols in the palette.
        symbols: usize,
        /// The colours in the rules.
        colours: usize,
    },
}

/// Why text is not a row. Long text is cut short.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseRowError {
    /// A character or a word is not in the palette.
    #[error("{}{} is not a colour; the colours are {colours}", Quoted(text), within(text, word))]
    #[non_exhaustive]
    Unknown {
        /// The character in upper case, or the word as typed.
        text: String,
        /// The word that it stands in.
        word: String,
        /// The number of pegs before that word.
        position: usize,
        /// The symbols of the palette, separated by spaces.
        colours: String,
    },
    /// This word splits into symbols in more than one way.
    #[error("{} can be read in more than one way; put spaces between the pegs", Quoted(.0))]
    Ambiguous(String),
    /// There are no pegs, or more than 16.
    #[error(transparent)]
    Length(#[from] RowError),
}

fn within(text: &str, word: &str) -> impl Display {
    let is_part = word.chars().count() > text.chars().count();
    fmt::from_fn(move |f| if is_part { write!(f, " in {}", Quoted(word)) } else { Ok(()) })
}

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
    /// A lone count is marked `B`, which is black in `2B1W` and white in `1A2B`.
    #[error("B is black in 2B1W and white in 1A2B; give both numbers")]
    AmbiguousB,
    /// A line above may give the counts another order or meaning, and is not a clear header.
    #[error(
        "a line above leaves it unclear which count is black and which is white; \
         label them, as in 2b 1w, or use a header such as guess,black,white"
    )]
    UnclearOrder,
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
}

impl ParseTurnError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Illegal(row) => row.display(palette).fmt(f),
            _ => self.fmt(f),
        })
    }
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

impl ParseBoardError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        fmt::from_fn(move |f| match self {
            Self::Unreadable { line, error } => {
                write!(f, "line {line}: {}{}", error.display(palette), note_advice(error))
            }
            _ => self.fmt(f),
        })
    }
}

/// Text that is not the name of a preset, a repeat rule or a method.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{} is not one of {known}", Quoted(name))]
pub struct ParseNameError {
    name: String,
    known: String,
}

/// The one of `choices` that displays as `name`.
pub(crate) fn find_name<T: Copy + Display>(name: &str, choices: &[T]) -> Result<T, ParseNameError> {
    let names: Vec<_> = choices.iter().map(T::to_string).collect();
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    found
        .map(|index| choices[index])
        .ok_or_else(|| ParseNameError { name: excerpt(name), known: names.join(", ") })
}

/// Users' text, escaped so that it cannot steer a terminal.
pub(crate) struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", excerpt(self.0).escape_debug())
    }
}

/// As much of `text` as a message should repeat.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let cut = text.chars().nth(SHOWN).map(|_| '…');
    text.chars().take(SHOWN).chain(cut).collect()
}
