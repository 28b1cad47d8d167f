use core::fmt;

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
/// repeat a colour.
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

macro_rules! row_methods {
    ($name:ident) => {
        impl $name {
            /// The row of these colours, leftmost first.
            ///
            /// # Errors
            /// If there are none, or more than 16.
            pub fn new(colours: impl IntoIterator<Item = Colour>) -> Result<Self, RowError> {
                Row::new(colours).map(Self)
            }

            /// The row of the colours with these indices, leftmost first.
            ///
            /// # Errors
            /// If there are none, or more than 16, or an index is 32 or more.
            pub fn from_indices(
                indices: impl IntoIterator<Item = usize>,
            ) -> Result<Self, RowError> {
                let mut stray = None;
                let row =
                    Self::new(indices.into_iter().enumerate().map_while(|(position, index)| {
                        let colour = Colour::new(index);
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
                self.0.iter()
            }

            /// For colours that are known to number 1 to 16.
            #[inline]
            #[cfg_attr(not(feature = "solver"), allow(dead_code))]
            pub(crate) fn collect(colours: impl IntoIterator<Item = Colour>) -> Self {
                Self(Row::collect(colours))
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

row_methods!(Code);
row_methods!(Guess);

impl Code {
    /// The feedback that `guess` earns against this code. Each peg of either row counts at most
    /// once. Nothing is allocated.
    ///
    /// # Errors
    /// If the lengths differ.
    #[inline]
    pub fn score(self, guess: Guess) -> Result<Feedback, ScoreError> {
        self.0.score(&guess.0)
    }

    /// [`Code::score`] for rows that have passed the same rules.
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
