//! Colours, places, scores and facts in a few words, as in "7, 3 and 8 are out".

use std::fmt::Display;

use super::fact::{Fact, Topic};
use super::pegs::Pegs;
use super::tally::{Counted, Score};
use crate::game::{Colour, Turn, capitalised, list, plural_ending};
use crate::notation::{NUMBER_WORDS, Palette};

const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";

/// Our own words that start a sentence. Where the colours are small letters, they look like rows.
const OPENERS: [&str; 9] =
    ["besides", "with", "also", "but", "then", "there", "only", "it", "trying"];

/// A guess that is longer than this, or has spaces, is called by its number.
const LONGEST_NAME: usize = 8;

/// A number in words, up to ten.
pub(super) fn number(number: usize) -> String {
    match NUMBER_WORDS.get(number) {
        _ if number == 0 => "none".into(),
        Some(&word) => word.into(),
        None => number.to_string(),
    }
}

/// "First" for 0. No row is long enough to need "21st".
fn ordinal(index: usize) -> String {
    ORDINALS.split(' ').nth(index).map_or_else(|| format!("{}th", index + 1), String::from)
}

pub(super) fn is_or_are(subjects: usize) -> &'static str {
    if subjects == 1 { "is" } else { "are" }
}

/// `clauses` as one. A comma marks where they meet, if they have lists of their own.
pub(super) fn joined(mut clauses: Vec<String>, conjunction: &str) -> String {
    let has_list = clauses.iter().any(|clause| clause.contains(" and ") || clause.contains(" or "));
    if let ([.., before, _], true) = (&mut *clauses, has_list) {
        before.push(',');
    }
    list(clauses, conjunction)
}

/// The words of one game.
#[derive(Clone, Copy)]
pub(super) struct Phrases<'a> {
    pub pegs: usize,
    pub palette: &'a Palette,
}

impl<'a> Phrases<'a> {
    /// One clause for the colours that are in, one for those that are out, and so on. Pegs that are
    /// filled are left to the [`code`](Phrases::code).
    pub fn clauses(self, facts: &[Fact]) -> Vec<String> {
        let of_kind = |kinds: &[&str]| {
            let mut some =
                Vec::from_iter(facts.iter().copied().filter(|fact| kinds.contains(&fact.kind())));
            some.sort_by_key(|fact| (fact.subject(), fact.position()));
            some
        };
        let present = of_kind(&["present", "at-least"]);
        let absent = of_kind(&["absent"]);
        let limits = of_kind(&["at-most"]);
        let not_at = of_kind(&["not-at"]);
        let mut clauses = Vec::new();
        if let ([only], true) = (&*present, absent.is_empty() && limits.is_empty())
            && !not_at.is_empty()
            && not_at.iter().all(|fact| fact.subject() == only.subject())
        {
            let places =
                self.places(not_at.iter().filter_map(|fact| fact.position()).collect(), "or");
            return vec![format!(
                "{} {} in but not {places}",
                self.colours(&present),
                is_or_are(only.copies())
            )];
        }
        if !present.is_empty() {
            let pegs = present.iter().map(|fact| fact.copies()).sum();
            clauses.push(format!("{} {} in", self.colours(&present), is_or_are(pegs)));
        }
        if !absent.is_empty() {
            let names = list(absent.iter().map(|fact| self.name(fact.subject())), "and");
            clauses.push(format!("{names} {} out", is_or_are(absent.len())));
        }
        let (single, limits): (Vec<Fact>, Vec<_>) =
            limits.iter().partition(|fact| fact.copies() == 2);
        if !single.is_empty() {
            let names = list(single.iter().map(|fact| self.name(fact.subject())), "and");
            clauses.push(format!("{names} cannot repeat"));
        }
        if !limits.is_empty() {
            let copies = limits.iter().map(|fact| self.nth(fact.copies(), fact.subject()));
            clauses.push(format!("there is no {}", list(copies, "or")));
        }
        // Colours that are kept from the same places share a clause.
        let mut groups = Vec::<(Pegs, Vec<&str>)>::new();
        for own in not_at.chunk_by(|a, b| a.subject() == b.subject()) {
            let places = own.iter().filter_map(|fact| fact.position()).collect();
            let name = self.name(own[0].subject());
            match groups.iter_mut().find(|(theirs, _)| *theirs == places) {
                Some((_, names)) => names.push(name),
                None => groups.push((places, vec![name])),
            }
        }
        clauses.extend(groups.into_iter().map(|(places, names)| {
            format!(
                "{} {} not {}",
                list(&names, "and"),
                is_or_are(names.len()),
                self.places(places, "or")
            )
        }));
        clauses
    }

    /// That these colours are `absent`, or which are left if that is shorter.
    pub fn what_is_left(self, absent: &[Fact]) -> Option<String> {
        let left =
            self.palette.iter().filter(|&(colour, _)| !absent.contains(&Fact::Absent { colour }));
        let left = Vec::from_iter(left.map(|(colour, _)| self.name(colour)));
        if (1..absent.len()).contains(&left.len()) {
            return Some(format!("only {} {} left", list(&left, "and"), is_or_are(left.len())));
        }
        self.clauses(absent).pop()
    }

    pub fn facts(self, facts: &[Fact]) -> String {
        joined(self.clauses(facts), "and")
    }

    /// The colours that `facts` say are in: "two reds and blue".
    pub fn colours(self, facts: &[Fact]) -> String {
        let is_highest = |fact: &&Fact| {
            facts
                .iter()
                .all(|other| other.subject() != fact.subject() || other.copies() <= fact.copies())
        };
        let each = facts.iter().filter(is_highest).map(|fact| match fact.copies() {
            1 => self.name(fact.subject()).into(),
            copies => format!("{} {}", number(copies), self.plural(fact.subject())),
        });
        list(each, "and")
    }

    /// Each of some claims or their denials by itself: "red, blue and a second red", or "red
    /// first".
    pub fn each(self, claims: impl Iterator<Item = Fact>, conjunction: &str) -> String {
        let mut claims = Vec::from_iter(claims);
        // "A second orange and red" could be taken for a second of each.
        claims.sort_by_key(|claim| claim.copies());
        let each = claims.into_iter().map(|claim| match claim.parts() {
            (colour, Topic::Place(at), _) => format!("{} {}", self.name(colour), self.place(at)),
            (colour, Topic::Copies(1), _) => self.name(colour).into(),
            (colour, Topic::Copies(copies), _) => format!("a {}", self.nth(copies, colour)),
        });
        list(each, conjunction)
    }

    /// Some pegs of a guess: "the reds and the blue", or by their places where a colour is unclear.
    pub fn pegs_of(self, score: &Score, pegs: Pegs) -> String {
        let of_colour = |claim: Fact| score.pegs_where(|other| other.subject() == claim.subject());
        if score.claims(pegs).any(|claim| !(of_colour(claim) - pegs).is_empty()) {
            let noun = self.palette.peg_noun();
            let places = self.places(pegs, "and");
            return format!("its {places} {noun}{}", plural_ending(&pegs.len()));
        }
        let firsts =
            score.claims(pegs).filter(|&claim| of_colour(claim).iter().next() == claim.position());
        let names = firsts.map(|claim| match of_colour(claim).len() {
            1 => self.name(claim.subject()).into(),
            _ => format!("the {}", self.plural(claim.subject())),
        });
        list(names, "and")
    }

    /// "two right", or "one in place".
    pub fn score(self, counted: Counted, total: usize) -> String {
        let count = if total == 0 { "nothing".into() } else { number(total) };
        format!("{count} {}", if counted == Counted::Hits { "right" } else { "in place" })
    }

    /// "one peg" or "two pegs", with any `adjective` before the noun.
    pub fn count(self, pegs: usize, adjective: &str) -> String {
        let ending = plural_ending(&pegs);
        format!("{} {adjective}{}{ending}", number(pegs), self.palette.peg_noun())
    }

    pub fn row(self, turn: Turn) -> String {
        let row = self.palette.display(turn.guess()).to_string();
        if self.pegs > LONGEST_NAME || row.contains(' ') {
            format!("row {}", turn.number())
        } else {
            row
        }
    }

    /// The code so far: `G?G?`, or `[fig ? ? lime]` where symbols are long.
    pub fn code(self, code: &[Option<Colour>]) -> String {
        let symbols = code
            .iter()
            .map(|peg| peg.and_then(|colour| self.palette.symbol(colour)).unwrap_or("?"));
        match Vec::from_iter(symbols) {
            symbols if self.palette.has_long_symbols() => format!("[{}]", symbols.join(" ")),
            symbols => symbols.concat(),
        }
    }

    pub fn name(self, colour: Colour) -> &'a str {
        self.palette.name(colour).or(self.palette.symbol(colour)).unwrap_or("?")
    }

    /// "reds", "7s" or "A's".
    fn plural(self, colour: Colour) -> String {
        let name = self.name(colour);
        let is_plain = self.palette.name(colour).is_some() || name.ends_with(char::is_numeric);
        format!("{name}{}", if is_plain { "s" } else { "'s" })
    }

    /// "second red".
    fn nth(self, copies: usize, colour: Colour) -> String {
        format!("{} {}", ordinal(copies - 1), self.name(colour))
    }

    /// "first", "second" or "last".
    pub fn place(self, position: usize) -> String {
        if position > 0 && position + 1 == self.pegs { "last".into() } else { ordinal(position) }
    }

    pub fn places(self, pegs: Pegs, conjunction: &str) -> String {
        list(pegs.iter().map(|position| self.place(position)), conjunction)
    }

    /// `text` as the start of a sentence. A row or a symbol is left as the user wrote it.
    pub fn capitalised(self, text: &str) -> String {
        let word = text.split([' ', ',', '\'']).next().unwrap_or_default();
        let mut own =
            self.palette.iter().filter(|&(colour, _)| self.palette.name(colour).is_none());
        let is_row = word.chars().count() == self.pegs
            && word.split_inclusive(|_| true).all(|peg| self.palette.colour(peg).is_some());
        let is_users = is_row && !OPENERS.contains(&word) || own.any(|(_, symbol)| symbol == word);
        if is_users { text.into() } else { capitalised(text) }
    }
}

impl Fact {
    /// Says it in a sentence with no full stop, as in "There is no orange" or "Peg 1 is blue".
    pub fn display(self, palette: &Palette) -> impl Display {
        let say = Phrases { pegs: 0, palette };
        let colour = say.name(self.subject());
        let peg = palette.peg_noun();
        let position = self.position().map_or(0, |position| position.saturating_add(1));
        let times = |count| match count {
            1 => "once".into(),
            2 => "twice".into(),
            _ => format!("{} times", number(count)),
        };
        say.capitalised(&match self {
            Self::Absent { .. } => format!("there is no {colour}"),
            Self::Present { .. } => format!("there is at least one {colour}"),
            Self::At { .. } => format!("{peg} {position} is {colour}"),
            Self::NotAt { .. } => format!("{peg} {position} is not {colour}"),
            Self::AtLeast { count, .. } => format!("{colour} appears at least {}", times(count)),
            Self::AtMost { count, .. } => format!("{colour} appears at most {}", times(count)),
        })
    }
}
