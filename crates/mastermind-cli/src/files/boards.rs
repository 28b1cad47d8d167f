//! The boards and the lists of words that commands start from.

use std::io;
use std::path::Path;

use mastermind_core::{
    Board, Game, Guess, Order, ParseBoardError, ParseTurnError, SavedGame, Words,
};

use super::read::{Limit, cannot, parse_json, read, read_stream};
use crate::args::{RulesArgs, WordsArgs};
use crate::problem::{Kind, Outcome, Problem, note, quoted};
use crate::setup::{KEYS_ADVICE, Setup, WordList, keys_advice};

/// A note names at most this many of the lines that were passed over.
const NAMED_LINES: usize = 8;

/// The turns so far, from a saved game or a file of rows.
pub struct BoardFile {
    pub setup: Setup,
    pub board: Board,
    /// A last guess that has no feedback yet.
    pub pending: Option<Guess>,
    /// The game, if the file is a saved one.
    pub game: Option<Game>,
}

impl BoardFile {
    /// What messages call standard input.
    pub const STDIN: &str = "stdin";

    pub fn empty(flags: &RulesArgs) -> Outcome<Self> {
        let setup = flags.resolve()?;
        Ok(Self { board: Board::new(setup.rules), setup, pending: None, game: None })
    }

    /// The board that `open` gives under the rules of a list of words.
    pub fn among(
        list: &WordsArgs,
        flags: &RulesArgs,
        open: impl FnOnce(&RulesArgs) -> Outcome<Self>,
    ) -> Outcome<Self> {
        let list = read_words(list)?;
        let file = open(&flags.for_words(list.as_ref())?)?;
        Ok(Self { setup: file.setup.with_list(list)?, ..file })
    }

    pub fn of_stdin(flags: &RulesArgs) -> Outcome<Self> {
        let path = Path::new(Self::STDIN);
        let bytes = read_stream(io::stdin(), Limit::GAME);
        Self::parse(&bytes.map_err(|error| cannot("read", path, &error))?, path, flags)
    }

    pub fn read(path: &Path, flags: &RulesArgs) -> Outcome<Self> {
        let bytes = read(path, Limit::GAME).map_err(|error| cannot("read", path, &error))?;
        Self::parse(&bytes, path, flags)
    }

    fn parse(bytes: &[u8], path: &Path, flags: &RulesArgs) -> Outcome<Self> {
        let setup = flags.resolve().map(without_turn_limit);
        // Another program may log its turns as JSON too.
        let is_log = !String::from_utf8_lossy(bytes).contains("\"format\"");
        let has_turns =
            |it: &Setup| it.reader().parse_sheet(bytes).is_ok_and(|it| !it.board().is_empty());
        if is_json(bytes) && !(is_log && setup.as_ref().is_ok_and(has_turns)) {
            let saved: SavedGame = parse_json(path, bytes, "saved game")?;
            let (setup, board) = (flags.of_saved(&saved, path)?, saved.game().board().clone());
            return Ok(Self { setup, board, pending: None, game: Some(saved.into_game()) });
        }
        let setup = setup?;
        let sheet = setup.reader().parse_sheet(bytes).map_err(|error| {
            let message = format!("{}{}", error.display(&setup.palette), advice(&error));
            Problem::new(Kind::BadFile, message).within(quoted(path))
        })?;
        let Setup { keys, .. } = &setup;
        let order = sheet.bare_order().map(|order| match order {
            Order::WhiteFirst => {
                format!("bare counts were taken as {}, then {}", keys.white(), keys.black())
            }
            _ => format!("bare counts were taken as {}, then {}", keys.black(), keys.white()),
        });
        let is_told = !sheet.passed_over().is_empty() || sheet.assumed_order().is_some();
        let assumed = sheet.assumptions().iter().take(NAMED_LINES).map(ToString::to_string);
        note_reading(path, sheet.passed_over(), "", assumed.chain(order.filter(|_| is_told)));
        Ok(Self { board: sheet.board().clone(), pending: sheet.pending(), setup, game: None })
    }
}

pub fn read_words(flag: &WordsArgs) -> Result<Option<WordList>, Problem> {
    let Some(path) = &flag.words else { return Ok(None) };
    let bytes = read(path, Limit::WORDS).map_err(|error| cannot("read", path, &error))?;
    let words = Words::parse(bytes)
        .map_err(|error| Problem::new(Kind::BadFile, error).within(quoted(path)))?;
    note_reading(path, words.passed_over(), ", taken for a title or heading", None.into_iter());
    Ok(Some(WordList { path: path.clone(), words, is_binding: false }))
}

fn note_reading(path: &Path, lines: &[usize], why: &str, more: impl Iterator<Item = String>) {
    let named = Vec::from_iter(lines.iter().take(NAMED_LINES).map(usize::to_string)).join(", ");
    let passed_over = match lines.len() {
        0 => None,
        1 => Some(format!("passed over line {named}")),
        2..=NAMED_LINES => Some(format!("passed over lines {named}")),
        all => Some(format!("passed over lines {named} and {} more", all - NAMED_LINES)),
    };
    let parts = Vec::from_iter(passed_over.map(|lines| lines + why).into_iter().chain(more));
    if !parts.is_empty() {
        note(format!("note: {}: {}", quoted(path), parts.join("; ")));
    }
}

/// The flags that bear on an error. It names no values: a file cannot tell how many colours a game
/// has, and flags that make a slip readable would misread it.
fn advice(error: &ParseBoardError) -> &'static str {
    match error {
        ParseBoardError::UnknownHeadings { .. } => KEYS_ADVICE,
        ParseBoardError::Unreadable { error: ParseTurnError::Feedback(error), .. } => {
            keys_advice(error)
        }
        ParseBoardError::Unreadable {
            error: ParseTurnError::Row(_) | ParseTurnError::Illegal(_),
            ..
        }
        | ParseBoardError::NoTurns => "; if the game has other rules, give them as in play",
        _ => "",
    }
}

/// A record of play may be longer than a game here could be.
fn without_turn_limit(setup: Setup) -> Setup {
    Setup { rules: setup.rules.without_turn_limit(), ..setup }
}

/// Notes can start with a brace too, as in `{r, g, b, y} 1 0`, but not with a brace and a name.
fn is_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    marks.next() == Some(&b'{') && matches!(marks.next(), None | Some(b'"' | b'}'))
}
