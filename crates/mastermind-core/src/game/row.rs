//! The layout shared by `Code` and `Guess`, chosen so that a score is two vector comparisons.

use super::{Colour, Feedback, MAX_COLOURS, MAX_PEGS, RowError, ScoreError};
use crate::vector;

/// Marks the rows of the codemaker. Both marks lie above every colour and every length.
pub(super) const HIDDEN: u8 = 0x40;
/// Marks the rows of the codebreaker.
pub(super) const PLAYED: u8 = 0x80;
/// Says that the last byte is a peg.
const FULL: u8 = 0x20;

const LAST: usize = MAX_PEGS - 1;
/// Colours below this are tallied.
const TALLIED: usize = 16;

/// Pegs, and the number of pegs of each colour.
///
/// Unused pegs hold `SIDE`, so that they never match those of the other side. The last peg is:
///
/// - the length, in nearly all rows;
/// - `SIDE` plus the length, if the tally misses a colour;
/// - `SIDE` plus `FULL` plus its colour, if the row needs it.
///
/// So the comparison that finds the blacks also says whether the quick score holds: it does if the
/// last bytes match.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(16))]
pub(super) struct Row<const SIDE: u8> {
    pegs: [u8; MAX_PEGS],
    tally: [u8; TALLIED],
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
        let mut row = Self { pegs: [SIDE; MAX_PEGS], tally: [0; TALLIED] };
        let (mut len, mut untallied) = (0, 0);
        for (peg, colour) in row.pegs.iter_mut().zip(colours) {
            *peg = colour.index() as u8;
            len += 1;
            match row.tally.get_mut(colour.index()) {
                Some(count) => *count += 1,
                None => untallied = SIDE,
            }
        }
        row.pegs[LAST] =
            if len == MAX_PEGS { SIDE + FULL + row.pegs[LAST] } else { untallied + len as u8 };
        row
    }

    #[inline]
    pub fn len(&self) -> usize {
        len(&self.pegs)
    }

    #[inline]
    pub fn get(&self, position: usize) -> Option<Colour> {
        (position < self.len()).then(|| colour(self.pegs[position]))
    }

    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Colour> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |position| colour(self.pegs[position]))
    }
}

impl Row<HIDDEN> {
    #[inline]
    pub fn played(&self) -> Row<PLAYED> {
        // Adding HIDDEN to itself gives PLAYED.
        Row { pegs: self.pegs.map(|byte| byte + (byte & HIDDEN)), tally: self.tally }
    }

    /// Reading any single byte here would make the compiler take the rows apart.
    #[inline]
    pub fn score(&self, guess: &Row<PLAYED>) -> Result<Feedback, ScoreError> {
        let pegs = [self.pegs, guess.pegs];
        if let Some(weight) =
            vector::weigh_matches(pegs, Feedback::BLACK_WEIGHT, [self.tally, guess.tally])
        {
            return Ok(Feedback::from_weight(weight));
        }
        let [code, guess] = pegs.map(u128::from_le_bytes);
        match lengths(code, guess) {
            (code, guess) if code != guess => Err(ScoreError::LengthMismatch { code, guess }),
            _ => Ok(score_slowly(code, guess)),
        }
    }
}

/// Whether every row of this size is scored the quick way.
#[cfg(feature = "solver")]
pub(crate) fn scores_quickly(pegs: usize, colours: usize) -> bool {
    pegs < MAX_PEGS && colours <= TALLIED
}

#[inline]
fn len(pegs: &[u8; MAX_PEGS]) -> usize {
    usize::from(pegs[LAST] & !(HIDDEN | PLAYED)).min(MAX_PEGS)
}

#[inline]
fn colour(peg: u8) -> Colour {
    Colour::at(usize::from(peg) % MAX_COLOURS)
}

/// This and [`score_slowly`] take the pegs by value, so that the caller's rows stay in registers.
#[cold]
fn lengths(code: u128, guess: u128) -> (usize, usize) {
    (len(&code.to_le_bytes()), len(&guess.to_le_bytes()))
}

#[inline(never)]
fn score_slowly(code: u128, guess: u128) -> Feedback {
    let (code, guess) = (code.to_le_bytes(), guess.to_le_bytes());
    let mut unmatched = [0_u8; MAX_COLOURS];
    let code = &code[..len(&code)];
    code.iter().for_each(|&hidden| unmatched[colour(hidden).index()] += 1);
    let (mut black, mut hits) = (0, 0);
    for (&hidden, &played) in code.iter().zip(&guess) {
        black += usize::from(colour(hidden) == colour(played));
        let left = &mut unmatched[colour(played).index()];
        hits += usize::from(*left > 0);
        *left = left.saturating_sub(1);
    }
    Feedback::from_hits(black, hits)
}

#[cfg(all(test, feature = "solver"))]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_said_to_be_quick_are_the_ones_that_are() {
        for (pegs, colours) in (1..=MAX_PEGS).flat_map(|p| (1..=MAX_COLOURS).map(move |c| (p, c))) {
            let code = Row::<HIDDEN>::collect(std::iter::repeat_n(Colour::at(colours - 1), pegs));
            let is_quick = code.pegs[LAST] == code.played().pegs[LAST];
            assert_eq!(scores_quickly(pegs, colours), is_quick, "{pegs} pegs, {colours} colours");
        }
    }
}
