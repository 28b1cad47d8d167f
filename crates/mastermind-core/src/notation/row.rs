//! The reader for rows.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::errors::excerpt;
use super::palette::MAX_SYMBOL_CHARS;
use super::words::{fold, words};
use super::{Palette, ParseRowError};
use crate::game::{Code, Colour, Guess, MAX_PEGS, RowError};

/// No row is spelt with more characters than this in one word.
const MAX_WORD_CHARS: usize = MAX_PEGS * MAX_SYMBOL_CHARS;

/// The ways in which the start of a word splits into symbols.
#[derive(Clone, Copy)]
enum Split {
    None,
    /// One way, whose last symbol is `colour` and starts at byte `from`.
    One {
        colour: Colour,
        from: usize,
    },
    Many,
}

impl Palette {
    /// Reads a played row. Nothing is dropped or guessed at: whatever is not a colour is an error.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// let palette = Preset::Classic.palette();
    /// assert_eq!(palette.parse_guess("[R, G, B, Y]")?, palette.parse_guess("🔴🟢🔵🟡")?);
    /// assert_eq!(
    ///     palette.parse_guess("red black blue blue").unwrap_err().to_string(),
    ///     "'black' is not a colour; the colours are R G B Y O P",
    /// );
    /// # Ok::<(), mastermind_core::ParseRowError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not 1 to 16 colours. The rules are checked later, when the row is used.
    pub fn parse_guess(&self, text: &str) -> Result<Guess, ParseRowError> {
        Ok(Guess::new(self.read_pegs(text)?)?)
    }

    /// Reads a secret row, as [`parse_guess`](Palette::parse_guess) reads a played one.
    ///
    /// # Errors
    /// If the text is not 1 to 16 colours. The error may quote the text, so show it only to the
    /// codemaker.
    pub fn parse_code(&self, text: &str) -> Result<Code, ParseRowError> {
        Ok(Code::new(self.read_pegs(text)?)?)
    }

    fn read_pegs(&self, text: &str) -> Result<Vec<Colour>, ParseRowError> {
        let mut pegs = Vec::new();
        for word in words(text) {
            pegs.extend(self.read_word(word, pegs.len())?);
            if pegs.len() > MAX_PEGS {
                return Err(RowError::TooLong.into());
            }
        }
        Ok(pegs)
    }

    /// The pegs in one word, which has `position` pegs before it.
    pub(super) fn read_word(
        &self,
        word: &str,
        position: usize,
    ) -> Result<Vec<Colour>, ParseRowError> {
        if let Some(colour) = self.colour(word) {
            return Ok(vec![colour]);
        }
        let folded = fold(word);
        if folded.chars().nth(MAX_WORD_CHARS).is_some() {
            return Err(RowError::TooLong.into());
        }
        let splits = self.splits(&folded);
        let mut pegs = Vec::new();
        let mut end = folded.len();
        while end > 0 {
            match splits[end] {
                Split::One { colour, from } => {
                    pegs.push(colour);
                    end = from;
                }
                Split::Many => return Err(ParseRowError::Ambiguous(excerpt(word))),
                Split::None => return Err(self.unknown(word, position)),
            }
        }
        pegs.reverse();
        Ok(pegs)
    }

    /// How each prefix of `word` splits, by its length in bytes.
    fn splits(&self, word: &str) -> Vec<Split> {
        let mut splits = vec![Split::None; word.len() + 1];
        for (from, _) in word.char_indices() {
            if from > 0 && matches!(splits[from], Split::None) {
                continue;
            }
            for (colour, text) in
                self.spellings().filter(|(_, text)| word[from..].starts_with(text))
            {
                let split = &mut splits[from + text.len()];
                *split = if matches!(split, Split::None) {
                    Split::One { colour, from }
                } else {
                    Split::Many
                };
            }
        }
        splits
    }

    /// The characters of `word` that are not colours by themselves.
    pub(super) fn strays(&self, word: &str) -> Vec<char> {
        let is_colour = |c| self.spellings().any(|(_, spelling)| spelling.chars().eq([c]));
        fold(word).chars().filter(|&c| !is_colour(c)).collect()
    }

    /// Blames one character of what is mostly a row, and otherwise the whole word.
    fn unknown(&self, word: &str, position: usize) -> ParseRowError {
        let strays = self.strays(word);
        let text = match strays.first() {
            Some(stray) if 2 * strays.len() <= word.chars().count() => {
                String::from_iter(stray.to_uppercase())
            }
            _ => excerpt(word),
        };
        ParseRowError::Unknown { text, word: excerpt(word), position, colours: self.to_string() }
    }
}
