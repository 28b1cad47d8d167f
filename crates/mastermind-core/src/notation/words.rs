//! What separates words, and what makes two spellings the same.

use alloc::string::String;

/// Spaces, punctuation, arrows and table borders, none of which mean anything.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation()
        || matches!(c,
            '¡' | '«' | '·' | '»' | '¿' | '−' | '\u{feff}'
            | '\u{2000}'..='\u{206f}' // general punctuation
            | '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f0}'..='\u{27ff}' // arrows
            | '\u{2500}'..='\u{257f}' // box drawing
            | '\u{3000}'..='\u{3003}' | '\u{3008}'..='\u{3011}' // CJK punctuation
            | '\u{ff01}'..='\u{ff0f}' | '\u{ff1a}'..='\u{ff20}' // full-width punctuation
        )
}

/// Variation selectors, which keyboards add to emoji unseen.
pub(super) fn is_ignored(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// The first word of `text` and what follows it.
pub(super) fn next_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c| is_separator(c) || is_ignored(c));
    (!text.is_empty()).then(|| text.split_at(text.find(is_separator).unwrap_or(text.len())))
}

pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        let (word, rest) = next_word(text)?;
        text = rest;
        Some(word)
    })
}

/// What follows each word of `text`.
pub(super) fn tails(text: &str) -> impl Iterator<Item = &str> {
    let after_word = |text| next_word(text).map(|(_, rest)| rest);
    core::iter::successors(after_word(text), move |&rest| after_word(rest))
}

/// The separators before the first word of `text`, without their padding.
pub(super) fn gap(text: &str) -> &str {
    text[..text.find(|c| !is_separator(c)).unwrap_or(text.len())].trim()
}

pub(super) fn is_blank(text: &str) -> bool {
    next_word(text).is_none()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

pub(super) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// `text` without case. One character stays one character, so `ß` is never taken for `ss`.
pub(super) fn fold(text: &str) -> String {
    fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
        chars.next().filter(|_| chars.next().is_none())
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let fold_char = |c: char| {
        let upper = only(c.to_uppercase()).unwrap_or(c);
        only(upper.to_lowercase()).unwrap_or(c)
    };
    text.chars().filter(|&c| !is_ignored(c)).map(fold_char).collect()
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
