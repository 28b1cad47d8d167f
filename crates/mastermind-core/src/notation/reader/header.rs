//! The header of a file of rows: which column holds what.

use alloc::vec::Vec;

use super::columns::{delimiter_of, split};
use super::margin::is_label;
use crate::notation::feedback::{Order, is_noun, means_black, means_feedback, means_white};
use crate::notation::words::{fold, has_digit, is_blank, starts_with_digit, words};

pub(super) struct Header {
    /// `None` where spaces separate the cells.
    pub delimiter: Option<char>,
    pub width: usize,
    pub number: Option<usize>,
    /// One column, or one for each peg. Empty if no heading names the guess.
    pub guess: Vec<usize>,
    pub keys: Keys,
    /// `None` if no heading says which count comes first.
    pub order: Option<Order>,
    numbers_pegs: bool,
}

/// The columns of the feedback.
pub(super) enum Keys {
    Apart {
        black: usize,
        white: usize,
    },
    /// One column, or one for each key peg.
    Together(Vec<usize>),
}

impl Header {
    /// `line` as a header, if it names the feedback and counts nothing but pegs.
    pub fn parse(line: &str, pegs: usize) -> Option<Self> {
        let line = fold(line);
        let numbers_pegs = numbers_pegs(&line, pegs)?;
        let delimiter = delimiter_of(&line);
        let mut headings = Headings(split(&line, delimiter));
        if delimiter.is_none() {
            headings.join_words();
        }
        let keys = headings.keys()?;
        let guess = headings.guess(&keys);
        let order = match keys {
            Keys::Apart { black, white } if white < black => Some(Order::WhiteFirst),
            Keys::Apart { .. } => Some(Order::BlackFirst),
            Keys::Together(ref columns) => order_in(headings.0[columns[0]]),
        };
        let number = headings.all(is_counter).into_iter().find(|column| !guess.contains(column));
        let header =
            Self { delimiter, width: headings.0.len(), number, guess, keys, order, numbers_pegs };
        (!header.is_prose(&headings)).then_some(header)
    }

    /// Whether the headings count the pegs, as in `1,2,3,4,black,white`.
    pub fn numbers_pegs(&self) -> bool {
        self.numbers_pegs
    }

    /// The first and the last column of the feedback.
    pub fn key_span(&self) -> (usize, usize) {
        match self.keys {
            Keys::Apart { black, white } => (black.min(white), black.max(white)),
            Keys::Together(ref columns) => (columns[0], columns[columns.len() - 1]),
        }
    }

    /// "White vs Black" and "my guess got a good score" name the columns only by chance.
    fn is_prose(&self, headings: &Headings<'_>) -> bool {
        let (first, last) = self.key_span();
        let is_plain =
            |heading: &&str| words(heading).all(|word| has_digit(word) || is_heading_word(word));
        if self.guess.is_empty() {
            self.order.is_none() || !headings.0[first..=last].iter().all(is_plain)
        } else {
            let strangers = headings.0[..last].iter().filter(|heading| !is_plain(heading));
            self.delimiter.is_none() && strangers.count() > 1
        }
    }
}

/// Whether `line` has the numbers 1 to `pegs`, or `None` if it has others, as a turn would.
fn numbers_pegs(line: &str, pegs: usize) -> Option<bool> {
    let mut count = 0;
    for word in words(line).filter(|word| starts_with_digit(word)) {
        word.parse().ok().filter(|&number: &usize| number == count % pegs + 1)?;
        count += 1;
    }
    // With 2 pegs, "rx: 1 black, 2 white" has those numbers too.
    (count % pegs == 0).then_some(count > 2)
}

type Test = fn(&str) -> bool;

struct Headings<'a>(Vec<&'a str>);

impl Headings<'_> {
    /// Where spaces separate, "black pegs" and "peg 1" are one column each.
    fn join_words(&mut self) {
        self.0.dedup_by(|word, before| is_noun(word) && key_in(before).is_some());
        self.0.retain(|word| !matches!(*word, "peg" | "pos" | "position"));
    }

    /// The first column that passes the earliest test that any passes.
    fn find(&self, tests: &[Test]) -> Option<usize> {
        tests.iter().find_map(|test| self.0.iter().position(|heading| test(heading)))
    }

    fn all(&self, test: impl Fn(&str) -> bool) -> Vec<usize> {
        (0..self.0.len()).filter(|&column| test(self.0[column])).collect()
    }

    fn keys(&self) -> Option<Keys> {
        let pairs: [(Test, Test); 4] = [
            (|h| is_only(h, means_black), |h| is_only(h, means_white)),
            (|h| key_in(h) == Some(Key::Black), |h| key_in(h) == Some(Key::White)),
            (|h| is_only(h, |word| word == "a"), |h| is_only(h, |word| word == "b")),
            (|h| is_only(h, |word| word == "b"), |h| is_only(h, |word| word == "c")),
        ];
        let apart = pairs.iter().find_map(|&(black, white)| {
            Some(Keys::Apart { black: self.find(&[black])?, white: self.find(&[white])? })
        });
        apart.or_else(|| {
            let is_feedback: Test = |heading| stems(heading).any(means_feedback);
            let first = self.find(&[|heading| order_in(heading).is_some(), is_feedback])?;
            let name = self.0[first];
            let is_sibling = |heading: &str| has_digit(heading) && stems(heading).eq(stems(name));
            Some(Keys::Together(if has_digit(name) {
                self.all(is_sibling)
            } else {
                [first].into()
            }))
        })
    }

    /// The clearest name wins: beside "Guess", a "Row" counts turns and a "Code" is the secret.
    fn guess(&self, keys: &Keys) -> Vec<usize> {
        let pegs = self.all(is_peg);
        if pegs.len() > 1 {
            return pegs;
        }
        let column = self.find(&[
            |heading| names_guess(heading) && is_only(heading, |word| word == "guess"),
            |heading| names_guess(heading) && stems(heading).any(|stem| stem.starts_with("guess")),
            names_guess,
        ]);
        let is_key =
            |column: &usize| matches!(keys, Keys::Together(columns) if columns.contains(column));
        column.filter(|column| !is_key(column)).into_iter().collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Black,
    White,
}

fn key_of(word: &str) -> Option<Key> {
    match word.strip_suffix("pegs").unwrap_or(word) {
        "b" | "blk" | "●" | "⚫" => Some(Key::Black),
        "w" | "wht" | "○" | "⚪" => Some(Key::White),
        word if means_black(word) => Some(Key::Black),
        word => means_white(word).then_some(Key::White),
    }
}

/// The one count that `heading` names, as "Blacks" and "Right colour, wrong place" do.
fn key_in(heading: &str) -> Option<Key> {
    let has = |wanted: &[&str]| words(heading).any(|word| wanted.contains(&word));
    match words(heading).find_map(key_of) {
        Some(key) => order_in(heading).is_none().then_some(key),
        None if has(&["wrong"]) => has(&PLACES).then_some(Key::White),
        // "Right colour" alone may or may not include the blacks.
        None if has(&["colour", "color"]) && !has(&PLACES) => None,
        None => has(&["right", "correct"]).then_some(Key::Black),
    }
}

const PLACES: [&str; 4] = ["place", "position", "pos", "spot"];

/// The order in which `text` names the two counts, if it names both.
fn order_in(text: &str) -> Option<Order> {
    let mut keys = words(text).filter_map(key_of);
    let first = keys.next()?;
    let order = if first == Key::White { Order::WhiteFirst } else { Order::BlackFirst };
    keys.any(|key| key != first).then_some(order)
}

/// Whether a line that is no header names white before black, or as the first thing after a guess.
pub(super) fn hints_at_white_first(line: &str) -> bool {
    let line = fold(line);
    let has_context =
        order_in(&line).is_some() || words(&line).any(|word| word == "first" || means_guess(word));
    has_context && words(&line).find_map(key_of) == Some(Key::White)
}

/// A line that is laid out like a header, in words that do not say which count is which.
pub(super) struct StrangeHeader {
    delimiter: Option<char>,
    width: usize,
    names_guess: bool,
}

impl StrangeHeader {
    pub fn parse(line: &str) -> Option<Self> {
        let line = fold(line);
        let delimiter = delimiter_of(&line);
        let width = width(&line, delimiter);
        let names_guess = words(&line).any(|word| word == "guess");
        let has_columns = delimiter.is_some() || names_guess && line.trim().contains("  ");
        (has_columns && width >= 3 && !words(&line).any(starts_with_digit)).then_some(Self {
            delimiter,
            width,
            names_guess,
        })
    }

    /// Whether `line` is laid out to match. If it is not, this was only a title with commas.
    pub fn heads(&self, line: &str) -> bool {
        let found = width(line, self.delimiter);
        found == self.width || self.names_guess && found >= 3
    }
}

fn width(line: &str, delimiter: Option<char>) -> usize {
    split(line, delimiter).into_iter().filter(|cell| !is_blank(cell)).count()
}

/// The words of a heading, without their numbers.
fn stems(heading: &str) -> impl Iterator<Item = &str> {
    let stems = words(heading).map(|word| word.trim_end_matches(|c: char| c.is_ascii_digit()));
    stems.filter(|stem| !stem.is_empty())
}

fn is_only(heading: &str, test: Test) -> bool {
    words(heading).map(test).eq([true])
}

/// "Peg 1", "P1" or "1".
fn is_peg(heading: &str) -> bool {
    let is_peg_word = |stem| {
        matches!(stem, "p" | "c" | "g" | "peg" | "slot")
            || PLACES.contains(&stem)
            || means_guess(stem)
    };
    has_digit(heading) && stems(heading).all(is_peg_word)
}

fn means_guess(word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    word.starts_with("guess")
        || matches!(singular, "row" | "code" | "colour" | "color" | "combination")
}

fn names_guess(heading: &str) -> bool {
    let is_count = heading.trim_end_matches('"').ends_with('#')
        || words(heading).any(|word| matches!(word, "no" | "number" | "left" | "remaining"));
    !is_count && key_in(heading).is_none() && words(heading).any(means_guess)
}

/// "#", "Turn" or "Guess no."
fn is_counter(heading: &str) -> bool {
    let is_counting = |word| is_label(word) || matches!(word, "no" | "number");
    !heading.is_empty() && words(heading).all(is_counting)
}

pub(super) fn is_heading_word(word: &str) -> bool {
    matches!(word, "date" | "time" | "note" | "notes")
        || key_of(word).is_some()
        || [is_label, is_noun, means_guess, means_feedback].iter().any(|test| test(word))
}
