//! One character of a turn is changed in each sample file. The reader must refuse the file, or
//! read the same board, or read the board that the changed text plainly says.

use std::sync::LazyLock;

use mastermind_core::{Feedback, Guess, Sheet};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::seeded;
use crate::samples::{Sample, samples};

/// What may be typed in place of a character: nonsense, a count, a peg, a gap or nothing.
const SLIPS: [&str; 8] = ["q", "z", "9", "1", "R", " ", ".", ""];

fn turns(sheet: &Sheet) -> Vec<(Guess, Feedback)> {
    sheet.board().turns().map(|turn| (turn.guess(), turn.feedback())).collect()
}

/// Where each character of the turns starts. A slip in a `#` or a quote could make a comment or a
/// note of a turn, so lines that have those are left alone.
fn places(sample: &Sample, sheet: &Sheet) -> Vec<usize> {
    let mut places = Vec::new();
    let mut start = 0;
    for (line, number) in sample.text.split_inclusive('\n').zip(1..) {
        let is_heading = match sample.reader().parse_sheet(&sample.text[..start + line.len()]) {
            Ok(so_far) => so_far.board().is_empty() && so_far.pending().is_none(),
            Err(_) => number < 3,
        };
        let is_marked = line.starts_with('#') || line.contains('"');
        if !is_heading && !is_marked && !sheet.passed_over().contains(&number) {
            places.extend(
                line.trim_end_matches(['\r', '\n']).char_indices().map(|letter| start + letter.0),
            );
        }
        start += line.len();
    }
    places
}

fn changed(text: &str, at: usize, slip: &str) -> String {
    let mut after = text[at..].chars();
    after.next();
    [&text[..at], slip, after.as_str()].concat()
}

/// Whether the change types a count or a peg, or rubs one out, so that a turn may say otherwise.
fn has_meaning(text: &str, at: usize, slip: &str) -> bool {
    let old = text[at..].chars().next().unwrap();
    let is_prose = |c: char| c.is_lowercase() && !"bwc".contains(c);
    let neighbours = [text[..at].chars().next_back(), text[at..].chars().nth(1)];
    let is_in_word = old.is_lowercase() && neighbours.into_iter().flatten().any(is_prose);
    match slip {
        "q" | "z" => false,
        " " | "." | "" => !old.is_whitespace() && !is_prose(old) && !is_in_word,
        _ => true,
    }
}

fn is_fairly_read(sample: &Sample, sheet: &Sheet, at: usize, slip: &str) -> bool {
    let text = &sample.text;
    let Ok(new_sheet) = sample.reader().parse_sheet(changed(text, at, slip)) else { return true };
    let meant = turns(sheet);
    let read = turns(&new_sheet);
    let differing = meant.iter().zip(&read).filter(|(meant, read)| meant != read).count();
    if meant.iter().rev().eq(&read) && differing > 0 {
        // Only a slip in the time or the number that starts a line can turn the order round.
        let line_so_far = text[..at].rsplit('\n').next().unwrap();
        return line_so_far.chars().all(|c| c.is_ascii_digit() || c == ':');
    }
    let awaits_last = read.len() + 1 == meant.len() && new_sheet.pending().is_some();
    let is_one_change = differing <= 1 && (read.len() == meant.len() || awaits_last);
    // A turn that was shown twice may now be two turns.
    meant == read || has_meaning(text, at, slip) && (is_one_change || read.len() > meant.len())
}

/// Each sample that can be read, with its sheet and its places.
static READABLE: LazyLock<Vec<(Sample, Sheet, Vec<usize>)>> = LazyLock::new(|| {
    let read = samples().into_iter().filter_map(|sample| {
        let sheet = sample.reader().parse_sheet(&sample.text).ok()?;
        let places = Some(places(&sample, &sheet)).filter(|places| !places.is_empty())?;
        Some((sample, sheet, places))
    });
    read.collect()
});

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_slip_never_drops_a_turn_or_changes_another(place: Index, slip in select(&SLIPS[..])) {
        for (sample, sheet, places) in READABLE.iter() {
            let at = *place.get(places);
            let text = changed(&sample.text, at, slip);
            prop_assert!(is_fairly_read(sample, sheet, at, slip), "{text}");
        }
    }
}
