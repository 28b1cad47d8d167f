//! The marks that people add to a line: the number of its turn, a comment, a strike through it.

use super::lexicon::{Pairs, Sense};
use super::source::DELIMITERS;
use super::span::Span;
use super::spelling::is_number;
use crate::notation::text::is_blank;

#[derive(Clone, Copy)]
pub struct TurnNumber {
    pub value: usize,
    /// Whether it stands first or after a word for "turn", so that it counts nothing else.
    pub is_plain: bool,
    /// Whether only the other lines can show that it is not a peg too many.
    pub could_be_peg: bool,
}

/// The number of the turn, among what stands before its row: 2 in `Guess 2:`, but none in
/// `8 left:`.
pub fn turn_number(lead: Span<'_>) -> Option<TurnNumber> {
    let is_small = |&at: &usize| lead.word(at).len() <= 3 && is_number(lead.word(at));
    let mut numbers =
        (0..lead.len()).filter(is_small).filter(|&at| lead.tokens[at].count.is_some());
    let is_plain = |&at: &usize| {
        lead.tokens[..at].last().is_none_or(|token| token.is_any(&[Sense::Turn, Sense::Counter]))
    };
    let at = numbers.clone().find(is_plain).or(numbers.next())?;
    let counts_down =
        lead.tokens[at.saturating_sub(1)..].iter().take(4).any(|token| token.is(Sense::Left));
    let value = lead.tokens[at].count.filter(|_| !counts_down)?;
    Some(TurnNumber { value, is_plain: is_plain(&at), could_be_peg: false })
}

/// Cuts `line` where its comment starts. `#` and `//` start one, but not in `#1` or `#N/A`.
pub fn without_comment(line: Span<'_>) -> (Span<'_>, Span<'_>) {
    let is_comment = |&(at, mark): &(usize, &str)| {
        let before = line.before(at);
        let after = line.after(at + 1).text();
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_cell_error = is_cell_error(after) || before.text().ends_with('#');
        let has_feedback = || {
            before
                .tokens
                .iter()
                .any(|token| token.count.is_some() || token.name.is_in(Pairs::PLAIN))
        };
        match before.tokens.last() {
            _ if mark == "/" => after.starts_with('/') && !before.text().ends_with(':'),
            None => !is_cell_error && !(1..=3).contains(&digits),
            Some(last) if last.is(Sense::Turn) || is_cell_error => false,
            _ => before.text().ends_with([' ', '\t']) && (after.starts_with(' ') || has_feedback()),
        }
    };
    let at = line
        .text()
        .match_indices(['#', '/'])
        .map(|(at, mark)| (line.start + at, mark))
        .find(is_comment)
        .map_or(line.end, |(at, _)| at);
    (line.before(at), line.after(at))
}

/// Whether `text`, which follows a `#`, starts as the errors of spreadsheets do in any language:
/// `#NUM!`, `#NAME?`, `#N/A`, `#NV`, or `####` for a cell that is too narrow.
fn is_cell_error(text: &str) -> bool {
    let cell = text.split(DELIMITERS).next().unwrap_or_default().trim_end();
    let is_name = !cell.contains(|c: char| c.is_lowercase() || c == ' ');
    let is_filled = cell.len() < text.len() && cell.ends_with('#');
    is_name && (cell.contains(['!', '?', '/']) || cell == "NV" || is_filled)
}

/// Whether `line` has words that Markdown strikes out.
pub fn is_struck_out(line: Span<'_>) -> bool {
    let inside = line.text().split_once("~~").and_then(|halves| halves.1.rsplit_once("~~"));
    inside.is_some_and(|(struck, _)| !is_blank(struck))
}
