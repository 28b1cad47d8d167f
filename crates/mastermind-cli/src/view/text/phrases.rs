//! Small pieces of English.

use std::fmt::Display;

use super::Lines;
use super::paint::width;

pub const SCREEN: usize = 80;
const NO_BREAK: &str = "\u{a0}";

/// "1 turn" or "2 turns".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = match noun {
        _ if number == N::from(1) => "",
        _ if noun.ends_with("ss") || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn codes_left(remaining: Option<u128>) -> String {
    remaining.map_or("too many codes left to count".into(), |codes| count(codes, "code") + " left")
}

/// "a", "a or b", "a, b or c".
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(rest).collect()
}

/// `text`, marked so that [`wrap`] keeps it on one line.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', NO_BREAK)
}

/// Breaks `text` at spaces to fit a screen. Later lines start with `indent`.
pub fn wrap(text: &str, indent: &str) -> Lines {
    let mut lines = Lines::new();
    for word in text.split(' ').map(|word| word.replace(NO_BREAK, " ")) {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(&word) < SCREEN => line.extend([" ", &word]),
            Some(_) => lines.push(format!("{indent}{word}")),
            None => lines.push(word),
        }
    }
    lines
}
