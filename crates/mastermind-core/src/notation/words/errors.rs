//! Why a file is not a list of words.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use thiserror::Error;

use crate::game::{MAX_COLOURS, MAX_PEGS};
use crate::notation::reader::NOT_UTF8;
use crate::notation::text::Quoted;

/// The most words of one length that a list may have, counting those that come twice.
pub const MAX_WORDS: usize = 1 << 20;

/// Why a file is not a list of [`Words`](crate::Words). Lines count from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseWordsError {
    /// There are no words, or none of the length that was asked for.
    #[error("there are no words{} in it", pegs.map(|pegs| format!(" of length {pegs}")).unwrap_or_default())]
    #[non_exhaustive]
    Empty {
        /// That length.
        pegs: Option<usize>,
    },
    /// The words differ in length, and none was asked for.
    #[error("the words have several lengths: {}", listed_lengths(counts))]
    #[non_exhaustive]
    MixedLengths {
        /// Each length, and how many words have it.
        counts: Vec<(usize, usize)>,
    },
    /// A line may be words of the list, and may be other text.
    #[error("line {line}: this may or may not be words of the list; if not, put # before it")]
    #[non_exhaustive]
    UnclearLine {
        /// The number of the line.
        line: usize,
    },
    /// There are more than 1,048,576 words of the length.
    #[error("a list has at most {MAX_WORDS} words")]
    TooMany,
    /// A word is too long, or has a letter that cannot be a symbol or is one too many.
    #[error(
        "line {line}: {} cannot be played; a word has at most {MAX_PEGS} letters, all visible, and \
         a list at most {MAX_COLOURS} different ones, of which i and ı cannot both be",
        Quoted(word)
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
}

fn listed_lengths(counts: &[(usize, usize)]) -> String {
    let each = counts.iter().map(|(length, words)| format!("{words} of length {length}"));
    Vec::from_iter(each).join(", ")
}
