//! The names for key pegs. A new word for one goes in `PAIRS`, and is then read at prompts, in
//! lines and in headings.

use core::ops::{BitAnd, BitOr};

use super::Order;
use crate::notation::keys::Keys;
use crate::notation::text::{is_listed, singular};

/// Names for an exact match, and the names for a near miss that go with them. They are in pairs
/// because a name can change sides: B is black in `2B1W`, and white in `1A2B` and `1S2B`.
const PAIRS: [(Pairs, &str, &str); 7] = [
    (
        Pairs::USUAL,
        "black b blk exact bull hit ● ⚫ ⬛",
        "white w wht near cow blow misplaced partial close ○ ⚪ ⬜",
    ),
    (Pairs::RED, "red r 🔴 🟥", "white w ○ ⚪ ⬜"),
    (Pairs::SIGNS, "+", "- − –"),
    (Pairs(1 << 4), "•", "○ ◦ w"),
    (Pairs(1 << 5), "a", "b"),
    (Pairs(1 << 6), "b bull black", "c"),
    (Pairs(1 << 7), "strike s", "ball b"),
];

/// A set of pairs of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairs(u8);

impl Pairs {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);
    /// The user's own [`Keys`].
    pub const OWN: Self = Self(1);
    pub const USUAL: Self = Self(1 << 1);
    pub const RED: Self = Self(1 << 2);
    pub const SIGNS: Self = Self(1 << 3);
    /// Those whose names can be repeated as pegs. The letters of the rest are too often colours.
    pub const PEGS: Self = Self((1 << 5) - 1);

    pub fn meets(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    /// Each pair as a set of its own, the user's first.
    pub fn iter(self) -> impl Iterator<Item = Self> + Clone {
        (0..u8::BITS).map(|bit| Self(1 << bit)).filter(move |&pair| self.meets(pair))
    }
}

impl BitAnd for Pairs {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Pairs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a word can name: the pairs in which it is black, and those in which it is white.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub black: Pairs,
    pub white: Pairs,
}

impl Name {
    pub const NONE: Self = Self { black: Pairs::NONE, white: Pairs::NONE };
    pub const BLACK: Self = Self { black: Pairs::USUAL, ..Self::NONE };
    pub const WHITE: Self = Self { white: Pairs::USUAL, ..Self::NONE };
    pub const OWN: [Self; 2] =
        [Self { black: Pairs::OWN, ..Self::NONE }, Self { white: Pairs::OWN, ..Self::NONE }];

    /// The name that `word`, which has no case, is exactly or with an s after it.
    pub fn of(word: &str, keys: Option<&Keys>) -> Option<Self> {
        let [black, white] = Self::built_in(word);
        let is_own = |side: usize| {
            let Some([own]) = keys.map(|keys| &keys.stems()[side][..]) else { return false };
            let is_plural = word.len() > 2
                && [word, word.trim_end_matches("es")].map(singular).contains(&own.as_str());
            // If the user's exact match is white, then so is W.
            let is_initial = word.len() == 1
                && own.starts_with(word)
                && Self::built_in(own)[side] == Pairs::NONE
                && Self::built_in(own)[1 - side] != Pairs::NONE;
            own == word || is_plural || is_initial
        };
        match (is_own(0), is_own(1)) {
            (true, _) => Some(Self { black: black | Pairs::OWN, ..Self::NONE }),
            (_, true) => Some(Self { white: white | Pairs::OWN, ..Self::NONE }),
            _ => Some(Self { black, white }).filter(|&name| name != Self::NONE),
        }
    }

    /// The pairs of the table in which `word` is black, and those in which it is white.
    fn built_in(word: &str) -> [Pairs; 2] {
        PAIRS.iter().fold([Pairs::NONE; 2], |[black, white], &(pair, blacks, whites)| {
            let within = |list| if is_listed(word, list) { pair } else { Pairs::NONE };
            [black | within(blacks), white | within(whites)]
        })
    }

    pub fn pairs(self) -> Pairs {
        self.black | self.white
    }

    /// Whether it is surely a key peg, unlike "red" or "a".
    pub fn is_plain(self) -> bool {
        self.pairs().meets(Pairs::OWN | Pairs::USUAL)
    }

    /// The order of the first of `names` and a later one that is the other side of its pair.
    pub fn order(names: &[Self]) -> Option<Order> {
        let (first, later) = names.split_first()?;
        later.iter().find_map(|later| {
            let black_first = first.black.meets(later.white).then_some(Order::BlackFirst);
            black_first.or(first.white.meets(later.black).then_some(Order::WhiteFirst))
        })
    }
}
