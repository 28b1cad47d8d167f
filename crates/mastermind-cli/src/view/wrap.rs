//! Fitting text to the width of a terminal.
//!
//! Two control characters mark up a line. Text from a user never has any.

use unicode_width::UnicodeWidthStr;

pub type Lines = Vec<String>;

/// A space at which a line is not broken.
const NO_BREAK: &str = "\u{1f}";
/// Where the later lines of a broken line start. Without it, they start where the first does.
pub const HANG: char = '\t';

/// `text`, marked so that [`wrap`] keeps it on one line.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', NO_BREAK)
}

/// Breaks `text` at spaces into lines shorter than `columns`, as far as its words allow.
pub fn wrap(text: &str, columns: usize) -> Lines {
    let indent = match text.split_once(HANG) {
        Some((head, _)) => width(head),
        None => text.len() - text.trim_start_matches(' ').len(),
    };
    let (mut lines, mut used) = (Lines::new(), 0);
    for word in text.replace(HANG, "").split(' ').map(|word| word.replace(NO_BREAK, " ")) {
        let needs = width(&word);
        match lines.last_mut() {
            None => (lines, used) = (vec![word], needs),
            Some(line) if used + 1 + needs < columns || needs == 0 || line.trim().is_empty() => {
                line.extend([" ", &word]);
                used += 1 + needs;
            }
            Some(line) => {
                line.truncate(line.trim_end().len());
                lines.push(" ".repeat(indent) + &word);
                used = indent + needs;
            }
        }
    }
    lines
}

/// The columns that painted text takes.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(&text.replace(NO_BREAK, " ")).map(UnicodeWidthStr::width).sum()
}

/// `text`, with spaces after it to fill `room` columns.
pub fn padded(text: &str, room: usize) -> String {
    text.to_owned() + &" ".repeat(room.saturating_sub(width(text)))
}
