//! A turn as a count: of these claims, so many are true.
//!
//! Each peg of a guess makes two claims. `RRGB 1 1` says that two of "one red", "two reds", "one
//! green" and "one blue" are true, and one of "red is first", "red is second", "green is third" and
//! "blue is last".

use super::fact::Fact;
use super::known::Known;
use super::pegs::Pegs;
use crate::game::{Colour, ColourSet, Turn};

/// The two things that feedback counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Counted {
    /// Right colours, wherever they stand.
    Hits,
    Blacks,
}

/// One of the two counts of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Score {
    pub turn: Turn,
    pub counted: Counted,
    pub total: usize,
    /// What each peg of the guess claims. A blank claims nothing.
    claims: Vec<Option<Fact>>,
}

/// The index of a score among those of a board.
pub(super) type ScoreId = usize;

impl Score {
    /// The counts that `turn` tells.
    pub fn of(turn: Turn) -> impl Iterator<Item = Self> {
        let guess = turn.guess();
        let feedback = turn.feedback();
        // A row of one colour can earn no white, so its blacks are all its hits.
        let tells_hits =
            !feedback.is_black_only() || guess.iter().all(|peg| Some(peg) == guess.get(0));
        let hits = tells_hits.then_some((Counted::Hits, feedback.hits()));
        hits.into_iter().chain([(Counted::Blacks, feedback.black())]).map(
            move |(counted, total)| {
                let claim = |(position, colour)| match counted {
                    _ if colour == Colour::BLANK => None,
                    Counted::Blacks => Some(Fact::At { position, colour }),
                    Counted::Hits => {
                        let earlier = guess.iter().take(position).filter(|&peg| peg == colour);
                        Some(Fact::at_least(earlier.count() + 1, colour))
                    }
                };
                Self { turn, counted, total, claims: guess.iter().enumerate().map(claim).collect() }
            },
        )
    }

    /// The claims of some of its pegs.
    pub fn claims(&self, pegs: Pegs) -> impl Iterator<Item = Fact> + Clone {
        pegs.iter().filter_map(|position| self.claims[position])
    }

    /// That the claims of these pegs are false.
    pub fn denials(&self, pegs: Pegs) -> Vec<Fact> {
        self.claims(pegs).map(Fact::opposite).collect()
    }

    /// Whether it counts the blacks of a turn that is known to have no white.
    pub fn has_only_blacks(&self) -> bool {
        self.counted == Counted::Blacks && self.turn.feedback().told_white() == Some(0)
    }

    /// If it [has only blacks](Score::has_only_blacks), and they are these `pegs`, any more of the
    /// colours of its other pegs would be a white.
    pub fn limits(&self, pegs: Pegs) -> Vec<Fact> {
        let others = self.claims(self.pegs_where(|_| self.has_only_blacks()) - pegs);
        let blacks = |colour| self.claims(pegs).filter(|claim| claim.subject() == colour).count();
        let colours = ColourSet::from_iter(others.map(Fact::subject));
        colours.iter().map(|colour| Fact::at_most(blacks(colour), colour)).collect()
    }

    /// The pegs whose claims pass `test`.
    pub fn pegs_where(&self, test: impl Fn(Fact) -> bool) -> Pegs {
        (0..self.claims.len()).filter(|&at| self.claims[at].is_some_and(&test)).collect()
    }

    /// The pegs whose claims `other` makes too.
    pub fn shared_with(&self, other: &Self) -> Pegs {
        self.pegs_where(|claim| other.claims.contains(&Some(claim)))
    }

    /// What must be true if `count` of the claims of `pegs` are. Of "one red", "two reds" and "one
    /// green", any two include "one red".
    pub fn needed(&self, pegs: Pegs, count: isize) -> Vec<Fact> {
        let Ok(spare) = usize::try_from(pegs.len() as isize - count) else { return Vec::new() };
        let is_needed = |&claim: &Fact| match self.counted {
            Counted::Blacks => spare == 0,
            // If it were false, so would be those of more pegs of its colour.
            Counted::Hits => {
                let same_colour =
                    self.claims(pegs).filter(|other| other.subject() == claim.subject());
                same_colour.skip_while(|&other| other != claim).count() > spare
            }
        };
        if count > 0 { self.claims(pegs).filter(is_needed).collect() } else { Vec::new() }
    }
}

/// A score against what is known.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    /// The pegs whose claims are known to be true.
    pub sure: Pegs,
    /// Those whose claims may be true or false.
    pub open: Pegs,
    /// How many of the open claims must be true.
    pub owed: isize,
}

/// Every score of a board against what is known.
pub(super) struct Tallies<'a> {
    pub scores: &'a [Score],
    pub known: &'a Known,
    /// The [room](Known::room) that is left in the code.
    pub room: isize,
    tallies: Vec<Tally>,
}

impl<'a> Tallies<'a> {
    pub fn new(scores: &'a [Score], known: &'a Known) -> Self {
        let tally = |score: &Score| {
            let sure = score.pegs_where(|claim| known.has(claim));
            let open = score.pegs_where(|claim| !known.has(claim.opposite())) - sure;
            Tally { sure, open, owed: score.total as isize - sure.len() as isize }
        };
        Self { scores, known, room: known.room(), tallies: scores.iter().map(tally).collect() }
    }

    pub fn get(&self, id: ScoreId) -> (&'a Score, Tally) {
        (&self.scores[id], self.tallies[id])
    }

    /// The pegs of a turn that are sure to earn a white: their colours are in more often than they
    /// can be in place. `hits` is its score of hits.
    pub fn misplaced(&self, hits: ScoreId) -> Pegs {
        let (score, tally) = self.get(hits);
        let is_misplaced =
            |claim: Fact| claim.copies() > self.could_be_black(hits, claim.subject()).len();
        tally.sure & score.pegs_where(is_misplaced)
    }

    /// The pegs of that turn at which `colour` may be in place.
    pub fn could_be_black(&self, hits: ScoreId, colour: Colour) -> Pegs {
        self.scores[hits].pegs_where(|claim| claim.subject() == colour) & self.known.places(colour)
    }
}

/// Two scores of one kind, with the pegs of each whose claims the other makes too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pair {
    pub first: ScoreId,
    pub second: ScoreId,
    pub shared_in_first: Pegs,
    pub shared_in_second: Pegs,
}
