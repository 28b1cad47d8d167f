use std::fmt::Display;

use crate::game::{Code, Colour, Rules, display_with};
use crate::notation::Palette;
use crate::solver::candidates::Leeway;

/// Something that is true of the secret. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// No peg has this colour.
    #[non_exhaustive]
    Absent {
        /// The colour.
        colour: Colour,
    },
    /// At least one peg has this colour.
    #[non_exhaustive]
    Present {
        /// The colour.
        colour: Colour,
    },
    /// This peg has this colour.
    #[non_exhaustive]
    At {
        /// The place of the peg.
        position: usize,
        /// The colour.
        colour: Colour,
    },
    /// This peg has some other colour.
    #[non_exhaustive]
    NotAt {
        /// The place of the peg.
        position: usize,
        /// The colour that it does not have.
        colour: Colour,
    },
}

impl Fact {
    /// `absent`, `present`, `at` or `not-at`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Absent { .. } => "absent",
            Self::Present { .. } => "present",
            Self::At { .. } => "at",
            Self::NotAt { .. } => "not-at",
        }
    }

    /// The colour that it is about, if it is about one.
    #[doc(alias = "color")]
    pub fn colour(self) -> Option<Colour> {
        Some(self.subject())
    }

    fn subject(self) -> Colour {
        let (Self::Absent { colour }
        | Self::Present { colour }
        | Self::At { colour, .. }
        | Self::NotAt { colour, .. }) = self;
        colour
    }

    /// The peg that it is about, if it is about one.
    pub fn position(self) -> Option<usize> {
        match self {
            Self::At { position, .. } | Self::NotAt { position, .. } => Some(position),
            Self::Absent { .. } | Self::Present { .. } => None,
        }
    }

    /// Says it in a sentence with no full stop, as in "There is no orange" or "Peg 1 is blue".
    pub fn display(self, palette: &Palette) -> impl Display {
        let colour = palette.name(self.subject()).or(palette.symbol(self.subject())).unwrap_or("?");
        let peg = capitalised(palette.peg_noun());
        display_with(move |f| match self {
            Self::Absent { .. } => write!(f, "There is no {colour}"),
            Self::Present { .. } => write!(f, "There is at least one {colour}"),
            Self::At { position, .. } => write!(f, "{peg} {} is {colour}", position + 1),
            Self::NotAt { position, .. } => write!(f, "{peg} {} is not {colour}", position + 1),
        })
    }

    /// All that might be said in a game, with those that say most first.
    pub(super) fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let colours = (0..rules.colours()).map(Colour::at);
        let places = (0..rules.pegs()).flat_map(move |position| {
            (0..rules.colours()).map(move |at| (position, Colour::at(at)))
        });
        (colours.clone().map(|colour| Self::Absent { colour }))
            .chain(places.clone().map(|(position, colour)| Self::At { position, colour }))
            .chain(colours.map(|colour| Self::Present { colour }))
            .chain(places.map(|(position, colour)| Self::NotAt { position, colour }))
    }

    pub(super) fn holds_for(self, code: Code) -> bool {
        match self {
            Self::Absent { colour } => code.iter().all(|peg| peg != colour),
            Self::Present { colour } => code.iter().any(|peg| peg == colour),
            Self::At { position, colour } => code.get(position) == Some(colour),
            Self::NotAt { position, colour } => code.get(position) != Some(colour),
        }
    }

    /// The legal codes of which it is false.
    pub(super) fn denial(self, rules: Rules) -> Leeway {
        let mut leeway = Leeway::of(rules);
        match self {
            Self::Absent { colour } => leeway.at_least(1, colour),
            Self::Present { colour } => leeway.at_most(0, colour),
            Self::At { position, colour } => leeway.rule_out(position, colour),
            Self::NotAt { position, colour } => leeway.place(position, colour),
        }
        leeway
    }

    /// Whether this would be no news to someone who has been told `known`.
    pub(super) fn is_plain_from(self, known: &[Self], rules: Rules) -> bool {
        let placed = || known.iter().filter(|fact| matches!(fact, Self::At { .. }));
        let is_placed = |colour| placed().any(|fact| fact.subject() == colour);
        known.contains(&self)
            || match self {
                Self::At { .. } => false,
                Self::Absent { .. } => placed().count() == rules.pegs(),
                Self::Present { colour } => is_placed(colour),
                Self::NotAt { position, colour } => {
                    known.contains(&Self::Absent { colour })
                        || placed().any(|fact| fact.position() == Some(position))
                        || !rules.repeats().in_codes() && is_placed(colour)
                }
            }
    }
}

fn capitalised(noun: &str) -> String {
    noun[..1].to_uppercase() + &noun[1..]
}
