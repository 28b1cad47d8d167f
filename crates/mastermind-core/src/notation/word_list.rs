//! A list of words, one of which is the secret.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::errors::ParseWordsError;
use super::palette::Palette;
use super::reader::source::{DELIMITERS, SourceLine, lines};
use super::row::Alphabet;
use super::text::{LOST, excerpt, fold, has_digit, is_listed, is_number, words};
use crate::game::{Code, Dice, MAX_COLOURS, MAX_PEGS};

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
#[derive(Clone, Debug)]
pub struct Words {
    palette: Palette,
    /// Never empty.
    codes: Vec<Code>,
    passed_over: Vec<usize>,
}

/// Lists are equal if they have the same words, whatever their files had around them.
impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.palette == other.palette && self.codes == other.codes
    }
}

impl Eq for Words {}

impl Words {
    /// A stored list. There is none unless it has words, all of one length.
    #[cfg(feature = "serde")]
    pub(crate) fn of_codes(palette: Palette, mut codes: Vec<Code>) -> Option<Self> {
        let pegs = codes.first()?.pegs();
        codes.sort_unstable();
        codes.dedup();
        let are_alike = codes.iter().all(|code| code.pegs() == pegs);
        are_alike.then(|| Self { palette: palette.for_words(), codes, passed_over: Vec::new() })
    }

    /// Reads words, one or several to a line, in UTF-8 or UTF-16. Case never matters. Numbers
    /// beside words, dates and comments are left out, and so are titles above the first word.
    /// Under a heading such as `word`, the other columns are left out too. A screen of memory
    /// addresses, as in the terminals of video games, gives the words among its punctuation.
    ///
    /// # Errors
    /// With its line number, if a word is not as long as most are, or cannot be a code.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, ParseWordsError> {
        let source = lines(file.as_ref(), "");
        let (mut lines, mut passed_over) =
            dumped_words(&source).unwrap_or_else(|| listed_words(&source));
        let needed = usual_length(&lines).ok_or(ParseWordsError::Empty)?;
        let is_title = |(_, words): &&WordLine| {
            words.len() > 1
                && 2 * words.iter().filter(|w| length(w) == needed).count() <= words.len()
        };
        let titles = lines[..lines.len() - 1].iter().take_while(is_title).count();
        passed_over.extend(lines.drain(..titles).map(|(line, _)| line));
        passed_over.sort_unstable();

        let all = || lines.iter().flat_map(|(line, words)| words.iter().map(|word| (*line, word)));
        let has_dotted = all().any(|(_, word)| word.contains('i'));
        let is_damaged = |it: &&SourceLine| {
            it.is_damaged && !passed_over.contains(&it.number) && is_in_word(uncommented(&it.text))
        };
        if let Some(damaged) = source.iter().find(is_damaged) {
            return Err(ParseWordsError::NotUtf8 { line: damaged.number });
        }
        let mut letters = BTreeSet::new();
        for (line, word) in all() {
            if has_dotted && word.contains('ı') {
                return Err(ParseWordsError::Confusable { line, word: excerpt(word) });
            }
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
        let alphabet = Alphabet { palette: &palette, blanks: false };
        let rows = all().flat_map(|(_, word)| alphabet.guess(word));
        let codes: BTreeSet<_> = rows.flat_map(Code::try_from).collect();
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

    /// The word that is fixed by `seed`, in every release and on every platform. It is picked from
    /// the [`codes`](Words::codes) as [`Game::seeded`](crate::Game::seeded) picks its first colour.
    pub fn seeded(&self, seed: u64) -> Code {
        Dice::seeded(seed).pick(&self.codes)
    }

    /// The lines that were taken for titles or headings, counted from 1.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }
}

/// The number of a line, and its words.
type WordLine = (usize, Vec<String>);

/// The lines that have words, and the numbers of those that only introduce the list.
fn listed_words(source: &[SourceLine]) -> (Vec<WordLine>, Vec<usize>) {
    let (mut lines, mut passed_over, mut column) = (Vec::new(), Vec::new(), None);
    let has_one_number = source.iter().filter(|it| has_digit(uncommented(&it.text))).count() == 1;
    for SourceLine { number, text, .. } in source {
        let cells = |delimiter: char| {
            text.trim_start_matches(['|', '│'])
                .split(delimiter)
                .map(|cell| cell.trim_matches([' ', '"']))
        };
        let delimiter = DELIMITERS.into_iter().find(|&it| text.contains(it)).unwrap_or(' ');
        if lines.iter().all(|(_, words): &WordLine| words.len() > 1) && lines.len() < MAX_TITLES {
            let is_list = cells(delimiter).count() > 2
                && cells(delimiter).all(|cell| {
                    length(cell) == length(cells(delimiter).next().unwrap_or_default())
                });
            let heading = cells(delimiter)
                .filter(|cell| delimiter != ' ' || !cell.is_empty())
                .position(|cell| is_listed(cell, "word password candidate"))
                .filter(|_| !is_list);
            // As in "Level (1-3)? 2".
            let is_question =
                has_one_number && has_digit(text) && uncommented(text).contains(['?', ':', '=']);
            if heading.is_some() || is_question || text.trim_end().ends_with(':') {
                column = heading
                    .filter(|_| delimiter != ' ' || text.trim().contains("  "))
                    .map(|at| (delimiter, at));
                passed_over.push(*number);
                continue;
            }
        }
        let cell = column.and_then(|(delimiter, at)| {
            cells(delimiter).filter(|cell| delimiter != ' ' || !cell.is_empty()).nth(at)
        });
        let mut found = Vec::from_iter(words(uncommented(cell.unwrap_or(text))));
        // A number is a word only among other numbers, and not if it is marked as an index.
        let is_ordinal = |word: &str| {
            ["st", "nd", "rd", "th"].iter().any(|end| word.strip_suffix(end).is_some_and(is_number))
        };
        let are_numbers = found.iter().all(|word| is_number(word.text));
        let is_date = are_numbers
            && found.len() > 1
            && found[1..].iter().all(|word| matches!(word.gap, "-" | "/" | "." | ":"));
        found.retain(|word| {
            let is_index = word.gap.ends_with('#')
                || word.text.len() < 4 && word.rest.starts_with(['.', ')', ':']);
            !is_ordinal(word.text)
                && !is_date
                && (!is_number(word.text) || are_numbers && !is_index)
        });
        lines.extend(
            (!found.is_empty())
                .then(|| (*number, found.iter().map(|word| word.text.into()).collect())),
        );
    }
    (lines, passed_over)
}

/// The words of a screen such as `0xF4F0 #$%TERMS/];`, if the file is one. A word runs on from the
/// end of one address to the start of the next.
fn dumped_words(source: &[SourceLine]) -> Option<(Vec<WordLine>, Vec<usize>)> {
    let (mut memory, mut passed_over) = (Vec::new(), Vec::new());
    for SourceLine { number, text, .. } in source {
        let (fields, before) = (Vec::from_iter(text.split_whitespace()), memory.len());
        let address = |field: &str| usize::from_str_radix(fold(field).strip_prefix("0x")?, 16).ok();
        memory
            .extend(fields.windows(2).filter_map(|two| Some((address(two[0])?, *number, two[1]))));
        passed_over
            .extend((memory.len() == before && words(text).next().is_some()).then_some(*number));
    }
    memory.sort_unstable();
    let (mut found, mut open_until) = (Vec::<WordLine>::new(), None);
    for &(address, line, text) in &memory {
        for (at, word) in
            text.split(|c: char| !c.is_alphabetic()).enumerate().filter(|it| !it.1.is_empty())
        {
            match found.last_mut().filter(|_| at == 0 && open_until >= Some(address)) {
                Some((_, words)) => words[0].push_str(word),
                None => found.push((line, [word.into()].into())),
            }
        }
        open_until =
            text.ends_with(char::is_alphabetic).then(|| address.saturating_add(text.len().max(16)));
    }
    (!memory.is_empty()).then_some((found, passed_over))
}

/// `#` and `//` start a comment, but not in `#1`.
fn uncommented(line: &str) -> &str {
    let is_comment = |&at: &usize| {
        line[at..].starts_with("//")
            || line[at..].starts_with('#')
                && !(line[..at].trim().is_empty()
                    && line[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
    };
    &line[..line.match_indices(['#', '/']).map(|(at, _)| at).find(is_comment).unwrap_or(line.len())]
}

/// Whether a lost character stands where a letter could, unlike the quotes around a word.
fn is_in_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic() && c != LOST).any(|word| {
        word.contains(LOST)
            && word.contains(char::is_alphabetic)
            && !(word.starts_with(LOST) && word.ends_with(LOST) && word.matches(LOST).count() == 2)
    })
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
