//! Fitting text to the width of a terminal.

use textwrap::{Options, WordSplitter};

pub type Lines = Vec<String>;

/// Stands for a space at which a line is not broken. Unicode keeps it for such private uses.
const NO_BREAK: &str = "\u{fdd0}";

/// Marks `text` so that [`wrap`] keeps it on one line.
pub fn unbroken(text: &str) -> String {
    text.replace(' ', NO_BREAK)
}

/// Breaks `text` at spaces into lines shorter than `columns`, as far as its words allow.
pub fn wrap(text: &str, columns: usize) -> Lines {
    let indent = " ".repeat(hanging_indent(text));
    let options = Options::new(columns.saturating_sub(1))
        .subsequent_indent(&indent)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options).into_iter().filter(|line| !line.trim().is_empty());
    let lines = Lines::from_iter(lines.map(|line| line.replace(NO_BREAK, " ")));
    if lines.is_empty() { vec![String::new()] } else { lines }
}

/// Wraps `text` as lines that a file of rows would take for comments, so that a board among them
/// can be read back.
pub fn comment(text: &str, columns: usize) -> Lines {
    let lines = wrap(text, columns.saturating_sub("# ".len()));
    lines.iter().map(|line| unbroken(&format!("# {line}"))).collect()
}

/// Where the later lines of `text` start: under the text of an item in a list, under a second
/// column, or else under the first word.
fn hanging_indent(text: &str) -> usize {
    let words = text.trim_start();
    let after_number = words.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
    let after_number = after_number.or(words.strip_prefix("- "));
    let second_column = words.split_once("  ").map(|(_, rest)| rest.trim_start());
    width(text) - width(after_number.or(second_column).unwrap_or(words))
}

/// The columns that painted text takes.
pub fn width(text: &str) -> usize {
    let plain = text.replace(NO_BREAK, " ");
    anstream::adapter::strip_str(&plain).map(unicode_width::UnicodeWidthStr::width).sum()
}

/// `text`, with spaces after it to fill `room` columns.
pub fn padded(text: &str, room: usize) -> String {
    text.to_owned() + &" ".repeat(room.saturating_sub(width(text)))
}
