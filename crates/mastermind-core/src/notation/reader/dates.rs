//! Dates and times, which are full of digits and are neither pegs nor counts.

use alloc::string::String;
use alloc::vec::Vec;

const MARKS: [char; 4] = ['-', '/', '.', ':'];

/// `text` without dates such as 2026-12-25 and 25/12/2026 and, if `short`, 25/12/26 and 09:30.
pub(super) fn without_dates(text: &str, short: bool) -> String {
    let is_outside = |c: char| !c.is_ascii_digit() && !MARKS.contains(&c);
    let mut kept = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_outside) {
        let run = piece.trim_end_matches(is_outside);
        let is_dropped = is_date(run.trim_matches(MARKS), short);
        kept.push_str(if is_dropped { &piece[run.len()..] } else { piece });
    }
    kept
}

fn is_date(run: &str, short: bool) -> bool {
    let is_year = |field: &str| field.starts_with("19") || field.starts_with("20");
    let fields: Vec<_> = run.split(MARKS).take(4).map(|field| (field.len(), field)).collect();
    match fields[..] {
        [(4, year), (2, _), (2, _)] | [(1..=2, _), (1..=2, _), (4, year)] => is_year(year),
        [(1..=2, _), (1..=2, _), (2, _)] => short,
        [(1..=2, _), (2, _)] => short && run.contains(':'),
        _ => false,
    }
}
