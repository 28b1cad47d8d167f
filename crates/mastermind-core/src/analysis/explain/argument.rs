//! The named arguments. Each reads no turn, one or two against what is known, and gives facts.

use super::fact::Fact;
use super::pegs::Pegs;
use super::tally::{Counted, Pair, Score, ScoreId, Tallies};
use crate::game::Colour;

/// A number of pegs that are not accounted for.
type Spare = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Argument {
    /// What is known makes up a score, so its other claims are false.
    Met(ScoreId),
    /// A score cannot be reached without some claims.
    Needed(ScoreId),
    /// So many pegs of a colour would give a turn too many hits.
    TooMany(ScoreId),
    /// The other colours cannot give a turn its blacks, so a colour is in.
    TooFew(ScoreId),
    /// The whites of a turn are accounted for, so its other colours that are in are in place.
    MustBeBlack(ScoreId),
    /// They are accounted for, so a colour that could only earn another is not in.
    WouldBeWhite(ScoreId),
    /// They are accounted for, so a colour that would earn another anywhere else is not there.
    NowhereElse(ScoreId),
    /// A colour has only as many places left as it needs.
    LastPlaces(Colour),
    /// Some pegs have only this colour left.
    LastColour(Colour),
    /// A colour has too few places, or the other colours leave too few, for one more of it.
    NoRoom(Colour),
    /// The colours that are in fill the code.
    Full,
    /// They fill all but so many pegs, together with what a turn still needs.
    FullWith(ScoreId, Spare),
    /// They fill all but so many, together with what two turns need, which is different.
    FullWithBoth(Pair, Spare),
    /// The code cannot be filled without some colours.
    Unfilled,
    /// The second score limits what the two share, so the first needs its own claims.
    Surplus(Pair),
    /// The first needs all that the second allows of what they share, which leaves the second none.
    Spent(Pair),
    /// Two turns need more than there is room for, unless some colours count for both.
    Shared(Pair),
}

impl Argument {
    /// Every argument about one of `colours`, `scores` or `pairs`, with up to `most_spare` pegs.
    pub fn all(
        colours: impl Iterator<Item = Colour>,
        scores: &[Score],
        pairs: &[Pair],
        most_spare: Spare,
    ) -> Vec<Self> {
        let mut all = Vec::new();
        for (id, score) in scores.iter().enumerate() {
            all.extend([Self::Met(id), Self::Needed(id)]);
            match score.counted {
                Counted::Hits => all.extend(
                    (0..=most_spare)
                        .map(|spare| Self::FullWith(id, spare))
                        .chain([Self::TooMany(id)]),
                ),
                Counted::Blacks => all.push(Self::TooFew(id)),
            }
            if whites(score).is_some() {
                all.extend([Self::MustBeBlack(id), Self::WouldBeWhite(id), Self::NowhereElse(id)]);
            }
        }
        all.extend([Self::Full, Self::Unfilled]);
        for colour in colours {
            all.extend([Self::LastPlaces(colour), Self::LastColour(colour), Self::NoRoom(colour)]);
        }
        for &pair in pairs {
            if pair.shared_in_first.len() > 1 {
                all.extend([Self::Surplus(pair), Self::Spent(pair)]);
            }
            if scores[pair.first].counted == Counted::Hits && pair.first < pair.second {
                all.extend((0..=most_spare).map(|spare| Self::FullWithBoth(pair, spare)));
                all.push(Self::Shared(pair));
            }
        }
        all
    }

    /// The scores that it reads.
    pub fn scores(self) -> Vec<ScoreId> {
        match self {
            Self::Met(id) | Self::Needed(id) | Self::FullWith(id, _) => vec![id],
            Self::MustBeBlack(id) | Self::WouldBeWhite(id) | Self::NowhereElse(id) => vec![id],
            Self::TooMany(id) | Self::TooFew(id) => vec![id],
            Self::FullWithBoth(pair, _) | Self::Surplus(pair) => vec![pair.first, pair.second],
            Self::Spent(pair) | Self::Shared(pair) => vec![pair.first, pair.second],
            _ => Vec::new(),
        }
    }

    /// About how many words it takes to say, with the facts that it recalls. To tune these, run the
    /// puzzle benchmark.
    pub fn words(self) -> usize {
        match self {
            Self::Met(_) | Self::LastPlaces(_) => 13,
            Self::Needed(_) | Self::TooMany(_) | Self::TooFew(_) | Self::Full => 14,
            Self::MustBeBlack(_) | Self::NoRoom(_) | Self::Unfilled => 16,
            Self::LastColour(_) | Self::WouldBeWhite(_) | Self::NowhereElse(_) => 19,
            Self::Surplus(_) | Self::FullWith(..) => 21,
            Self::Spent(_) | Self::Shared(_) | Self::FullWithBoth(..) => 26,
        }
    }

    /// The new facts that it gives.
    pub fn apply(self, tallies: &Tallies<'_>) -> Vec<Fact> {
        let mut facts = self.conclusions(tallies).unwrap_or_default();
        facts.retain(|&fact| !tallies.known.has(fact));
        facts
    }

    /// All the facts that it gives, new or not. It is `None` where it does not apply.
    fn conclusions(self, tallies: &Tallies<'_>) -> Option<Vec<Fact>> {
        let Tallies { known, room, .. } = *tallies;
        match self {
            Self::Met(id) => {
                let (score, tally) = tallies.get(id);
                (tally.owed == 0).then(|| score.denials(tally.open))
            }
            Self::Needed(id) => {
                let (score, tally) = tallies.get(id);
                Some(score.needed(tally.open, tally.owed))
            }
            Self::TooMany(id) => {
                let (score, tally) = tallies.get(id);
                let is_too_many = |claim: &Fact| {
                    claim.copies() as isize
                        == known.least(claim.subject()) as isize + tally.owed + 1
                };
                (tally.owed > 0).then(|| {
                    score.claims(tally.open).filter(is_too_many).map(Fact::opposite).collect()
                })
            }
            Self::TooFew(id) => {
                let (score, tally) = tallies.get(id);
                let possible = tally.sure | tally.open;
                let spare = possible.len().checked_sub(score.total).filter(|&spare| spare > 0)?;
                let needed = score.claims(tally.open).filter_map(|claim| {
                    let own = score
                        .claims(possible)
                        .filter(|other| other.subject() == claim.subject())
                        .count();
                    (own > spare).then(|| Fact::at_least(own - spare, claim.subject()))
                });
                Some(needed.collect())
            }
            Self::MustBeBlack(id) | Self::WouldBeWhite(id) | Self::NowhereElse(id) => {
                self.about_whites(id, tallies)
            }
            Self::LastPlaces(colour) => {
                let places = known.places(colour);
                (places.len() == known.least(colour)).then(|| placed(colour, places))
            }
            Self::LastColour(colour) => {
                let others = known.colours().filter(|&other| other != colour);
                let alone =
                    others.fold(known.places(colour), |own, other| own - known.places(other));
                Some(placed(colour, alone))
            }
            Self::NoRoom(colour) => {
                let most =
                    known.places(colour).len().min(known.least(colour).checked_add_signed(room)?);
                // A higher limit is of use only against a guess that has more of the colour.
                let is_useful = || {
                    tallies.scores.iter().any(|score| {
                        !score
                            .pegs_where(|claim| claim == Fact::at_least(most + 1, colour))
                            .is_empty()
                    })
                };
                let is_news = (known.least(colour)..known.most(colour)).contains(&most);
                (room > 0 && is_news && (most < 2 || is_useful()))
                    .then(|| vec![Fact::at_most(most, colour)])
            }
            Self::Full => (room == 0).then(|| nothing_but(&[], 0, tallies)),
            Self::FullWith(id, spare) => {
                let owed = tallies.get(id).1.owed;
                (owed > 0 && owed + spare as isize == room)
                    .then(|| nothing_but(&[id], spare, tallies))
            }
            Self::Unfilled => {
                let unsure = |colour| known.most(colour) as isize - known.least(colour) as isize;
                let spare = known.colours().map(unsure).sum::<isize>() - room;
                let needed = known.colours().filter(|&colour| spare >= 0 && unsure(colour) > spare);
                Some(
                    needed
                        .map(|colour| Fact::at_least(known.most(colour) - spare as usize, colour))
                        .collect(),
                )
            }
            Self::FullWithBoth(pair, _)
            | Self::Surplus(pair)
            | Self::Spent(pair)
            | Self::Shared(pair) => self.about_pair(pair, tallies),
        }
    }

    /// The conclusions of the three arguments that start from a turn whose whites are accounted
    /// for.
    fn about_whites(self, id: ScoreId, tallies: &Tallies<'_>) -> Option<Vec<Fact>> {
        let score = &tallies.scores[id];
        let misplaced = tallies.misplaced(id);
        if whites(score) != Some(misplaced.len()) {
            return None;
        }
        let mut facts = Vec::new();
        for colour in score.claims(score.pegs_where(|claim| claim.copies() == 1)).map(Fact::subject)
        {
            let played = score.pegs_where(|claim| claim.subject() == colour);
            let places = tallies.could_be_black(id, colour);
            match self {
                _ if !(played & misplaced).is_empty() => {}
                Self::MustBeBlack(_) if tallies.known.least(colour) >= places.len() => {
                    facts.extend(placed(colour, places));
                }
                Self::WouldBeWhite(_) if places.len() < played.len() => {
                    facts.push(Fact::at_most(places.len(), colour));
                }
                // It could be elsewhere only as one more than the guess has, with those all black.
                Self::NowhereElse(_)
                    if places.len().min(score.turn.feedback().black()) < played.len()
                        || tallies.known.most(colour) <= played.len() =>
                {
                    let elsewhere = tallies.known.places(colour) - played;
                    facts.extend(placed(colour, elsewhere).into_iter().map(Fact::opposite));
                }
                _ => {}
            }
        }
        Some(facts)
    }

    /// The conclusions of the arguments that read two scores.
    fn about_pair(self, pair: Pair, tallies: &Tallies<'_>) -> Option<Vec<Fact>> {
        let (first, one) = tallies.get(pair.first);
        let (second, other) = tallies.get(pair.second);
        let shared = one.open & pair.shared_in_first;
        let own = one.open - pair.shared_in_first;
        let is_limited = other.owed < shared.len() as isize;
        match self {
            _ if one.owed <= 0 || other.owed <= 0 => None,
            Self::Surplus(_) => is_limited.then(|| first.needed(own, one.owed - other.owed)),
            Self::Spent(_) => (is_limited && one.owed - own.len() as isize == other.owed)
                .then(|| second.denials(other.open - pair.shared_in_second)),
            Self::Shared(_) => Some(first.needed(shared, one.owed + other.owed - tallies.room)),
            Self::FullWithBoth(_, spare) => (shared.is_empty()
                && one.owed + other.owed + spare as isize == tallies.room)
                .then(|| nothing_but(&[pair.first, pair.second], spare, tallies)),
            _ => None,
        }
    }
}

/// The whites of a turn, if this is its score of hits and it has a black that they help to place.
pub(super) fn whites(score: &Score) -> Option<usize> {
    let feedback = score.turn.feedback();
    feedback.told_white().filter(|_| score.counted == Counted::Hits && feedback.black() > 0)
}

fn placed(colour: Colour, places: Pegs) -> Vec<Fact> {
    places.iter().map(|position| Fact::At { position, colour }).collect()
}

/// That the code has only the colours that are in, open claims of these scores, and `spare` others.
fn nothing_but(ids: &[ScoreId], spare: Spare, tallies: &Tallies<'_>) -> Vec<Fact> {
    let known = tallies.known;
    let open =
        ids.iter().map(|&id| tallies.get(id)).flat_map(|(score, tally)| score.claims(tally.open));
    let limit = |colour| {
        let claimed = open.clone().filter(|claim| claim.subject() == colour).map(Fact::copies);
        Fact::at_most(claimed.fold(known.least(colour), usize::max) + spare, colour)
    };
    known.colours().map(limit).collect()
}
