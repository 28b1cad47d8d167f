use super::MAX_COLOURS;

/// The colour of one peg, as an index from 0. A [`Palette`](crate::Palette) gives it a symbol.
///
/// ```
/// use mastermind_core::Colour;
///
/// assert_eq!(Colour::new(2).map(Colour::index), Some(2));
/// assert_eq!(Colour::new(32), None);
/// ```
#[doc(alias = "Color")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The colour with this index, if that is below [`Rules::MAX_COLOURS`](crate::Rules::MAX_COLOURS).
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_COLOURS { Some(Self(index as u8)) } else { None }
    }

    /// The index, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// For an index that is known to be in range.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < MAX_COLOURS);
        Self(index as u8)
    }
}

/// A set of colours, which iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ColourSet(u32);

impl ColourSet {
    /// The lowest `count` colours.
    pub fn first(count: usize) -> Self {
        Self(((1_u64 << count) - 1) as u32)
    }

    pub fn contains(self, colour: Colour) -> bool {
        self.0 >> colour.0 & 1 == 1
    }

    pub fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let lowest = Colour::new(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(lowest)
        })
    }
}

#[cfg(feature = "solver")]
impl ColourSet {
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn bits(self) -> u32 {
        self.0
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::with)
    }
}
