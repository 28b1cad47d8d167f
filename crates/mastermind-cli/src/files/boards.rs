//! The files that `review` and `assist` start from.

use std::cmp::Reverse;
use std::path::Path;

use mastermind_core::{
    Board, Game, Guess, Order, ParseBoardError, ParseTurnError, SavedGame, Words,
};

use super::read::{Limit, cannot, parse_json, read};
use crate::args::{RulesArgs, flags_for};
use crate::problem::{Kind, Outcome, Problem, note, quoted};
use crate::setup::{KEYS_ADVICE, Setup, keys_advice};

/// A note names at most this many of the lines that were passed over.
const NAMED_LINES: usize = 8;
/// A refused file is tried under a hundred other sets of flags, unless it is longer than this.
const RETRIED_BYTES: usize = 16 * 1024;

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
    pub fn empty(setup: Setup) -> Self {
        Self { board: Board::new(setup.rules), setup, pending: None, game: None }
    }

    pub fn read(path: &Path, flags: &RulesArgs) -> Outcome<Self> {
        let bytes = read(path, Limit::GAME).map_err(|error| cannot("read", path, &error))?;
        if is_json(&bytes) {
            let saved: SavedGame = parse_json(path, &bytes, "saved game")?;
            let (setup, board) = (flags.of_saved(&saved, path)?, saved.game().board().clone());
            return Ok(Self { setup, board, pending: None, game: Some(saved.into_game()) });
        }
        let setup = without_turn_limit(flags.resolve()?);
        let sheet = setup.reader().parse_sheet(&bytes).map_err(|error| {
            let message =
                format!("{}{}", error.display(&setup.palette), cure(&error, &bytes, flags));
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
        note_reading(path, sheet.passed_over(), order.filter(|_| is_told));
        Ok(Self { board: sheet.board().clone(), pending: sheet.pending(), setup, game: None })
    }
}

pub fn read_words(path: &Path) -> Result<Words, Problem> {
    let bytes = read(path, Limit::WORDS).map_err(|error| cannot("read", path, &error))?;
    let words = Words::parse(bytes)
        .map_err(|error| Problem::new(Kind::BadFile, error).within(quoted(path)))?;
    note_reading(path, words.passed_over(), None);
    Ok(words)
}

fn note_reading(path: &Path, lines: &[usize], order: Option<String>) {
    let named = Vec::from_iter(lines.iter().take(NAMED_LINES).map(usize::to_string)).join(", ");
    let passed_over = match lines.len() {
        0 => None,
        1 => Some(format!("passed over line {named}")),
        2..=NAMED_LINES => Some(format!("passed over lines {named}")),
        all => Some(format!("passed over lines {named} and {} more", all - NAMED_LINES)),
    };
    let parts = Vec::from_iter(passed_over.into_iter().chain(order));
    if !parts.is_empty() {
        note(format!("note: {}: {}", quoted(path), parts.join("; ")));
    }
}

/// What would read a file that these flags could not.
fn cure(error: &ParseBoardError, bytes: &[u8], flags: &RulesArgs) -> String {
    let (line, otherwise) = match error {
        ParseBoardError::UnknownHeadings { .. } => return KEYS_ADVICE.into(),
        ParseBoardError::Unreadable { line, error: ParseTurnError::Feedback(error) } => {
            (Some(line), keys_advice(error))
        }
        ParseBoardError::Unreadable {
            line,
            error: ParseTurnError::Row(_) | ParseTurnError::Illegal(_),
        }
        | ParseBoardError::Incomplete { line } => (Some(line), ""),
        ParseBoardError::NoTurns => (None, ""),
        _ => return String::new(),
    };
    // Other flags are no cure if they only pass over the line at fault.
    let with_turns = |setup: Setup| {
        let sheet = without_turn_limit(setup.clone()).reader().parse_sheet(bytes).ok()?;
        let is_read =
            !sheet.board().is_empty() && !line.is_some_and(|it| sheet.passed_over().contains(it));
        is_read.then(|| (sheet.board().len(), setup))
    };
    let others = flags.neighbours().take_while(|_| bytes.len() <= RETRIED_BYTES);
    match others.filter_map(with_turns).min_by_key(|&(turns, _)| Reverse(turns)) {
        Some((_, setup)) => match flags_for(&setup, false).join(" ") {
            flags if flags.is_empty() => "; the file can be read with no flags".into(),
            flags => format!("; the file can be read with {flags}"),
        },
        None => otherwise.into(),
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
