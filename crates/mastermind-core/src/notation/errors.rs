use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use thiserror::Error;

use super::text::{MAX_SYMBOL_CHARS, Quoted, excerpt};
use crate::game::{BoardError, FeedbackError, IllegalRow, RowError, Rules, display_with};

/// Why a [`Palette`](crate::Palette) cannot be made.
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
    /// `_` is a symbol, and the rules need it for a [blank](Rules::blanks).
    #[error("'_' cannot be a symbol in a game with blanks, where it is an empty hole")]
    BlankIsSymbol,
}

/// Why [`Keys`](crate::Keys) cannot be made.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeysError {
    /// The list is not two or three names with commas between them.
    #[error(
        "give a name for an exact match, one for a near miss and perhaps one for no peg, with commas between"
    )]
    NotTwoNames,
    /// A name is empty or too long, or has a digit or a mark that means something else.
    #[error(
        "{} cannot name a key peg: use a word or two with no digits, or one sign such as +",
        Quoted(name)
    )]
    #[non_exhaustive]
    Unusable {
        /// The name as given.
        name: String,
    },
    /// Some feedback could be read with either name.
    #[error(
        "the names {} and {} could be confused; case and a final s never matter",
        Quoted(black),
        Quoted(white)
    )]
    #[non_exhaustive]
    Confusable {
        /// A name for an exact match.
        black: String,
        /// A name for a near miss.
        white: String,
    },
}

/// Why text is not a row. Long text is cut short.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseRowError {
    /// A character or a word is not in the palette.
    #[error("{}{} is not a {noun}; the {noun}s are {colours}", Quoted(text), within(text, word))]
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
        /// What the palette [calls](crate::Palette::colour_noun) one of them.
        noun: String,
    },
    /// This word splits into symbols in more than one way.
    #[error("{} can be read in more than one way; put spaces between the pegs", Quoted(.0))]
    Ambiguous(String),
    /// A word is the start of several symbols.
    #[error("{} could be {symbols}; type more of it", Quoted(word))]
    #[non_exhaustive]
    SharedPrefix {
        /// The word as typed.
        word: String,
        /// Those symbols, with "or" between them.
        symbols: String,
    },
    /// There are no pegs, or more than 16.
    #[error(transparent)]
    Length(#[from] RowError),
}

fn within(text: &str, word: &str) -> impl Display {
    let is_part = word.chars().count() > text.chars().count();
    display_with(move |f| if is_part { write!(f, " in {}", Quoted(word)) } else { Ok(()) })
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
    /// One count was wanted, in a column of them or a game that tells [only the blacks](Rules::black_only).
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

const NOT_UTF8: &str = "this is not UTF-8 text; save the file as UTF-8";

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
            | Self::SecondGame { line }
            | Self::NotUtf8 { line } => Some(line),
            Self::NoTurns => None,
        }
    }
}

/// An unknown word may be prose that only looks like a turn.
pub(super) fn note_advice(error: &ParseTurnError) -> &'static str {
    match error {
        ParseTurnError::Row(ParseRowError::Unknown { .. })
        | ParseTurnError::Feedback(ParseFeedbackError::Unknown(_)) => {
            " (if this is a note, put # before it)"
        }
        _ => "",
    }
}

/// Why a file is not a list of [`Words`](crate::Words). Lines count from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseWordsError {
    /// There are no words.
    #[error("there are no words in it")]
    Empty,
    /// A word is not as long as most of the others.
    #[error(
        "line {line}: {} has length {}, but the other words have length {needed}",
        Quoted(word),
        found
    )]
    #[non_exhaustive]
    MixedLengths {
        /// The number of the line.
        line: usize,
        /// The word as written.
        word: String,
        /// Its letters.
        found: usize,
        /// The letters in most words.
        needed: usize,
    },
    /// A word is too long, or has a letter that cannot be a symbol or is one too many.
    #[error(
        "line {line}: {} cannot be played; a word has at most {} letters, all visible, \
         and a list at most {} different ones",
        Quoted(word),
        Rules::MAX_PEGS,
        Rules::MAX_COLOURS
    )]
    #[non_exhaustive]
    Unplayable {
        /// The number of the line.
        line: usize,
        /// The word as written.
        word: String,
    },
    /// A word has bytes that are not text.
    #[error("line {line}: {NOT_UTF8}")]
    #[non_exhaustive]
    NotUtf8 {
        /// The number of the line.
        line: usize,
    },
    /// The list has both `i` and the dotless `ı`, which have one capital.
    #[error(
        "line {line}: {} has ı, which cannot be told from i since case never matters",
        Quoted(word)
    )]
    #[non_exhaustive]
    Confusable {
        /// The number of the line.
        line: usize,
        /// The word as written.
        word: String,
    },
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
