//! The single score and the kernel's register in NEON, which every ordinary aarch64 target has.

use core::arch::aarch64::*;
use core::mem::transmute;

use super::{Pair, UNMARKED, seldom, with_last};

/// See [`portable::weigh_narrow`](super::portable::weigh_narrow).
#[inline]
pub(crate) fn weigh_narrow(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    // SAFETY: this module is compiled only where NEON is enabled, and none of these touches memory.
    unsafe {
        let matches = vceqq_u8(vector(pegs[0]), vector(pegs[1]));
        if vgetq_lane_u8::<15>(matches) == 0 {
            seldom();
            return None;
        }
        let blacks = vandq_u8(matches, vector(with_last(weight, 0)));
        let hits = vminq_u8(vector(colour_counts[0]), vector(colour_counts[1]));
        Some(vaddlvq_u8(vaddq_u8(blacks, hits)))
    }
}

/// See [`portable::weigh_wide`](super::portable::weigh_wide).
#[inline]
pub(crate) fn weigh_wide(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    let [a, b] = colour_counts.map(vector);
    // SAFETY: this module is compiled only where NEON is enabled, and none of these touches memory.
    unsafe {
        let unmarked = vector(with_last(0xff, UNMARKED));
        let code = vandq_u8(vector(pegs[0]), unmarked);
        let guess = vandq_u8(vector(pegs[1]), unmarked);
        // The last byte is the length, up to 16. Every other is 0.
        let full = vector(with_last(0, 16));
        let length = vminq_u8(code, full);
        if vgetq_lane_u8::<15>(vceqq_u8(length, vminq_u8(guess, full))) == 0 {
            return None;
        }
        let matches = vandq_u8(vceqq_u8(code, guess), vceqq_u8(length, full));
        let blacks = vandq_u8(matches, vdupq_n_u8(weight));
        let four_bits = vdupq_n_u8(0x0f);
        let low = vminq_u8(vandq_u8(a, four_bits), vandq_u8(b, four_bits));
        let high = vshrq_n_u8::<4>(vminq_u8(a, b));
        Some(vaddlvq_u8(vaddq_u8(blacks, vaddq_u8(low, high))))
    }
}

#[inline]
fn vector(bytes: [u8; 16]) -> uint8x16_t {
    // SAFETY: any 16 bytes are a vector.
    unsafe { transmute(bytes) }
}

#[cfg(feature = "solver")]
pub(super) use register::Neon as Baseline;

#[cfg(feature = "solver")]
mod register {
    use super::*;
    use crate::vector::register::operators;
    use crate::vector::{Plane, Register};

    #[derive(Clone, Copy)]
    pub struct Neon(uint64x2_t);

    /// Defines a method whose body uses NEON.
    macro_rules! methods {
        ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
            #[inline(always)]
            fn $name($($argument)*) -> $output {
                // SAFETY: this module is compiled only where NEON is enabled, and no instruction
                // touches memory. Transmutes are between integers and vectors of one size.
                unsafe { $body }
            }
        )*};
    }

    operators!(Neon, methods: vandq_u64, vorrq_u64, veorq_u64);

    impl Register for Neon {
        const SLICES: usize = 4;

        methods! {
            fn splat(bits: u64) -> Self { Self(vdupq_n_u64(bits)) }
            fn shift_up(self, by: u32) -> Self { Self(vshlq_u64(self.0, vdupq_n_s64(by.into()))) }
            fn shift_down(self, by: u32) -> Self { Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(by)))) }
            fn is_zero(self) -> bool { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) == 0 }
            fn load(plane: &Plane, slice: usize) -> Self {
                Self(transmute::<[u64; 2], uint64x2_t>(plane.0.as_chunks().0[slice]))
            }
            fn store(self, plane: &mut Plane, slice: usize) -> () {
                plane.0.as_chunks_mut().0[slice] = transmute::<uint64x2_t, [u64; 2]>(self.0);
            }
            // Where `a` and `b` differ, `c` decides.
            fn majority(a: Self, b: Self, c: Self) -> Self { Self(vbslq_u64((a ^ b).0, c.0, a.0)) }
        }
    }
}
