//! The reader for rows.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::errors::ParseRowError;
use super::palette::{BLANK, Palette};
use super::text::{MAX_SYMBOL_CHARS, Word, excerpt, fold, has_digit, is_separator, words_between};
use crate::game::{Colour, Guess, MAX_PEGS, RowError};

/// No row is spelt with more characters than this in one word.
const MAX_WORD_CHARS: usize = MAX_PEGS * MAX_SYMBOL_CHARS;

/// The ways in which the start of a word splits into symbols.
#[derive(Clone, Copy)]
enum Parting {
    None,
    /// One way, whose last symbol is `colour` and starts at byte `from`.
    One {
        colour: Colour,
        from: usize,
    },
    Many,
}

/// What a peg can be: a colour of the palette and, if the game has them, a blank.
#[derive(Clone, Copy)]
pub(super) struct Alphabet<'a> {
    pub palette: &'a Palette,
    pub blanks: bool,
}

impl Alphabet<'_> {
    pub fn guess(self, text: &str) -> Result<Guess, ParseRowError> {
        let mut pegs = Vec::new();
        for word in self.words(&self.palette.normalised(text)) {
            pegs.extend(self.pegs(word.text, pegs.len())?);
            if pegs.len() > MAX_PEGS {
                return Err(RowError::TooLong.into());
            }
        }
        Ok(Guess::new(pegs)?)
    }

    /// The words of `text`. An underscore stays in them if it is a peg.
    pub fn words(self, text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
        let is_peg = self.blanks || self.palette.spellings().any(|(_, symbol)| symbol == BLANK);
        words_between(text, move |c| is_separator(c) && !(c == '_' && is_peg))
    }

    /// The pegs in one word, which has `position` pegs before it.
    pub fn pegs(self, word: &str, position: usize) -> Result<Vec<Colour>, ParseRowError> {
        let folded = self.palette.spelling(word);
        if let Some((colour, _)) = self.spellings().find(|&(_, spelling)| spelling == folded) {
            return Ok(vec![colour]);
        }
        if folded.chars().nth(MAX_WORD_CHARS).is_some() {
            return Err(RowError::TooLong.into());
        }
        let splits = self.splits(&folded);
        let mut pegs = Vec::new();
        let mut end = folded.len();
        while end > 0 {
            match splits[end] {
                Parting::One { colour, from } => {
                    pegs.push(colour);
                    end = from;
                }
                Parting::Many => return Err(ParseRowError::Ambiguous(excerpt(word))),
                Parting::None => {
                    return self
                        .shortened(word)
                        .unwrap_or_else(|| Err(self.unknown(word, position)));
                }
            }
        }
        pegs.reverse();
        Ok(pegs)
    }

    /// How many pegs `word` has, if it has nothing else.
    #[cfg(feature = "reader")]
    pub fn count(self, word: &str) -> Option<usize> {
        self.pegs(word, 0).ok().map(|pegs| pegs.len())
    }

    /// Reads the start of one long symbol, or the initials of several. A number is never cut short.
    fn shortened(self, word: &str) -> Option<Result<Vec<Colour>, ParseRowError>> {
        if has_digit(word) || !self.palette.has_long_symbols() {
            return None;
        }
        let colour =
            |prefix: &str| match Vec::from_iter(self.palette.starting_with(&fold(prefix)))[..] {
                [] => (self.blanks && prefix == BLANK).then_some(Ok(Colour::BLANK)),
                [colour] => Some(Ok(colour)),
                ref colours => {
                    let symbols =
                        Vec::from_iter(colours.iter().filter_map(|&c| self.palette.symbol(c)));
                    Some(Err(ParseRowError::SharedPrefix {
                        word: prefix.into(),
                        symbols: symbols.join(" or "),
                    }))
                }
            };
        let initials = || fold(word).split_inclusive(|_| true).map(colour).collect();
        let pegs: Vec<_> = colour(word).map(|peg| vec![peg]).or_else(initials)?;
        Some(pegs.into_iter().collect())
    }

    fn spellings(&self) -> impl Iterator<Item = (Colour, &str)> {
        self.palette.spellings().chain(self.blanks.then_some((Colour::BLANK, BLANK)))
    }

    /// How each prefix of `word` splits, by its length in bytes.
    fn splits(self, word: &str) -> Vec<Parting> {
        let mut splits = vec![Parting::None; word.len() + 1];
        for (from, _) in word.char_indices() {
            if from > 0 && matches!(splits[from], Parting::None) {
                continue;
            }
            for (colour, text) in
                self.spellings().filter(|(_, text)| word[from..].starts_with(text))
            {
                let split = &mut splits[from + text.len()];
                *split = if matches!(split, Parting::None) {
                    Parting::One { colour, from }
                } else {
                    Parting::Many
                };
            }
        }
        splits
    }

    /// The characters of `word` that are not colours by themselves.
    pub fn strays(self, word: &str) -> Vec<char> {
        let is_colour = |c| self.spellings().any(|(_, spelling)| spelling.chars().eq([c]));
        self.palette.spelling(word).chars().filter(|&c| !is_colour(c)).collect()
    }

    /// Blames one character of what is mostly a row, and otherwise the whole word.
    fn unknown(self, word: &str, position: usize) -> ParseRowError {
        let strays = self.strays(word);
        let text = match strays.first() {
            Some(stray) if 2 * strays.len() <= word.chars().count() => {
                String::from_iter(stray.to_uppercase())
            }
            _ => excerpt(word),
        };
        ParseRowError::Unknown {
            text,
            word: excerpt(word),
            position,
            colours: self.palette.to_string(),
            noun: self.palette.colour_noun().into(),
        }
    }
}
