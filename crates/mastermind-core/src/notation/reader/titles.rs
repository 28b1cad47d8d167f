//! Text above the first turn that is not understood, but may say which count is which.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Reader;
use super::names::{Name, Pairs};
use super::records::Layout;
use super::tokens::{Role, phrases, tokens};
use super::trimming::without_comment;
use crate::notation::keys::Keys;
use crate::notation::text::{Quoted, has_digit, is_blank, is_listed, starts_with_digit, words};

/// How many headings a message names. The counts are usually among the last.
const NAMED: usize = 8;

/// What the column of guesses is called. Without one of these, bare words are a title.
const GUESS_WORDS: &str = "guess attempt versuch tipp essai proposition intento tentativo tentativa \
    poging gissning gæt próba tahmin";

/// The cells of `title`, in quotes, if they stand over the cells of `turn` as headings do.
pub fn as_headings(title: &str, turn: &str) -> Option<String> {
    let layout = Layout::of(title);
    let [headings, cells] = [title, without_comment(turn)].map(|line| {
        let mut cells = layout.cells(line);
        while cells.pop_if(|cell| is_blank(cell)).is_some() {}
        cells
    });
    // Any title may have one comma, or one wide space.
    let fewest = if layout == Layout::Aligned || title.contains(", ") { 3 } else { 2 };
    let is_alike = cells.len() >= fewest && headings.len() >= cells.len().min(3);
    let names_guess = headings.iter().any(|cell| is_listed(cell.trim_matches(['#', ' ']), "guess"));
    let is_sure = names_guess && (headings.len() > 2 || layout != Layout::Aligned);
    let are_words =
        headings.len() > 1 && !headings.iter().rev().take(2).any(|cell| starts_with_digit(cell));
    // One word over both counts, such as "Résultat", cannot put them in another order.
    let could_name_both =
        headings.len() > 2 || headings.last().is_some_and(|last| words(last).count() > 1);
    (layout != Layout::Spaced && are_words && could_name_both && (is_alike || is_sure))
        .then(|| quoted(&headings))
}

/// The same for bare words just above `turn`, as in "Essai Blancs Noirs" or "Weiß/Schwarz".
pub fn as_spaced_headings(keys: Option<&Keys>, title: &str, turn: &str) -> Option<String> {
    let headings = Vec::from_iter(words(title).map(|word| word.text));
    let is_prose = headings.iter().any(|word| has_digit(word) || is_listed(word, "and"))
        || title.contains([',', ':', '!', '?', '.', '\'', '’', '=', '&'])
        || tokens(title, None)
            .iter()
            .any(|it| matches!(it.role, Role::Link | Role::Verb | Role::Spelt(_)));
    let columns = Layout::Spaced.cells(without_comment(turn)).len();
    let is_alike = (headings.len() == 3 || headings.len() == 4 && columns == 4)
        && is_listed(headings[headings.len() - 3], GUESS_WORDS);
    let is_pair = words(title).skip(1).last().is_some_and(|last| last.gap.trim() == "/");
    // "Black/white" is understood, and "White/black" has a message of its own.
    let is_known = Name::order(&key_names(title, keys)).is_some();
    (!is_prose && !is_known && (is_pair || is_alike)).then(|| quoted(&headings))
}

fn quoted(headings: &[&str]) -> String {
    let named =
        headings[headings.len().saturating_sub(NAMED)..].iter().filter(|cell| !is_blank(cell));
    Vec::from_iter(named.map(|cell| Quoted(cell).to_string())).join(", ")
}

/// Whether `title` is like "Guess, Wrong", which makes a lone count that of the misses.
pub fn counts_misses(title: &str) -> bool {
    let last = words(title).filter(|word| !is_listed(word.text, "peg digit letter")).last();
    last.is_some_and(|it| is_listed(it.text, "wrong incorrect miss misses mismatches error"))
        && words(title).any(|word| is_listed(word.text, "guess row code word number"))
}

fn key_names(title: &str, keys: Option<&Keys>) -> Vec<Name> {
    let roles = phrases(tokens(title, keys).into_iter().map(|token| token.role));
    let names = roles.iter().filter_map(|role| role.name());
    names.filter(|name| name.pairs().meets(Pairs::PEGS)).collect()
}

/// Whether `title` is like "White vs Black", which is too loose to obey and too pointed to ignore.
pub fn hints_at_white_first(reader: Reader<'_>, title: &str) -> bool {
    let names = key_names(title, reader.keys);
    names.first().is_some_and(|first| first.white.meets(Pairs::USUAL | Pairs::OWN))
        && (Name::order(&names).is_some()
            || words(title).any(|word| is_listed(word.text, "first guess")))
}

/// Whether `title` is like "Colours: white, black, red", which says nothing of key pegs.
pub fn lists_colours(reader: Reader<'_>, title: &str) -> bool {
    words(title).zip(words(title).skip(1)).any(|(word, next)| {
        let is_colour = next.gap == " " && reader.alphabet().count(next.text).is_some();
        is_listed(word.text, "colours colors") && (next.gap.contains(':') || is_colour)
    })
}

/// Whether `title` is like "R = red, B = blue", which would otherwise be a row.
pub fn explains_colours(reader: Reader<'_>, title: &str) -> bool {
    let is_colour = |word: &str| reader.alphabet().count(word) == Some(1) && !has_digit(word);
    words(title).zip(words(title).skip(1)).next().is_some_and(|(symbol, name)| {
        name.gap.trim() == "="
            && name.text.len() > 1
            && is_colour(symbol.text)
            && is_colour(name.text)
    })
}
