//! The one place where text is normalised, and all else that needs Unicode's tables. They come
//! with the `reader` feature. Without it, a character matches only itself, in either case.

use alloc::string::String;
use alloc::vec::Vec;

#[cfg(feature = "reader")]
use unicode_normalization::UnicodeNormalization;

/// Variation selectors and joiners, which keyboards put into emoji and words unseen.
pub(super) fn is_unseen(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{200c}' | '\u{200d}')
}

/// `text` with each character in its plainest form, so that `１` and `1️⃣` are `1`. The characters
/// of `kept` stay as they are, and so do those of `0¹` and `½`, which would become other numbers.
pub(super) fn normalised(text: &str, kept: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let is_kept = |c: char| {
        matches!(c, '²' | '³' | '¹' | '¼'..='¾' | '⁰'..='₉' | '⅐'..='⅟')
            || !c.is_ascii() && kept.contains(c)
    };
    let is_dropped = |c| is_unseen(c) || matches!(c, '\u{200b}' | '\u{20e3}' | '\u{feff}');
    let mut plain = String::new();
    for piece in text.split_inclusive(is_kept) {
        let changing = piece.trim_end_matches(is_kept);
        let chars = changing.chars().filter(|&c| !is_dropped(c));
        #[cfg(feature = "reader")]
        let chars = chars.nfkc();
        // The Turkish capital of i.
        plain.extend(chars.map(|c| if c == 'İ' { 'I' } else { c }));
        plain.push_str(&piece[changing.len()..]);
    }
    plain
}

/// `word` with `é` as `e`, and so on.
pub(super) fn without_accents(word: &str) -> String {
    #[cfg(feature = "reader")]
    if !word.is_ascii() {
        return word.nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).nfc().collect();
    }
    word.into()
}

/// What a person takes for the characters of `text`, such as a flag or a letter with its accent.
pub(super) fn characters(text: &str) -> Option<Vec<&str>> {
    #[cfg(feature = "reader")]
    return Some(unicode_segmentation::UnicodeSegmentation::graphemes(text, true).collect());
    #[cfg(not(feature = "reader"))]
    text.is_ascii().then(|| text.split_inclusive(|_| true).collect())
}

/// Whether `c` is a letter, or a mark on one, as the vowels and tones of Hindi and Thai are.
#[cfg(feature = "reader")]
pub(super) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || !c.is_ascii() && unicode_normalization::char::is_combining_mark(c)
}
