//! A list of words, one of which is the secret.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::errors::ParseWordsError;
use super::palette::Palette;
use super::reader::records::{Layout, decode, records};
use super::reader::trimming::{Dates, Numbered, without_comment, without_dates};
use super::text::{excerpt, fold, is_listed, is_number, words};
use crate::game::{Code, MAX_COLOURS, MAX_PEGS};

/// How many lines of text may stand above a heading.
const MAX_TITLES: usize = 4;

/// Words of one length, as codes. The words set the number of pegs, and their letters are the
/// colours.
///
/// ```
/// use mastermind_core::Words;
///
/// let words = Words::parse("Terminal passwords:\n1. spies\n2. JOINS, tires")?;
/// assert_eq!((words.pegs(), words.codes().count()), (5, 3));
/// assert_eq!(words.palette().to_string(), "E I J N O P R S T");
/// assert_eq!(words.passed_over(), [1]);
/// # Ok::<(), mastermind_core::ParseWordsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    palette: Palette,
    /// Never empty.
    codes: Vec<Code>,
    passed_over: Vec<usize>,
}

impl Words {
    /// Reads words, one or several to a line, in UTF-8 or UTF-16. Case never matters. Numbers
    /// beside words, dates and comments are left out, and so are titles above the first word.
    /// Under a heading such as `word`, the other columns are left out too.
    ///
    /// # Errors
    /// With its line number, if a word is not as long as most are, or cannot be a code.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, ParseWordsError> {
        let (mut lines, mut passed_over) = listed_words(&decode(file.as_ref()));
        let needed = usual_length(&lines).ok_or(ParseWordsError::Empty)?;
        let is_title = |(_, words): &&WordLine| {
            words.len() > 1
                && 2 * words.iter().filter(|w| length(w) == needed).count() <= words.len()
        };
        let titles = lines[..lines.len() - 1].iter().take_while(is_title).count();
        passed_over.extend(lines.drain(..titles).map(|(line, _)| line));
        passed_over.sort_unstable();

        let all = || lines.iter().flat_map(|(line, words)| words.iter().map(|word| (*line, word)));
        let mut letters = BTreeSet::new();
        for (line, word) in all() {
            let found = length(word);
            if found != needed {
                return Err(ParseWordsError::MixedLengths {
                    line,
                    word: excerpt(word),
                    found,
                    needed,
                });
            }
            let folded = fold(word);
            let mut new = folded.chars().filter(|&letter| letters.insert(letter));
            let are_symbols = new.all(|letter| Palette::from_symbols([capital(letter)]).is_ok());
            if !are_symbols || letters.len() > MAX_COLOURS || found > MAX_PEGS {
                return Err(ParseWordsError::Unplayable { line, word: excerpt(word) });
            }
        }
        let palette = Palette::of_words(letters.into_iter().map(capital));
        let codes: BTreeSet<_> = all().flat_map(|(_, word)| palette.parse_code(word)).collect();
        Ok(Self { palette, codes: codes.into_iter().collect(), passed_over })
    }

    /// The letters in each word.
    pub fn pegs(&self) -> usize {
        self.codes[0].pegs()
    }

    /// The letters that occur in the words, in capitals and in order.
    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Each word once, lowest first.
    pub fn codes(&self) -> impl ExactSizeIterator<Item = Code> + Clone {
        self.codes.iter().copied()
    }

    /// The lines that were taken for titles or headings, counted from 1.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }
}

/// The number of a line, and its words.
type WordLine = (usize, Vec<String>);

/// The lines that have words, and the numbers of those that only introduce the list.
fn listed_words(text: &str) -> (Vec<WordLine>, Vec<usize>) {
    let (mut lines, mut passed_over, mut column) = (Vec::new(), Vec::new(), None);
    for (line, record) in records(text) {
        if lines.iter().all(|(_, words): &WordLine| words.len() > 1) && lines.len() < MAX_TITLES {
            let layout = Layout::of(record);
            let heading = layout
                .cells(record)
                .iter()
                .position(|cell| is_listed(cell, "word password candidate"));
            if heading.is_some() || record.trim_end().ends_with(':') {
                column = heading.filter(|_| layout != Layout::Spaced).map(|at| (layout, at));
                passed_over.push(line);
                continue;
            }
        }
        let cell = column.and_then(|(layout, at)| layout.cells(record).get(at).copied());
        let text = without_dates(without_comment(cell.unwrap_or(record)), Dates::Short);
        let numbered = Numbered::parse(&text).filter(|numbered| numbered.is_marked);
        let found = words(numbered.map_or(&text, |numbered| numbered.rest)).map(|word| word.text);
        let are_numbers = found.clone().all(is_number);
        let found: Vec<_> =
            found.filter(|word| are_numbers || !is_number(word)).map(String::from).collect();
        lines.extend((!found.is_empty()).then_some((line, found)));
    }
    (lines, passed_over)
}

/// The length of most words. Each line has one vote, so that a long title cannot outvote the list.
fn usual_length(lines: &[WordLine]) -> Option<usize> {
    let mut votes = BTreeMap::new();
    for (line, words) in lines {
        let is_even = words.iter().all(|word| length(word) == length(&words[0]));
        let (even, all, _) = votes.entry(length(&words[0])).or_insert((0, 0, usize::MAX - line));
        (*even, *all) = (*even + usize::from(is_even), *all + 1);
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(length, _)| length)
}

fn length(word: &str) -> usize {
    fold(word).chars().count()
}

/// `letter` in upper case, if that is one letter that reads back as it.
fn capital(letter: char) -> String {
    let (lower, upper) = (String::from(letter), String::from_iter(letter.to_uppercase()));
    if fold(&upper) == lower { upper } else { lower }
}
