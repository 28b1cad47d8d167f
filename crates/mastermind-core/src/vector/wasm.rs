//! The single score in WebAssembly's `simd128`. A register of its own makes the kernel no faster.

use core::arch::wasm32::*;
use core::mem::transmute;

#[cfg(feature = "solver")]
pub(super) use super::portable::Baseline;
use super::{Pair, UNMARKED, seldom, with_last};

/// See [`portable::weigh_narrow`](super::portable::weigh_narrow).
#[inline]
pub(crate) fn weigh_narrow(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    let matches = u8x16_eq(vector(pegs[0]), vector(pegs[1]));
    if u8x16_bitmask(matches) >> 15 == 0 {
        seldom();
        return None;
    }
    let blacks = v128_and(matches, vector(with_last(weight, 0)));
    let hits = u8x16_min(vector(colour_counts[0]), vector(colour_counts[1]));
    Some(sum(u8x16_add(blacks, hits)))
}

/// See [`portable::weigh_wide`](super::portable::weigh_wide).
#[inline]
pub(crate) fn weigh_wide(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    let [a, b] = colour_counts.map(vector);
    let [code, guess] = pegs.map(|row| v128_and(vector(row), vector(with_last(0xff, UNMARKED))));
    // The last byte is the length, up to 16. Every other is 0.
    let full = vector(with_last(0, 16));
    let length = u8x16_min(code, full);
    if v128_any_true(v128_xor(length, u8x16_min(guess, full))) {
        return None;
    }
    let matches = v128_and(u8x16_eq(code, guess), u8x16_eq(length, full));
    let blacks = v128_and(matches, u8x16_splat(weight));
    let four_bits = u8x16_splat(0x0f);
    let low = u8x16_min(v128_and(a, four_bits), v128_and(b, four_bits));
    let high = u8x16_shr(u8x16_min(a, b), 4);
    Some(sum(u8x16_add(blacks, u8x16_add(low, high))))
}

#[inline]
fn vector(bytes: [u8; 16]) -> v128 {
    // SAFETY: any 16 bytes are a vector.
    unsafe { transmute(bytes) }
}

/// The sum of the bytes. No instruction adds across a vector, so pairs are added, and one product
/// sums what is left.
#[inline]
fn sum(bytes: v128) -> u16 {
    let pairs = u16x8_extadd_pairwise_u8x16(bytes);
    let fours = u64x2_extract_lane::<0>(pairs) + u64x2_extract_lane::<1>(pairs);
    (fours.wrapping_mul(0x0001_0001_0001_0001) >> 48) as u16
}
