//! What the headings of a table say about its columns.

use alloc::string::String;
use alloc::vec::Vec;

use super::Order;
use super::names::{Name, Pairs};
use super::tokens::{Role, SCORES, phrases, tokens};
use super::trimming::LABELS;
use crate::notation::keys::Keys;
use crate::notation::text::{
    fold, has_digit, is_blank, is_one_of, singular, starts_with_digit, words,
};

/// Names for the guess, the clearest first: beside "Guess", a "Code" is the secret.
const GUESSES: [&str; 7] = ["guess", "guesses", "row", "code", "colour", "color", "combination"];
const PEGS: [&str; 8] = ["p", "c", "g", "peg", "slot", "pos", "position", "digit"];

/// One cell of a line that may be the headings.
pub struct Heading {
    /// Its words, without case, a final s or a number.
    stems: Vec<String>,
    /// The key pegs that it names, in order.
    pub names: Vec<Name>,
    /// How surely those name the column: "Black" beats "B", which beats "Black hat".
    pub clarity: (bool, bool, bool),
    pub number: Option<usize>,
    pub is_blank: bool,
    /// It has two words with a slash between them, as the names of two counts would.
    pub is_paired: bool,
}

impl Heading {
    pub fn parse(cell: &str, keys: Option<&Keys>) -> Self {
        // The range in "Black (0-4)" says nothing about the column.
        let pieces = cell.split_inclusive(['(', '[', ')', ']']);
        let kept: String =
            pieces.filter(|piece| !(piece.ends_with([')', ']']) && has_digit(piece))).collect();
        let text = fold(&kept).replace("pegs", " pegs");
        let stems =
            words(&text).map(|word| word.text.trim_end_matches(|c: char| c.is_ascii_digit()));
        let mut stems: Vec<_> =
            stems.filter(|stem| !stem.is_empty()).map(|stem| singular(stem).into()).collect();
        stems.extend(text.trim_end_matches('"').ends_with('#').then(|| "number".into()));

        let tokens = tokens(&text, keys);
        let word = |token: &super::tokens::Token| &text[token.start..token.end];
        let is_plain =
            tokens.iter().all(|token| token.role != Role::Unknown || is_heading_word(word(token)));
        let has_signs = is_blank(&text) || text.contains("+/") || text.contains("/+");
        let roles = phrases(tokens.iter().filter_map(|token| match token.role {
            Role::Sign(name) => (has_signs && name != Name::NONE).then_some(Role::Name(name)),
            // The A of "Player A" names nothing.
            Role::Name(_) if !is_plain && word(token).len() == 1 => None,
            role => Some(role),
        }));
        let mut names = Vec::from_iter(roles.iter().filter_map(|role| role.name()));
        // "Right colour" may or may not include the blacks.
        if roles == [Role::Right] && !tokens.iter().any(|token| token.role == Role::Colour) {
            names.push(Name::BLACK);
        }
        let number =
            text.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        names.retain(|_| number.is_none() && !text.contains('='));
        Self {
            clarity: (
                is_plain,
                text.len() > 1,
                roles.iter().any(|role| matches!(role, Role::Name(_))),
            ),
            is_blank: stems.is_empty() && names.is_empty() && number.is_none(),
            is_paired: words(&text).skip(1).any(|word| word.gap.trim() == "/"),
            stems,
            names,
            number,
        }
    }

    pub fn is_plain(&self) -> bool {
        self.clarity.0
    }

    /// The order of the counts, if it names both.
    pub fn order(&self) -> Option<Order> {
        let (first, later) = self.names.split_first()?;
        later.iter().find_map(|&name| first.order_with(name))
    }

    /// The one count that it names.
    pub fn key(&self) -> Option<Name> {
        self.names.first().copied().filter(|_| self.order().is_none())
    }

    pub fn is_score(&self) -> bool {
        self.stems.iter().any(|stem| is_one_of(stem, &SCORES))
    }

    /// "Peg 1", "P1" or "1".
    pub fn is_peg(&self) -> bool {
        self.number.is_some()
            && self.stems.iter().all(|stem| is_stem(stem, &PEGS) || is_stem(stem, &GUESSES))
    }

    /// "#", "Turn" or "Guess no."
    pub fn is_counter(&self) -> bool {
        let is_counting =
            |stem: &String| is_stem(stem, &LABELS) || is_one_of(stem, &["no", "nr", "number"]);
        !self.stems.is_empty() && self.stems.iter().all(is_counting)
    }

    /// If it names the guess, how clearly. Lower is clearer.
    pub fn guess_rank(&self) -> Option<(bool, bool)> {
        let has = |list: &[&str]| self.stems.iter().any(|stem| is_stem(stem, list));
        let has_guess = has(&GUESSES[..2]);
        let is_other = has(&["no", "nr", "number", "left", "remaining", "right", "correct"])
            || self.key().is_some();
        (!is_other && (has_guess || has(&GUESSES))).then_some((!has_guess, self.stems.len() > 1))
    }

    /// Whether a title or a legend suggests that white comes first: "White vs Black".
    pub fn hints_at_white_first(text: &str, keys: Option<&Keys>) -> bool {
        let names = Vec::from_iter(tokens(text, keys).iter().filter_map(|token| {
            token.role.name().filter(|name| token.end - token.start > 1 || name.is_plain())
        }));
        names.split_first().is_some_and(|(first, later)| {
            let has_context = words(text).any(|word| is_one_of(word.text, &["first", "guess"]));
            first.white.meets(Pairs::USUAL | Pairs::OWN)
                && (has_context || later.iter().any(|&name| first.order_with(name).is_some()))
        })
    }
}

fn is_stem(stem: &str, words: &[&str]) -> bool {
    words.iter().any(|word| singular(word) == stem)
}

/// Whether a cell that spaces have cut off is the second word of a heading, as in "Peg 1" or
/// "Black pegs".
pub fn continues(before: &str, word: &str) -> bool {
    let is_noun =
        tokens(word, None).iter().all(|token| matches!(token.role, Role::Noun | Role::Place));
    starts_with_digit(word) && is_one_of(before, &PEGS)
        || is_noun
            && !is_blank(word)
            && !is_one_of(word, &["peg", "pos", "number"])
            && !starts_with_digit(before)
}

pub fn is_heading_word(word: &str) -> bool {
    let word = fold(word);
    let is_among = |list: &[&str]| is_one_of(&word, list) || is_one_of(singular(&word), list);
    [&["date", "time", "note", "peg", "count"][..], &LABELS, &GUESSES, &SCORES]
        .into_iter()
        .any(is_among)
        || word.len() > 2 && Name::of(&word, None).is_some_and(Name::is_plain)
}
