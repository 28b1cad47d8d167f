//! The calls that read feedback, lines and files.

use alloc::vec::Vec;

use super::{prompt, turns};
use crate::game::{Code, Feedback, Guess};
use crate::notation::{
    Entry, ParseBoardError, ParseFeedbackError, ParsePairError, ParseTurnError, Reader, Sheet,
};

impl Reader<'_> {
    /// Reads feedback as people write it: `2 1`, `21`, `2b1w`, `1 white, 2 black`, `BBW`, `●●○`,
    /// `++-`, `2A1B`, `2 bulls 1 cow`, `none`, `one digit is correct but wrongly placed`, or in the
    /// reader's own keys. Of two bare numbers, black comes first. Where the rules tell
    /// [only the blacks](crate::Rules::black_only), one number is a whole answer.
    ///
    /// ```
    /// use mastermind_core::{Feedback, Preset, Reader};
    ///
    /// let palette = Preset::Classic.palette();
    /// let reader = Reader::new(Preset::Classic.rules(), &palette);
    /// assert_eq!(reader.parse_feedback("1 white, 2 black")?, Feedback::new(2, 1)?);
    /// assert!(reader.parse_feedback("3 1").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is unclear, or the feedback cannot happen under the rules.
    pub fn parse_feedback(self, text: &str) -> Result<Feedback, ParseFeedbackError> {
        prompt::feedback(self, text)
    }

    /// Reads a row of exactly the peg count followed by feedback, or either one alone. The line
    /// may have whatever a line of a file may: a number, a remark or a comment. A line that is
    /// only a legal row is never taken as feedback.
    ///
    /// # Errors
    /// If the line is none of these under the rules, or has two readings that differ.
    pub fn parse_entry(self, text: &str) -> Result<Entry, ParseTurnError> {
        prompt::entry(self, text)
    }

    /// Reads a legal secret and then a legal guess, as in `rgby rbgo` or `r g b y, r b g o`.
    ///
    /// # Errors
    /// With the row that is at fault.
    pub fn parse_pair(self, text: &str) -> Result<(Code, Guess), ParsePairError> {
        let text = &self.palette().normalised(text);
        let (secret, guess) = match Vec::from_iter(text.split_whitespace().take(3))[..] {
            [secret, guess] => (secret, guess),
            _ => text.split_at(text.len() - self.after_row(text).len()),
        };
        if self.alphabet().words(guess).next().is_none() {
            return Err(ParsePairError::NoGuess);
        }
        let read_secret = || -> Result<_, ParseTurnError> {
            let secret = self.parse_code(secret)?;
            Ok(self.rules().check_code(secret).map(|()| secret)?)
        };
        let secret = read_secret().map_err(|error| ParsePairError::Secret { error })?;
        Ok((secret, self.legal_guess(guess).map_err(|error| ParsePairError::Guess { error })?))
    }

    /// Reads turns as people keep them: notes, a transcript, a chat or a table, in UTF-8 or
    /// UTF-16. The [`Sheet`] also says what was passed over or assumed.
    ///
    /// # Errors
    /// With its line number, unless the rows and their feedback can be found in exactly one way,
    /// and what is left over could not be either.
    pub fn parse_sheet(self, file: impl AsRef<[u8]>) -> Result<Sheet, ParseBoardError> {
        turns::read(self, file.as_ref())
    }

    pub(super) fn legal_guess(self, text: &str) -> Result<Guess, ParseTurnError> {
        let guess = self.parse_guess(text)?;
        Ok(self.rules().check_guess(guess).map(|()| guess)?)
    }

    /// What follows the word that fills a row, or the first word that is not pegs.
    fn after_row(self, text: &str) -> &str {
        let mut pegs = 0;
        let last = self.alphabet().words(text).find(|word| {
            pegs += self.alphabet().count(word.text).unwrap_or(self.rules().pegs());
            pegs >= self.rules().pegs()
        });
        last.map_or("", |word| word.rest)
    }
}
