//! The named arguments. Each reads no turn, one or two against what is known.

use super::fact::Fact;
use super::known::Known;
use super::tally::{Counted, Tally, could_be_black, has_no_white, played_at};
use crate::game::{Colour, ColourSet, Turn};

/// Two turns that differ in more pegs than this are hard to compare by eye.
const FEW_CHANGES: usize = 2;

/// In the order in which a person would see them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Argument {
    /// A colour has only as many places left as it needs.
    LastPlaces(Colour),
    /// A peg has one colour left.
    LastColour(usize),
    /// What is known makes up the count of a turn, so its other claims are false.
    Met(Counted),
    /// The count of a turn needs every claim that is left.
    Needed(Counted),
    /// No other colour can be a hit of a turn, so its hits count this one.
    OnlyColour(Colour),
    /// A turn has no white, so a colour that is in is where the guess has it.
    MustBeBlack(Colour),
    /// A turn has no white, so a colour that cannot be in place there is not in.
    WouldBeWhite(Colour),
    /// A turn has no white. A colour could be elsewhere only if all its pegs there were in place too.
    NowhereElse(Colour),
    /// One more of a colour would give a turn too many hits.
    TooMany(Colour),
    /// The other colours cannot give a turn its count.
    TooFew(Counted, Colour),
    /// A colour cannot appear more often than it has places.
    FewPlaces(Colour),
    /// The colours that are known fill the row, with the hits of any turns that share no colour.
    FullRow,
    /// The hits of a turn have only as many places as they need, so no other colour is there.
    Reserved,
    /// The other colours cannot fill the row, or the pegs of it that are no hits of a turn.
    Unfilled(Colour),
    /// The first turn is ahead of the second by as much as their differences allow.
    Lead(Counted),
    /// Two turns differ in one peg and have the same blacks, so neither has that peg in place.
    Level,
    /// As `FullRow`, but for so many pegs. That still limits how often a colour can appear.
    Spare(usize),
}

impl Argument {
    /// Those that could ever apply to exactly these turns.
    pub fn suited(turns: &[Turn], known: &Known) -> Vec<Self> {
        use Counted::{Blacks, Hits};
        let mut all = Vec::from_iter((1..known.pegs()).map(Self::Spare).chain([Self::FullRow]));
        all.extend(known.colours().map(Self::Unfilled));
        match *turns {
            [] => {
                let by_colour = [Self::LastPlaces, Self::FewPlaces];
                all.extend(known.colours().flat_map(|colour| by_colour.map(|it| it(colour))));
                all.extend((0..known.pegs()).map(Self::LastColour));
            }
            [turn] => {
                all.push(Self::Reserved);
                all.extend(
                    [Hits, Blacks].into_iter().flat_map(|it| [Self::Met(it), Self::Needed(it)]),
                );
                for colour in colours_of(turn).iter() {
                    if has_no_white(turn) {
                        let by_colour = [Self::MustBeBlack, Self::WouldBeWhite, Self::NowhereElse];
                        all.extend(by_colour.map(|it| it(colour)));
                    }
                    if played_at(turn, colour).count() > 1 {
                        all.extend([Self::OnlyColour(colour), Self::TooMany(colour)]);
                        all.extend([Hits, Blacks].map(|it| Self::TooFew(it, colour)));
                    }
                }
            }
            [one, other] => {
                let changes = |counted: Counted| counted.claims_beyond(one, other).len();
                let is_near =
                    |&it: &Counted| changes(it) < it.claims(one).len().min(FEW_CHANGES + 1);
                all = [Hits, Blacks].into_iter().filter(is_near).map(Self::Lead).collect();
                let are_apart = colours_of(one).common(colours_of(other)).len() == 0;
                if one.number() < other.number() {
                    all.push(if are_apart { Self::FullRow } else { Self::Level });
                }
            }
            _ => all.clear(),
        }
        all
    }

    /// The facts that it gives, which need not be news. It must be [suited](Argument::suited).
    pub fn apply(self, turns: &[Turn], known: &Known) -> Vec<Fact> {
        match (self, turns) {
            (Self::FullRow, _) => limits(0, turns, known),
            (Self::Spare(spare), _) => limits(spare, turns, known),
            (Self::Unfilled(colour), _) => needed_to_fill(colour, turns, known),
            (_, &[turn]) => self.on_turn(turn, known),
            (_, &[one, other]) => self.on_pair(one, other, known),
            _ => self.on_row(known),
        }
        .unwrap_or_default()
    }

    fn on_row(self, known: &Known) -> Option<Vec<Fact>> {
        match self {
            Self::LastPlaces(colour) => {
                (known.places(colour).count() == known.least(colour)).then(|| {
                    known.places(colour).map(|position| Fact::At { position, colour }).collect()
                })
            }
            Self::LastColour(position) => {
                let options = known.options(position);
                let colour = options.iter().next().filter(|_| options.len() == 1)?;
                Some(vec![Fact::At { position, colour }])
            }
            Self::FewPlaces(colour) => {
                let places = known.places(colour).count();
                (places < known.most(colour)).then(|| vec![Fact::at_most(places, colour)])
            }
            _ => None,
        }
    }

    fn on_turn(self, turn: Turn, known: &Known) -> Option<Vec<Fact>> {
        let tally = |counted: Counted| Tally::new(counted.claims(turn), known);
        let of_others = |counted: Counted, colour| {
            let mut claims = counted.claims(turn);
            claims.retain(|claim| claim.subject() != colour);
            Tally::new(claims, known)
        };
        match self {
            Self::Met(counted) => {
                let tally = tally(counted);
                (tally.sure == counted.total(turn)?).then(|| tally.denied())
            }
            Self::Needed(counted) => {
                let tally = tally(counted);
                (tally.possible() == counted.total(turn)?).then_some(tally.open)
            }
            Self::Reserved => {
                let own = colours_of(turn);
                let places =
                    (0..known.pegs()).filter(|&at| known.options(at).common(own).len() > 0);
                let strangers = |position| {
                    let others = known.colours().filter(move |&colour| !own.contains(colour));
                    others.map(move |colour| Fact::NotAt { position, colour })
                };
                (places.clone().count() == Counted::Hits.total(turn)?)
                    .then(|| places.flat_map(strangers).collect())
            }
            Self::OnlyColour(colour) => {
                let hits = Counted::Hits.total(turn)?;
                let is_short = (1..played_at(turn, colour).count()).contains(&hits);
                (is_short && of_others(Counted::Hits, colour).possible() == 0)
                    .then(|| vec![Fact::at_least(hits, colour), Fact::at_most(hits, colour)])
            }
            Self::TooMany(colour) => {
                let room = Counted::Hits
                    .total(turn)?
                    .checked_sub(of_others(Counted::Hits, colour).sure)?;
                let is_tight = (1..played_at(turn, colour).count()).contains(&room);
                is_tight.then(|| vec![Fact::at_most(room, colour)])
            }
            Self::TooFew(counted, colour) => {
                let lack =
                    counted.total(turn)?.checked_sub(of_others(counted, colour).possible())?;
                let is_used_up = counted == Counted::Blacks && known.most(colour) <= lack;
                let elsewhere = elsewhere(turn, colour).filter(|_| is_used_up);
                (lack > 0).then(|| elsewhere.chain([Fact::at_least(lack, colour)]).collect())
            }
            Self::NowhereElse(colour) => {
                let played = played_at(turn, colour).count();
                let in_place =
                    could_be_black(turn, colour, known).len().min(turn.feedback().black());
                (in_place < played || known.most(colour) <= played)
                    .then(|| elsewhere(turn, colour).collect())
            }
            Self::MustBeBlack(colour) => {
                let places = could_be_black(turn, colour, known);
                let at = |&position| Fact::At { position, colour };
                (known.least(colour) >= places.len()).then(|| places.iter().map(at).collect())
            }
            Self::WouldBeWhite(colour) => {
                let places = could_be_black(turn, colour, known).len();
                (places < played_at(turn, colour).count())
                    .then(|| vec![Fact::at_most(places, colour)])
            }
            _ => None,
        }
    }

    fn on_pair(self, one: Turn, other: Turn, known: &Known) -> Option<Vec<Fact>> {
        let counted = if let Self::Lead(counted) = self { counted } else { Counted::Blacks };
        let (ours, theirs) = (counted.claims_beyond(one, other), counted.claims_beyond(other, one));
        let (our_total, their_total) = (counted.total(one)?, counted.total(other)?);
        if self == Self::Level {
            let (&[ours], &[theirs]) = (&*ours, &*theirs) else { return None };
            let is_level = ours.position() == theirs.position() && our_total == their_total;
            return is_level.then(|| vec![ours.opposite(), theirs.opposite()]);
        }
        let (ours, theirs) = (Tally::new(ours, known), Tally::new(theirs, known));
        (our_total + theirs.sure == their_total + ours.possible())
            .then(|| [ours.open, theirs.denied()].concat())
    }
}

/// How often each colour can appear, if just `spare` pegs are neither hits of `turns` nor known to
/// have a colour that they lack.
fn limits(spare: usize, turns: &[Turn], known: &Known) -> Option<Vec<Fact>> {
    let all_played = turns.iter().fold(ColourSet::default(), |all, &it| all.union(colours_of(it)));
    let unplayed = known.colours().filter(|&colour| !all_played.contains(colour));
    let taken = hits(turns)? + unplayed.map(|colour| known.least(colour)).sum::<usize>();
    let limit = |colour| match played(turns, colour) {
        0 => Fact::at_most(known.least(colour) + spare, colour),
        played => Fact::at_most(played + spare, colour),
    };
    (taken + spare == known.pegs()).then(|| known.colours().map(limit).collect())
}

/// A peg that is no hit has a colour more often than the guess does.
fn needed_to_fill(colour: Colour, turns: &[Turn], known: &Known) -> Option<Vec<Fact>> {
    let mut lack = known.pegs().checked_sub(hits(turns)?)?;
    for other in known.colours().filter(|&other| other != colour && known.most(other) > 0) {
        lack = lack.checked_sub(known.most(other).saturating_sub(played(turns, other)))?;
    }
    (lack > 0).then(|| vec![Fact::at_least(played(turns, colour) + lack, colour)])
}

fn hits(turns: &[Turn]) -> Option<usize> {
    turns.iter().map(|&turn| Counted::Hits.total(turn)).sum()
}

fn played(turns: &[Turn], colour: Colour) -> usize {
    turns.iter().map(|&turn| played_at(turn, colour).count()).sum()
}

/// That `colour` is nowhere but where the guess has it.
fn elsewhere(turn: Turn, colour: Colour) -> impl Iterator<Item = Fact> {
    let others = turn.guess().iter().enumerate().filter(move |&(_, peg)| peg != colour);
    others.map(move |(position, _)| Fact::NotAt { position, colour })
}

pub(super) fn colours_of(turn: Turn) -> ColourSet {
    turn.guess().iter().filter(|&peg| peg != Colour::BLANK).collect()
}
