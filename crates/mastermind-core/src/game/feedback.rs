//! The answer to a guess, packed into one number.

use core::fmt;

use thiserror::Error;

use super::{MAX_PEGS, counted, display_with};

/// The answer to a guess: so many black pegs and so many white.
///
/// Feedback is ordered by black, then by white.
///
/// ```
/// use mastermind_core::Feedback;
///
/// let feedback = Feedback::new(2, 1)?;
/// assert_eq!((feedback.black(), feedback.white()), (2, 1));
/// assert_eq!(feedback.to_string(), "2 black, 1 white");
/// # Ok::<(), mastermind_core::FeedbackError>(())
/// ```
#[doc(alias = "Score")]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback(
    /// `BLACK_WEIGHT` for each black, and 1 for each hit (black or white), as scoring sums them.
    /// Feedback of blacks alone has `BLACK_ONLY` too.
    u16,
);

impl Feedback {
    pub(crate) const BLACK_WEIGHT: u8 = 32;
    const BLACK_ONLY: u16 = 1 << 10;

    /// Feedback with these counts. [`Rules::check_feedback`](crate::Rules::check_feedback) says
    /// whether it can happen in a given game.
    ///
    /// # Errors
    /// If they add up to more than 16.
    pub const fn new(black: usize, white: usize) -> Result<Self, FeedbackError> {
        if black.saturating_add(white) > MAX_PEGS {
            return Err(FeedbackError::TooMany { black, white, pegs: MAX_PEGS });
        }
        Ok(Self::from_hits(black, black + white))
    }

    /// Feedback for a game that [tells only the blacks](crate::Rules::black_only). It is not the
    /// same as so many black and 0 white, which says that there are no near misses.
    ///
    /// # Errors
    /// If there are more than 16.
    pub const fn black_only(black: usize) -> Result<Self, FeedbackError> {
        if black > MAX_PEGS {
            return Err(FeedbackError::TooManyBlack { black, pegs: MAX_PEGS });
        }
        Ok(Self::from_hits(black, black).without_white())
    }

    /// Whether the near misses go untold.
    #[inline]
    pub const fn is_black_only(self) -> bool {
        self.0 & Self::BLACK_ONLY != 0
    }

    /// The exact matches: pegs of the right colour in the right place.
    #[doc(alias("exact", "bulls"))]
    #[inline]
    pub const fn black(self) -> usize {
        (self.0 % Self::BLACK_ONLY) as usize / Self::BLACK_WEIGHT as usize
    }

    /// The near misses: pegs of the right colour in the wrong place. It is 0 if they
    /// [go untold](Feedback::is_black_only).
    #[doc(alias("near", "cows"))]
    #[inline]
    pub const fn white(self) -> usize {
        self.hits() - self.black()
    }

    pub(crate) fn told_white(self) -> Option<usize> {
        (!self.is_black_only()).then_some(self.white())
    }

    #[inline]
    pub(crate) const fn without_white(self) -> Self {
        Self(Self::from_hits(self.black(), self.black()).0 | Self::BLACK_ONLY)
    }

    /// Black and white together.
    #[inline]
    pub(crate) const fn hits(self) -> usize {
        self.0 as usize % Self::BLACK_WEIGHT as usize
    }

    #[inline]
    pub(crate) const fn from_hits(black: usize, hits: usize) -> Self {
        Self((black * Self::BLACK_WEIGHT as usize + hits) as u16)
    }

    #[inline]
    pub(crate) const fn from_weight(weight: u16) -> Self {
        Self(weight)
    }
}

#[cfg(feature = "solver")]
impl Feedback {
    /// Every [`Feedback::key`] is below this.
    pub(crate) const KEYS: usize = Self::BLACK_ONLY as usize;

    /// A number that no other feedback of the same game has, for indexing tables without a bounds
    /// check.
    #[inline]
    pub(crate) const fn key(self) -> usize {
        self.0 as usize % Self::KEYS
    }
}

const _: () = assert!(
    MAX_PEGS < Feedback::BLACK_WEIGHT as usize
        && Feedback::from_hits(MAX_PEGS, MAX_PEGS).0 < Feedback::BLACK_ONLY
);

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = display_with(|f| {
            write!(f, "{} black", self.black())?;
            self.told_white().map_or(Ok(()), |white| write!(f, ", {white} white"))
        });
        text.fmt(f)
    }
}

impl fmt::Debug for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Feedback");
        fields.field("black", &self.black());
        if let Some(white) = self.told_white() {
            fields.field("white", &white);
        }
        fields.finish()
    }
}

/// Why no guess could earn some feedback.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum FeedbackError {
    /// It counts more pegs than a row has.
    #[error("{black} black and {white} white is more than {}", counted(*pegs, "peg"))]
    TooMany {
        /// The black count given.
        black: usize,
        /// The white count given.
        white: usize,
        /// The pegs in a row.
        pegs: usize,
    },
    /// All pegs but one are black, and that one is white.
    #[error(
        "with {}, {} black and 1 white cannot happen: the white peg has no other place to go",
        counted(*pegs, "peg"),
        pegs.saturating_sub(1)
    )]
    LoneWhite {
        /// The pegs in a row.
        pegs: usize,
    },
    /// It has blacks alone, and more of them than a row has pegs.
    #[error("{black} black is more than {}", counted(*pegs, "peg"))]
    #[non_exhaustive]
    TooManyBlack {
        /// The black count given.
        black: usize,
        /// The pegs in a row.
        pegs: usize,
    },
    /// It has a white count, and the game [tells only the blacks](crate::Rules::black_only).
    #[error("this game tells only the exact matches, so feedback has no white count")]
    UnwantedWhite,
    /// It has no white count, and the game tells one.
    #[error("this game tells the near misses too, so feedback needs a white count")]
    MissingWhite,
}
