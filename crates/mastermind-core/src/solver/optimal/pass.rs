//! One pass of a search. Narrow ones come first, so that there is always a result to keep.

/// How many guesses a pass tries in each position. `None` is all of them.
#[derive(Clone, Copy)]
pub(crate) struct Pass {
    pub(super) first_width: Option<usize>,
    /// In every position but the first.
    pub(super) width: Option<usize>,
    pub(super) is_rough: bool,
}

impl Pass {
    pub const fn of(width: Option<usize>) -> Self {
        Self { first_width: width, width, is_rough: false }
    }

    pub const fn narrow(first_width: usize, width: usize) -> Self {
        Self { first_width: Some(first_width), ..Self::of(Some(width)) }
    }

    /// Follows each first guess with those that have most parts. That is about ten times as quick
    /// as a width of 1, and tells a good first guess from a poor one nearly as well.
    pub const fn rough(first_width: usize) -> Self {
        Self { is_rough: true, ..Self::narrow(first_width, 1) }
    }
}
