//! Small pieces of English.

use std::fmt::Display;

use mastermind_core::Feedback;

use super::wrap::unbroken;

/// "1 turn" or "2 turns".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = match noun {
        _ if number == N::from(1) => "",
        _ if noun.ends_with("ss") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn codes_left(remaining: Option<u128>) -> String {
    remaining.map_or("too many codes left to count".into(), |codes| count(codes, "code") + " left")
}

/// Feedback as it is quickest to type: "1 0", or "1" where only the blacks are told.
pub fn bare(feedback: Feedback) -> String {
    match feedback.is_black_only() {
        true => feedback.black().to_string(),
        false => format!("{} {}", feedback.black(), feedback.white()),
    }
}

/// "a", "a or b", "a, b or c".
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "or")
}

/// "a", "a and b", "a, b and c".
pub fn all(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, "and")
}

fn list(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A list that may be broken only after its commas.
pub fn clauses(list: impl Display) -> String {
    Vec::from_iter(list.to_string().split(", ").map(unbroken)).join(", ")
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(rest).collect()
}
