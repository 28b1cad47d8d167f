//! Every word and sign that the reader knows.

use alloc::vec::Vec;

use super::spelling::{is_listed, is_number};
use crate::notation::Keys;
use crate::notation::NUMBER_WORDS;
use crate::notation::text::singular;

/// Names for an exact match, and the names for a near miss that go with them. They are in pairs
/// because a name can change sides: B is black in `2B1W`, and white in `1A2B` and `1S2B`.
const PAIRS: [(Pairs, &str, &str); 8] = [
    (
        Pairs::USUAL,
        "black b blk bk blackpeg exact perfect exact_match bull hit likeness ● ■ ⚫ ⬛ 🐂",
        "white w wht wh whitepeg near cow blow partial ○ □ ⚪ ⬜ 🐄 🐮",
    ),
    (Pairs::RED, "red r 🔴 🟥", "white w ○ ⚪ ⬜"),
    (Pairs::SIGNS, "+", "- − –"),
    (Pairs::UNKNOWN, "*", ""),
    (Pairs(1 << 5), "•", "○ ◦ w"),
    (Pairs::BULLS, "b bull black", "c"),
    (Pairs(1 << 7), "a", "b"),
    (Pairs(1 << 8), "strike s", "ball b"),
];

/// A name of the user's may have this many more letters, as `schwarz` has in `schwarzen`.
const LONGEST_ENDING: usize = 4;

macro_rules! senses {
    ($($sense:ident: $words:literal,)*) => {
        /// What a word can be. Many words can be several things.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Sense { $($sense),* }

        const WORDS: &[(Sense, &str)] = &[$((Sense::$sense, $words)),*];
    };
}

// The words of a phrase are joined by `_`. A final s never matters.
senses! {
    // Within feedback.
    Nothing: "no none nothing nil neither nope zilch nada ∅",
    Hole: "· . _ - − – — ➖ ∙ ⋅ × ✖ ✗ ✘ ❌ ▫ ◌ ∅",
    OwnHole: "",
    Miss: "miss misses out absent empty blank",
    Right: "right rightly correct correctly well good proper",
    Wrong: "wrong wrongly incorrect incorrectly badly different error mismatches misplaced close \
            elsewhere",
    Not: "not isn't aren't wasn't weren't didn't out",
    Place: "place placed placement position positioned pos spot location slot misplaced close \
            elsewhere",
    Colour: "colour color col value",
    Noun: "digit number letter peg pin match matches miss misses",
    Verb: "is are was were isn't aren't they're it's has have",
    Article: "a an single",
    All: "all everything",
    Other: "other another",
    And: "and then",
    Or: "or to",
    Picture: "circle square",
    Part: "but only just of",
    Them: "them those these which",
    Filler: "exactly in on at the it its they their both also with got gave scored i my you your so_far \
             at_last",
    Win: "win won winner solved congratulations congrats congratz cracked yes yep yeah bingo 🎉 \
          got_it guessed_it guessed_the did_it found_it found_the well_done that's_it victory \
          exact_match",
    Assent: "yes yep yeah",
    Loss: "lose lost sorry failed",
    Yet: "yet await awaiting waiting pending tbd ❓ ❔ ⏳",
    // Before a row or its feedback, and over a column.
    Turn: "turn guess guesses guessed try tries tried trying move round row attempt clue hint next",
    // Without one of these, bare words over bare counts are a title and not headings.
    Guess: "guess guesses attempt try row code combination sequence colour color word versuch tipp \
            essai proposition intento tentativo tentativa poging gissning gæt próba tahmin",
    Score: "feedback score result response reply answer key hint clue",
    Counter: "no nr number",
    Peg: "p c g peg slot pos position digit colour color guess",
    Left: "left remaining remain lives life",
    Date: "date time note count",
    Month: "january february march april may june july august september october november december \
            jan feb mar apr jun jul aug sep oct nov dec",
    // Of lines that have no turn.
    Secret: "secret solution answer hidden was solved",
    Example: "example eg instance such_as if_the if_my suppose",
    Both: "total",
    Total: "total sum average best codes expect",
    Game: "game puzzle mastermind",
    NewGame: "new_game next_game second_game another_game rematch",
    Undo: "undo ignore scratch correction",
    // In a legend.
    First: "first st left top",
    Second: "second nd last reversed swapped",
    Newest: "newest latest recent",
    Upwards: "bottom_up bottom_to_top",
    Means: "mean",
}

/// A set of pairs of names, and of other ways to take feedback.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pairs(u16);

impl Pairs {
    pub const NONE: Self = Self(0);
    /// The user's own [`Keys`].
    pub const OWN: Self = Self(1);
    pub const USUAL: Self = Self(1 << 1);
    /// Those that are surely key pegs, unlike "red" or "a".
    pub const PLAIN: Self = Self::OWN.or(Self::USUAL);
    pub const RED: Self = Self(1 << 2);
    pub const SIGNS: Self = Self(1 << 3);
    /// Signs that could be the key pegs of some other game.
    pub const UNKNOWN: Self = Self(1 << 4);
    /// Those whose names can be repeated as pegs. The letters of the rest are too often colours.
    pub const PEGS: Self = Self((1 << 6) - 1);
    /// B and C, which can be repeated as pegs where the colours are digits.
    pub const BULLS: Self = Self(1 << 6);
    /// "Correct" or "right colour" counts one kind of peg.
    pub const APART: Self = Self(1 << 9);
    /// It counts both kinds.
    pub const TOTAL: Self = Self(1 << 10);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.and(other) != Self::NONE
    }

    /// Each pair as a set of its own, the user's first.
    pub fn iter(self) -> impl Iterator<Item = Self> {
        (0..u16::BITS).map(|bit| Self(1 << bit)).filter(move |&pair| self.meets(pair))
    }
}

/// What a word can name: the pairs in which it is black, and those in which it is white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub black: Pairs,
    pub white: Pairs,
}

impl Name {
    pub const NONE: Self = Self { black: Pairs::NONE, white: Pairs::NONE };
    pub const BLACK: Self = Self { black: Pairs::PLAIN, ..Self::NONE };
    pub const WHITE: Self = Self { white: Pairs::PLAIN, ..Self::NONE };

    pub fn is_in(self, pairs: Pairs) -> bool {
        self.pairs().meets(pairs)
    }

    pub fn pairs(self) -> Pairs {
        self.black.or(self.white)
    }

    fn built_in(word: &str) -> Self {
        PAIRS.iter().fold(Self::NONE, |name, &(pair, blacks, whites)| {
            let within = |list| if is_in(list, word) { pair } else { Pairs::NONE };
            Self { black: name.black.or(within(blacks)), white: name.white.or(within(whites)) }
        })
    }
}

/// What the lexicon has on one word or phrase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Definition {
    pub name: Name,
    pub count: Option<usize>,
    senses: u64,
}

impl Definition {
    pub const DATE: Self = Self { name: Name::NONE, count: None, senses: 1 << Sense::Date as u32 };

    /// Looks up `word`, which has no case. The user's own names take the place of whatever else it
    /// could be.
    pub fn of(word: &str, keys: Option<&Keys>) -> Self {
        if is_number(word) {
            return Self { count: word.parse().ok(), ..Self::default() };
        }
        let Name { black, white } = Name::built_in(word);
        let (name, senses) = match own_side(word, keys) {
            Some(0) => (Name { black: black.or(Pairs::OWN), ..Name::NONE }, Vec::new()),
            Some(1) => (Name { white: white.or(Pairs::OWN), ..Name::NONE }, Vec::new()),
            Some(_) => (Name::NONE, [Sense::Hole, Sense::OwnHole].into()),
            None => {
                let listed = WORDS.iter().filter(|(_, list)| is_in(list, word));
                (Name { black, white }, listed.map(|&(sense, _)| sense).collect())
            }
        };
        let count = NUMBER_WORDS.iter().position(|&number| number == word && name == Name::NONE);
        Self { name, count, senses: senses.iter().map(|&sense| 1 << sense as u32).sum() }
    }

    pub fn is(self, sense: Sense) -> bool {
        self.senses >> sense as u32 & 1 == 1
    }

    pub fn is_any(self, senses: &[Sense]) -> bool {
        senses.iter().any(|&sense| self.is(sense))
    }

    pub fn is_known(self) -> bool {
        self != Self::default()
    }
}

fn is_in(list: &str, word: &str) -> bool {
    list.contains(singular(word)) && is_listed(word, list)
}

/// The words of each phrase: the user's own, and then the built-in ones.
pub fn phrases(keys: Option<&Keys>) -> Vec<Vec<&str>> {
    let own = keys.into_iter().flat_map(Keys::stems);
    let own = own.map(|stems| Vec::from_iter(stems.iter().map(|stem| stem.as_str())));
    let listed = WORDS.iter().flat_map(|(_, list)| list.split(' '));
    let built_in = listed.map(|phrase| Vec::from_iter(phrase.split_terminator('_')));
    own.chain(built_in).filter(|words| words.len() > 1).collect()
}

/// Which of the user's names `phrase` is the nearest form of: black, white or none.
fn own_side(phrase: &str, keys: Option<&Keys>) -> Option<usize> {
    let words = if phrase == "_" { [phrase].into() } else { Vec::from_iter(phrase.split('_')) };
    let names = keys?.stems().iter().enumerate().filter(|(_, stems)| stems.len() == words.len());
    let misfits = names.filter_map(|(side, stems)| {
        // If the user's exact match is white, then so is W.
        let Name { black, white } = Name::built_in(&stems[0]);
        let is_swapped = side < 2 && [white, black][side].meets(Pairs::USUAL);
        let is_initial = is_swapped && phrase.len() == 1 && stems[0].starts_with(phrase);
        let each = words.iter().zip(stems).map(|(word, stem)| misfit(word, stem));
        Some((each.sum::<Option<usize>>().or(is_initial.then_some(0))?, side))
    });
    misfits.min().map(|(_, side)| side)
}

/// By how many letters `word` differs from `stem`, if it is a form of it.
pub fn misfit(word: &str, stem: &str) -> Option<usize> {
    let shared = word.chars().zip(stem.chars()).take_while(|(a, b)| a == b).count();
    let ending = word.chars().count() - shared;
    let dropped = stem.chars().count() - shared;
    let is_form = match shared {
        0..=2 if stem.is_ascii() => word == stem || singular(word) == stem,
        0..=3 => dropped == 0,
        _ => dropped <= 1,
    };
    (is_form && ending <= LONGEST_ENDING.min(stem.len())).then_some(ending + dropped)
}
