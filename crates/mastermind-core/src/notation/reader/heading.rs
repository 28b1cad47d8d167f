//! What one heading says about its column.

use alloc::string::String;
use alloc::vec::Vec;

use super::Order;
use super::names::Name;
use super::tokens::{Role, SCORES, Token, phrases, tokens};
use super::trimming::LABELS;
use crate::notation::keys::Keys;
use crate::notation::text::{fold, has_digit, is_blank, is_listed, words};

const GUESSES: &str = "guess guesses row code colour color combination";
const COUNTERS: &str = "no nr number";

pub struct Heading {
    /// Its words, without case or digits.
    words: Vec<String>,
    /// The key pegs that it names, in order.
    names: Vec<Name>,
    pub number: Option<usize>,
    /// Whether all of its words are known.
    pub is_plain: bool,
}

impl Heading {
    pub fn parse(cell: &str, keys: Option<&Keys>) -> Self {
        // The range in "Black (0-4)" says nothing about the column.
        let is_range = |piece: &&str| piece.ends_with([')', ']']) && has_digit(piece);
        let pieces = cell.split_inclusive(['(', '[', ')', ']']).filter(|piece| !is_range(piece));
        let text = fold(&String::from_iter(pieces)).replace("pegs", " pegs");
        let text = text.strip_suffix('#').map_or(text.clone(), |text| [text, " number"].concat());
        let number = text.split(|c: char| !c.is_ascii_digit()).find_map(|run| run.parse().ok());

        let tokens = tokens(&text, keys);
        let word = |token: &Token| &text[token.start..token.end];
        let is_plain =
            tokens.iter().all(|it| it.role != Role::Unknown || is_heading_word(word(it)));
        let has_signs = is_blank(&text) || text.contains("+/") || text.contains("/+");
        let roles = phrases(tokens.iter().filter_map(|token| match token.role {
            Role::Sign(name) => (has_signs && name != Name::NONE).then_some(Role::Name(name)),
            // The A of "Player A" names nothing.
            Role::Name(_) if !is_plain && word(token).len() == 1 => None,
            role => Some(role),
        }));
        let names = match roles[..] {
            // "2 black" is feedback, and "black = exact" is a legend.
            _ if number.is_some() || text.contains('=') => Vec::new(),
            // "Right colour" may or may not include the blacks.
            [Role::Right] if !tokens.iter().any(|it| it.role == Role::Colour) => {
                [Name::BLACK].into()
            }
            _ => roles.iter().filter_map(|role| role.name()).collect(),
        };
        let letters = text.replace(|c: char| c.is_ascii_digit(), " ");
        Self {
            words: words(&letters).map(|word| word.text.into()).collect(),
            names,
            number,
            is_plain,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.words.is_empty() && self.names.is_empty() && self.number.is_none()
    }

    /// The order of the counts, if it names both.
    pub fn order(&self) -> Option<Order> {
        Name::order(&self.names)
    }

    /// The one count that it names.
    pub fn key(&self) -> Option<Name> {
        self.names.first().copied().filter(|_| self.order().is_none())
    }

    /// How surely it names that count: "Black" beats "B" and "Place", which beat "Black hat".
    pub fn clarity(&self) -> (bool, bool) {
        let is_name = |word: &String| word.len() > 1 && Name::of(word, None).is_some();
        (self.is_plain, self.words.iter().any(is_name))
    }

    pub fn is_score(&self) -> bool {
        self.is_plain && self.has(SCORES)
    }

    /// "Peg 1", "P1" or "1".
    pub fn is_peg(&self) -> bool {
        self.number.is_some() && self.has_only(&[GUESSES, "p c g peg slot pos position digit"])
    }

    /// "#", "Turn" or "Guess no."
    pub fn is_counter(&self) -> bool {
        !self.words.is_empty() && self.has_only(&[LABELS, COUNTERS])
    }

    /// A number with no word, as in a turn.
    pub fn is_bare_number(&self) -> bool {
        self.number.is_some() && self.words.is_empty()
    }

    /// If it names the guess, how clearly: beside "Guess", a "Code" is the secret.
    pub fn guess_clarity(&self) -> Option<(bool, bool)> {
        let is_count = self.has(COUNTERS) || self.has("left remaining right correct");
        (self.has(GUESSES)
            && !is_count
            && self.key().is_none()
            && self.number.is_none()
            && self.words.len() < 5)
            .then(|| (self.has("guess guesses"), self.words.len() == 1))
    }

    /// Whether it has more words than "Black pegs".
    pub fn is_wordy(&self) -> bool {
        self.words.len() > 2
    }

    pub fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_listed(word, list))
    }

    fn has_only(&self, lists: &[&str]) -> bool {
        self.words.iter().all(|word| lists.iter().any(|list| is_listed(word, list)))
    }
}

pub fn is_heading_word(word: &str) -> bool {
    ["date time note peg count", LABELS, GUESSES, SCORES].iter().any(|list| is_listed(word, list))
        || word.len() > 2 && Name::of(&fold(word), None).is_some()
}
