//! The ways in which a supposition is seen to be false.

use super::argument::colours_of;
use super::known::Known;
use super::tally::{Counted, Tally, could_be_black, has_no_white, played_at};
use crate::game::{Colour, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Clash {
    /// A turn would have scored more than it did.
    Over(Counted),
    /// It would have scored less.
    Under(Counted),
    /// A turn with no white would have earned one for this colour.
    White(Colour),
    /// This peg has no colour left.
    NoColour(usize),
    /// This colour is needed more often than it can appear.
    NoRoom(Colour),
    /// The row would need more pegs than it has.
    Overfull,
}

impl Clash {
    /// Those that could ever arise from `turn`, or with no turn.
    pub fn suited(turn: Option<Turn>, known: &Known) -> Vec<Self> {
        let Some(turn) = turn else {
            let pegs = (0..known.pegs()).map(Self::NoColour);
            return pegs.chain(known.colours().map(Self::NoRoom)).chain([Self::Overfull]).collect();
        };
        let counts = [Counted::Hits, Counted::Blacks].map(|it| [Self::Over(it), Self::Under(it)]);
        let whites = colours_of(turn).iter().filter(|_| has_no_white(turn)).map(Self::White);
        counts.into_iter().flatten().chain(whites).collect()
    }

    /// It must be [suited](Clash::suited) to the turn.
    pub fn arises(self, turn: Option<Turn>, known: &Known) -> bool {
        let tally = |counted: Counted| {
            Some((counted.total(turn?)?, Tally::new(counted.claims(turn?), known)))
        };
        match self {
            Self::Over(counted) => tally(counted).is_some_and(|(total, it)| it.sure > total),
            Self::Under(counted) => tally(counted).is_some_and(|(total, it)| it.possible() < total),
            Self::White(colour) => turn.is_some_and(|turn| {
                let hits = played_at(turn, colour).count().min(known.least(colour));
                hits > 0 && hits > could_be_black(turn, colour, known).len()
            }),
            Self::NoColour(position) => known.options(position).len() == 0,
            Self::NoRoom(colour) => {
                known.least(colour) > known.most(colour).min(known.places(colour).count())
            }
            Self::Overfull => known.sum(Known::least) > known.pegs(),
        }
    }
}
