//! Which lines at the top of a list are not its words. One word too few would give a wrong answer,
//! so a line that is in doubt is refused, never dropped.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::errors::ParseWordsError;
use super::line::{Line, length};
use crate::notation::reader::{DELIMITERS, is_listed};

/// How many lines of text may stand above the words.
const MAX_TITLES: usize = 4;

/// What may set a title apart from the lines below it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    /// As in `Passwords:` or `Level?`.
    Label,
    /// As in `Word list` or `five letter words`.
    Prose,
    /// As in `Round 2`.
    Number,
    /// `password`, alone.
    ColumnName,
}

/// What stands above the words.
pub struct Top {
    /// The numbers of those lines.
    pub titles: Vec<usize>,
    /// If headings name the column of the words, the delimiter and the index of that column.
    pub column: Option<(char, usize)>,
}

impl Top {
    /// Finds the titles and the headings among the first `lines`. `pegs` is the length that was
    /// asked for, if one was.
    pub fn of<'t>(
        lines: impl Iterator<Item = Line<'t>> + Clone,
        pegs: Option<usize>,
    ) -> Result<Self, ParseWordsError> {
        let worded = lines.clone().filter(|line| line.words().next().is_some());
        let first = Vec::from_iter(worded.clone().take(MAX_TITLES + 1));
        let last_word = first.last().and_then(|line| line.words().last());
        let is_right = |word: &&str| Some(length(word)) == pegs.or(last_word.map(length));
        let is_mostly_wrong =
            |line: &Line<'_>| 2 * line.words().filter(is_right).count() <= line.words().count();
        let candidates = 0..first.len().saturating_sub(1);
        let later = |at: usize| worded.clone().skip(at + 1);
        let column = |at: usize| named_column(first[at], first[at + 1]);
        let headings = candidates
            .clone()
            .find(|&at| column(at).is_some() || heads_numbers(first[at], later(at)));
        let is_underlined = |title: Line<'_>| {
            lines
                .clone()
                .find(|line| line.number > title.number)
                .is_some_and(|next| underlines(next, title))
        };
        let mut titles = Vec::new();
        for at in candidates.take_while(|&at| headings.is_none_or(|last| at <= last)) {
            let line = first[at];
            // Another line of the same title is not a later line of the list.
            let is_title = |other: &Line<'_>| {
                other.number < first[first.len() - 1].number
                    && is_mostly_wrong(other)
                    && other.words().count() != line.words().count()
            };
            // Where every word has a rule below it, the rules underline nothing.
            if Some(at) != headings && (!is_underlined(line) || is_underlined(first[at + 1])) {
                let above_headings = headings.map(|_| Shape::Label);
                match above_headings.or_else(|| own_shape(line, later(at).skip_while(is_title))) {
                    Some(_) if is_mostly_wrong(&line) => {}
                    Some(Shape::Label | Shape::Prose) => {
                        return Err(ParseWordsError::UnclearLine { line: line.number });
                    }
                    _ => break,
                }
            }
            titles.push(line.number);
        }
        // A table may end with the sum of its numbers.
        let last = headings.and_then(|_| worded.clone().last());
        match last.filter(|line| line.words().any(|word| is_listed(word, "total sum"))) {
            Some(line) => Err(ParseWordsError::UnclearLine { line: line.number }),
            None => Ok(Self { titles, column: headings.and_then(column) }),
        }
    }
}

/// A shape that `line` has, and no `later` line has.
fn own_shape<'t>(line: Line<'_>, later: impl Iterator<Item = Line<'t>>) -> Option<Shape> {
    let mut own = BTreeSet::from_iter(shapes(line));
    let mut theirs = later.flat_map(shapes);
    while !own.is_empty()
        && let Some(shape) = theirs.next()
    {
        own.remove(&shape);
    }
    own.pop_first()
}

fn shapes(line: Line<'_>) -> impl Iterator<Item = Shape> {
    let first = line.words().next().unwrap_or_default();
    let is_phrase = first.starts_with(char::is_uppercase)
        && line.words().nth(1).is_some_and(|second| second.starts_with(char::is_lowercase));
    let is_mixed = line.words().any(|word| length(word) != length(first));
    let shapes = [
        (Shape::Label, line.text.contains([':', '?'])),
        (Shape::Prose, is_phrase || is_mixed),
        (Shape::Number, line.text.contains(char::is_numeric)),
        (Shape::ColumnName, is_column_name(line.text)),
    ];
    shapes.into_iter().filter_map(|(shape, is_there)| is_there.then_some(shape))
}

fn is_column_name(cell: &str) -> bool {
    is_listed(cell.trim_matches('"'), "word password candidate")
}

/// Whether `line` is a row of dashes or the like, directly below `title`.
fn underlines(line: Line<'_>, title: Line<'_>) -> bool {
    let is_stroke = |c| "-=~_─═|:+ ".contains(c);
    line.number == title.number + 1 && length(line.text) > 2 && line.text.chars().all(is_stroke)
}

/// Whether `line` has only words, and each line `below` has numbers under all of them but one.
fn heads_numbers<'t>(line: Line<'_>, mut below: impl Iterator<Item = Line<'t>>) -> bool {
    let width = line.words().count();
    width > 1
        && !line.text.contains(char::is_numeric)
        && below.all(|row| row.words().count() == 1 && row.entries().count() >= width)
}

/// Where `line` has a heading such as `word`, beside others. `ward, word` above `worm, work` is
/// four words, since they all have one length.
fn named_column(line: Line<'_>, next: Line<'_>) -> Option<(char, usize)> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.text.contains(delimiter));
    let delimiter = delimiter.or(line.text.contains("  ").then_some(' '))?;
    let cells = line.cells(delimiter);
    let at = cells.iter().position(|cell| is_column_name(cell.text))?;
    let is_mixed =
        line.words().chain(next.words()).any(|word| length(word) != length(cells[at].text));
    (is_mixed && next.cells(delimiter).len() >= cells.len()).then_some((delimiter, at))
}
