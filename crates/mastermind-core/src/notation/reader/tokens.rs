//! Gives each word and sign of feedback, or of a heading, its role.

use alloc::vec::Vec;

use super::names::{Name, Pairs};
use crate::game::MAX_PEGS;
use crate::notation::keys::Keys;
use crate::notation::text::{LOST, Word, fold, is_listed, is_number, singular, words};

/// More than any feedback and its remark have. It bounds the work that a long line takes.
pub const MAX_TOKENS: usize = 16 * MAX_PEGS;

const NUMBERS: &str = "zero one two three four five six seven eight nine ten";

/// The words that are not names or numbers. Most are for the sentences of lock puzzles.
const WORDS: [(Role, &str); 15] = [
    (Role::Spelt(0), "no none nothing nil neither"),
    (Role::Win, "win won solved"),
    (Role::Out, "out"),
    (Role::All, "all everything"),
    (Role::Other, "other another"),
    (Role::Right, "right rightly correct correctly well good proper"),
    (Role::Wrong, "wrong wrongly incorrect incorrectly badly different"),
    (Role::Not, "not"),
    (Role::Place, "place placed position positioned pos spot location"),
    (Role::Colour, "colour color"),
    (Role::Noun, "digit number peg pin match matches miss misses"),
    (Role::Verb, "is are isn aren"),
    (Role::Link, "in on at the but of it its their them they both only just also"),
    (Role::Filler, "and got gave scored"),
    (Role::Filler, SCORES),
];

/// Words that introduce feedback, or head its column.
pub const SCORES: &str = "feedback score result response reply answer key";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Count(usize),
    /// Two digits run together, which may be two counts.
    Digits(usize),
    /// A count in letters.
    Spelt(usize),
    /// What a count is of, or one key peg.
    Name(Name),
    /// What a count is of, in several words: "in the wrong place".
    Phrase(Name),
    /// Punctuation that may be a key peg, under this name if it has one.
    Sign(Name),
    /// The `·` that a board draws for no key peg.
    Hole,
    Win,
    Out,
    All,
    Other,
    Right,
    Wrong,
    Not,
    Place,
    Colour,
    Noun,
    Verb,
    Link,
    Filler,
    Unknown,
}

impl Role {
    pub fn count(self) -> Option<usize> {
        match self {
            Self::Count(count) | Self::Digits(count) | Self::Spelt(count) => Some(count),
            _ => None,
        }
    }

    pub fn name(self) -> Option<Name> {
        match self {
            Self::Name(name) | Self::Phrase(name) => Some(name),
            _ => None,
        }
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Self::Sign(_) | Self::Hole)
    }
}

/// A role, and the bytes of the word or sign that has it. The parts of `2b1w` share theirs.
#[derive(Clone, Copy)]
pub struct Token {
    pub role: Role,
    pub start: usize,
    pub end: usize,
}

/// The tokens of `text`, which are cut short once there are more than `MAX_TOKENS`.
pub fn tokens(text: &str, keys: Option<&Keys>) -> Vec<Token> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while tokens.len() <= MAX_TOKENS {
        let word = words(&text[at..]).next();
        let start = word.map_or(text.len(), |word| at + word.gap.len());
        tokens.extend(signs(&text[..start], at, keys).take(MAX_TOKENS + 1));
        let Some(word) = word else { break };
        let (roles, rest) =
            own_phrase(word, keys).unwrap_or_else(|| (roles(word, keys), word.rest));
        at = text.len() - rest.len();
        tokens.extend(roles.into_iter().map(|role| Token { role, start, end: at }));
    }
    tokens
}

/// The signs from byte `from` of `text` on. The dashes of an arrow are not signs.
fn signs(text: &str, from: usize, keys: Option<&Keys>) -> impl Iterator<Item = Token> {
    let is_arrow = text[from..].contains("->") || text[from..].contains("<-");
    text[from..].char_indices().filter_map(move |(offset, sign)| {
        let (start, end) = (from + offset, from + offset + sign.len_utf8());
        let role = match sign {
            ' ' => return None,
            '-' if is_arrow && (text[..start].ends_with('<') || is_shaft(&text[end..])) => {
                return None;
            }
            '·' => Role::Hole,
            '*' | LOST => Role::Sign(Name::of(&text[start..end], keys).unwrap_or(Name::NONE)),
            _ => Role::Sign(Name::of(&text[start..end], keys)?),
        };
        Some(Token { role, start, end })
    })
}

fn is_shaft(after_dash: &str) -> bool {
    [">", "->", "-->"].iter().any(|head| after_dash.starts_with(head))
}

/// The longest of the user's names that has several words and starts at `first`, and what follows.
fn own_phrase<'t>(first: Word<'t>, keys: Option<&Keys>) -> Option<(Vec<Role>, &'t str)> {
    let found = keys?.stems().iter().zip(Name::OWN).filter_map(|(stems, name)| {
        let mut typed = core::iter::once(first).chain(words(first.rest));
        let mut rest = None;
        for stem in stems {
            rest = Some(typed.next().filter(|word| singular(&fold(word.text)) == stem)?.rest);
        }
        Some(([Role::Name(name)].into(), rest.filter(|_| stems.len() > 1)?))
    });
    found.min_by_key(|(_, rest)| rest.len())
}

/// The roles in one word, which is cut wherever digits start or stop.
fn roles(word: Word<'_>, keys: Option<&Keys>) -> Vec<Role> {
    match (word.gap, word.text) {
        ("'" | "’", "t") => return [Role::Not].into(),
        ("'" | "’", "s" | "re") => return [Role::Verb].into(),
        _ => {}
    }
    let (folded, mut roles) = (fold(word.text), Vec::new());
    let mut rest = folded.as_str();
    while let Some(first) = rest.chars().next().filter(|_| roles.len() <= MAX_TOKENS) {
        let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
        let run;
        (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        match role(run, keys) {
            Some(role) => roles.push(role),
            None => roles.extend(pegs(run, keys).unwrap_or([Role::Unknown].into())),
        }
    }
    roles
}

fn role(run: &str, keys: Option<&Keys>) -> Option<Role> {
    if is_number(run) {
        return run.parse().ok().map(if run.len() == 2 { Role::Digits } else { Role::Count });
    }
    (Name::of(run, keys).map(Role::Name))
        .or_else(|| NUMBERS.split(' ').position(|word| word == run).map(Role::Spelt))
        .or_else(|| WORDS.iter().find(|(_, list)| is_listed(run, list)).map(|&(role, _)| role))
}

/// Reads `bbw` or `●●○`, or else the "Xs" of a user whose key peg is X.
fn pegs(run: &str, keys: Option<&Keys>) -> Option<Vec<Role>> {
    let peg =
        |peg| Name::of(peg, keys).filter(|name| name.pairs().meets(Pairs::PEGS)).map(Role::Name);
    let pegs: Option<_> = run.split_inclusive(|_| true).take(MAX_TOKENS + 1).map(peg).collect();
    let own = || Name::of(singular(run), keys).filter(|name| name.pairs().meets(Pairs::OWN));
    pegs.or_else(|| Some([Role::Name(own()?)].into()))
}

/// Only the roles that carry meaning, with each phrase made one: "correct but in the wrong place"
/// is a name for white. "Correct" by itself stays, since it may count both kinds of peg.
pub fn phrases(roles: impl Iterator<Item = Role>) -> Vec<Role> {
    use Role::{Not, Out, Place, Right, Wrong};
    let mut kept = Vec::new();
    for role in roles {
        let (name, length) = match (&kept[..], role) {
            ([_, ..], Role::All)
            | (_, Role::Colour | Role::Noun | Role::Verb | Role::Link | Role::Filler) => continue,
            ([.., Not, Right], Place) => (Name::WHITE, 2),
            ([.., Wrong | Not | Out], Place) => (Name::WHITE, 1),
            ([.., Right], Place) => (Name::BLACK, 1),
            (_, Place) => (Name::BLACK, 0),
            ([.., Right], Role::Name(Name::WHITE)) => (Name::WHITE, 0),
            _ => {
                kept.push(role);
                continue;
            }
        };
        kept.truncate(kept.len() - length);
        kept.pop_if(|before| *before == Right);
        // In "1 black (right place)" the phrase only explains the name.
        let explains =
            |before: Name| before.black.meets(name.black) || before.white.meets(name.white);
        if !kept.last().and_then(|before| before.name()).is_some_and(explains) {
            kept.push(Role::Phrase(name));
        }
    }
    kept
}
