//! One grammar for a turn, which serves prompts and files alike.
//!
//! ```text
//! Turn 2:   r g b y   ->   1 black, 2 white   (lucky)   # a comment
//! line      turn           tokens, counts     feedback  trimming
//! ```
//!
//! Under each part is the module that reads it, and every word must belong to one.
//! The names for key pegs are in `names`.
//!
//! In a file, `records` finds the lines, and `sheet` reads them in turn. Under a line of headings
//! (`heading`, `columns`) a line is read by its `cells`. A line that is not a turn is an error if it
//! could be one with a slip in it (`slips`). Otherwise it is listed as passed over, and `titles`
//! and `notes` check that it leaves no doubt about which count is which.

mod cells;
mod columns;
mod counts;
mod feedback;
mod heading;
mod line;
mod names;
mod notes;
pub(super) mod records;
mod sheet;
mod slips;
mod titles;
mod tokens;
pub(super) mod trimming;
mod turn;

use alloc::vec::Vec;

use self::names::Pairs;
pub use self::sheet::Sheet;
use super::errors::{
    ParseBoardError, ParseFeedbackError, ParsePairError, ParseRowError, ParseTurnError,
};
use super::keys::Keys;
use super::palette::Palette;
use super::row::Alphabet;

use crate::game::{Board, Code, Feedback, Guess, Rules};

/// Reads what people type and keep in one game: its rules, its palette and its [`Keys`].
///
/// ```
/// use mastermind_core::{Preset, Reader};
///
/// let palette = Preset::Lock.palette();
/// let reader = Reader::new(Preset::Lock.rules(), &palette);
/// let sheet = reader.parse_sheet("Crack the code\n682 one digit is correct and well placed")?;
/// assert_eq!((sheet.board().len(), sheet.passed_over()), (1, &[1][..]));
/// # Ok::<(), mastermind_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Reader<'a> {
    rules: Rules,
    palette: &'a Palette,
    keys: Option<&'a Keys>,
}

/// What one line says about a turn. See [`Reader::parse_entry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// A legal guess, with its feedback.
    Turn(Guess, Feedback),
    /// A legal guess alone.
    Guess(Guess),
    /// Feedback alone.
    Feedback(Feedback),
}

/// What two bare counts mean. Only a heading can put white first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Order {
    /// The exact matches, then the near misses.
    BlackFirst,
    /// The near misses, then the exact matches.
    WhiteFirst,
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

    /// Reads a played row as [`Palette::parse_guess`] does, with `_` for an empty hole if the
    /// rules allow [blanks](Rules::blanks).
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

    /// Reads feedback as [`Feedback::parse`] does, and in the reader's own keys.
    ///
    /// # Errors
    /// If the text is unclear, or the feedback cannot happen under the rules.
    pub fn parse_feedback(self, text: &str) -> Result<Feedback, ParseFeedbackError> {
        Ok(Grammar::new(self).feedback(&trimming::without_styles(text))?.0)
    }

    /// Reads a row of exactly the peg count followed by feedback, or either one alone. The line
    /// may have whatever a line of a file may: a number, a remark or a comment. A line that is
    /// only a legal row is never taken as feedback.
    ///
    /// # Errors
    /// If the line is none of these under the rules, or has two readings that differ.
    pub fn parse_entry(self, text: &str) -> Result<Entry, ParseTurnError> {
        Ok(Grammar::new(self).line(&trimming::without_styles(text))?.entry)
    }

    /// Reads a legal secret and then a legal guess, as in `rgby rbgo` or `r g b y, r b g o`.
    ///
    /// # Errors
    /// With the row that is at fault.
    pub fn parse_pair(self, text: &str) -> Result<(Code, Guess), ParsePairError> {
        let (secret, guess) = match Vec::from_iter(text.split_whitespace().take(3))[..] {
            [secret, guess] => (secret, guess),
            _ => text.split_at(text.len() - self.after_row(text).len()),
        };
        if self.alphabet().words(guess).next().is_none() {
            return Err(ParsePairError::NoGuess);
        }
        let read_secret = || -> Result<_, ParseTurnError> {
            let secret = self.parse_code(secret)?;
            Ok(self.rules.check_code(secret).map(|()| secret)?)
        };
        let secret = read_secret().map_err(|error| ParsePairError::Secret { error })?;
        Ok((secret, self.legal_guess(guess).map_err(|error| ParsePairError::Guess { error })?))
    }

    /// Reads turns as people keep them: typed notes, a copied board, or a table from a
    /// spreadsheet, in UTF-8 or UTF-16. The [`Sheet`] also says what was passed over or assumed.
    ///
    /// # Errors
    /// With its line number, if a line could be a turn and is not a legal one, if the turns are
    /// numbered out of order, if the headings over bare counts are not understood, or if a title
    /// or a comment may give the key pegs another order or meaning.
    pub fn parse_sheet(self, file: impl AsRef<[u8]>) -> Result<Sheet, ParseBoardError> {
        sheet::read(self, &records::decode(file.as_ref()))
    }

    fn alphabet(self) -> Alphabet<'a> {
        Alphabet { palette: self.palette, blanks: self.rules.blanks() }
    }

    fn legal_guess(self, text: &str) -> Result<Guess, ParseTurnError> {
        let guess = self.parse_guess(text)?;
        Ok(self.rules.check_guess(guess).map(|()| guess)?)
    }

    /// What follows the word that fills a row, or the first word that is not pegs.
    fn after_row(self, text: &str) -> &str {
        let mut pegs = 0;
        let last = self.alphabet().words(text).find(|word| {
            pegs += self.alphabet().count(word.text).unwrap_or(self.rules.pegs());
            pegs >= self.rules.pegs()
        });
        last.map_or("", |word| word.rest)
    }
}

/// A reader, with what the rest of a file has settled about how its lines are written.
#[derive(Clone, Copy)]
struct Grammar<'a> {
    reader: Reader<'a>,
    is_file: bool,
    /// `None` if a line above leaves the order of bare counts in doubt.
    order: Option<Order>,
    /// Whether that doubt is about the order alone, so that equal counts are clear.
    are_equal_counts_clear: bool,
    /// Whether the latest turn had a number, once there has been one.
    is_numbered: Option<bool>,
    /// The pairs of names that the file uses beyond doubt.
    shown: Pairs,
}

impl<'a> Grammar<'a> {
    fn new(reader: Reader<'a>) -> Self {
        let order = Some(Order::BlackFirst);
        Self {
            reader,
            is_file: false,
            order,
            are_equal_counts_clear: false,
            is_numbered: None,
            shown: Pairs::NONE,
        }
    }

    fn pegs(&self) -> usize {
        self.reader.rules.pegs()
    }
}

impl Feedback {
    /// Reads feedback as people write it: `2 1`, `21`, `2b1w`, `1 white, 2 black`, `BBW`, `●●○`,
    /// `++-`, `2A1B`, `2 bulls 1 cow`, `none`, or `one digit is correct but wrongly placed`. Of two
    /// bare numbers, black comes first. Where the rules tell [only the blacks](Rules::black_only),
    /// one number is a whole answer.
    ///
    /// ```
    /// use mastermind_core::{Feedback, Rules};
    ///
    /// let rules = Rules::default();
    /// assert_eq!(Feedback::parse(rules, "1 white, 2 black")?, Feedback::new(2, 1)?);
    /// assert!(Feedback::parse(rules, "3 1").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is unclear, or the feedback cannot happen under `rules`.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseFeedbackError> {
        Reader::new(rules, &Palette::for_rules(rules)).parse_feedback(text)
    }
}

impl Palette {
    /// Short for [`Reader::parse_entry`].
    ///
    /// ```
    /// use mastermind_core::{Entry, Preset};
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// assert!(matches!(palette.parse_entry(rules, "r g b y: BBW")?, Entry::Turn(..)));
    /// assert!(matches!(palette.parse_entry(rules, "BBW")?, Entry::Feedback(_)));
    /// assert!(matches!(palette.parse_entry(rules, "BBBB")?, Entry::Guess(_)));
    /// # Ok::<(), mastermind_core::ParseTurnError>(())
    /// ```
    ///
    /// # Errors
    /// If the line is not a guess, feedback or both under `rules`.
    pub fn parse_entry(&self, rules: Rules, text: &str) -> Result<Entry, ParseTurnError> {
        Reader::new(rules, self).parse_entry(text)
    }

    /// The board of [`Reader::parse_sheet`], without the account of what was passed over.
    ///
    /// ```
    /// use mastermind_core::Preset;
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// let notes = palette.parse_board(rules, "Sunday\n1. rrgg -> 1 0\n2. rbyy -> BWW")?;
    /// let table = palette.parse_board(rules, "white,black,guess\n0,1,RRGG\n2,1,RBYY")?;
    /// assert_eq!((notes.len(), &notes), (2, &table));
    /// # Ok::<(), mastermind_core::ParseBoardError>(())
    /// ```
    ///
    /// # Errors
    /// As that does, and if the last guess has no feedback.
    pub fn parse_board(
        &self,
        rules: Rules,
        file: impl AsRef<[u8]>,
    ) -> Result<Board, ParseBoardError> {
        Reader::new(rules, self).parse_sheet(file)?.into_whole_board()
    }
}
