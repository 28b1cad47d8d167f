//! Sets of positions, a bit for each.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of positions in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Pegs(u16);

impl Pegs {
    pub fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u16)
    }

    pub fn contains(self, position: usize) -> bool {
        self.0 >> position & 1 == 1
    }

    pub fn insert(&mut self, position: usize) {
        self.0 |= 1 << position;
    }

    pub fn remove(&mut self, position: usize) {
        self.0 &= !(1 << position);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The positions, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)?;
            self.remove(lowest);
            Some(lowest)
        })
    }

    /// Every way to pick `count` of them, those further left first.
    pub fn choices(self, count: usize) -> Box<dyn Iterator<Item = Self>> {
        let Some(lowest) = self.iter().next().filter(|_| (1..=self.len()).contains(&count)) else {
            return Box::new((count == 0).then(Self::default).into_iter());
        };
        let one = Self(1 << lowest);
        let rest = self - Self(1 << lowest);
        let without = std::iter::once_with(move || rest.choices(count)).flatten();
        Box::new(rest.choices(count - 1).map(move |more| more | one).chain(without))
    }
}

impl FromIterator<usize> for Pegs {
    fn from_iter<I: IntoIterator<Item = usize>>(positions: I) -> Self {
        Self(positions.into_iter().fold(0, |bits, position| bits | 1 << position))
    }
}

impl BitAnd for Pegs {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Pegs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Pegs {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
