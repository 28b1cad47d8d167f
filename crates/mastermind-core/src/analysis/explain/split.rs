//! The ways to split what is possible into a few cases.

use super::fact::Fact;
use super::pegs::Pegs;
use super::tally::{ScoreId, Tallies};
use crate::game::Colour;

/// A step has at most this many cases.
const MOST_CASES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Split {
    /// Which pegs of a guess earned its score.
    Score(ScoreId),
    /// Where a colour that is in goes.
    Places(Colour),
    /// Which colour a peg has.
    Peg(usize),
    /// Whether a fact is true.
    Fact(Fact),
}

/// One case of a split.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Choice {
    /// What names it, such as "red is first".
    pub chosen: Vec<Fact>,
    /// What goes with that, since no other peg of the guess can then have earned the score.
    pub excluded: Vec<Fact>,
}

impl Choice {
    pub fn facts(&self) -> Vec<Fact> {
        [&*self.chosen, &self.excluded].concat()
    }
}

impl Split {
    /// Its cases, if there are two to four.
    pub fn choices(self, tallies: &Tallies<'_>) -> Option<Vec<Choice>> {
        let known = tallies.known;
        let plain = |chosen: Vec<Fact>| Choice { chosen, excluded: Vec::new() };
        let few = |choices: &mut dyn Iterator<Item = Choice>| {
            let choices = Vec::from_iter(choices.take(MOST_CASES + 1));
            (2..=MOST_CASES).contains(&choices.len()).then_some(choices)
        };
        match self {
            Self::Score(id) => {
                let (score, tally) = tallies.get(id);
                // Many open pegs have too many choices to list, if not too many cases.
                let open = Some(tally.open).filter(|open| open.len() <= 2 * MOST_CASES)?;
                let choices = open.choices(tally.owed.try_into().ok()?).map(|pegs| Choice {
                    chosen: score.claims(pegs).collect(),
                    excluded: [score.denials(open - pegs), score.limits(tally.sure | pegs)]
                        .concat(),
                });
                // There is no second red without a first.
                few(&mut choices.filter(|choice| {
                    let is_whole = |&claim: &Fact| {
                        claim.copies() == 1 || {
                            let fewer = Fact::at_least(claim.copies() - 1, claim.subject());
                            known.has(fewer) || choice.chosen.contains(&fewer)
                        }
                    };
                    choice.chosen.iter().all(is_whole)
                }))
            }
            Self::Places(colour) => {
                let at = |position| Fact::At { position, colour };
                let places = known.places(colour);
                let open =
                    Pegs::from_iter(places.iter().filter(|&position| !known.has(at(position))));
                let unplaced = (known.least(colour) + open.len()).checked_sub(places.len())?;
                few(&mut open.choices(unplaced).map(|pegs| plain(pegs.iter().map(at).collect())))
            }
            Self::Peg(position) => {
                let colours = known.options(position).iter();
                few(&mut colours.map(|colour| plain(vec![Fact::At { position, colour }])))
            }
            Self::Fact(fact) => (!known.has(fact) && !known.has(fact.opposite()))
                .then(|| vec![plain(vec![fact.opposite()]), plain(vec![fact])]),
        }
    }

    /// About how many words it takes to open and to close, and to name its `cases`.
    pub fn words(self, cases: usize) -> usize {
        match self {
            Self::Fact(_) => 9,
            _ => 13 + 4 * cases,
        }
    }
}
