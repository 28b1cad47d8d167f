//! Picking the best guess of a block, by a number that is held as planes of digits.

use super::Plane;

/// A number for some of the guesses in one block.
pub(crate) struct Ranking {
    pub block: usize,
    /// The guesses that met the bar that was set.
    pub passed: Plane,
    /// The guesses that are among the codes.
    pub possible: Plane,
    pub(super) digits: [Plane; Self::MAX_DIGITS],
    pub(super) digit_count: usize,
}

impl Default for Ranking {
    fn default() -> Self {
        let none = Plane::default();
        Self { block: 0, passed: none, possible: none, digits: [none; _], digit_count: 0 }
    }
}

impl Ranking {
    /// The most binary digits in a count of codes.
    pub const MAX_DIGITS: usize = 24;

    pub fn value(&self, lane: usize) -> usize {
        self.places().fold(0, |value, digit| 2 * value + usize::from(digit.has(lane)))
    }

    /// The lowest of `lanes` that has the highest number.
    pub fn highest(&self, lanes: Plane) -> Option<usize> {
        self.narrow(lanes, Plane::and)
    }

    /// The lowest of `lanes` that has the lowest number.
    pub fn lowest(&self, lanes: Plane) -> Option<usize> {
        self.narrow(lanes, Plane::without)
    }

    /// Goes from the highest digit down, and keeps the lanes that `prefer` picks whenever it picks
    /// any.
    fn narrow(&self, lanes: Plane, prefer: impl Fn(&Plane, &Plane) -> Plane) -> Option<usize> {
        let best = self.places().fold(lanes, |lanes, digit| {
            let preferred = prefer(&lanes, digit);
            if preferred.is_empty() { lanes } else { preferred }
        });
        best.lanes().next()
    }

    /// The digits, highest first.
    fn places(&self) -> impl Iterator<Item = &Plane> {
        self.digits[..self.digit_count].iter().rev()
    }
}
