//! The single score and the kernel's register in plain Rust, for processors with no back end.

use super::{Pair, UNMARKED};

/// Scores two narrow rows, if the last of their `pegs` agree: `weight` for each other place where
/// they do, plus the smaller of `colour_counts` in each place. One place may not sum to more than
/// 255.
#[inline]
pub(crate) fn weigh_narrow([code, guess]: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    let place = |i: usize| {
        u8::from(i < 15 && code[i] == guess[i]) * weight
            + colour_counts[0][i].min(colour_counts[1][i])
    };
    (code[15] == guess[15]).then(|| sum(core::array::from_fn(place)))
}

/// Scores any two rows of one length, with `weight` for each black and 1 for each hit. Each byte
/// holds two colour counts, and the last place is a peg if it is 16 or more without its mark.
#[inline]
pub(crate) fn weigh_wide(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    let [code, guess] = pegs;
    let [last, other] = [code[15] & UNMARKED, guess[15] & UNMARKED];
    let place = |i: usize| {
        let a = colour_counts[0][i];
        let b = colour_counts[1][i];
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

#[cfg(feature = "solver")]
#[allow(unused_imports, reason = "NEON has a register of its own")]
pub(super) use register::Words as Baseline;

#[cfg(feature = "solver")]
mod register {
    use crate::vector::register::operators;
    use crate::vector::{Plane, Register};

    /// 128 lanes. On x86-64 the compiler does keep these in one SSE2 register.
    #[derive(Clone, Copy)]
    pub struct Words([u64; 2]);

    /// Defines functions that are always inlined, as those of a [`Register`] must be.
    macro_rules! methods {
        ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
            #[inline(always)]
            fn $name($($argument)*) -> $output $body
        )*};
    }

    methods! {
        fn and(a: [u64; 2], b: [u64; 2]) -> [u64; 2] { [a[0] & b[0], a[1] & b[1]] }
        fn or(a: [u64; 2], b: [u64; 2]) -> [u64; 2] { [a[0] | b[0], a[1] | b[1]] }
        fn xor(a: [u64; 2], b: [u64; 2]) -> [u64; 2] { [a[0] ^ b[0], a[1] ^ b[1]] }
    }

    operators!(Words, methods: and, or, xor);

    impl Register for Words {
        const SLICES: usize = 4;

        methods! {
            fn splat(bits: u64) -> Self { Self([bits; 2]) }
            fn shift_up(self, by: u32) -> Self { Self([self.0[0] << by, self.0[1] << by]) }
            fn shift_down(self, by: u32) -> Self { Self([self.0[0] >> by, self.0[1] >> by]) }
            fn is_zero(self) -> bool { self.0[0] | self.0[1] == 0 }
            fn load(plane: &Plane, slice: usize) -> Self { Self(plane.0.as_chunks().0[slice]) }
            fn store(self, plane: &mut Plane, slice: usize) -> () {
                plane.0.as_chunks_mut().0[slice] = self.0;
            }
        }
    }
}
