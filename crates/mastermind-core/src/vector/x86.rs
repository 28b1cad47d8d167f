//! The x86-64 instructions that the compiler does not find by itself.

use core::arch::x86_64::*;
use core::mem::transmute;

#[cfg(feature = "solver")]
pub(super) use super::portable::Baseline;
use super::{Pair, UNMARKED, seldom, with_last};

/// See [`portable::weigh_narrow`](super::portable::weigh_narrow), which takes twice as long.
#[inline]
pub(crate) fn weigh_narrow(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    // SAFETY: this module is compiled only where SSE2 is enabled, and any 16 bytes are a vector.
    unsafe {
        let pegs: [__m128i; 2] = transmute(pegs);
        let colour_counts: [__m128i; 2] = transmute(colour_counts);
        let matches = _mm_cmpeq_epi8(pegs[0], pegs[1]);
        if _mm_movemask_epi8(matches) >> 15 == 0 {
            seldom();
            return None;
        }
        let blacks = _mm_and_si128(matches, last_apart(weight, 0));
        Some(sum(_mm_add_epi8(blacks, _mm_min_epu8(colour_counts[0], colour_counts[1]))))
    }
}

/// See [`portable::weigh_wide`](super::portable::weigh_wide).
#[inline]
pub(crate) fn weigh_wide(pegs: Pair, weight: u8, colour_counts: Pair) -> Option<u16> {
    // SAFETY: this module is compiled only where SSE2 is enabled, and any 16 bytes are a vector.
    unsafe {
        let pegs: [__m128i; 2] = transmute(pegs);
        let [a, b]: [__m128i; 2] = transmute(colour_counts);
        let code = _mm_and_si128(pegs[0], last_apart(0xff, UNMARKED));
        let guess = _mm_and_si128(pegs[1], last_apart(0xff, UNMARKED));
        let full = last_apart(0, 16);
        let length = _mm_min_epu8(code, full);
        if _mm_movemask_epi8(_mm_cmpeq_epi8(length, _mm_min_epu8(guess, full))) != 0xffff {
            return None;
        }
        let matches = _mm_and_si128(_mm_cmpeq_epi8(code, guess), _mm_cmpeq_epi8(length, full));
        let blacks = _mm_and_si128(matches, _mm_set1_epi8(weight as i8));
        let four_bits = _mm_set1_epi8(0x0f);
        let low = _mm_min_epu8(_mm_and_si128(a, four_bits), _mm_and_si128(b, four_bits));
        let high = _mm_and_si128(_mm_srli_epi16::<4>(_mm_min_epu8(a, b)), four_bits);
        Some(sum(_mm_add_epi8(blacks, _mm_add_epi8(low, high))))
    }
}

#[inline]
fn last_apart(others: u8, last: u8) -> __m128i {
    // SAFETY: any 16 bytes are a vector.
    unsafe { transmute(with_last(others, last)) }
}

#[inline]
fn sum(bytes: __m128i) -> u16 {
    // SAFETY: this module is compiled only where SSE2 is enabled.
    unsafe {
        let halves = _mm_sad_epu8(bytes, _mm_setzero_si128());
        _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_shuffle_epi32::<0b1110>(halves))) as u16
    }
}

/// AVX2 and AVX-512, chosen at run time.
///
/// The two register types are private, and only [`Extension::run`] names them. An `Extension` can
/// only come from detection. So wherever a method of theirs runs, its instructions exist.
#[cfg(feature = "solver")]
pub(super) mod wide {
    use super::*;
    use crate::vector::register::operators;
    use crate::vector::{Plane, Register, Task};

    /// Proof that the machine has AVX2, or AVX-512 too.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Extension {
        avx512: bool,
    }

    impl Extension {
        pub fn detect() -> impl Iterator<Item = Self> {
            let avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
            let avx512 = avx2
                && is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl");
            [avx2.then_some(Self { avx512: false }), avx512.then_some(Self { avx512 })]
                .into_iter()
                .flatten()
        }

        #[inline]
        pub fn run<T: Task>(self, task: T) -> T::Output {
            #[target_feature(enable = "avx2,popcnt")]
            fn with_avx2<T: Task>(task: T) -> T::Output {
                task.run::<Avx2>()
            }

            #[target_feature(enable = "avx512f,avx512bw,avx512vl,popcnt")]
            fn with_avx512<T: Task>(task: T) -> T::Output {
                task.run::<Avx512>()
            }

            // SAFETY: `detect` found the features that each function enables.
            unsafe { if self.avx512 { with_avx512(task) } else { with_avx2(task) } }
        }
    }

    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    #[derive(Clone, Copy)]
    struct Avx512(__m512i);

    /// Defines a method whose body uses the instructions of its register type.
    macro_rules! methods {
        ($(fn $name:ident($($argument:tt)*) -> $output:ty $body:block)*) => {$(
            #[inline(always)]
            fn $name($($argument)*) -> $output {
                // SAFETY: the instructions exist, as the module explains, and none touches memory.
                // Transmutes are between integers and vectors of one size.
                unsafe { $body }
            }
        )*};
    }

    operators!(Avx2, methods: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);
    operators!(Avx512, methods: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

    impl Register for Avx2 {
        const SLICES: usize = 2;

        methods! {
            fn splat(bits: u64) -> Self { Self(_mm256_set1_epi64x(bits as i64)) }
            fn shift_up(self, by: u32) -> Self { Self(_mm256_sllv_epi64(self.0, Self::splat(by.into()).0)) }
            fn shift_down(self, by: u32) -> Self { Self(_mm256_srlv_epi64(self.0, Self::splat(by.into()).0)) }
            fn is_zero(self) -> bool { _mm256_testz_si256(self.0, self.0) == 1 }
            fn load(plane: &Plane, slice: usize) -> Self {
                Self(transmute::<[u64; 4], __m256i>(plane.0.as_chunks().0[slice]))
            }
            fn store(self, plane: &mut Plane, slice: usize) -> () {
                plane.0.as_chunks_mut().0[slice] = transmute::<__m256i, [u64; 4]>(self.0);
            }
        }
    }

    impl Register for Avx512 {
        const SLICES: usize = 1;

        // The constant of a ternary instruction is the truth table of its three inputs.
        methods! {
            fn splat(bits: u64) -> Self { Self(_mm512_set1_epi64(bits as i64)) }
            fn shift_up(self, by: u32) -> Self { Self(_mm512_sllv_epi64(self.0, Self::splat(by.into()).0)) }
            fn shift_down(self, by: u32) -> Self { Self(_mm512_srlv_epi64(self.0, Self::splat(by.into()).0)) }
            fn is_zero(self) -> bool { _mm512_test_epi64_mask(self.0, self.0) == 0 }
            fn load(plane: &Plane, _: usize) -> Self { Self(transmute::<Plane, __m512i>(*plane)) }
            fn store(self, plane: &mut Plane, _: usize) -> () { *plane = transmute::<__m512i, Plane>(self.0) }
            fn majority(a: Self, b: Self, c: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0xe8>(a.0, b.0, c.0)) }
            fn parity(a: Self, b: Self, c: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0x96>(a.0, b.0, c.0)) }
            fn or_both(self, a: Self, b: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0xf8>(self.0, a.0, b.0)) }
        }
    }
}
