//! The reader for feedback.

use alloc::vec::Vec;

use super::ParseFeedbackError as Error;
use super::errors::excerpt;
use super::words::{fold, is_number, next_word, words};
use crate::game::{Feedback, MAX_PEGS, Rules};

const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// More tokens than any feedback has, which bounds the memory that a long line takes.
const MAX_TOKENS: usize = 4 * MAX_PEGS;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Black,
    White,
    /// Black, and it turns `B` white.
    A,
    B,
    /// Cows. It is a label, but never a key peg, since `C` is often a colour.
    C,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Count(usize),
    /// Two digits run together, which may be two counts.
    Digits(usize, usize),
    /// What a count is of, or one key peg.
    Key(Key),
    Win,
}

impl Token {
    fn count(self) -> Option<usize> {
        match self {
            Self::Count(count) => Some(count),
            Self::Digits(tens, units) => Some(10 * tens + units),
            Self::Key(_) | Self::Win => None,
        }
    }
}

impl Feedback {
    /// Reads feedback as people write it: `2 1`, `21`, `2b1w`, `1 white, 2 black`,
    /// `2 exact 1 near`, `BBW`, `●●○`, `2A1B`, `2 bulls 1 cow` or `none`. Of two bare numbers,
    /// black comes first.
    ///
    /// ```
    /// use mastermind_core::{Feedback, Rules};
    ///
    /// let rules = Rules::default();
    /// assert_eq!(Feedback::parse(rules, "1 white, 2 black")?, Feedback::new(2, 1)?);
    /// assert!(Feedback::parse(rules, "3 1").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is unclear, or the feedback cannot happen under `rules`.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, Error> {
        read(rules, text, Order::BlackFirst)
    }
}

/// What two bare numbers mean. Only a header can put white first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    BlackFirst,
    WhiteFirst,
    /// Something that is not a header suggests that white is first.
    Unclear,
    /// The columns have headings that name neither count, or only one.
    Unknown,
}

pub(super) fn read(rules: Rules, text: &str, order: Order) -> Result<Feedback, Error> {
    if let Some(feedback) = read_board_line(rules, text, order) {
        return Ok(feedback);
    }
    let bare = |first, second| match order {
        Order::WhiteFirst => Ok((second, first)),
        Order::Unclear if first != second => Err(Error::UnclearOrder),
        Order::Unknown if (first, second) != (0, 0) => Err(Error::UnclearOrder),
        _ => Ok((first, second)),
    };
    let (black, white) = match tokens(text)?[..] {
        [Token::Win] => (rules.pegs(), 0),
        [Token::Count(0)] => (0, 0),
        // With 12 pegs, "12" may be one count.
        [Token::Digits(a, b)] if a == 0 || 10 * a + b > rules.pegs() => bare(a, b)?,
        [a, b] if let (Some(a), Some(b)) = (a.count(), b.count()) => bare(a, b)?,
        ref tokens => match key_pegs(tokens) {
            Some(counts) => counts,
            None => labelled(tokens)?,
        },
    };
    Ok(rules.feedback(black, Some(white))?)
}

/// Key pegs with counts after them that agree, as a board shows them: `●○·· 1 black, 1 white`.
fn read_board_line(rules: Rules, text: &str, order: Order) -> Option<Feedback> {
    let is_keys = |word: &str| word.chars().all(|c| matches!(c, '●' | '○'));
    let (keys, counts) = next_word(text)?;
    if !is_keys(keys) || !next_word(counts).is_some_and(|(word, _)| is_number(word)) {
        return None;
    }
    let counted = read(rules, counts, order).ok()?;
    (key_pegs(&tokens(keys).ok()?)? == (counted.black(), counted.white())).then_some(counted)
}

/// Whether `text` says that there are no key pegs.
pub(super) fn is_nothing(text: &str) -> bool {
    tokens(text).is_ok_and(|tokens| tokens == [Token::Count(0)])
}

/// Reads one count, from a column that says what it is of.
pub(super) fn read_count(text: &str) -> Result<usize, Error> {
    match tokens(text)?[..] {
        [token] => token.count().ok_or(Error::NotTwoCounts),
        // Spreadsheets may write 2 as 2.0.
        [count, zero] if zero.count() == Some(0) && text.contains(['.', ',']) => {
            count.count().ok_or(Error::NotTwoCounts)
        }
        _ => Err(Error::NotTwoCounts),
    }
}

/// Whether `text` is written like feedback, even if that cannot happen.
pub(super) fn has_form(rules: Rules, text: &str) -> bool {
    let reading = read(rules, text, Order::BlackFirst);
    !matches!(reading, Err(Error::Unknown(_) | Error::NotTwoCounts))
}

/// How many counts and labels `text` has, if it has nothing else.
pub(super) fn counts_and_labels(text: &str) -> Option<(usize, usize)> {
    let tokens = tokens(text).ok()?;
    let counts = tokens.iter().filter_map(|token| token.count()).count();
    let labels = tokens.iter().filter(|token| matches!(token, Token::Key(_))).count();
    Some((counts, labels))
}

/// Counts a list such as `BBW`.
fn key_pegs(tokens: &[Token]) -> Option<(usize, usize)> {
    tokens.first()?;
    tokens.iter().try_fold((0, 0), |(black, white), token| match token {
        Token::Key(Key::Black | Key::B) => Some((black + 1, white)),
        Token::Key(Key::White) => Some((black, white + 1)),
        _ => None,
    })
}

/// Reads one or two counts, each with its label before or after it.
fn labelled(tokens: &[Token]) -> Result<(usize, usize), Error> {
    let pair = |pair: &[Token]| match *pair {
        [Token::Key(key), count] | [count, Token::Key(key)] => Some((key, count.count()?)),
        _ => None,
    };
    let pairs: Option<Vec<_>> = tokens.chunks(2).map(pair).collect();
    let counts = |(first, black), (second, white)| match (first, second) {
        (Key::Black | Key::B, Key::White | Key::C) | (Key::A, Key::B) => Some((black, white)),
        _ => None,
    };
    match pairs.ok_or(Error::NotTwoCounts)?[..] {
        [(Key::Black | Key::A, black)] => Ok((black, 0)),
        [(Key::White | Key::C, white)] | [(Key::B, white @ 0)] => Ok((0, white)),
        [(Key::B, _)] => Err(Error::AmbiguousB),
        [one, other] => counts(one, other).or(counts(other, one)).ok_or(Error::NotTwoCounts),
        _ => Err(Error::NotTwoCounts),
    }
}

fn tokens(text: &str) -> Result<Vec<Token>, Error> {
    let mut tokens = Vec::new();
    for word in words(text) {
        let folded = fold(word);
        let mut rest = folded.as_str();
        while let Some(first) = rest.chars().next() {
            let end = rest.find(|c: char| c.is_ascii_digit() != first.is_ascii_digit());
            let (run, after) = rest.split_at(end.unwrap_or(rest.len()));
            push_run(&mut tokens, run).ok_or_else(|| Error::Unknown(excerpt(word)))?;
            if tokens.len() > MAX_TOKENS {
                return Err(Error::NotTwoCounts);
            }
            rest = after;
        }
    }
    Ok(tokens)
}

/// Adds the tokens for a run of digits, or of anything else.
fn push_run(tokens: &mut Vec<Token>, run: &str) -> Option<()> {
    if is_number(run) {
        let number = run.parse().ok()?;
        let is_pair = run.len() == 2;
        tokens.push(if is_pair {
            Token::Digits(number / 10, number % 10)
        } else {
            Token::Count(number)
        });
    } else if let Some(token) = word_token(run) {
        tokens.push(token);
    } else if is_noun(run) {
        // Only a label says which count this is: "1 miss, 2 matches" is not 1 black and 2 white.
        tokens.last().filter(|last| matches!(last, Token::Key(_) | Token::Count(0)))?;
    } else if !is_filler(run) {
        for c in run.chars().take(MAX_TOKENS + 1) {
            tokens.push(Token::Key(match c {
                'b' => Key::B,
                '●' | '⚫' | '⬛' => Key::Black,
                'w' | '○' | '⚪' | '⬜' => Key::White,
                _ => return None,
            }));
        }
    }
    Some(())
}

fn word_token(word: &str) -> Option<Token> {
    Some(match word {
        "a" => Token::Key(Key::A),
        "c" => Token::Key(Key::C),
        "no" | "none" | "nothing" | "nil" => Token::Count(0),
        "win" | "won" | "solved" => Token::Win,
        _ if means_black(word) => Token::Key(Key::Black),
        _ if means_white(word) => Token::Key(Key::White),
        _ => Token::Count(NUMBER_WORDS.iter().position(|&name| name == word)?),
    })
}

pub(super) fn means_black(word: &str) -> bool {
    matches!(word.strip_suffix('s').unwrap_or(word), "black" | "exact" | "bull" | "hit")
}

pub(super) fn means_white(word: &str) -> bool {
    matches!(
        word.strip_suffix('s').unwrap_or(word),
        "white" | "near" | "cow" | "blow" | "misplaced" | "partial" | "close"
    )
}

/// Words that introduce feedback, or head its column.
pub(super) fn means_feedback(word: &str) -> bool {
    matches!(
        word,
        "feedback" | "score" | "result" | "response" | "reply" | "answer" | "key" | "keys"
    )
}

/// The second word of "black pegs" or "near misses".
pub(super) fn is_noun(word: &str) -> bool {
    matches!(word, "peg" | "pegs" | "match" | "matches" | "miss" | "misses")
}

fn is_filler(word: &str) -> bool {
    means_feedback(word) || matches!(word, "and" | "got" | "gave" | "scored")
}
