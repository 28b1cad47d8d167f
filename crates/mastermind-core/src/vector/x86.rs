//! The x86-64 instructions that the compiler does not find by itself.

use core::arch::x86_64::*;
use core::mem::transmute;

/// See [`weigh_matches_portably`](super::weigh_matches_portably), which takes twice as long.
#[inline]
pub(crate) fn weigh_matches(pegs: [[u8; 16]; 2], weight: u8, tallies: [[u8; 16]; 2]) -> u16 {
    // SAFETY: this module is compiled only where SSE2 is enabled, and any 16 bytes are a vector.
    unsafe {
        let pegs: [__m128i; 2] = transmute(pegs);
        let tallies: [__m128i; 2] = transmute(tallies);
        let matches = _mm_and_si128(_mm_cmpeq_epi8(pegs[0], pegs[1]), _mm_set1_epi8(weight as i8));
        let places = _mm_add_epi8(matches, _mm_min_epu8(tallies[0], tallies[1]));
        let halves = _mm_sad_epu8(places, _mm_setzero_si128());
        _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_shuffle_epi32::<0b1110>(halves))) as u16
    }
}
