//! What people call the two kinds of key peg.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use super::errors::KeysError;
use super::text::{excerpt, fold, has_digit, is_blank, singular, words};
use super::unicode::normalised;
use crate::game::{Feedback, display_with, plural_ending};

const MAX_NAME_CHARS: usize = 32;

/// Signs that lay out a line or a table, and so cannot also be key pegs.
const RESERVED: &str = "#,;:=|│/\"()[]<>_·";

/// Names for an exact match and a near miss: words, short phrases or single signs.
///
/// A [`Reader`](crate::Reader) reads them wherever it reads black and white. Case never matters,
/// and a word may have a short ending, as in "schwarze". The default is black and white.
///
/// ```
/// use mastermind_core::{Keys, Preset, Reader};
///
/// let keys: Keys = "Schwarz,Weiß".parse()?;
/// let palette = Preset::Classic.palette();
/// let reader = Reader::new(Preset::Classic.rules(), &palette).with_keys(&keys);
/// let feedback = reader.parse_feedback("1 weiß, 2 schwarz")?;
/// assert_eq!(keys.display(feedback).to_string(), "2 Schwarz, 1 Weiß");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Keys {
    /// For black, for white and, if it was given, for no peg.
    names: Vec<String>,
    /// The words of each name without case or a final s, or its one sign.
    stems: Vec<Vec<String>>,
    /// Whether a name is written with an s after any count but 1.
    are_nouns: bool,
}

impl Keys {
    /// The names for an exact match and for a near miss.
    ///
    /// # Errors
    /// If a name is empty, has a digit or is longer than 32 characters, or the two could be
    /// confused, as `X` and `xx` could.
    pub fn new(black: &str, white: &str) -> Result<Self, KeysError> {
        let [black, white] = [black, white].map(str::trim);
        if let Some(name) = [black, white].into_iter().find(|name| !is_usable(name)) {
            return Err(KeysError::Unusable { name: excerpt(name) });
        }
        // Boards draw ● and ○ whatever the names, so neither may change sides.
        for (black, white) in [(black, white), (black, "○"), ("●", white)] {
            check_apart(black, white)?;
        }
        Ok(Self::trusted(black, white))
    }

    /// Adds a name for a hole with no key peg, or for no pegs at all. It is only read.
    ///
    /// ```
    /// use mastermind_core::{Feedback, Keys, Preset, Reader};
    ///
    /// let (keys, palette) = (Keys::new("Fermi", "Pico")?.with_none("Bagels")?, Preset::Lock.palette());
    /// let reader = Reader::new(Preset::Lock.rules(), &palette).with_keys(&keys);
    /// assert_eq!(reader.parse_feedback("bagels")?, Feedback::new(0, 0)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the name is empty, has a digit, is longer than 32 characters or could be confused with
    /// another. Unlike those, it may be `_` or `·`.
    pub fn with_none(mut self, none: &str) -> Result<Self, KeysError> {
        let none = none.trim();
        if !is_usable(none) && !["_", "·"].contains(&none) {
            return Err(KeysError::Unusable { name: excerpt(none) });
        }
        for name in [self.black(), self.white(), "●", "○"] {
            check_apart(name, none)?;
        }
        self.names.splice(2.., [none.into()]);
        self.stems.splice(2.., [stems(none)]);
        Ok(self)
    }

    /// Makes the names nouns, which are written with an s after any count but 1.
    ///
    /// ```
    /// use mastermind_core::{Feedback, Keys, Preset};
    ///
    /// let keys = Keys::new("bull", "cow")?.with_plurals();
    /// assert_eq!(keys.display(Feedback::new(2, 1)?).to_string(), "2 bulls, 1 cow");
    /// assert_eq!(keys, Preset::BullsAndCows.keys());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_plurals(self) -> Self {
        Self { are_nouns: true, ..self }
    }

    /// The name of one exact match.
    pub fn black(&self) -> &str {
        &self.names[0]
    }

    /// The name of one near miss.
    pub fn white(&self) -> &str {
        &self.names[1]
    }

    /// The name for no peg, if there is one.
    pub fn none(&self) -> Option<&str> {
        self.names.get(2).map(String::as_str)
    }

    /// Writes feedback in these names, as in "1 bull, 2 cows".
    pub fn display(&self, feedback: Feedback) -> impl Display {
        let ending = |count: usize| if self.are_nouns { plural_ending(&count) } else { "" };
        display_with(move |f| {
            write!(f, "{} {}{}", feedback.black(), self.black(), ending(feedback.black()))?;
            let white = feedback.told_white();
            white.map_or(Ok(()), |white| write!(f, ", {white} {}{}", self.white(), ending(white)))
        })
    }

    /// Makes keys with no checks, from names that are known to be usable.
    pub(super) fn trusted(black: &str, white: &str) -> Self {
        let names = [black, white];
        Self {
            names: names.map(String::from).into(),
            stems: names.map(stems).into(),
            are_nouns: false,
        }
    }

    /// Whether the names take an s in the plural.
    #[cfg(feature = "serde")]
    pub(crate) fn has_plurals(&self) -> bool {
        self.are_nouns
    }

    /// What the reader compares with: black, white, and any name for no peg.
    #[cfg(feature = "reader")]
    pub(super) fn stems(&self) -> &[Vec<String>] {
        &self.stems
    }
}

impl Default for Keys {
    fn default() -> Self {
        Self::trusted("black", "white")
    }
}

/// Reads two or three names with commas between them, such as `gear,tumbler` or `X,O,-`.
impl FromStr for Keys {
    type Err = KeysError;

    fn from_str(list: &str) -> Result<Self, KeysError> {
        match Vec::from_iter(list.split(',').take(4))[..] {
            [black, white] => Self::new(black, white),
            [black, white, none] => Self::new(black, white)?.with_none(none),
            _ => Err(KeysError::NotTwoNames),
        }
    }
}

fn is_usable(name: &str) -> bool {
    let name = &normalised(name, "");
    let longest = if is_blank(name) { 1 } else { MAX_NAME_CHARS };
    // Whatever `escape_debug` writes as a code could hide in a terminal, or steer it.
    let is_visible = name.replace(['\'', '\\'], "").escape_debug().all(|c| c != '\\');
    (1..=longest).contains(&name.chars().count())
        && is_visible
        && !has_digit(name)
        && !name.contains(|c| RESERVED.contains(c))
}

/// Refuses two names if one is only the other repeated, as `xx` is `X`.
fn check_apart(black: &str, white: &str) -> Result<(), KeysError> {
    let one = stems(black);
    let other = stems(white);
    if is_repetition(&one, &other) || is_repetition(&other, &one) {
        return Err(KeysError::Confusable { black: black.into(), white: white.into() });
    }
    Ok(())
}

fn stems(name: &str) -> Vec<String> {
    let name = fold(&normalised(name, ""));
    if is_blank(&name) {
        return [name].into();
    }
    words(&name).map(|word| singular(word.text).into()).collect()
}

/// Whether `long` is only `short`, once or several times.
fn is_repetition(long: &[String], short: &[String]) -> bool {
    long.concat().trim_start_matches(&short.concat()).is_empty()
}
