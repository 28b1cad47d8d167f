//! A position of the search: the codes that are still possible.

use crate::game::{ColourSet, Guess};
use crate::kernel::{Plane, Ranking};
use crate::solver::MAX_CODES;

/// The place of a code in its job. Lower codes come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CodeId(pub(super) u32);

const _: () = assert!(MAX_CODES <= u32::MAX as usize && MAX_CODES < 1 << Ranking::MAX_DIGITS);

/// The codes that are still possible. Those with the same colours are next to each other, which
/// saves the kernel work, and splitting keeps them so.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub codes: &'a [CodeId],
    /// Colours that nothing has told apart, so that swapping two changes neither the codes nor
    /// the guesses that may be played. Only a [`Scope`](super::Scope) can vouch for any.
    pub(super) fresh: ColourSet,
}

/// Equal for two positions of a job exactly if they are the same.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(Box<[CodeId]>, u64);

impl Position<'_> {
    pub fn key(self) -> PositionKey {
        PositionKey(self.codes.into(), self.fresh.bits())
    }

    pub fn len(self) -> usize {
        self.codes.len()
    }

    pub(super) fn fresh_after(self, guess: Guess) -> ColourSet {
        self.fresh.without(guess.iter().collect())
    }
}

/// Which guesses may be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Among {
    #[default]
    All,
    Possible,
}

impl Among {
    /// Those of `lanes` that may be chosen, given the lanes that could be the secret.
    #[inline]
    pub fn allowed(self, lanes: &Plane, possible: &Plane) -> Plane {
        if self == Self::All { *lanes } else { lanes.and(possible) }
    }
}
