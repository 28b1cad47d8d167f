//! The words on the terminal of a video game, among addresses and punctuation.

use alloc::string::String;
use alloc::vec::Vec;

use super::line::{Line, address};

/// A word runs on to an address that is at most this far ahead, unless its own text is longer.
const USUAL_WIDTH: usize = 16;

/// Whether `line` is like `0xF4F0 #$%TERMS/];`.
pub fn is_memory(line: Line<'_>) -> bool {
    line.text.split_whitespace().next().and_then(address).is_some()
}

/// The words in memory, each with its line. A word runs on from one address to the next.
pub fn words<'t>(lines: impl Iterator<Item = Line<'t>>) -> Vec<(usize, String)> {
    let mut memory = Vec::new();
    for line in lines.filter(|&line| is_memory(line)) {
        let fields = line.text.split_whitespace();
        let twos = fields.clone().zip(fields.skip(1));
        memory.extend(twos.filter_map(|(at, text)| Some((address(at)?, line.number, text))));
    }
    memory.sort_unstable();
    let mut words = Vec::<(usize, String)>::new();
    let mut open_until = None;
    for (address, line, text) in memory {
        let runs = text.split(|c: char| !c.is_alphabetic()).enumerate();
        for (at, run) in runs.filter(|(_, run)| !run.is_empty()) {
            match words.last_mut().filter(|_| at == 0 && open_until >= Some(address)) {
                Some((_, word)) => word.push_str(run),
                None => words.push((line, run.into())),
            }
        }
        let end = address.saturating_add(text.len().max(USUAL_WIDTH));
        open_until = text.ends_with(char::is_alphabetic).then_some(end);
    }
    words
}
