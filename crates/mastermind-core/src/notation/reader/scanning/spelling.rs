//! Small questions about a word or a gap.

use alloc::vec::Vec;

/// Whether `text` has space enough to part two columns.
pub fn is_wide(text: &str) -> bool {
    text.contains("  ") || text.contains('\t')
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `word`, in any case and with or without an s after it, is among the words of `list`.
pub fn is_listed(word: &str, list: &str) -> bool {
    let stem = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 2).unwrap_or(word);
    let is_word =
        |known: &[u8]| [word, stem].iter().any(|word| known.eq_ignore_ascii_case(word.as_bytes()));
    list.as_bytes().split(|&byte| byte == b' ').any(is_word)
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// How many characters must be added, dropped or changed to turn `one` into `other`.
pub fn distance(one: &[char], other: &[char]) -> usize {
    let mut costs = Vec::from_iter(0..=other.len());
    for (done, a) in one.iter().enumerate() {
        let mut diagonal = core::mem::replace(&mut costs[0], done + 1);
        for (at, b) in other.iter().enumerate() {
            let cost = (diagonal + usize::from(a != b)).min(costs[at].min(costs[at + 1]) + 1);
            diagonal = core::mem::replace(&mut costs[at + 1], cost);
        }
    }
    costs[other.len()]
}
