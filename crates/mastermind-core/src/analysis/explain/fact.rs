//! What can be asked of a `Fact`, and its parts.

pub use crate::game::Fact;
use crate::game::{Code, Colour, Rules};

/// What a fact says of its colour, or denies.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    /// It is at this position.
    Place(usize),
    /// It fills at least so many pegs.
    Copies(usize),
}

impl Fact {
    /// `absent`, `present`, `at`, `not-at`, `at-least` or `at-most`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Absent { .. } => "absent",
            Self::Present { .. } => "present",
            Self::At { .. } => "at",
            Self::NotAt { .. } => "not-at",
            Self::AtLeast { .. } => "at-least",
            Self::AtMost { .. } => "at-most",
        }
    }

    /// The colour that it is about, if it is about one.
    #[doc(alias = "color")]
    pub fn colour(self) -> Option<Colour> {
        Some(self.subject())
    }

    /// The peg that it is about, if it is about one.
    pub fn position(self) -> Option<usize> {
        match self.parts() {
            (_, Topic::Place(position), _) => Some(position),
            (_, Topic::Copies(_), _) => None,
        }
    }

    /// The number of pegs, in a fact of the kind `at-least` or `at-most`.
    pub fn count(self) -> Option<usize> {
        match self {
            Self::AtLeast { count, .. } | Self::AtMost { count, .. } => Some(count),
            _ => None,
        }
    }

    /// Whether it is true of `code`.
    pub fn holds_for(self, code: Code) -> bool {
        let (colour, topic, is_so) = self.parts();
        let holds = match topic {
            Topic::Place(position) => code.get(position) == Some(colour),
            Topic::Copies(count) => code.iter().filter(|&peg| peg == colour).count() >= count,
        };
        holds == is_so
    }

    /// All that might be said in a game, by [weight](Fact::weight).
    pub(super) fn all(rules: Rules) -> Vec<Self> {
        let topics = (0..rules.pegs()).flat_map(|at| [Topic::Place(at), Topic::Copies(at + 1)]);
        let claims = topics.flat_map(|topic| {
            (0..rules.colours()).map(move |index| Self::new(Colour::at(index), topic, true))
        });
        let mut all = Vec::from_iter(claims.flat_map(|claim| [claim, claim.opposite()]));
        all.sort_by_key(|fact| fact.weight());
        all
    }

    /// A key for sorting facts. It is lower for a fact that says more, and always lower than for
    /// one that it implies.
    pub(super) fn weight(self) -> (u8, isize) {
        match self {
            Self::At { .. } => (0, 0),
            Self::Absent { .. } => (1, 0),
            Self::AtLeast { count, .. } => (2, -(count as isize)),
            Self::Present { .. } => (3, 0),
            Self::AtMost { count, .. } => (4, count as isize),
            Self::NotAt { .. } => (5, 0),
        }
    }

    pub(super) fn new(colour: Colour, topic: Topic, is_so: bool) -> Self {
        match (topic, is_so) {
            (Topic::Place(position), true) => Self::At { position, colour },
            (Topic::Place(position), false) => Self::NotAt { position, colour },
            (Topic::Copies(1), true) => Self::Present { colour },
            (Topic::Copies(1), false) => Self::Absent { colour },
            (Topic::Copies(count), true) => Self::AtLeast { colour, count },
            (Topic::Copies(count), false) => Self::AtMost { colour, count: count - 1 },
        }
    }

    pub(super) fn at_least(count: usize, colour: Colour) -> Self {
        Self::new(colour, Topic::Copies(count), true)
    }

    pub(super) fn at_most(count: usize, colour: Colour) -> Self {
        Self::new(colour, Topic::Copies(count + 1), false)
    }

    /// Its colour, its topic, and whether it affirms that or denies it.
    pub(super) fn parts(self) -> (Colour, Topic, bool) {
        match self {
            Self::At { position, colour } => (colour, Topic::Place(position), true),
            Self::NotAt { position, colour } => (colour, Topic::Place(position), false),
            Self::Present { colour } => (colour, Topic::Copies(1), true),
            Self::Absent { colour } => (colour, Topic::Copies(1), false),
            Self::AtLeast { colour, count } => (colour, Topic::Copies(count), true),
            Self::AtMost { colour, count } => {
                (colour, Topic::Copies(count.saturating_add(1)), false)
            }
        }
    }

    /// The number of pegs of its colour that it claims or denies: 2 for "there is no second red".
    pub(super) fn copies(self) -> usize {
        if let (_, Topic::Copies(copies), _) = self.parts() { copies } else { 1 }
    }

    pub(super) fn subject(self) -> Colour {
        self.parts().0
    }

    pub(super) fn opposite(self) -> Self {
        let (colour, topic, is_so) = self.parts();
        Self::new(colour, topic, !is_so)
    }
}
