//! The ways in which a case is seen to be impossible.

use super::argument::whites;
use super::tally::{Counted, Pair, Score, ScoreId, Tallies};
use crate::game::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Clash {
    /// A turn would have scored more than it did.
    Over(ScoreId),
    /// It would have scored less.
    Under(ScoreId),
    /// It would have earned more whites.
    White(ScoreId),
    /// This colour is needed more often than it can appear.
    NoPlace(Colour),
    /// This peg has no colour left.
    NoColour(usize),
    /// The colours that are in are more than the code has pegs.
    Overfull,
    /// They are too many together with what a turn still needs.
    OverfullWith(ScoreId),
    /// They are too many together with what two turns need, which is different.
    OverfullWithBoth(Pair),
}

impl Clash {
    /// Every clash that could arise, the plainest first.
    pub fn all(
        pegs: usize,
        colours: impl Iterator<Item = Colour>,
        scores: &[Score],
        pairs: &[Pair],
    ) -> Vec<Self> {
        let ids = 0..scores.len();
        let counts_hits = |&id: &ScoreId| scores[id].counted == Counted::Hits;
        let pairs =
            pairs.iter().filter(|pair| counts_hits(&pair.first) && pair.first < pair.second);
        let mut all = vec![Self::Overfull];
        all.extend(ids.clone().flat_map(|id| [Self::Over(id), Self::Under(id)]));
        all.extend(colours.map(Self::NoPlace));
        all.extend(ids.clone().filter(|&id| whites(&scores[id]).is_some()).map(Self::White));
        all.extend(ids.filter(counts_hits).map(Self::OverfullWith));
        all.extend((0..pegs).map(Self::NoColour));
        all.extend(pairs.copied().map(Self::OverfullWithBoth));
        all
    }

    /// The scores that it reads.
    pub fn scores(self) -> Vec<ScoreId> {
        match self {
            Self::Over(id) | Self::Under(id) | Self::White(id) | Self::OverfullWith(id) => vec![id],
            Self::OverfullWithBoth(pair) => vec![pair.first, pair.second],
            _ => Vec::new(),
        }
    }

    /// About how many words it takes to say, with the facts that it recalls.
    pub fn words(self) -> usize {
        match self {
            Self::Overfull | Self::Over(_) | Self::Under(_) | Self::NoPlace(_) => 13,
            Self::White(_) | Self::OverfullWith(_) | Self::NoColour(_) => 18,
            Self::OverfullWithBoth(_) => 24,
        }
    }

    /// Whether what is known leads to this clash.
    pub fn arises(self, tallies: &Tallies<'_>) -> bool {
        let known = tallies.known;
        let tally = |id| tallies.get(id).1;
        match self {
            Self::Over(id) => tally(id).owed < 0,
            Self::Under(id) => tally(id).owed > tally(id).open.len() as isize,
            Self::White(id) => whites(&tallies.scores[id]).is_some_and(|whites| {
                tally(id).sure.len() > whites && tallies.misplaced(id).len() > whites
            }),
            Self::NoPlace(colour) => {
                known.least(colour) > known.most(colour).min(known.places(colour).len())
            }
            Self::NoColour(position) => known.options(position).len() == 0,
            Self::Overfull => tallies.room < 0,
            Self::OverfullWith(id) => tally(id).owed > tallies.room.max(0),
            Self::OverfullWithBoth(pair) => {
                let one = tally(pair.first);
                let other = tally(pair.second);
                let are_different = (one.open & pair.shared_in_first).is_empty();
                are_different
                    && one.owed.min(other.owed) > 0
                    && one.owed + other.owed > tallies.room
            }
        }
    }
}
