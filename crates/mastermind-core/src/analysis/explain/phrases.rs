//! Small pieces of English.

use crate::game::Colour;
pub(super) use crate::game::list;
use crate::notation::Palette;

const NUMBERS: &str = "no one two three four five six seven eight nine ten";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";

pub(super) fn name(colour: Colour, palette: &Palette) -> &str {
    palette.name(colour).or(palette.symbol(colour)).unwrap_or("?")
}

pub(super) fn number(number: usize) -> String {
    NUMBERS.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// "First" for 0. No row is long enough to need "21st".
pub(super) fn ordinal(index: usize) -> String {
    ORDINALS.split(' ').nth(index).map_or_else(|| format!("{}th", index + 1), String::from)
}

/// "one peg" or "two pegs".
pub(super) fn some(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count > 1 { "s" } else { "" })
}

pub(super) fn times(count: usize) -> String {
    match count {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", number(count)),
    }
}

/// `text` as the start of a sentence. A row or a symbol is left as the user wrote it.
pub(super) fn capitalised(text: &str, palette: &Palette) -> String {
    let word = text.split([' ', ',']).next().unwrap_or_default();
    let mut symbols = palette.iter().filter(|&(colour, _)| palette.name(colour).is_none());
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if symbols.all(|(_, symbol)| symbol != word) => {
            first.to_ascii_uppercase().to_string() + letters.as_str()
        }
        _ => text.into(),
    }
}
