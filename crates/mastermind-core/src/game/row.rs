//! The layout shared by `Code` and `Guess`, chosen so that a score is two vector comparisons.
//!
//! A row is 16 bytes of pegs and 16 bytes of colour counts. The blacks are the pegs that are equal.
//! The hits (black and white together) are the smaller count of each colour, summed.

use super::{Colour, Feedback, MAX_COLOURS, MAX_PEGS, RowError, ScoreError};
use crate::vector::{self, UNMARKED};

/// Marks the rows of the codemaker. Both marks lie above every colour and every length.
pub(super) const HIDDEN: u8 = 0x40;
/// Marks the rows of the codebreaker.
pub(super) const PLAYED: u8 = 0x80;

const LAST: usize = MAX_PEGS - 1;
const COUNT_BYTES: usize = 16;

const _: () = assert!(MAX_PEGS + MAX_COLOURS <= UNMARKED as usize && UNMARKED < HIDDEN);

/// The colour counts of one peg of each colour, and of a blank.
static ONE_OF: [u128; MAX_COLOURS + 1] = {
    let mut units = [0; _];
    let mut colour = 0;
    while colour < MAX_COLOURS {
        units[colour] = 1 << (8 * (colour % COUNT_BYTES) + 4 * (colour / COUNT_BYTES));
        colour += 1;
    }
    units
};

/// Pegs, and the number of pegs of each colour.
///
/// Unused pegs hold `SIDE`, so that they never match those of the other side. A row is *narrow*
/// if it has under 16 pegs, all of the first 16 colours. The last byte of the pegs is:
///
/// - the length, in a narrow row;
/// - `SIDE` plus the length, in any other row of under 16 pegs;
/// - `SIDE` plus 16 plus the last colour, in a row of 16 pegs.
///
/// So the comparison that finds the blacks also picks the scorer: the last bytes match exactly if
/// both rows are narrow and of one length.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(16))]
pub(super) struct Row<const SIDE: u8> {
    pegs: [u8; MAX_PEGS],
    /// Byte `n` counts colour `n` in its low four bits, and colour `n + 16` in its high four. A
    /// count stops at 15. Blanks are not counted.
    colour_counts: [u8; COUNT_BYTES],
}

impl<const SIDE: u8> Row<SIDE> {
    pub fn new(colours: impl IntoIterator<Item = Colour>) -> Result<Self, RowError> {
        let mut colours = colours.into_iter();
        let row = Self::collect(&mut colours);
        match row.len() {
            0 => Err(RowError::Empty),
            MAX_PEGS if colours.next().is_some() => Err(RowError::TooLong),
            _ => Ok(row),
        }
    }

    /// Takes as many colours as fit.
    ///
    /// It is built in registers. Bytes that are stored one by one and then read as a vector would
    /// make the processor wait.
    #[inline]
    pub fn collect(colours: impl IntoIterator<Item = Colour>) -> Self {
        let mut backwards = 0_u128;
        let mut len = 0;
        let mut colour_counts = 0_u128;
        let mut unit = 0;
        for colour in colours.into_iter().take(MAX_PEGS) {
            backwards = backwards << 8 | colour.index() as u128;
            len += 1;
            unit = ONE_OF[colour.index()];
            colour_counts = colour_counts.wrapping_add(unit);
        }
        let each = |byte| u128::from_le_bytes([byte; MAX_PEGS]);
        let with_last = |pegs: u128, last: u8| pegs & u128::MAX >> 8 | u128::from(last) << 120;
        let pegs = if len == MAX_PEGS {
            if backwards == each(backwards as u8) {
                colour_counts = 15 * unit;
            }
            with_last(backwards.swap_bytes(), backwards as u8 + SIDE + MAX_PEGS as u8)
        } else {
            let pegs =
                (backwards.swap_bytes() >> 8) >> (8 * (LAST - len)) | each(SIDE) << (8 * len);
            let is_narrow = colour_counts & each(0xf0) == 0;
            with_last(pegs, len as u8 + if is_narrow { 0 } else { SIDE })
        };
        Self { pegs: pegs.to_le_bytes(), colour_counts: colour_counts.to_le_bytes() }
    }

    #[cfg(feature = "solver")]
    #[inline]
    pub fn colour_counts(&self) -> ColourCounts {
        ColourCounts(u128::from_le_bytes(self.colour_counts))
    }

    #[inline]
    pub fn len(&self) -> usize {
        len(self.pegs[LAST])
    }

    #[inline]
    pub fn get(&self, position: usize) -> Option<Colour> {
        (position < self.len()).then(|| self.colour(position))
    }

    #[inline]
    pub fn colour(&self, position: usize) -> Colour {
        let offset = if position == LAST { SIDE + MAX_PEGS as u8 } else { 0 };
        Colour::at(usize::from(self.pegs[position].wrapping_sub(offset)).min(MAX_COLOURS))
    }
}

/// How many pegs of each colour a row has. Rows of one length have equal colour counts exactly if
/// they are the same pegs in another order.
#[cfg(feature = "solver")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ColourCounts(u128);

#[cfg(feature = "solver")]
impl ColourCounts {
    /// Those of the first `colours` that any of `rows` has.
    #[inline]
    pub fn colours_in(rows: impl Iterator<Item = Self>, colours: usize) -> super::ColourSet {
        let any = rows.fold(0, |any, row| any | row.0);
        let is_there = |colour: &Colour| any & (15 * ONE_OF[colour.index()]) != 0;
        (0..colours).map(Colour::at).filter(is_there).collect()
    }
}

impl Row<HIDDEN> {
    #[inline]
    pub fn played(&self) -> Row<PLAYED> {
        // Adding HIDDEN to itself gives PLAYED.
        Row {
            pegs: self.pegs.map(|byte| byte + (byte & HIDDEN)),
            colour_counts: self.colour_counts,
        }
    }

    /// Scores `guess` against this code. It reads no single byte, since that would make the
    /// compiler take the rows out of their registers.
    #[inline]
    pub fn score(&self, guess: &Row<PLAYED>) -> Result<Feedback, ScoreError> {
        const ALL_BLACK: u16 = 16 * Feedback::BLACK_WEIGHT as u16;
        let pegs = [self.pegs, guess.pegs];
        let colour_counts = [self.colour_counts, guess.colour_counts];
        if let Some(weight) = vector::weigh_narrow(pegs, Feedback::BLACK_WEIGHT, colour_counts) {
            return Ok(Feedback::from_weight(weight));
        }
        if let Some(weight) = vector::weigh_wide(pegs, Feedback::BLACK_WEIGHT, colour_counts) {
            // Sixteen pegs of one colour are counted as 15, which shows only if both rows have
            // them. Then all are black, and the hits are odd.
            return Ok(Feedback::from_weight(weight + ((weight / ALL_BLACK) & weight)));
        }
        let [code, guess] = pegs.map(u128::from_le_bytes);
        let (code, guess) = lengths(code, guess);
        Err(ScoreError::LengthMismatch { code, guess })
    }
}

/// The length of a row, from the last byte of its pegs.
#[inline]
fn len(last: u8) -> usize {
    usize::from(last & UNMARKED).min(MAX_PEGS)
}

/// The lengths of two rows, for an error. It takes their pegs by value, so that the caller's rows
/// stay in registers.
#[cold]
#[inline(never)]
fn lengths(code: u128, guess: u128) -> (usize, usize) {
    (len(code.to_le_bytes()[LAST]), len(guess.to_le_bytes()[LAST]))
}
