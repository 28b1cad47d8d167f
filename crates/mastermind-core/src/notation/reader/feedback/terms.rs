//! The words and signs of a line that could be feedback, with each phrase made one.
//!
//! In "2 of them are correct but in the wrong place", the terms are a count and a name for white.

use alloc::string::ToString;
use alloc::vec::Vec;

use crate::notation::Reader;
use crate::notation::reader::scanning::{
    Definition, MAX_TOKENS, Name, Pairs, Sense, Span, is_number,
};
use crate::notation::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TermKind {
    Count(usize),
    /// A count in letters.
    Spelt(usize),
    /// A letter or a picture: a key peg, or a hole if it has no name.
    Mark,
    /// Punctuation, which may be the same or may only separate.
    Sign,
    /// A name in one word.
    Word,
    /// A name that describes the peg: "in the wrong place".
    Phrase,
    /// "Correct", which does not say where.
    Correct,
    /// "Right colour", which does not say where either.
    RightColour,
    /// "Total", which counts both kinds of peg.
    Total,
    /// "Wrong" or "miss".
    Miss,
}

#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub kind: TermKind,
    pub name: Name,
    pub start: usize,
    pub end: usize,
}

impl Term {
    pub fn count(&self) -> Option<usize> {
        let (TermKind::Count(count) | TermKind::Spelt(count)) = self.kind else { return None };
        Some(count)
    }

    /// Whether it can say what a count is of.
    pub fn is_label(&self) -> bool {
        use TermKind::{Correct, Miss, RightColour, Total};
        self.name != Name::NONE || matches!(self.kind, Correct | RightColour | Total | Miss)
    }
}

/// The terms of `span`, left to right.
pub fn terms(reader: Reader<'_>, span: Span<'_>) -> Vec<Term> {
    let mut terms = Vec::new();
    let mut phrase = Phrase::default();
    for at in 0..=span.len() {
        if span.gap(at).contains(['.', '!', '?', '|']) {
            phrase.end(&mut terms);
        }
        if phrase.place.is_none() {
            terms.extend(signs(reader, span, at).take(MAX_TOKENS));
        }
        let Some(token) = span.tokens.get(at) else { break };
        let word = span.word(at);
        let start = token.start;
        let end = token.end;
        let is_letter = word.chars().nth(1).is_none();
        let last =
            terms.last().filter(|term| term.kind != TermKind::Sign && phrase.place.is_none());
        let next = span.tokens.get(at + 1).filter(|_| span.gap(at + 1) == " ");
        let (kind, name) = match count(reader, span, at, last) {
            Some(count) => (count, Name::NONE),
            // "Total time" counts no pegs.
            None if token.is(Sense::Both)
                && next.is_none_or(|next| {
                    next.is_known() && !next.is_any(&[Sense::Date, Sense::Turn])
                }) =>
            {
                (TermKind::Total, Name::NONE)
            }
            None if is_article(span, at) && last.is_none_or(|last| last.count().is_none()) => {
                continue;
            }
            None if token.is(Sense::Hole) => (TermKind::Mark, Name::NONE),
            None if token.name != Name::NONE && is_letter => (TermKind::Mark, token.name),
            None if token.name != Name::NONE => (TermKind::Word, token.name),
            None => {
                if let Some(pegs) =
                    (!token.is_known()).then(|| pegs_in(reader, word, start)).flatten()
                {
                    phrase.end(&mut terms);
                    terms.extend(pegs);
                }
                phrase.take(span, at, &mut terms);
                continue;
            }
        };
        phrase.end(&mut terms);
        add(&mut terms, Term { kind, name, start, end }, span.gap(at));
    }
    phrase.end(&mut terms);
    // "Total hits" and "total correct" are one total, but "total black" counts only the blacks.
    terms.dedup_by(|later, total| {
        let word = fold(&span.line[later.start..later.end]);
        let is_one =
            total.kind == TermKind::Total && later.start == total.end + 1 && later.is_label();
        let is_vague = later.name == Name::NONE || word.starts_with("hit");
        if is_one {
            *total = if is_vague { Term { end: later.end, ..*total } } else { *later };
        }
        is_one
    });
    terms
}

/// Whether the token `at` is the "a" of `a black peg`, and not the label of `1A2B`.
fn is_article(span: Span<'_>, at: usize) -> bool {
    let is_before_word =
        at + 1 < span.len() && span.gap(at + 1).trim().is_empty() && span.word(at + 1).len() > 2;
    span.tokens[at].is(Sense::Article) && is_before_word
}

/// Whether `text` has a number that could count key pegs.
pub fn has_count(reader: Reader<'_>, text: Span<'_>) -> bool {
    let is_count = |kind| matches!(kind, TermKind::Count(count) if count <= reader.rules().pegs());
    terms(reader, text).iter().any(|term| is_count(term.kind))
}

/// Adds `term`, unless it only explains the last one, as in "⚫ black (right place and colour)".
fn add(terms: &mut Vec<Term>, term: Term, gap: &str) {
    let explains = |last: &&mut Term| {
        let is_same_side =
            last.name.black.meets(term.name.black) || last.name.white.meets(term.name.white);
        match (last.kind, term.kind) {
            (TermKind::Mark, TermKind::Word) => is_same_side && gap == " ",
            (TermKind::Word, TermKind::Mark) => is_same_side && gap.len() < 3 && !gap.contains(','),
            (TermKind::Phrase, TermKind::Correct | TermKind::RightColour) => true,

            (_, kind) => is_same_side && kind == TermKind::Phrase,
        }
    };
    match terms.last_mut().filter(explains) {
        Some(last) => {
            last.kind = TermKind::Phrase;
            last.end = term.end;
        }
        None => terms.push(term),
    }
}

/// The count that the token `at` is, unless it counts something other than key pegs, as in
/// `3 turns left`.
fn count(reader: Reader<'_>, span: Span<'_>, at: usize, last: Option<&Term>) -> Option<TermKind> {
    let token = &span.tokens[at];
    let pegs = reader.rules().pegs();
    let is_spaced = |at: usize| span.gap(at).trim_matches([' ', '\t', '#']).is_empty();
    let next = span.tokens.get(at + 1).filter(|_| is_spaced(at + 1));
    let before = span.tokens[..at].last();
    let is_before_name =
        next.is_some_and(|next| next.name != Name::NONE && next.end - next.start > 1);
    let follows_count = last.is_some_and(|last| last.count().is_some());
    let spelt = match token.count {
        Some(count) if is_number(span.word(at)) => {
            let follows = |sense| is_spaced(at) && before.is_some_and(|before| before.is(sense));
            let is_before_count = next.is_some_and(|next| next.count.is_some());
            let is_tied = before.is_some_and(|before| {
                before.name != Name::NONE && span.gap(at).contains([':', '='])
                    || before.count.is_some() && span.gap(at).len() == 1
            });
            let counts_turns =
                next.is_some_and(|next| next.is_any(&[Sense::Left, Sense::Turn])) && !is_tied;
            let numbers_turn = follows(Sense::Turn) && !follows(Sense::Score) && !is_before_count;
            // The second number of "3/10" or "2 of 4" is only the most that there could be.
            let is_slashed =
                span.gap(at) == "/" && before.is_some_and(|before| before.count.is_some());
            let is_most = if follows_count && count == pegs {
                follows(Sense::Part) || is_slashed && reader.rules().black_only()
            } else {
                is_slashed && !follows_count
            };
            let is_other = counts_turns || numbers_turn && !is_before_name || is_most;
            return (!is_other).then_some(TermKind::Count(count));
        }
        Some(count) => count,
        None if follows_count && !span.gap(at).contains([',', '.', '!']) => return None,
        None if token.is(Sense::Nothing) => 0,
        None if token.is(Sense::Article) && is_before_name && !span.gap(at).is_empty() => 1,
        // As in "two are correct, one is well placed and the other is not".
        None if token.is(Sense::Other) && span.before(token.start).has(Sense::Verb) => 1,
        // "All are wrongly placed" does not say how many are right.
        None if token.is(Sense::All)
            && span.has(Sense::Wrong)
            && span.has(Sense::Place)
            && !span.has(Sense::Right) =>
        {
            return None;
        }
        None if token.is(Sense::All) && last.is_none() && next?.count.is_none() => pegs,
        None => return None,
    };
    Some(TermKind::Spelt(spelt))
}

/// The signs in the gap before the token `at`. The dashes of an arrow are none.
fn signs(reader: Reader<'_>, span: Span<'_>, at: usize) -> impl Iterator<Item = Term> {
    let gap = span.gap(at);
    let from = span.tokens[..at].last().map_or(span.start, |before| before.end);
    let signs = gap.char_indices().filter(|&(_, sign)| !" ,:;|=>()\"".contains(sign));
    signs.filter_map(move |(offset, sign)| {
        let start = from + offset;
        let end = from + offset + sign.len_utf8();
        let is_shaft = [">", "->", "-->"].iter().any(|head| span.line[end..].starts_with(head))
            || ["<", "<-", "<--"].iter().any(|head| span.line[..start].ends_with(head));
        let sign = Some(sign).filter(|&sign| sign != '-' || !is_shaft)?;
        if span.line[start..].starts_with("[]") {
            return Some(Term { kind: TermKind::Mark, name: Name::NONE, start, end: end + 1 });
        }
        let definition = Definition::of(&sign.to_string(), reader.keys());
        let kind = if definition.is(Sense::OwnHole) { TermKind::Mark } else { TermKind::Sign };
        definition.is_known().then_some(Term { kind, name: definition.name, start, end })
    })
}

/// The pairs whose names can be drawn as key pegs in this game.
pub fn drawn_pairs(reader: Reader<'_>) -> Pairs {
    let has_digits =
        reader.palette().colour("1").is_some() && reader.palette().colour("c").is_none();
    if has_digits { Pairs::PEGS.or(Pairs::BULLS) } else { Pairs::PEGS }
}

/// The key pegs of a word such as `bbw`, if that is all it has.
fn pegs_in(reader: Reader<'_>, word: &str, from: usize) -> Option<Vec<Term>> {
    let peg = |(at, letter): (usize, char)| {
        let definition = Definition::of(&fold(&letter.to_string()), reader.keys());
        let name = definition.name;
        let start = from + at;
        let end = from + at + letter.len_utf8();
        let is_peg = name.is_in(drawn_pairs(reader)) || definition.is(Sense::Hole) && letter != '_';
        is_peg.then_some(Term { kind: TermKind::Mark, name, start, end })
    };
    word.char_indices().map(|letter| peg(letter).filter(|_| word.len() < MAX_TOKENS)).collect()
}

/// Words such as "right colour but", which are on their way to being a term.
#[derive(Default)]
struct Phrase {
    /// Where it starts and ends.
    place: Option<(usize, usize)>,
    /// What the latest word of praise or blame said.
    is_right: Option<bool>,
    is_denied: bool,
    has_colour: bool,
    has_place: bool,
}

impl Phrase {
    /// Adds the token `at` to the phrase, if it speaks of a colour, a place, or right and wrong.
    fn take(&mut self, span: Span<'_>, at: usize, terms: &mut Vec<Term>) {
        let token = &span.tokens[at];
        let is_blame = token.is_any(&[Sense::Wrong, Sense::Not, Sense::Miss]);
        // The "miss" of "near miss" adds nothing.
        let follows_name = at > 0 && span.tokens[at - 1].name != Name::NONE && span.gap(at) == " ";
        let is_named = follows_name && token.is(Sense::Noun);
        if is_named || !is_blame && !token.is_any(&[Sense::Right, Sense::Colour, Sense::Place]) {
            return;
        }
        if is_blame || token.is(Sense::Right) {
            self.is_right = Some(!is_blame && !self.is_denied);
            self.is_denied = token.is(Sense::Not);
        }
        self.has_colour |= token.is(Sense::Colour);
        self.has_place |= token.is(Sense::Place);
        self.place = Some((self.place.map_or(token.start, |(start, _)| start), token.end));
        // In "the place is wrong", the verdict comes last.
        if self.has_place && self.is_right.is_some() && !token.is(Sense::Not) {
            self.end(terms);
        }
    }

    /// Turns the phrase into a term, if it says anything, and starts a new one.
    fn end(&mut self, terms: &mut Vec<Term>) {
        let phrase = core::mem::take(self);
        let Some((start, end)) = phrase.place else { return };
        let (kind, name) = match phrase.is_right {
            Some(false) if phrase.has_place => (TermKind::Phrase, Name::WHITE),
            _ if phrase.has_place => (TermKind::Phrase, Name::BLACK),
            Some(false) => (TermKind::Miss, Name::NONE),
            Some(true) if phrase.has_colour => (TermKind::RightColour, Name::NONE),
            Some(true) => (TermKind::Correct, Name::NONE),
            None => return,
        };
        add(terms, Term { kind, name, start, end }, "");
    }
}
