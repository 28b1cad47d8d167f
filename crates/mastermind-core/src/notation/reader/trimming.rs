//! What stands around a turn: styles, comments, dates, labels and the turn's number.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::text::{gap, is_blank, is_listed, is_number, starts_with_digit, words};

/// Words that introduce a turn, or head a column of their numbers.
pub const LABELS: &str = "turn guess guessed try move round row attempt clue hint";

/// What a spreadsheet leaves in a cell that it cannot work out.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// `line` without a terminal's colours or Markdown's bold type.
pub fn without_styles(line: &str) -> String {
    let mut pieces = line.split("\u{1b}[");
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let after_code = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain.extend(after_code.strip_prefix('m').map_or(["\u{1b}[", piece], |rest| ["", rest]));
    }
    let pieces = plain.split("**");
    let is_bold = pieces.clone().count() % 2 == 1 && !pieces.skip(1).step_by(2).any(is_blank);
    if is_bold { plain.replace("**", "") } else { plain }
}

/// Whether `line` has words that Markdown strikes out.
pub fn is_struck_out(line: &str) -> bool {
    let inside = without_comment(line).split_once("~~").and_then(|it| it.1.rsplit_once("~~"));
    inside.is_some_and(|(struck, _)| !is_blank(struck))
}

/// `#` and `//` start a comment, but not in `#1` at the start of a line, nor in `Turn # 1`.
pub fn without_comment(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(before, _)| before);
    let is_no_comment = |&at: &usize| match line.split_at(at) {
        (_, sign) if CELL_ERRORS.iter().any(|error| sign.starts_with(error)) => true,
        (before, sign) if is_blank(before) => {
            starts_with_digit(&sign[1..]) && Numbered::parse(sign).is_some()
        }
        (before, _) => is_blank(without_label(before)),
    };
    let mut signs = line.match_indices('#').map(|(at, _)| at).peekable();
    signs.next_if(is_no_comment);
    &line[..signs.next().unwrap_or(line.len())]
}

/// Drops the "Guess" of "Guess: RGBY", and the "My guess" of "My guess: RGBY".
pub fn without_label(text: &str) -> &str {
    let mut words = words(text).peekable();
    words.next_if(|word| is_listed(word.text, "my your i you"));
    words.next().filter(|word| is_listed(word.text, LABELS)).map_or(text, |word| word.rest)
}

/// Text that starts with what may be the number of its turn.
pub struct Numbered<'t> {
    pub number: usize,
    pub digits: &'t str,
    pub rest: &'t str,
    /// It is written `#1`, `1st`, `1.`, `1)` or `1:`, as no peg would be.
    pub is_marked: bool,
}

impl<'t> Numbered<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        let word = words(text).next()?;
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| word.text.strip_suffix(end));
        let digits = Some(ordinal.unwrap_or(word.text)).filter(|digits| is_number(digits))?;
        // The stops of `1.2` and `1: 2: 3` part the pegs.
        let has_stop = word.rest.starts_with(['.', ')', ':'])
            && !word.rest.strip_prefix('.').is_some_and(starts_with_digit)
            && words(word.rest).next().is_none_or(|next| gap(next.rest).trim() != next.gap.trim());
        let is_marked = ordinal.is_some() || word.gap.trim().ends_with('#') || has_stop;
        let number = digits.parse().ok().filter(|_| digits.len() <= 3)?;
        Some(Self { number, digits, rest: word.rest, is_marked })
    }
}

/// Which forms are taken for dates. Each takes in those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dates {
    /// 2026-12-25 and 25/12/2026.
    Full,
    /// 25/12/26 and 09:30, which could be pegs where numbers above 9 are.
    Short,
    /// 2026/1/2, which could be a turn where pegs are digits.
    Unpadded,
}

/// `text` without dates and times, whose digits are neither pegs nor counts.
pub fn without_dates(text: &str, dates: Dates) -> String {
    const MARKS: [char; 5] = ['-', '/', '.', ':', 'T'];
    let is_outside = |c: char| !c.is_ascii_digit() && !MARKS.contains(&c);
    let form = |run: &str| {
        let is_year = |field: &str| field.starts_with("19") || field.starts_with("20");
        let fields: Vec<_> = run.split(MARKS).take(4).map(|field| (field.len(), field)).collect();
        match fields[..] {
            [(4, year), (2, _), (2, _), ..] | [(1..=2, _), (1..=2, _), (4, year)]
                if is_year(year) =>
            {
                Some(Dates::Full)
            }
            [(1..=2, _), (1..=2, _), (2, _)] => Some(Dates::Short),
            [(1..=2, _), (2, _)] if run.contains(':') => Some(Dates::Short),
            [(4, year), (1..=2, month), (1..=2, day)]
                if is_year(year) && month != "0" && day != "0" =>
            {
                Some(Dates::Unpadded)
            }
            _ => None,
        }
    };
    let pieces = text.split_inclusive(is_outside).map(|piece| {
        let run = piece.trim_end_matches(is_outside);
        let is_date = form(run.trim_matches(MARKS)).is_some_and(|form| form <= dates);
        if is_date { piece[run.len()..].trim_start_matches('Z') } else { piece }
    });
    pieces.collect()
}
