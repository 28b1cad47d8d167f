//! What separates words, what makes two spellings the same, and how users' text is quoted.

use alloc::string::String;
use core::fmt::{self, Display};

use super::unicode::is_unseen;

pub(super) const MAX_SYMBOL_CHARS: usize = 16;

/// The numbers that are read and written in words, each at its own index.
#[cfg(feature = "reader")]
pub(crate) const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Spaces, punctuation, arrows and table borders, which are no part of a word.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation()
        || matches!(c,
            '¡' | '«' | '·' | '»' | '¿' | '−' | '\u{feff}'
            | '\u{2000}'..='\u{200b}' | '\u{200e}'..='\u{206f}' // general punctuation
            | '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f0}'..='\u{27ff}' // arrows
            | '\u{2500}'..='\u{257f}' // box drawing
            | '\u{3000}'..='\u{3003}' | '\u{3008}'..='\u{3011}' // CJK punctuation
            | '\u{ff01}'..='\u{ff0f}' | '\u{ff1a}'..='\u{ff20}' // full-width punctuation
        )
}

/// A word, with the text on either side of it.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "reader"), expect(dead_code))]
pub(super) struct Word<'t> {
    /// The separators before the word.
    pub gap: &'t str,
    pub text: &'t str,
    /// Everything after the word.
    pub rest: &'t str,
}

/// The words of `text`, between the characters that `separates` picks.
pub(super) fn words_between(
    mut text: &str,
    separates: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = Word<'_>> + Clone {
    core::iter::from_fn(move || {
        let (gap, onward) = text.split_at(text.find(|c| !separates(c) && !is_unseen(c))?);
        let (word, rest) = onward.split_at(onward.find(&separates).unwrap_or(onward.len()));
        text = rest;
        Some(Word { gap, text: word, rest })
    })
}

pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    words_between(text, is_separator)
}

pub(super) fn is_blank(text: &str) -> bool {
    words(text).next().is_none()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// `word` without a final s, unless that is all of it.
pub(super) fn singular(word: &str) -> &str {
    word.strip_suffix('s').filter(|stem| !stem.is_empty()).unwrap_or(word)
}

/// `text` without case. One character stays one character, so `ß` is never taken for `ss`.
pub(super) fn fold(text: &str) -> String {
    fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
        chars.next().filter(|_| chars.next().is_none())
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let fold_char = |c: char| {
        let upper = only(c.to_uppercase()).unwrap_or(c);
        only(upper.to_lowercase()).unwrap_or(c)
    };
    text.chars().filter(|&c| !is_unseen(c)).map(fold_char).collect()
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
