//! Arithmetic on one number in each lane. A number is its binary digits, lowest first, and each
//! digit is a word.

use crate::vector::Word;

/// Adds `bits` to `digit`, and leaves the carries in the first half of `bits`.
#[inline(always)]
pub(super) fn absorb<W: Word>(mut digit: W, bits: &mut [W]) -> W {
    for pair in 0..bits.len() / 2 {
        let (a, b) = (bits[2 * pair], bits[2 * pair + 1]);
        bits[pair] = W::majority(a, b, digit);
        digit = W::parity(a, b, digit);
    }
    digit
}

/// How many of `bits` are set, in each lane.
#[inline(always)]
pub(super) fn count<W: Word, const BITS: usize, const DIGITS: usize>(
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

#[inline(always)]
fn count_place<W: Word>(bits: &mut [W]) -> W {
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

/// The lanes whose number is `value`.
#[inline(always)]
pub(super) fn equals<W: Word, const DIGITS: usize>(digits: &[W; DIGITS], value: usize) -> W {
    let mut lanes = !W::zero();
    for (place, &digit) in digits.iter().enumerate() {
        lanes = lanes & if value >> place & 1 == 1 { digit } else { !digit };
    }
    lanes
}

/// Given the lanes where the lower digits of one number exceed those of another, adds one more
/// digit of each to the comparison.
#[inline(always)]
pub(super) fn exceeds<W: Word>(so_far: W, digit: W, other: W) -> W {
    W::majority(so_far, digit, !other)
}

/// One digit of `value`, in every lane.
#[inline(always)]
pub(super) fn digit_of<W: Word>(value: usize, place: usize) -> W {
    W::splat(((value >> place & 1) as u64).wrapping_neg())
}

/// Turns eight digits into eight words of bytes: byte `b` of word `w` is the number in lane
/// `8b + w`. Each round swaps the off-diagonal quarters of squares of bits.
#[inline(always)]
pub(super) fn to_bytes<W: Word>(mut words: [W; 8]) -> [W; 8] {
    for (step, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        let mask = W::splat(u64::from_ne_bytes([mask; 8]));
        for low in 0..8 {
            if low & step == 0 {
                let swapped = (words[low].shift_down(step as u32) ^ words[low + step]) & mask;
                words[low + step] = words[low + step] ^ swapped;
                words[low] = words[low] ^ swapped.shift_up(step as u32);
            }
        }
    }
    words
}
