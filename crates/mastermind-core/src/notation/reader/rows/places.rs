//! The places in a line where a row could be, rightly written or with a slip in it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::game::{Guess, MAX_PEGS};
use crate::notation::reader::scanning::{MAX_TOKENS, Sense, Span, is_number, is_wide};
use crate::notation::{ParseTurnError, Reader};

/// The most places on one line, times its tokens. It bounds the work that a long line takes.
const MAX_WORK: usize = 4 * MAX_TOKENS;

/// How near some text comes to a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is only as long as a row.
    Faint,
    /// It has a peg too few or too many, or one that is no colour.
    Near,
    Exact,
}

/// A run of tokens that could be a row.
#[derive(Clone)]
pub struct RowPlace {
    pub tokens: Range<usize>,
    pub likeness: Likeness,
    /// Whether its pegs are grouped and spaced alike.
    pub is_even: bool,
    /// Whether a peg stands before it, as close as its own pegs are to each other.
    pub has_peg_before: bool,
    /// Whether what follows is that close.
    pub runs_on: bool,
    /// Whether it may well be a word, such as "Robb" or the "1234" of "1234ms".
    pub is_wordlike: bool,
}

/// A word, or the part of one that is pegs.
struct Piece {
    tokens: Range<usize>,
    /// What it would fill if it were meant as pegs, and how much of that is no colour.
    size: usize,
    slips: usize,
}

impl RowPlace {
    pub fn guess(&self, reader: Reader<'_>, line: Span<'_>) -> Result<Guess, ParseTurnError> {
        let row = line.part(self.tokens.clone());
        let kept = (0..row.len()).filter(|&at| !is_spare(reader, row, at));
        reader.legal_guess(&String::from_iter(kept.flat_map(|at| [row.gap(at), row.word(at)])))
    }
}

/// The "and" of "red, red, green and blue", or the picture of "🔴 red".
fn is_spare(reader: Reader<'_>, line: Span<'_>, at: usize) -> bool {
    let colour = |at: usize| reader.palette().colour(line.word(at));
    let is_named =
        at + 1 < line.len() && line.word(at + 1).len() > 1 && line.word(at + 1).is_ascii();
    if line.tokens[at].is_peg {
        is_named
            && !line.word(at).starts_with(char::is_alphanumeric)
            && colour(at).is_some()
            && colour(at) == colour(at + 1)
    } else {
        line.tokens[at].is_any(&[Sense::And, Sense::Picture])
    }
}

/// Every run of tokens in `line` that is a row or nearly one, the likest first.
pub fn rows(reader: Reader<'_>, line: Span<'_>) -> Vec<RowPlace> {
    let pegs = reader.rules().pegs();
    let pieces = pieces(reader, line);
    let mut rows = Vec::new();
    // Long symbols are padded to one width, so that their gaps vary.
    let is_padded = reader.palette().has_long_symbols();
    let gap = |at: usize| (line.gap(at).trim(), is_wide(line.gap(at)) && !is_padded);
    let is_cut = |at: usize| 0 < at && at < line.len() && line.gap(at).is_empty();
    for (first, piece) in pieces.iter().enumerate() {
        let mut size = 0;
        let mut slips = 0;
        let mut is_even = true;
        let inner = pieces.get(first + 1).map(|second| gap(second.tokens.start));
        for (more, last) in pieces[first..].iter().enumerate() {
            let Range { start, end } = piece.tokens.start..last.tokens.end;
            size += last.size;
            slips += last.slips;
            let follows_and = more > 0 && is_spare(reader, line, last.tokens.start - 1);
            let is_spaced_alike = more == 0 || follows_and || Some(gap(last.tokens.start)) == inner;
            is_even &= last.size == piece.size && is_spaced_alike;
            let is_part = is_cut(start) || is_cut(end);
            let likeness = match slips {
                _ if size > pegs + 2 || more > 0 && (is_part || slips > 1) => break,
                0 if size == pegs => Likeness::Exact,
                0 | 1
                    if size - slips + 1 >= pegs.max(3)
                        && (is_even
                            || slips > 0 && !line.part(start..end).text().contains('=')) =>
                {
                    Likeness::Near
                }
                _ if size == pegs && (more == 0 || is_even) => Likeness::Faint,
                _ => continue,
            };
            let is_close = |at: usize| more > 0 && at < line.len() && inner == Some(gap(at));
            let before = pieces[..first]
                .last()
                .filter(|earlier| earlier.size - earlier.slips.min(earlier.size) == piece.size);
            let word = line.word(start);
            let is_one = end == start + 1;
            let is_name = word.starts_with(char::is_uppercase)
                && piece.tokens.len() == 1
                && word.chars().nth(1).is_some_and(char::is_lowercase);
            let is_known =
                line.tokens[start].is_known() && piece.tokens.len() == 1 && !is_number(word);
            let has_unit = is_cut(end) && line.word(end).starts_with(char::is_lowercase);
            // The row takes in the picture of a first peg such as "🔴 red".
            let has_picture =
                start > 0 && line.tokens[start - 1].is_peg && is_spare(reader, line, start - 1);
            // Two words have one gap and no other to compare it with, so it must be an ordinary
            // one.
            let last_gap = line.gap(last.tokens.start);
            let is_ordinary_gap = last_gap.trim_end().len() < 2
                && !gap(last.tokens.start).1
                && ![") ", ": ", ". "].contains(&last_gap);
            rows.push(RowPlace {
                tokens: start - usize::from(has_picture)..end,
                likeness,
                is_even: is_even && (more != 1 || is_ordinary_gap),
                has_peg_before: before.is_some() && is_close(start),
                runs_on: more > 0 && end < line.len() && gap(last.tokens.start) == gap(end),
                is_wordlike: (is_name || is_known) && piece.size > 1 || is_one && has_unit,
            });
        }
    }
    rows.sort_by_key(|row| core::cmp::Reverse(row.likeness));
    rows.truncate(MAX_WORK / line.len().max(1));
    rows
}

/// Splits `line` into words, and says how many pegs each would fill.
fn pieces(reader: Reader<'_>, line: Span<'_>) -> Vec<Piece> {
    let alphabet = reader.alphabet();
    let pegs = reader.rules().pegs();
    let is_date = |at: usize| line.tokens[at].is(Sense::Date) && is_number(line.word(at));
    let count = |at: Range<usize>| {
        alphabet.count(line.part(at.clone()).text()).filter(|_| !is_date(at.start))
    };
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in (1..=line.len()).filter(|&at| at == line.len() || !line.gap(at).is_empty()) {
        let word = core::mem::replace(&mut start, end)..end;
        // A row may be joined to its label or its feedback, as in `rgby21`.
        let ends = word.clone().take(2 * MAX_PEGS);
        let mut parts =
            ends.clone().take(3).flat_map(|from| ends.clone().map(move |to| from..to + 1));
        let is_peg = |at: usize| word.contains(&at) && count(at..at + 1) == Some(1);
        let is_row = |part: &Range<usize>| {
            let is_among_pegs =
                part.len() > 1 && (is_peg(part.start.wrapping_sub(1)) || is_peg(part.end));
            !part.is_empty() && *part != word && count(part.clone()) == Some(pegs) && !is_among_pegs
        };
        if word.len() == 1 && is_spare(reader, line, word.start) {
            continue;
        } else if let Some(tokens) = parts.find(is_row) {
            pieces.push(Piece { tokens, size: pegs, slips: 0 });
        } else if let Some(size) = count(word.clone()) {
            pieces.push(Piece { tokens: word, size, slips: 0 });
        } else {
            let text = line.part(word.clone()).text();
            let length = text.chars().count();
            let strays = alphabet.strays(text).len();
            let is_spelt_out = [word.start.wrapping_sub(1), word.end]
                .iter()
                .filter_map(|&at| line.tokens.get(at))
                .any(|token| token.is_peg && token.count.is_none());
            let (size, slips) = match length {
                _ if is_date(word.start) => (1, 2),
                2.. if word.len() == 1
                    && line.tokens[word.start].is_known()
                    && !is_number(text) =>
                {
                    (1, 2)
                }
                2.. if strays == 1 || 2 * strays < length || length == pegs && !is_spelt_out => {
                    (length, strays.max(1))
                }
                _ => (1, 1),
            };
            pieces.push(Piece { tokens: word, size, slips });
        }
    }
    pieces
}
