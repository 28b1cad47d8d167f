//! Counting the codes of one class, from their stored scores.

use std::ops::Range;

use super::Plane;
use super::digits::absorb;
use crate::vector::Register;

/// The sizes of the groups in which codes are counted, so that most carries never leave the lowest
/// digits.
pub(super) const LARGE_GROUP: usize = 16;
pub(super) const SMALL_GROUP: usize = 4;
/// The digits of a count that stay in registers.
const LOW_DIGITS: usize = LARGE_GROUP.ilog2() as usize;

/// For each number of blacks and of hits, and each code of a group, the lanes that score so many.
#[derive(Clone, Copy)]
pub(super) struct ScoredGroup<W, const WIDTH: usize, const COUNTS: usize> {
    pub blacks: [[W; LARGE_GROUP]; WIDTH],
    pub hits: [[W; LARGE_GROUP]; COUNTS],
}

/// Adds to `counter`, or to 0 for the first lot, the codes with so many blacks and hits. Returns
/// the lanes whose count has outgrown its digits.
#[inline(always)]
pub(super) fn add_class<W: Register, const WIDTH: usize, const COUNTS: usize>(
    groups: &[ScoredGroup<W, WIDTH, COUNTS>],
    lot: Range<usize>,
    [black, hits]: [usize; 2],
    counter: &mut [Plane],
    slice: usize,
) -> W {
    let mut overflow = W::zero();
    let (stored, high) = counter.split_at_mut(LOW_DIGITS.min(counter.len()));
    let mut low = [W::zero(); LOW_DIGITS];
    if lot.start == 0 {
        for digit in &mut *high {
            W::zero().store(digit, slice);
        }
    } else {
        for (digit, stored) in low.iter_mut().zip(&stored[..LOW_DIGITS]) {
            *digit = W::load(stored, slice);
        }
    }
    let padded = lot.len().next_multiple_of(SMALL_GROUP);
    let (whole, rest) = groups.split_at(padded / LARGE_GROUP);
    for group in whole {
        overflow = overflow
            | add_group(both(&group.blacks[black], &group.hits[hits]), &mut low, high, slice);
    }
    if let Some(group) = rest.first() {
        let blacks = group.blacks[black].as_chunks::<SMALL_GROUP>().0;
        let small = blacks.iter().zip(group.hits[hits].as_chunks().0);
        for (blacks, hits) in small.take(padded % LARGE_GROUP / SMALL_GROUP) {
            overflow = overflow | add_group(both(blacks, hits), &mut low, high, slice);
        }
    }
    for (place, digit) in low.into_iter().enumerate() {
        if let Some(stored) = stored.get_mut(place) {
            digit.store(stored, slice);
        }
    }
    overflow
}

#[inline(always)]
fn both<W: Register, const GROUP: usize>(blacks: &[W; GROUP], hits: &[W; GROUP]) -> [W; GROUP] {
    let mut members = *blacks;
    for (member, &hits) in members.iter_mut().zip(hits) {
        *member = *member & hits;
    }
    members
}

/// Adds the number of `members` that are set to the number whose digits are `low`, then `high`.
/// Returns what is carried out of the last.
#[inline(always)]
fn add_group<W: Register, const GROUP: usize>(
    mut members: [W; GROUP],
    low: &mut [W; LOW_DIGITS],
    high: &mut [Plane],
    slice: usize,
) -> W {
    // Written out, since compilers will not unroll a loop around a loop of changing length.
    macro_rules! places {
        ($($place:literal)*) => {$(
            if GROUP >> $place > 1 {
                low[$place] = absorb(low[$place], &mut members[..GROUP >> $place]);
            } else {
                (low[$place], members[0]) = (low[$place] ^ members[0], low[$place] & members[0]);
            }
        )*};
    }
    places!(0 1 2 3);
    let mut carry = members[0];
    for digit in high {
        let old = W::load(digit, slice);
        (old ^ carry).store(digit, slice);
        carry = carry & old;
    }
    carry
}
