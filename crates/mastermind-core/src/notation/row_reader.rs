//! What the reader knows of a game.

use super::row::Alphabet;
use super::{Keys, Palette, ParseRowError};
use crate::game::{Code, Guess, Rules};

/// Reads what people type and keep in one game: its rules, its palette and its [`Keys`].
///
/// Rows are always read. Feedback, turns and files need the `reader` feature.
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    rules: Rules,
    palette: &'a Palette,
    keys: Option<&'a Keys>,
}

impl<'a> Reader<'a> {
    /// A reader that knows the built-in names for key pegs.
    pub fn new(rules: Rules, palette: &'a Palette) -> Self {
        Self { rules, palette, keys: None }
    }

    /// Reads these names too. Where one is also a built-in name, it means what `keys` say.
    #[must_use]
    pub fn with_keys(self, keys: &'a Keys) -> Self {
        Self { keys: Some(keys), ..self }
    }

    /// The rules of the game.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// How its colours are written.
    pub fn palette(self) -> &'a Palette {
        self.palette
    }

    /// The names given to [`with_keys`](Reader::with_keys).
    pub fn keys(self) -> Option<&'a Keys> {
        self.keys
    }

    /// Reads a played row. Punctuation only separates, and whatever else is not a colour is an
    /// error. `_` is an empty hole if the rules allow [blanks](Rules::blanks).
    ///
    /// ```
    /// use mastermind_core::{Preset, Reader};
    ///
    /// let palette = Preset::Classic.palette();
    /// let reader = Reader::new(Preset::Classic.rules(), &palette);
    /// assert_eq!(reader.parse_guess("[R, G, B, Y]")?, reader.parse_guess("🔴🟢🔵🟡")?);
    /// assert_eq!(
    ///     reader.parse_guess("red black blue blue").unwrap_err().to_string(),
    ///     "'black' is not a colour; the colours are R G B Y O P",
    /// );
    /// # Ok::<(), mastermind_core::ParseRowError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not 1 to 16 pegs. The rules are checked later, when the row is used.
    pub fn parse_guess(self, text: &str) -> Result<Guess, ParseRowError> {
        self.alphabet().guess(text)
    }

    /// Reads a secret row, as [`parse_guess`](Reader::parse_guess) reads a played one.
    ///
    /// # Errors
    /// If the text is not 1 to 16 pegs, or has a blank. The error may quote the text, so show it
    /// only to the codemaker.
    pub fn parse_code(self, text: &str) -> Result<Code, ParseRowError> {
        Ok(Code::try_from(self.parse_guess(text)?)?)
    }

    pub(super) fn alphabet(self) -> Alphabet<'a> {
        Alphabet { palette: self.palette, blanks: self.rules.blanks() }
    }
}
