//! Fitting text to the width of a terminal.
//!
//! Two control characters mark up a line. Text from a user never has any.

use unicode_width::UnicodeWidthStr;

use super::Lines;

/// The width where none is known, as in a pipe.
const USUAL_WIDTH: usize = 80;
/// A space at which a line is not broken.
const NO_BREAK: &str = "\u{1f}";
/// Where the later lines of a broken line start. Without it, they start where the first does.
pub const HANG: char = '\t';

#[derive(Clone, Copy)]
pub struct Screen {
    pub has_colour: bool,
    pub width: Option<usize>,
}

impl Screen {
    pub fn columns(self) -> usize {
        self.width.unwrap_or(USUAL_WIDTH)
    }

    /// Wraps `text` only if the width is known. In a pipe, a message stays one line.
    pub fn fit(self, text: &str) -> Lines {
        wrap(text, self.width.unwrap_or(usize::MAX))
    }

    /// A command after its `label`, whole so that it can be copied.
    pub fn command(self, label: &str, command: &str) -> String {
        let line = format!("{label} {}", unbroken(command));
        if self.width.is_some() { line } else { unbroken(&line) }
    }
}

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
