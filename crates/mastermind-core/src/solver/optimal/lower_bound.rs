//! What a position costs at the very least: from its size alone, or from the gain of a guess.

use crate::kernel::Capacities;
use crate::solver::{MAX_CODES, MAX_GUESSES};

/// A number of guesses, summed over the codes of a position.
pub(super) type Cost = u32;

/// More than any strategy costs, with room to add many together.
pub(super) const IMPOSSIBLE: Cost = 1 << 28;

const _: () = {
    assert!(MAX_CODES * MAX_GUESSES < IMPOSSIBLE as usize);
    // The kernel sums lower bounds as `f32`, and they must stay exact. A bound counts each code
    // once, and once more for each of the capacities that it exceeds.
    let capacities = size_of::<Capacities>() / size_of::<u32>();
    assert!((1 + capacities) * MAX_CODES <= 1 << f32::MANTISSA_DIGITS);
};

/// The lower bound on the cost of a position, from its size alone.
///
/// The first guess finds at most one code and has at most `b` other parts. So at most `b` codes
/// fall to the second guess, `b²` to the third, and so on. The codes that are left after each guess
/// all take one more.
pub(super) struct SizeBound {
    /// The most codes that 0 guesses can find, 1 guess, 2 guesses...
    capacity: [u32; Self::DEPTHS],
}

impl SizeBound {
    const DEPTHS: usize = MAX_GUESSES + 1;

    pub fn new(branching: usize) -> Self {
        let mut capacity = [0_u32; Self::DEPTHS];
        for guesses in 1..Self::DEPTHS {
            capacity[guesses] =
                capacity[guesses - 1].saturating_mul(branching as u32).saturating_add(1);
        }
        Self { capacity }
    }

    pub fn capacities(&self) -> Capacities {
        std::array::from_fn(|index| self.capacity[index + 1])
    }

    #[inline]
    pub fn of(&self, codes: usize) -> Cost {
        let codes = codes as Cost;
        codes + self.capacities().iter().map(|&found| codes.saturating_sub(found)).sum::<Cost>()
    }

    /// The most codes that so many guesses can find.
    #[inline]
    pub fn capacity(&self, guesses: usize) -> u32 {
        self.capacity[guesses]
    }

    /// The fewest of the codes that so many guesses leave unfound.
    #[inline]
    pub fn unfound(&self, codes: usize, guesses: usize) -> u32 {
        (codes as u32).saturating_sub(self.capacity[guesses])
    }

    #[inline]
    pub fn has_room(&self, codes: usize, guesses: usize) -> bool {
        self.unfound(codes, guesses) == 0
    }
}

/// The lower bound on the cost of a guess, from its gain: its parts other than the win, plus 2 if
/// it can win.
///
/// Every code takes this guess. In each part but the win, one code at best takes one more and the
/// rest take two. That sums to three guesses a code, less one a part and two for the win.
pub(super) fn lower_bound_by_gain(codes: usize, gain: usize) -> Cost {
    (3 * codes - gain) as Cost
}
