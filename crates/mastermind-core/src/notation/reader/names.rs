//! The names for key pegs. A new word for one goes in `PAIRS`, and is then read at prompts, in
//! lines and in headings.

use alloc::string::String;
use core::ops::{BitAnd, BitOr};

use super::Order;
use crate::notation::keys::Keys;
use crate::notation::text::singular;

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
        // "bs" and "as" are not plurals.
        let stem = Some(singular(word)).filter(|stem| stem.len() > 1).unwrap_or(word);
        let mut name = Self::NONE;
        for (pair, blacks, whites) in PAIRS {
            let within = |list: &str| {
                if list.split(' ').any(|known| known == stem) { pair } else { Pairs::NONE }
            };
            name = Self { black: name.black | within(blacks), white: name.white | within(whites) };
        }
        let is_own = |own: &[String]| {
            own == [stem] || word.strip_suffix("es").is_some_and(|word| own == [singular(word)])
        };
        match keys.map(Keys::stems) {
            Some([black, _]) if is_own(black) => {
                name = Self { black: name.black | Pairs::OWN, ..Self::NONE }
            }
            Some([_, white]) if is_own(white) => {
                name = Self { white: name.white | Pairs::OWN, ..Self::NONE }
            }
            _ => {}
        }
        (name != Self::NONE).then_some(name)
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
