//! The words that a prompt takes besides rows.

use crate::problem::{Kind, Problem};
use crate::setup::Setup;

/// The order is that of the JSON `help` event, in which new words come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Word {
    Undo,
    Fix,
    Hint,
    Resign,
    Help,
    Quit,
    Clue,
    Board,
    Codes,
    Save,
}

/// The dialogues, each with its own words.
#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Play,
    Daily,
    Puzzle,
    Assist,
}

const SPELLINGS: [(&str, Word); 13] = [
    ("undo", Word::Undo),
    ("fix", Word::Fix),
    ("hint", Word::Hint),
    ("resign", Word::Resign),
    ("help", Word::Help),
    ("?", Word::Help),
    ("quit", Word::Quit),
    ("exit", Word::Quit),
    ("q", Word::Quit),
    ("clue", Word::Clue),
    ("board", Word::Board),
    ("codes", Word::Codes),
    ("save", Word::Save),
];

impl Word {
    /// What to type for it in this game.
    pub fn spelling(self, setup: &Setup) -> String {
        let name = SPELLINGS.iter().find(|&&(_, word)| word == self).map_or("", |&(name, _)| name);
        format!("{}{name}", if setup.guess(name).is_ok() { "/" } else { "" })
    }
}

impl Prompt {
    /// Its words, in the order in which people are told of them.
    pub fn words(self) -> &'static [Word] {
        use Word::*;
        match self {
            Self::Play => &[Clue, Hint, Board, Save, Resign, Help, Quit],
            Self::Daily => &[Clue, Hint, Board, Resign, Help, Quit],
            Self::Puzzle => &[Clue, Board, Resign, Help, Quit],
            Self::Assist => &[Undo, Fix, Clue, Codes, Board, Save, Help, Quit],
        }
    }

    /// The word that `line` starts with, and the rest of the line. A line that is also a legal row
    /// is a row, unless it starts with a slash.
    pub fn read<'l>(
        self,
        line: &'l str,
        setup: &Setup,
    ) -> Result<Option<(Word, &'l str)>, Problem> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (is_forced, line) = line.strip_prefix('/').map_or((false, line), |rest| (true, rest));
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let found = SPELLINGS.iter().find(|(name, _)| name.eq_ignore_ascii_case(first));
        let is_row = |word| {
            setup.guess(first).is_ok()
                || setup.palette.colour(first).is_some() && first.len() == 1
                || word == Word::Save && setup.reader().parse_entry(line).is_ok()
        };
        let word = found.map(|&(_, word)| word).filter(|&word| {
            (rest.is_empty() || matches!(word, Word::Fix | Word::Save))
                && (is_forced || !is_row(word))
        });
        let why = match (word, self) {
            (None, _) if !is_forced => return Ok(None),
            (Some(word), _) if self.words().contains(&word) => {
                return Ok(Some((word, rest.trim())));
            }
            // All of `assist` is a hint, so it gives its advice again.
            (Some(Word::Hint), Self::Assist) => return Ok(Some((Word::Hint, rest))),
            (Some(Word::Hint), Self::Puzzle) => return Ok(Some((Word::Clue, rest))),
            (Some(Word::Undo), Self::Play | Self::Daily) => {
                "a guess cannot be taken back once it has its feedback"
            }
            (Some(Word::Save), Self::Daily) => "the daily game saves itself",
            _ => "that is not a command here",
        };
        let names = Vec::from_iter(self.words().iter().map(|word| word.spelling(setup)));
        Err(Problem::new(
            Kind::UnknownCommand,
            format!("{why}; the commands are {}", names.join(", ")),
        ))
    }
}
