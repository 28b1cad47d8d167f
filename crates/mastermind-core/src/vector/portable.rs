//! The single score in plain Rust, which compilers turn into the vectors of most processors.

use super::{Pair, UNMARKED};

/// If the last of `pegs` agree: `weight` for each other place where they do, plus the smaller of
/// `tallies` in each place. One place may not sum to more than 255.
#[inline]
pub(crate) fn weigh_narrow([code, guess]: Pair, weight: u8, tallies: Pair) -> Option<u16> {
    let place = |i: usize| {
        u8::from(i < 15 && code[i] == guess[i]) * weight + tallies[0][i].min(tallies[1][i])
    };
    (code[15] == guess[15]).then(|| sum(core::array::from_fn(place)))
}

/// The same for any rows of one length: each byte holds two tallies, and the last place is a peg
/// if it is 16 or more without its mark.
#[inline]
pub(crate) fn weigh_wide(pegs: Pair, weight: u8, tallies: Pair) -> Option<u16> {
    let [code, guess] = pegs;
    let [last, other] = [code[15] & UNMARKED, guess[15] & UNMARKED];
    let place = |i: usize| {
        let (a, b) = (tallies[0][i], tallies[1][i]);
        u8::from(i < 15 && code[i] == guess[i]) * weight
            + (a & 0x0f).min(b & 0x0f)
            + (a.min(b) >> 4)
    };
    let last_weight = u16::from(last >= 16 && last == other) * u16::from(weight);
    (last.min(16) == other.min(16)).then(|| sum(core::array::from_fn(place)) + last_weight)
}

#[inline]
fn sum(places: [u8; 16]) -> u16 {
    places.into_iter().map(u16::from).sum()
}
