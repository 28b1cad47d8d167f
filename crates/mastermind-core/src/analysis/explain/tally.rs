//! A turn as a count: of these claims, so many are true.
//!
//! `RRGB 1 1` says that two of "one red", "two reds", "one green" and "one blue" are true, and one
//! of "red is first", "red is second", "green is third" and "blue is last".

use super::fact::Fact;
use super::known::Known;
use crate::game::{Colour, Turn};

/// The two things that feedback counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Counted {
    /// Right colours, wherever they stand.
    Hits,
    Blacks,
}

impl Counted {
    pub fn total(self, turn: Turn) -> Option<usize> {
        let (guess, feedback) = (turn.guess(), turn.feedback());
        // A row of one colour can earn no white, so its blacks are all its hits.
        let is_told =
            !feedback.is_black_only() || guess.iter().all(|peg| Some(peg) == guess.get(0));
        match self {
            Self::Hits => is_told.then(|| feedback.hits()),
            Self::Blacks => Some(feedback.black()),
        }
    }

    pub fn claims(self, turn: Turn) -> Vec<Fact> {
        let pegs = turn.guess().iter().enumerate().filter(|&(_, peg)| peg != Colour::BLANK);
        let claim = |(position, colour)| match self {
            Self::Hits => {
                let earlier = turn.guess().iter().take(position).filter(|&peg| peg == colour);
                Fact::at_least(earlier.count() + 1, colour)
            }
            Self::Blacks => Fact::At { position, colour },
        };
        pegs.map(claim).collect()
    }

    /// The claims of `turn` that `other` does not make.
    pub fn claims_beyond(self, turn: Turn, other: Turn) -> Vec<Fact> {
        let (mut claims, shared) = (self.claims(turn), self.claims(other));
        claims.retain(|claim| !shared.contains(claim));
        claims
    }
}

/// Some claims, against what is known.
pub(super) struct Tally {
    /// How many are known to be true.
    pub sure: usize,
    /// Those that may be true or false.
    pub open: Vec<Fact>,
}

impl Tally {
    pub fn new(mut claims: Vec<Fact>, known: &Known) -> Self {
        let sure = claims.iter().filter(|&&claim| known.has(claim)).count();
        claims.retain(|&claim| !known.has(claim) && !known.has(claim.opposite()));
        Self { sure, open: claims }
    }

    /// The most that can be true.
    pub fn possible(&self) -> usize {
        self.sure + self.open.len()
    }

    pub fn denied(self) -> Vec<Fact> {
        self.open.into_iter().map(Fact::opposite).collect()
    }
}

/// The positions at which the guess of `turn` has `colour`.
pub(super) fn played_at(turn: Turn, colour: Colour) -> impl Iterator<Item = usize> {
    turn.guess().iter().enumerate().filter_map(move |(at, peg)| (peg == colour).then_some(at))
}

/// Those of them at which it may be in place.
pub(super) fn could_be_black(turn: Turn, colour: Colour, known: &Known) -> Vec<usize> {
    played_at(turn, colour).filter(|&at| known.leeway().allows(at, colour)).collect()
}

pub(super) fn has_no_white(turn: Turn) -> bool {
    !turn.feedback().is_black_only() && turn.feedback().white() == 0
}
