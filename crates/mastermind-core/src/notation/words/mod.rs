//! A list of words, one of which is the secret.

mod errors;
mod line;
mod screen;
mod titles;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use self::errors::MAX_WORDS;
pub use self::errors::ParseWordsError;
use self::line::{Line, length};
use self::titles::Top;
use super::palette::Palette;
use super::reader::{NOT_TEXT, decoded};
use super::text::{excerpt, fold};
use super::unicode::{normalised, without_accents};
use crate::game::{Code, MAX_COLOURS, MAX_PEGS, Rng};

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
    /// A list of `codes`. There is none unless it has words, all of one length.
    pub(crate) fn of_codes(palette: Palette, mut codes: Vec<Code>) -> Option<Self> {
        let pegs = codes.first()?.pegs();
        codes.sort_unstable();
        codes.dedup();
        let are_alike = codes.iter().all(|code| code.pegs() == pegs);
        are_alike.then(|| Self { palette, codes, passed_over: Vec::new() })
    }

    /// Reads words of one length, one or several to a line, in any case. A word is a run of letters
    /// or digits. Comments, titles, numbers beside words, and entries with an apostrophe or a
    /// hyphen are left out. The terminal of a video game gives the words among its punctuation.
    ///
    /// # Errors
    /// If the words have several lengths or cannot be codes, or a line may or may not be words.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, ParseWordsError> {
        Self::read(file.as_ref(), None)
    }

    /// Reads a dictionary as [`parse`](Words::parse) reads a list, and keeps the words of `pegs`
    /// letters.
    ///
    /// # Errors
    /// If there are none, if they cannot be codes, or if a line may or may not be words.
    pub fn parse_of_length(file: impl AsRef<[u8]>, pegs: usize) -> Result<Self, ParseWordsError> {
        Self::read(file.as_ref(), Some(pegs))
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
        Rng::seeded(seed).pick(&self.codes)
    }

    /// The lines that were taken for titles or headings, counted from 1.
    pub fn passed_over(&self) -> &[usize] {
        &self.passed_over
    }

    fn read(file: &[u8], pegs: Option<usize>) -> Result<Self, ParseWordsError> {
        let text = normalised(&decoded(file), "");
        let ending = if text.contains('\n') { '\n' } else { '\r' };
        let all = text
            .split(ending)
            .zip(1..)
            .map(|(text, number)| Line { number, text: text.trim_matches([' ', '\r']) });
        let all = all.filter(|line| !line.text.is_empty());
        let lines = all.clone().map(Line::uncommented);
        if let Some(line) = lines.clone().find(|line| line.text.contains(NOT_TEXT)) {
            return Err(ParseWordsError::NotUtf8 { line: line.number });
        }
        let has_junk = |line: Line<'_>| line.text.contains(|c: char| c.is_ascii_punctuation());
        if all.clone().any(|line| screen::is_memory(line) && has_junk(line)) {
            let found = screen::words(all);
            let words = Self::of_found(found.iter().map(|(line, word)| (*line, &**word)), pegs)?;
            let others =
                lines.filter(|&line| !screen::is_memory(line) && line.words().next().is_some());
            let is_list = |line: &Line<'_>| line.words().all(|word| length(word) == words.pegs());
            if let Some(line) =
                others.clone().filter(|line| !line.text.starts_with('>')).find(is_list)
            {
                return Err(ParseWordsError::UnclearLine { line: line.number });
            }
            return Ok(Self { passed_over: others.map(|line| line.number).collect(), ..words });
        }
        let Top { titles, column } = Top::of(lines.clone(), pegs)?;
        let found = lines.filter(|line| !titles.contains(&line.number)).flat_map(|line| {
            let cell = column.and_then(|(delimiter, at)| line.cells(delimiter).get(at).copied());
            cell.unwrap_or(line).words().map(move |word| (line.number, word))
        });
        Ok(Self { passed_over: titles.clone(), ..Self::of_found(found, pegs)? })
    }

    /// The list of those words `found` that have the right length. Each comes with its line.
    fn of_found<'t>(
        found: impl Iterator<Item = (usize, &'t str)>,
        pegs: Option<usize>,
    ) -> Result<Self, ParseWordsError> {
        let mut words = Vec::new();
        let mut counts = BTreeMap::new();
        for (line, word) in found.filter(|(_, word)| pegs.is_none_or(|pegs| pegs == length(word))) {
            *counts.entry(length(word)).or_default() += 1;
            words.extend((counts.len() == 1).then_some((line, word)));
            if words.len() > MAX_WORDS {
                return Err(ParseWordsError::TooMany);
            }
        }
        if counts.len() > 1 {
            return Err(ParseWordsError::MixedLengths { counts: counts.into_iter().collect() });
        }
        let with_accents = letters(&words, fold);
        let has_lost_accents = with_accents.is_err();
        let spelling =
            if has_lost_accents { |word: &str| without_accents(&fold(word)) } else { fold };
        let letters = Vec::from_iter(with_accents.or_else(|_| letters(&words, spelling))?);
        let codes = words.iter().flat_map(|(_, word)| {
            Code::from_indices(
                spelling(word).chars().flat_map(|letter| letters.binary_search(&letter)),
            )
        });
        let palette = Palette::from_symbols(letters.iter().copied().map(capital));
        let words = palette.ok().and_then(|palette| {
            Self::of_codes(palette.for_words(has_lost_accents), codes.collect())
        });
        words.ok_or(ParseWordsError::Empty { pegs })
    }
}

/// The letters of `words` in this `spelling`, if a game can have them.
fn letters(
    words: &[(usize, &str)],
    spelling: fn(&str) -> String,
) -> Result<BTreeSet<char>, ParseWordsError> {
    let has_dotted_i = words.iter().any(|(_, word)| word.contains('i'));
    let mut letters = BTreeSet::new();
    for &(line, word) in words {
        let spelt = spelling(word);
        let mut new = spelt.chars().filter(|&letter| letters.insert(letter));
        let are_symbols = new.all(|letter| Palette::from_symbols([capital(letter)]).is_ok());
        let is_whole = length(&spelt) == length(word) && !(has_dotted_i && word.contains('ı'));
        if !are_symbols || !is_whole || letters.len() > MAX_COLOURS || length(word) > MAX_PEGS {
            return Err(ParseWordsError::Unplayable { line, word: excerpt(word) });
        }
    }
    Ok(letters)
}

/// `letter` in upper case, if that is one letter that reads back as it.
fn capital(letter: char) -> String {
    let lower = String::from(letter);
    let upper = String::from_iter(letter.to_uppercase());
    if fold(&upper) == lower { upper } else { lower }
}
