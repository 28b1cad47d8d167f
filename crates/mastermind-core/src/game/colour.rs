//! One colour, sets of colours, and tables by colour.

use super::MAX_COLOURS;
use crate::vector::set_bits;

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
    /// An empty hole in a guess, where the rules [allow one](crate::Rules::blanks). It matches
    /// nothing, and sorts after every colour: its index is above theirs, and may
    /// change. [`Colour::new`] never gives it.
    #[doc(alias = "empty")]
    pub const BLANK: Self = Self(MAX_COLOURS as u8);

    /// The colour with this index, if that is below
    /// [`Rules::MAX_COLOURS`](crate::Rules::MAX_COLOURS).
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_COLOURS { Some(Self(index as u8)) } else { None }
    }

    /// The index, counted from 0. That of the [blank](Colour::BLANK) is past every colour's.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Makes a colour with no check, from an index that is known to be that of a colour or of the
    /// blank.
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index <= MAX_COLOURS);
        Self(index as u8)
    }
}

/// A set of colours, which may hold the blank. It iterates from the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ColourSet(u64);

impl ColourSet {
    /// The lowest `count` colours.
    pub fn first(count: usize) -> Self {
        Self((1 << count) - 1)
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
        set_bits(self.0).map(Colour::at)
    }
}

#[cfg(feature = "solver")]
impl ColourSet {
    #[inline]
    pub fn only(colour: Colour) -> Self {
        Self::default().with(colour)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn common(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl FromIterator<Colour> for ColourSet {
    fn from_iter<I: IntoIterator<Item = Colour>>(colours: I) -> Self {
        colours.into_iter().fold(Self::default(), Self::with)
    }
}

/// A value for each colour, and one for the blank.
#[cfg(feature = "solver")]
#[derive(Clone, Copy)]
pub(crate) struct ByColour<T>([T; MAX_COLOURS + 1]);

#[cfg(feature = "solver")]
impl<T> ByColour<T> {
    #[inline]
    pub fn new(mut value: impl FnMut(Colour) -> T) -> Self {
        Self(core::array::from_fn(|index| value(Colour::at(index))))
    }
}

#[cfg(feature = "solver")]
impl<T> core::ops::Index<Colour> for ByColour<T> {
    type Output = T;

    /// No index is above `MAX_COLOURS`. Saying so spares the hot loops a bounds check.
    #[inline]
    fn index(&self, colour: Colour) -> &T {
        &self.0[colour.index().min(MAX_COLOURS)]
    }
}

#[cfg(feature = "solver")]
impl<T> core::ops::IndexMut<Colour> for ByColour<T> {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour.index().min(MAX_COLOURS)]
    }
}
