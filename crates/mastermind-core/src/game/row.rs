//! The layout shared by `Code` and `Guess`, chosen so that a score is two vector comparisons.

use super::{Colour, Feedback, MAX_COLOURS, MAX_PEGS, RowError};
use crate::vector;

/// Marks the rows of the codemaker. Both marks lie above every colour and every length.
pub(super) const HIDDEN: u8 = 0x40;
/// Marks the rows of the codebreaker.
pub(super) const PLAYED: u8 = 0x80;

/// Colours below this are tallied. The last byte of the tally is the shape.
pub(crate) const TALLIED_COLOURS: usize = 15;

/// Pegs, and the number of pegs of each colour.
///
/// Unused pegs hold `SIDE`, so that they never match those of the other side. The shape is the
/// length, plus `SIDE` if the tally misses a colour. Equal shapes therefore say at once that the
/// lengths agree and that both tallies are whole.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(16))]
pub(super) struct Row<const SIDE: u8> {
    pegs: [u8; MAX_PEGS],
    tally: [u8; TALLIED_COLOURS + 1],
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
    #[inline]
    pub fn collect(colours: impl IntoIterator<Item = Colour>) -> Self {
        let mut row = Self { pegs: [SIDE; MAX_PEGS], tally: [0; TALLIED_COLOURS + 1] };
        let (mut len, mut untallied) = (0, 0);
        for (peg, colour) in row.pegs.iter_mut().zip(colours) {
            *peg = colour.index() as u8;
            len += 1;
            match row.tally[..TALLIED_COLOURS].get_mut(colour.index()) {
                Some(count) => *count += 1,
                None => untallied = SIDE,
            }
        }
        row.tally[TALLIED_COLOURS] = len + untallied;
        row
    }

    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.tally[TALLIED_COLOURS] & !SIDE)
    }

    #[inline]
    pub fn get(&self, position: usize) -> Option<Colour> {
        Colour::new(usize::from(*self.pegs.get(position)?))
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Colour> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |position| Colour::at(usize::from(self.pegs[position])))
    }
}

impl Row<HIDDEN> {
    #[inline]
    pub fn played(&self) -> Row<PLAYED> {
        // Adding HIDDEN to itself gives PLAYED.
        let remark = |byte: u8| byte + (byte & HIDDEN);
        Row { pegs: self.pegs.map(remark), tally: self.tally.map(remark) }
    }

    /// The feedback for `guess`, or `None` if the lengths differ.
    #[inline]
    pub fn score(&self, guess: &Row<PLAYED>) -> Option<Feedback> {
        let shape = self.tally[TALLIED_COLOURS];
        if shape != guess.tally[TALLIED_COLOURS] {
            return score_untallied(
                u128::from_le_bytes(self.pegs),
                u128::from_le_bytes(guess.pegs),
            );
        }
        let pegs = [self.pegs, guess.pegs];
        let sum = vector::weigh_matches(pegs, Feedback::BLACK_WEIGHT, [self.tally, guess.tally]);
        // The shapes were summed along with the tallies.
        Some(Feedback::from_weight(sum - u16::from(shape)))
    }
}

/// Takes the pegs by value so that the caller's rows can stay in registers.
#[cold]
fn score_untallied(code: u128, guess: u128) -> Option<Feedback> {
    let mut surplus = [0_i8; MAX_COLOURS];
    let (mut black, mut hits) = (0, 0);
    for (hidden, played) in code.to_le_bytes().into_iter().zip(guess.to_le_bytes()) {
        match (hidden, played) {
            (HIDDEN, PLAYED) => break,
            (HIDDEN, _) | (_, PLAYED) => return None,
            _ => black += usize::from(hidden == played),
        }
        // A peg is a hit if the other row is ahead in its colour.
        hits += usize::from(surplus[usize::from(hidden)] < 0);
        surplus[usize::from(hidden)] += 1;
        hits += usize::from(surplus[usize::from(played)] > 0);
        surplus[usize::from(played)] -= 1;
    }
    Some(Feedback::from_hits(black, hits))
}
