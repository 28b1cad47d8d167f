//! The two kinds of row: the hidden `Code` and the played `Guess`.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::row::{HIDDEN, PLAYED, Row};
use super::{Colour, Feedback, RowError, ScoreError};

/// A secret row of 1 to 16 pegs.
///
/// A code knows nothing of any rules; it is checked against them when it is used. Codes of one
/// length are ordered by colour index, leftmost peg first.
///
/// ```
/// use mastermind_core::{Code, Guess};
///
/// let code = Code::from_indices([2, 0, 2, 2])?;
/// let feedback = code.score(Guess::from_indices([0, 2, 2, 2])?)?;
/// assert_eq!((feedback.black(), feedback.white()), (2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Secret")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(Row<HIDDEN>);

/// A played row of 1 to 16 pegs.
///
/// Any [`Code`] can be played. The reverse does not hold, since some rules let only guesses
/// repeat a colour, or leave a hole [blank](Colour::BLANK).
///
/// ```
/// use mastermind_core::{Code, Guess};
///
/// let guess = Guess::from(Code::from_indices([0, 0, 1, 1])?);
/// assert_eq!(guess, Guess::from_indices([0, 0, 1, 1])?);
/// assert_eq!(guess.iter().map(|colour| colour.index()).sum::<usize>(), 2);
/// # Ok::<(), mastermind_core::RowError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Guess(Row<PLAYED>);

/// Gives a row type the methods that both kinds share. `$colour_at` turns an index into a colour.
macro_rules! row_methods {
    ($name:ident, $colour_at:expr) => {
        impl $name {
            /// The row of these colours, leftmost first.
            ///
            /// # Errors
            /// If there are none, or more than 16, or a `Code` is given a blank.
            pub fn new(colours: impl IntoIterator<Item = Colour>) -> Result<Self, RowError> {
                Self::checked(Row::new(colours)?)
            }

            /// The row of the colours with these indices, leftmost first.
            ///
            /// # Errors
            /// If there are none, or more than 16, or an index is not that of a
            /// [colour](Colour::new). A `Guess` also takes that of the [blank](Colour::BLANK).
            pub fn from_indices(
                indices: impl IntoIterator<Item = usize>,
            ) -> Result<Self, RowError> {
                let mut stray = None;
                let row =
                    Self::new(indices.into_iter().enumerate().map_while(|(position, index)| {
                        let colour = $colour_at(index);
                        stray =
                            colour.is_none().then_some(RowError::NoSuchColour { index, position });
                        colour
                    }));
                stray.map_or(row, Err)
            }

            /// The number of pegs.
            #[inline]
            pub fn pegs(self) -> usize {
                self.0.len()
            }

            /// The colour at `position`, counted from 0.
            #[inline]
            pub fn get(self, position: usize) -> Option<Colour> {
                self.0.get(position)
            }

            /// The colours, leftmost first.
            #[inline]
            pub fn iter(
                self,
            ) -> impl ExactSizeIterator<Item = Colour> + DoubleEndedIterator + Clone {
                (0..self.0.len()).map(move |position| self.0.colour(position))
            }

            /// Builds a row with no checks, from colours that are known to number 1 to 16.
            #[inline]
            pub(crate) fn collect(colours: impl IntoIterator<Item = Colour>) -> Self {
                Self(Row::collect(colours))
            }
        }

        impl IntoIterator for $name {
            type Item = Colour;
            type IntoIter = RowIter;

            fn into_iter(self) -> RowIter {
                RowIter { row: self.into(), left: 0..self.pegs() }
            }
        }

        impl<const PEGS: usize> TryFrom<[Colour; PEGS]> for $name {
            type Error = RowError;

            fn try_from(colours: [Colour; PEGS]) -> Result<Self, RowError> {
                Self::new(colours)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(stringify!($name))?;
                f.debug_list().entries(self.iter().map(Colour::index)).finish()
            }
        }
    };
}

row_methods!(Code, Colour::new);
row_methods!(Guess, colour_or_blank);

fn colour_or_blank(index: usize) -> Option<Colour> {
    if index == Colour::BLANK.index() { Some(Colour::BLANK) } else { Colour::new(index) }
}

impl Guess {
    fn checked(row: Row<PLAYED>) -> Result<Self, RowError> {
        Ok(Self(row))
    }
}

impl Code {
    fn checked(row: Row<HIDDEN>) -> Result<Self, RowError> {
        match Self(row).iter().position(|colour| colour == Colour::BLANK) {
            Some(position) => Err(RowError::Blank { position }),
            None => Ok(Self(row)),
        }
    }

    /// The feedback that `guess` earns against this code. Each peg of either row counts at most
    /// once. Nothing is allocated. [`Rules::score`](crate::Rules::score) also knows the games that
    /// tell only the blacks.
    ///
    /// # Errors
    /// If the lengths differ.
    #[inline]
    pub fn score(self, guess: Guess) -> Result<Feedback, ScoreError> {
        self.0.score(&guess.0)
    }

    /// The colour at `position`. Past the end of the row it is the blank, or any colour.
    #[cfg(feature = "solver")]
    #[inline]
    pub(crate) fn peg(&self, position: usize) -> Colour {
        self.0.colour(position)
    }

    #[cfg(feature = "solver")]
    #[inline]
    pub(crate) fn colour_counts(&self) -> super::ColourCounts {
        self.0.colour_counts()
    }

    /// [`Code::score`] for rows that have passed the same rules. It always tells the whites.
    #[inline]
    pub(crate) fn answer(&self, guess: &Guess) -> Feedback {
        self.0.score(&guess.0).expect("rows that pass the same rules have the same length")
    }
}

impl From<Code> for Guess {
    #[inline]
    fn from(code: Code) -> Self {
        Self(code.0.played())
    }
}

/// Fails if the guess has a [blank](Colour::BLANK).
impl TryFrom<Guess> for Code {
    type Error = RowError;

    fn try_from(guess: Guess) -> Result<Self, RowError> {
        Self::new(guess.iter())
    }
}

/// The colours of a [`Code`] or a [`Guess`], leftmost first, as a `for` loop takes them.
///
/// ```
/// use mastermind_core::{Code, Colour, Guess};
///
/// let red = Colour::new(0).unwrap();
/// let code = Code::try_from([red; 4])?;
/// assert_eq!(Guess::new(code)?, code.into());
/// # Ok::<(), mastermind_core::RowError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RowIter {
    row: Guess,
    left: Range<usize>,
}

impl Iterator for RowIter {
    type Item = Colour;

    fn next(&mut self) -> Option<Colour> {
        self.row.get(self.left.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for RowIter {
    fn next_back(&mut self) -> Option<Colour> {
        self.row.get(self.left.next_back()?)
    }
}

impl ExactSizeIterator for RowIter {}

impl FusedIterator for RowIter {}
