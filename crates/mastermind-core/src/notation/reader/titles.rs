//! Text above the first turn that is not understood, but may say which count is which.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Reader;
use super::names::{Name, Pairs};
use super::records::Layout;
use super::tokens::{phrases, tokens};
use super::trimming::without_comment;
use crate::notation::text::{Quoted, is_blank, is_listed, starts_with_digit, words};

/// How many headings a message names. The counts are usually among the last.
const NAMED: usize = 8;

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
    let named =
        headings[headings.len().saturating_sub(NAMED)..].iter().filter(|cell| !is_blank(cell));
    (layout != Layout::Spaced && are_words && could_name_both && (is_alike || is_sure))
        .then(|| Vec::from_iter(named.map(|cell| Quoted(cell).to_string())).join(", "))
}

/// Whether `title` is like "White vs Black", which is too loose to obey and too pointed to ignore.
pub fn hints_at_white_first(reader: Reader<'_>, title: &str) -> bool {
    let roles = phrases(tokens(title, reader.keys).into_iter().map(|token| token.role));
    let names = roles.iter().filter_map(|role| role.name());
    let names = Vec::from_iter(names.filter(|name| name.pairs().meets(Pairs::PEGS)));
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
