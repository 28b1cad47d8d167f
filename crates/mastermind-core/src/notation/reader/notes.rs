//! Titles and comments, anywhere in a file, that may give key pegs another order or meaning.

use alloc::vec::Vec;

use super::names::{Name, Pairs};
use super::titles::lists_colours;
use super::tokens::{Role, Token, phrases, tokens};
use super::trimming::LABELS;
use super::{Order, Reader};
use crate::game::Feedback;
use crate::notation::errors::ParseBoardError;
use crate::notation::text::{gap, is_blank, is_listed, words};

/// What a file's titles and comments put in doubt, and what its turns rely on.
#[derive(Default)]
pub struct Notes {
    has_text: bool,
    /// The first line that puts the order of bare counts in doubt.
    order: Option<usize>,
    /// The lines that give names another meaning, with their pairs.
    legends: Vec<(usize, Pairs)>,
    /// Each set of pairs that a turn's names could be from.
    used: Vec<Pairs>,
    /// Whether any counts were bare with no headings, and if so whether their order mattered.
    assumed: Option<bool>,
}

impl Notes {
    pub fn add_text(&mut self, reader: Reader<'_>, line: usize, note: &str) {
        self.has_text |= !is_blank(note);
        if is_blank(note) || lists_colours(reader, note) {
            return;
        }
        self.order = self.order.or_else(|| doubts_order(reader, note).then_some(line));
        let pairs = redefined(reader, note);
        self.legends.extend((pairs != Pairs::NONE).then_some((line, pairs)));
    }

    pub fn add_turn(&mut self, pairs: Pairs, assumed: Option<Feedback>) {
        if pairs != Pairs::NONE && !self.used.contains(&pairs) {
            self.used.push(pairs);
        }
        self.assumed = self.assumed.max(assumed.map(|it| it.black() != it.white()));
    }

    /// The order to tell the user of, unless a note is at odds with how the turns were read.
    pub fn assumed_order(&self) -> Result<Option<Order>, ParseBoardError> {
        let is_used = |pairs: Pairs| self.used.iter().any(|&used| used & pairs == used);
        let legend = self.legends.iter().find(|legend| is_used(legend.1)).map(|legend| legend.0);
        match legend.or(self.order.filter(|_| self.assumed == Some(true))) {
            Some(line) => Err(ParseBoardError::UnclearNote { line }),
            None => Ok((self.has_text && self.assumed.is_some()).then_some(Order::BlackFirst)),
        }
    }
}

/// Whether `note` speaks of the order of the counts, and does not plainly put black first.
fn doubts_order(reader: Reader<'_>, note: &str) -> bool {
    let tokens = tokens(note, reader.keys);
    let word = |token: &Token| &note[token.start..token.end];
    let is_colour = |token: &Token| {
        reader.alphabet().count(word(token)) == Some(1) && !is_listed(word(token), "a black white")
    };
    // "2 whites", "so close" and "red is in the wrong place" speak of the play.
    let is_play = |at: usize| {
        let (token, before) = (&tokens[at], at.checked_sub(1).map(|at| &tokens[at]));
        let is_counted = before.is_some_and(|it| {
            let is_count = it.role.count().is_some() || is_listed(word(it), "a another all both");
            is_count && note.get(it.end..token.start).is_none_or(|gap| gap.trim().is_empty())
        });
        is_counted || tokens.len() > 2 && (is_colour(token) || is_listed(word(token), "close"))
    };
    let roles = phrases(tokens.iter().enumerate().map(|(at, token)| match token.role {
        Role::Name(name) if !name.pairs().meets(Pairs::PEGS) || is_play(at) => Role::Unknown,
        role => role,
    }));
    let has_subject = tokens.iter().any(|it| is_colour(it) || matches!(it.role, Role::Spelt(_)));
    let names = roles.iter().filter(|role| !(has_subject && matches!(role, Role::Phrase(_))));
    let names = Vec::from_iter(names.filter_map(|role| role.name()));
    let are_black = Vec::from_iter(names.iter().map(|name| name.black.meets(Pairs::PEGS)));

    // The user's own names may come with words for the order in any language.
    let is_foreign = names.iter().any(|name| name.pairs() == Pairs::OWN)
        && tokens.iter().any(|it| it.role == Role::Unknown);
    // In "correct digits / correct positions" the first count includes the second.
    let is_total = names == [Name::BLACK]
        && !note.contains('=')
        && !tokens.iter().any(|it| {
            matches!(it.role, Role::Name(_) | Role::Count(_) | Role::Digits(_) | Role::Spelt(_))
        })
        && tokens.iter().find(|it| it.role == Role::Place).is_some_and(|place| {
            tokens.iter().filter(|it| matches!(it.role, Role::Colour | Role::Noun)).any(|it| {
                note.get(it.end..place.start)
                    .is_some_and(|text| text.contains(['/', ',', '|', ';']))
            })
        });
    match (&are_black[..], &places(note, names.len() == 1)[..]) {
        _ if is_foreign => true,
        ([], _) => false,
        ([first, later @ ..], []) => is_total || !first && later.contains(&true),
        // "Black first, then white" needs no word for the second place.
        ([true, false], [true]) => !words(note).any(|word| is_listed(word.text, "then and")),
        (are_black, are_first) => are_black != are_first,
    }
}

/// For each word of `note` that gives a count a place, whether that is the first place.
fn places(note: &str, has_one_name: bool) -> Vec<bool> {
    let mut before = "";
    let places = words(note).filter_map(|word| {
        let before = core::mem::replace(&mut before, word.text);
        let is_before = |list| {
            words(word.rest).next().is_some_and(|it| it.gap == " " && is_listed(it.text, list))
        };
        // "first white peg!", "at last", "the second guess", "the right place"
        let is_other = is_listed(before, "my our at code")
            || has_one_name && is_before("black white hit bull cow") && !word.rest.ends_with('s')
            || word.gap == " " && before.parse::<usize>().is_ok()
            || [LABELS, "game time colour color place position spot slot hole"]
                .into_iter()
                .any(is_before);
        let is_second = is_listed(word.text, "second 2nd last reversed swapped")
            || is_listed(word.text, "right") && is_listed(before, "the");
        let is_first = is_listed(word.text, "first 1st left");
        (!is_other && (is_first || is_second)).then_some(is_first)
    });
    places.collect()
}

/// The pairs that have a name to which `note` gives another meaning, as `○ = miss` does.
fn redefined(reader: Reader<'_>, note: &str) -> Pairs {
    let tokens = tokens(note, reader.keys);
    let word = |token: &Token| &note[token.start..token.end];
    let is_defined = |token: &Token| {
        let (rest, is_sign) = (&note[token.end..], word(token).chars().count() == 1);
        gap(rest).trim_start().starts_with('=')
            || is_sign && rest.starts_with(':')
            || words(rest).next().is_some_and(|next| is_listed(next.text, "mean"))
    };
    let entries = tokens.chunk_by(|_, next| !is_defined(next));
    entries.fold(Pairs::NONE, |all, entry| {
        let (Role::Name(name) | Role::Sign(name)) = entry[0].role else { return all };
        let meaning = || entry[1..].iter().filter(|it| !is_listed(word(it), "a mean"));
        let roles = phrases(meaning().map(|it| it.role));
        let is_other = match roles.iter().find_map(|role| role.name()) {
            // "The place is wrong" is not the black that it starts like.
            Some(_) if roles.contains(&Role::Wrong) || roles.contains(&Role::Not) => false,
            Some(meant) if meant.white == Pairs::NONE => name.black == Pairs::NONE,
            Some(meant) => meant.black == Pairs::NONE && name.white == Pairs::NONE,
            None => {
                let is_miss = |it: &Token| is_listed(word(it), "miss absent empty nothing no not");
                roles == [Role::Wrong] || meaning().next().is_some_and(is_miss)
            }
        };
        if is_other && is_defined(&entry[0]) { all | name.pairs() } else { all }
    })
}
