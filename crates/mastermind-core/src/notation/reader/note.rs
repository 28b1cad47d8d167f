//! Feedback with a remark after it, as in `2 1 (lucky)`.

use alloc::vec::Vec;

use crate::game::{Feedback, MAX_PEGS, Rules};
use crate::notation::ParseFeedbackError;
use crate::notation::feedback::{self, Order, counts_and_labels};
use crate::notation::words::{gap, has_digit, tails, words};

/// What sets a note off from the feedback.
const OPENERS: [char; 8] = ['(', '[', '-', '–', '—', '<', '←', '|'];

/// Reads feedback, and passes over a note that could not have been meant as more of it.
pub(super) fn read_feedback(
    rules: Rules,
    text: &str,
    order: Order,
) -> Result<Feedback, ParseFeedbackError> {
    feedback::read(rules, text, order).or_else(|error| {
        let cuts: Vec<_> = tails(text).take(MAX_PEGS).map(|note| text.len() - note.len()).collect();
        let mut splits = cuts.into_iter().rev().map(|at| text.split_at(at));
        let found =
            splits.find(|(head, note)| feedback::has_form(rules, head) && is_note(head, note));
        found.map_or(Err(error), |(head, _)| feedback::read(rules, head, order))
    })
}

fn is_note(head: &str, note: &str) -> bool {
    let is_set_off = gap(note).starts_with(OPENERS);
    // The 3 of "0 - 3 left" belongs to the note.
    let is_cut_inside =
        tails(head).any(|tail| tail.starts_with(' ') && gap(tail).starts_with(OPENERS));
    let has_both_counts = words(head).any(has_digit)
        && counts_and_labels(head).is_some_and(|(counts, _)| counts == 2);
    let is_bracketed = gap(note).starts_with('(') && note.trim_end().ends_with(')');
    let is_harmless = |word: &str| match counts_and_labels(word) {
        _ if word.eq_ignore_ascii_case("a") => true,
        Some((_, 1..)) => false,
        _ if has_digit(word) => has_both_counts && is_bracketed,
        Some((1.., _)) => has_both_counts,
        _ => true,
    };
    (is_set_off || has_both_counts && !is_cut_inside && ends_plainly(head))
        && words(note).all(is_harmless)
}

/// Whether `head` does not end in a word such as "one", which may start the note instead.
fn ends_plainly(head: &str) -> bool {
    words(head)
        .last()
        .is_some_and(|word| has_digit(word) || counts_and_labels(word) != Some((1, 0)))
}
