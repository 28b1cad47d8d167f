//! Splitting lines into tokens, and counting how often each comes back.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::lexicon::{Definition, Name, Sense, misfit, phrases};
use super::span::{MAX_TOKENS, Token};
use super::spelling::{distance, is_number};
use crate::notation::Reader;
use crate::notation::text::fold;
use crate::notation::unicode::is_letter;

/// Words whose misspellings are looked for even if the text does not have them spelt rightly.
const OFTEN_MISTYPED: &str = "black white bull cows misplaced wrong wrongly nothing three";

/// The most words whose misspellings are looked for. It bounds the work that a long file takes.
const MAX_MODELS: usize = 96;

/// The tokens of each line.
pub fn tokens(reader: Reader<'_>, lines: &[&str]) -> Vec<Vec<Token>> {
    let phrases = phrases(reader.keys());
    let mut vocabulary = BTreeMap::new();
    // For each id, how many lines have it, and the last that does.
    let mut uses = Vec::<(usize, usize)>::new();
    let mut tokenised = Vec::from_iter(lines.iter().enumerate().map(|(number, line)| {
        Vec::from_iter(spellings(reader, line, &phrases).map(|(Range { start, end }, word)| {
            let &mut (id, definition, is_peg) = vocabulary.entry(word).or_insert_with_key(|word| {
                uses.push((1, number));
                // An underscore is a token only where it is a peg.
                let definition = (word != "_").then(|| Definition::of(word, reader.keys()));
                (
                    uses.len() - 1,
                    definition.unwrap_or_default(),
                    reader.alphabet().count(word) == Some(1),
                )
            });
            uses[id] = (uses[id].0 + usize::from(uses[id].1 != number), number);
            Token { start, end, definition, is_peg, is_slip: false, id, lines: 0 }
        }))
    }));
    tokenised.iter_mut().flatten().for_each(|token| token.lines = uses[token.id].0);
    mark_dates(reader, lines, &mut tokenised);
    let senses = [Sense::Right, Sense::Wrong, Sense::Place, Sense::Nothing, Sense::Win];
    let telling = vocabulary.iter().filter(|(_, (_, word, _))| {
        word.name != Name::NONE || word.count.is_some() || word.is_any(&senses)
    });
    let colours = reader.palette().spellings().map(|(_, spelling)| spelling);
    let models =
        telling.map(|(word, _)| word.as_str()).chain(colours).chain(OFTEN_MISTYPED.split(' '));
    mark_slips(models, lines, &mut tokenised);
    // The letters of a list, `A)` and `B)`, are neither names nor pegs.
    for (line, tokens) in lines.iter().zip(&mut tokenised) {
        if let [first, second, ..] = &mut tokens[..]
            && first.end == first.start + 1
            && first.count.is_none()
            && (line[first.end..].starts_with(')')
                || line[first.end..].starts_with(". ") && second.end > second.start + 1)
        {
            first.definition = Definition::DATE;
        }
    }
    tokenised
}

/// Where each token of `line` is, and how it is spelt without case.
fn spellings(
    reader: Reader<'_>,
    line: &str,
    phrases: &[Vec<&str>],
) -> impl Iterator<Item = (Range<usize>, String)> {
    let places = places(reader, line);
    let words = Vec::from_iter(places.iter().map(|at| fold(&line[at.clone()]).replace('’', "'")));
    let mut next = 0;
    core::iter::from_fn(move || {
        let start = places.get(next)?.start;
        let rest = &words[next..];
        let fits = |phrase: &&Vec<&str>| {
            let is_form = |(word, stem): (&String, &&str)| misfit(word, stem).is_some();
            phrase.len() <= rest.len() && rest.iter().zip(*phrase).all(is_form)
        };
        let is_known =
            |&words: &usize| Definition::of(&rest[..words].join("_"), reader.keys()).is_known();
        let length = phrases.iter().filter(fits).map(Vec::len).filter(is_known).max().unwrap_or(1);
        next += length;
        Some((start..places[next - 1].end, rest[..length].join("_")))
    })
}

/// Where the runs of letters, the runs of digits and the pictures of `line` are.
fn places(reader: Reader<'_>, line: &str) -> Vec<Range<usize>> {
    let alphabet = reader.alphabet();
    let pegs = reader.rules().pegs();
    let mut places = Vec::<Range<usize>>::new();
    for word in
        alphabet.words(line).filter(|word| word.gap != "(" || !["s", "es"].contains(&word.text))
    {
        let start = line.len() - word.rest.len() - word.text.len();
        // Where pegs are digits, `112210` and `11221b0w` run on from a row into its feedback.
        let digits = word.text.bytes().take_while(u8::is_ascii_digit).count();
        let last_two = || {
            word.text.bytes().rev().take(2).map(|digit| usize::from(digit - b'0')).sum::<usize>()
        };
        let runs_on = if digits == line.trim().len() {
            digits == pegs + 2 && last_two() <= pegs
        } else {
            digits == pegs + 1 && word.text.len() > digits
        };
        let is_cut = runs_on && alphabet.count(&word.text[..pegs]) == Some(pegs);
        let is_elided = matches!(word.gap, "'" | "’") && word.text.starts_with(char::is_lowercase);
        let mut before = line[..start - word.gap.len()].chars().next_back().filter(|_| is_elided);
        for (at, c) in word.text.char_indices() {
            let is_same = before.replace(c).is_some_and(|before| {
                if is_letter(c) {
                    is_letter(before) && !(before.is_lowercase() && c.is_uppercase())
                } else {
                    c.is_ascii_digit() && before.is_ascii_digit() && !(is_cut && at == pegs)
                }
            });
            let end = start + at + c.len_utf8();
            let is_full = places.len() == MAX_TOKENS;
            match places.last_mut() {
                Some(last) if is_same => last.end = end,
                _ if is_full => return places,
                _ => places.push(start + at..end),
            }
        }
    }
    places
}

/// Marks each unknown word that is one character from one of the `models`, or has one inside it.
/// The character may have cut the word in two, as in `bl.ck`.
fn mark_slips<'m>(
    models: impl Iterator<Item = &'m str>,
    lines: &[&str],
    tokenised: &mut [Vec<Token>],
) {
    let models = models.filter(|model| model.len() > 2 && model.starts_with(char::is_alphabetic));
    let models = Vec::from_iter(
        models.take(MAX_MODELS).map(|model| Vec::from_iter(model.replace('_', " ").chars())),
    );
    for (line, tokens) in lines.iter().zip(tokenised) {
        for at in 0..tokens.len() {
            let token @ Token { start, end, .. } = tokens[at];
            if token.is_known() || token.is_peg || token.lines > 1 {
                continue;
            }
            let before = tokens[at.saturating_sub(1)].start;
            let after = tokens.get(at + 1).map_or(end, |next| next.end);
            let parts = [start..end, before..end, start..after];
            let parts = parts.map(|part| Vec::from_iter(fold(&line[part]).chars()));
            tokens[at].is_slip = models.iter().any(|model| {
                let is_near = |part: &Vec<char>| {
                    part.len().abs_diff(model.len()) < 2 && distance(part, model) < 2
                };
                parts.iter().any(is_near)
                    || model.len() > 3
                        && parts[0].windows(model.len()).any(|window| window == model)
            });
        }
    }
}

/// Takes from the numbers of each date and time their meaning as pegs or counts.
fn mark_dates(reader: Reader<'_>, lines: &[&str], tokenised: &mut [Vec<Token>]) {
    // 25/12/26 and 09:30 could be pegs.
    let may_be_short = reader.rules().pegs() > 2 && !reader.palette().has_long_symbols()
        || reader.palette().colour("1").is_none();
    let mut unpadded = Vec::new();
    let mut has_turns_like_dates = lines.len() == 1;
    let is_year = |token: &Token| matches!(token.count, Some(1900..2100));
    let mark =
        |run: &mut [Token]| run.iter_mut().for_each(|token| token.definition = Definition::DATE);
    for (line, tokens) in lines.iter().zip(tokenised) {
        let is_digits = |token: &Token| is_number(&line[token.start..token.end]);
        let are_joined = |a: &Token, b: &Token| match &line[a.end..b.start] {
            "-" | "/" | "." | ":" => is_digits(a) && is_digits(b),
            gap => gap == " " && a.is(Sense::Month) && is_year(b),
        };
        for run in tokens.chunk_by_mut(are_joined).filter(|run| run.len() > 1) {
            match Vec::from_iter(run.iter().map(|token| token.end - token.start))[..] {
                [_, 4] if run[0].is(Sense::Month) => mark(run),
                [4, 2, 2, ..] if is_year(&run[0]) => mark(run),
                [1 | 2, 1 | 2, 4] if is_year(&run[2]) => mark(run),
                [1 | 2, 1 | 2, 2] | [1 | 2, 2, 2, _] if may_be_short => mark(run),
                [1 | 2, 2] if may_be_short && line[run[0].end..].starts_with(':') => mark(run),
                [4, 1 | 2, 1 | 2] if is_year(&run[0]) => unpadded.push(run),
                [4, 1, 1] => has_turns_like_dates = true,
                _ => {}
            }
        }
    }
    // 2026-1-2 is a turn only among others that are written like it.
    unpadded.into_iter().filter(|_| !has_turns_like_dates).for_each(mark);
}
