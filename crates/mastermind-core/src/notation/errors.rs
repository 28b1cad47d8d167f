//! The errors of palettes, of names for key pegs, and of reading a row.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use thiserror::Error;

use super::text::{MAX_SYMBOL_CHARS, Quoted, excerpt};
use crate::game::{RowError, Rules, display_with};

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
    /// Without the `reader` feature, symbols beyond ASCII cannot be run together.
    #[error("put commas between the symbols")]
    NeedsCommas,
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
