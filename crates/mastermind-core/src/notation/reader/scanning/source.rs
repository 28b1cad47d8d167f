//! From bytes to lines of plain text.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::Palette;
use crate::notation::text::is_blank;

/// What shows that bytes were not UTF-8 text.
pub const NOT_TEXT: [char; 2] = [char::REPLACEMENT_CHARACTER, '\0'];

/// What parts the cells of a table. The least likely to be part of a cell comes first.
pub const DELIMITERS: [char; 7] = ['\t', '│', '┃', '║', '|', ';', ','];

/// Stands for a comma within a quoted cell. It parts words, but not cells.
pub const QUOTED_COMMA: char = '‚';

/// A line, with any line breaks of its quoted cells taken out.
pub struct SourceLine {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

/// The text of a file, which is UTF-8 unless a byte-order mark says otherwise.
pub fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Decodes a file and splits it into lines. A quoted cell stays on one line.
pub fn lines(bytes: &[u8], palette: &Palette) -> Vec<SourceLine> {
    let text = palette.normalised(&decoded(bytes));
    let mut lines = Vec::new();
    let mut number = 1;
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let mut line = String::new();
        let first = number;
        loop {
            let (plain, onward) = rest.split_at(rest.find(['\n', '\r', '"']).unwrap_or(rest.len()));
            line.push_str(plain);
            if !onward.starts_with('"') {
                let after_break = onward.trim_start_matches('\r').strip_prefix('\n');
                rest = after_break.or(onward.get(1..)).unwrap_or_default();
                break;
            }
            let quoted;
            (quoted, rest) = onward.split_at(quoted_length(&line, onward).unwrap_or(1));
            number += quoted.matches('\n').count();
            line.extend(quoted.chars().map(|c| match c {
                ',' => QUOTED_COMMA,
                _ if DELIMITERS.contains(&c) || c.is_whitespace() => ' ',
                _ => c,
            }));
        }
        lines.push(SourceLine { number: first, text: without_styles(&line) });
        number += 1;
    }
    lines
}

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

/// The length of the quoted cell that starts `text`. A quote that is not around a whole cell is
/// only punctuation.
fn quoted_length(before: &str, text: &str) -> Option<usize> {
    let is_edge = |c: Option<char>| c.is_none_or(|c| DELIMITERS.contains(&c) || "\r\n".contains(c));
    if !is_edge(before.trim_end_matches(' ').chars().next_back()) {
        return None;
    }
    let mut end = 1 + text[1..].find('"')? + 1;
    while text[end..].starts_with('"') {
        end += 1 + text[end + 1..].find('"')? + 1;
    }
    is_edge(text[end..].trim_start_matches(' ').chars().next()).then_some(end)
}
