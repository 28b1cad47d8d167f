//! Vector instructions behind safe functions. All of the crate's `unsafe` is in `x86`.
//!
//! A new instruction set gets a file like `x86`: the two scorers of `portable`, and a [`Register`]
//! that [`Processor`] can choose.

#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), allow(dead_code))]
mod portable;
#[cfg(feature = "solver")]
mod processor;
#[cfg(feature = "solver")]
mod register;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod x86;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use portable::{weigh_narrow, weigh_wide};
#[cfg(feature = "solver")]
pub(crate) use processor::Processor;
#[cfg(feature = "solver")]
pub(crate) use register::{LANES, Plane, Register, Scratch, Task};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use x86::{weigh_narrow, weigh_wide};

/// Sixteen bytes of a code, and the same sixteen of a guess. `game/row.rs` gives the layout.
type Pair = [[u8; 16]; 2];

/// The bits of a row's last peg that do not say whose row it is.
pub(crate) const UNMARKED: u8 = 0x3f;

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

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_portable_scorers_agree_with_the_native_ones() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut roll = |sides: u32| dice.next_u32() % sides;
        for _ in 0..2000 {
            let mut bytes = |sides| [[(); 16]; 2].map(|row| row.map(|()| roll(sides) as u8));
            let (mut pegs, low, both) = (bytes(3), bytes(16), bytes(256));
            pegs.iter_mut().for_each(|row| row[15] = [4, 0x44, 0x50, 0x90, 0x91][roll(5) as usize]);
            assert_eq!(weigh_narrow(pegs, 32, low), portable::weigh_narrow(pegs, 32, low));
            assert_eq!(weigh_wide(pegs, 32, both), portable::weigh_wide(pegs, 32, both));
        }
    }
}
