//! Arithmetic on one number in each lane. A number is its binary digits, lowest first, and each
//! digit is a word.

use crate::vector::{LANES, Plane, Register};

/// Adds `bits` to `digit`, and leaves the carries in the first half of `bits`.
#[inline(always)]
pub(super) fn absorb<W: Register>(mut digit: W, bits: &mut [W]) -> W {
    for pair in 0..bits.len() / 2 {
        let a = bits[2 * pair];
        let b = bits[2 * pair + 1];
        bits[pair] = W::majority(a, b, digit);
        digit = W::parity(a, b, digit);
    }
    digit
}

/// How many of `bits` are set, in each lane.
#[inline(always)]
pub(super) fn count<W: Register, const BITS: usize, const DIGITS: usize>(
    mut bits: [W; BITS],
) -> [W; DIGITS] {
    let mut digits = [W::zero(); DIGITS];
    // Written out, since compilers will not unroll a loop around a loop of changing length.
    macro_rules! places {
        ($($place:literal)*) => {$(
            if let Some(digit) = digits.get_mut($place) {
                *digit = count_place(&mut bits[..BITS >> $place]);
            }
        )*};
    }
    places!(0 1 2 3 4 5 6 7);
    digits
}

/// The lowest digit of the count of `bits`. It leaves the carries in the first half of `bits`.
#[inline(always)]
fn count_place<W: Register>(bits: &mut [W]) -> W {
    match *bits {
        [] => W::zero(),
        [a, b] => {
            bits[0] = a & b;
            a ^ b
        }
        [.., last] if bits.len() % 2 == 1 => absorb(last, bits),
        _ => absorb(W::zero(), bits),
    }
}

/// The lanes whose number is `value`, where no number is above `most`.
#[inline(always)]
pub(super) fn equals<W: Register, const DIGITS: usize>(
    digits: &[W; DIGITS],
    value: usize,
    most: usize,
) -> W {
    let mut lanes = !W::zero();
    for (place, &digit) in digits.iter().enumerate() {
        if value >> place & 1 == 1 {
            lanes = lanes & digit;
        } else if value | 1 << place <= most {
            lanes = lanes & !digit;
        }
    }
    lanes
}

/// Given the lanes where the lower digits of one number exceed those of another, adds one more
/// digit of each to the comparison.
#[inline(always)]
pub(super) fn exceeds<W: Register>(so_far: W, digit: W, other: W) -> W {
    W::majority(so_far, digit, !other)
}

/// One digit of `value`, in every lane.
#[inline(always)]
pub(super) fn digit_of<W: Register>(value: usize, place: usize) -> W {
    W::splat(((value >> place & 1) as u64).wrapping_neg())
}

/// Turns eight digits into eight planes of bytes: byte `b` of plane `p` is the number in lane
/// `8b + p`.
#[inline(always)]
pub(super) fn store_bytes<W: Register>(mut words: [W; 8], planes: &mut [Plane; 8], slice: usize) {
    swap_quarters::<W, 1>(&mut words, 0x55);
    swap_quarters::<W, 2>(&mut words, 0x33);
    swap_quarters::<W, 4>(&mut words, 0x0f);
    for (word, plane) in words.iter().zip(planes) {
        word.store(plane, slice);
    }
}

/// Swaps the off-diagonal quarters of each square of bits whose side is twice `STEP`.
#[inline(always)]
fn swap_quarters<W: Register, const STEP: usize>(words: &mut [W; 8], mask: u8) {
    let mask = W::splat(u64::from_ne_bytes([mask; 8]));
    for pair in 0..4 {
        let low = pair / STEP * 2 * STEP + pair % STEP;
        let swapped = (words[low].shift_down(STEP as u32) ^ words[low + STEP]) & mask;
        words[low + STEP] = words[low + STEP] ^ swapped;
        words[low] = words[low] ^ swapped.shift_up(STEP as u32);
    }
}

/// The bytes of `planes`, end to end.
#[inline(always)]
pub(super) fn flatten(planes: &[Plane; 8]) -> [u8; LANES] {
    let mut bytes = [0; LANES];
    for (plane, bytes) in planes.iter().zip(bytes.as_chunks_mut::<64>().0) {
        for (bits, bytes) in plane.0.iter().zip(bytes.as_chunks_mut().0) {
            *bytes = bits.to_le_bytes();
        }
    }
    bytes
}
