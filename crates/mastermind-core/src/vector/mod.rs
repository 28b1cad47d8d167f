//! Vector instructions behind safe functions. All of the crate's `unsafe` is here.
//!
//! `portable` is the plain form of the single score. Compilers do not turn it into vector code, so
//! each instruction set has a file of its own with the same two scorers. That file also names the
//! `Baseline`, the [`Register`] that every processor of its kind has.

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon;
// Where there is a back end, only the tests use it.
#[allow(dead_code)]
mod portable;
#[cfg(feature = "solver")]
mod processor;
#[cfg(feature = "solver")]
mod register;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod wasm;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod x86;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use neon as back_end;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
    all(target_arch = "x86_64", target_feature = "sse2"),
)))]
use portable as back_end;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use wasm as back_end;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use x86 as back_end;

pub(crate) use self::back_end::{weigh_narrow, weigh_wide};
#[cfg(feature = "solver")]
pub(crate) use self::processor::Processor;
#[cfg(feature = "solver")]
pub(crate) use self::register::{LANES, Plane, Register, Scratch, Task};

/// Sixteen bytes of a code, and the same sixteen of a guess. `game/row.rs` gives the layout.
type Pair = [[u8; 16]; 2];

/// The bits of a row's last peg that do not say whose row it is.
pub(crate) const UNMARKED: u8 = 0x3f;

/// Fifteen bytes of `others`, and then `last`.
#[inline]
#[allow(dead_code, reason = "the portable scorers need no constants")]
fn with_last(others: u8, last: u8) -> [u8; 16] {
    let mut bytes = [others; 16];
    bytes[15] = last;
    bytes
}

/// Has the compiler lay out the path that calls it away from the usual one.
#[cold]
#[inline]
#[allow(dead_code, reason = "the portable scorers have no such path")]
fn seldom() {}

/// The places of the bits that are set, lowest first.
#[inline]
pub(crate) fn set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left = bits.into();
    core::iter::from_fn(move || {
        let lowest = (left != 0).then(|| left.trailing_zeros() as usize)?;
        left &= left - 1;
        Some(lowest)
    })
}

/// Only where there is a back end, since elsewhere the test would compare a function with itself.
#[cfg(all(test, any(target_arch = "x86_64", target_arch = "aarch64")))]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng as _, SeedableRng};

    use super::*;

    #[test]
    fn the_back_end_agrees_with_the_portable_scorers() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut roll = |sides: u32| rng.next_u32() % sides;
        for _ in 0..2000 {
            let mut bytes = |sides| [[(); 16]; 2].map(|row| row.map(|()| roll(sides) as u8));
            let mut pegs = bytes(3);
            let low = bytes(16);
            let both = bytes(256);
            pegs.iter_mut().for_each(|row| row[15] = [4, 0x44, 0x50, 0x90, 0x91][roll(5) as usize]);
            assert_eq!(weigh_narrow(pegs, 32, low), portable::weigh_narrow(pegs, 32, low));
            assert_eq!(weigh_wide(pegs, 32, both), portable::weigh_wide(pegs, 32, both));
        }
    }
}
