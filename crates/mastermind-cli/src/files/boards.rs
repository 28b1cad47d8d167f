//! The boards and the lists of words that commands start from.

use std::io;
use std::path::Path;

use mastermind_core::referee::{ErrorKind, Problem, Referee, Setup};
use mastermind_core::solver::Method;
use mastermind_core::{Guess, Order, ParseWordsError, Sheet, Words};

use super::read::{Limit, cannot, read, read_stream};
use super::save::SaveFile;
use crate::args::{RulesArgs, WordsArgs};
use crate::failure::{Outcome, note, quoted};

/// A note names at most this many of the lines that were passed over.
const NAMED_LINES: usize = 8;

/// The turns so far, from a saved game or a file of rows.
pub struct BoardFile {
    /// The saved game, or else a game at a real board that has the rows.
    pub referee: Referee,
    /// The file, if it is a saved game.
    pub saved: Option<SaveFile>,
    /// A last row that has no feedback yet.
    pub pending: Option<Guess>,
}

impl BoardFile {
    /// What messages call standard input.
    pub const STDIN: &str = "stdin";

    /// Reads `path`, or else standard input.
    pub fn read(path: Option<&Path>, list: &WordsArgs, flags: &RulesArgs) -> Outcome<Self> {
        let bytes = match path {
            Some(path) => read(path, Limit::GAME),
            None => read_stream(io::stdin(), Limit::GAME),
        };
        let path = path.unwrap_or(Path::new(Self::STDIN));
        let bytes = bytes.map_err(|error| cannot("read", path, &error))?;
        let read_rows = || -> Outcome<(Setup, Sheet)> {
            let words = read_words(list, flags.pegs)?;
            // A record of play may be longer than a game here could be.
            let setup = flags.setup(words.as_ref())?.open_ended();
            Limit::ROWS.check(bytes.len() as u64).map_err(|error| cannot("read", path, &error))?;
            let sheet = setup
                .reader()
                .parse_sheet(&bytes)
                .map_err(|error| Problem::of_sheet(&error, setup.palette()).within(quoted(path)))?;
            Ok((setup, sheet))
        };
        // Another program may log its turns as JSON too.
        let is_log = || {
            !String::from_utf8_lossy(&bytes).contains("\"format\"")
                && read_rows().is_ok_and(|(_, sheet)| !sheet.board().is_empty())
        };
        if is_json(&bytes) && !is_log() {
            let (file, mut referee) = SaveFile::load(path, bytes)?;
            let words = read_words(list, Some(referee.setup().rules().pegs()))?;
            flags.apply_to(&mut referee, words.as_ref(), path)?;
            return Ok(Self { referee, saved: Some(file), pending: None });
        }
        let (setup, sheet) = read_rows()?;
        note_sheet(path, &sheet, &setup);
        let referee = Referee::assist(setup, sheet.board().turns(), Method::Auto)?;
        Ok(Self { referee, saved: None, pending: sheet.pending() })
    }
}

/// The list that `flag` names, if any, with only the words of `pegs` letters if that is given.
pub fn read_words(flag: &WordsArgs, pegs: Option<usize>) -> Result<Option<Words>, Problem> {
    let Some(path) = &flag.words else { return Ok(None) };
    let bytes = read(path, Limit::WORDS).map_err(|error| cannot("read", path, &error))?;
    let words = match pegs {
        Some(pegs) => Words::parse_of_length(bytes, pegs),
        None => Words::parse(bytes),
    };
    let problem = |error| match error {
        ParseWordsError::MixedLengths { .. } => {
            Problem::new(ErrorKind::BadFile, format!("{error}; choose one with --pegs N"))
        }
        ParseWordsError::TooMany => Problem::new(ErrorKind::TooLarge, error),
        _ => Problem::new(ErrorKind::BadFile, error),
    };
    let words = words.map_err(|error| problem(error).within(quoted(path)))?;
    if let Some(lines) = passed_over(words.passed_over()) {
        note(format!("note: {}: {lines}, taken for a title or heading", quoted(path)));
    }
    Ok(Some(words))
}

/// Tells the user what was passed over or assumed in a file of rows.
fn note_sheet(path: &Path, sheet: &Sheet, setup: &Setup) {
    let mut parts = Vec::from_iter(passed_over(sheet.passed_over()));
    let may_be_misread = !parts.is_empty() || sheet.assumed_order().is_some();
    parts.extend(sheet.assumptions().iter().take(NAMED_LINES).map(ToString::to_string));
    if let Some(order) = sheet.bare_order().filter(|_| may_be_misread) {
        let mut names = [setup.keys().black(), setup.keys().white()];
        if order == Order::WhiteFirst {
            names.reverse();
        }
        parts.push(format!("bare counts were taken as {}", names.join(", then ")));
    }
    if !parts.is_empty() {
        note(format!("note: {}: {}", quoted(path), parts.join("; ")));
    }
}

fn passed_over(lines: &[usize]) -> Option<String> {
    let named = Vec::from_iter(lines.iter().take(NAMED_LINES).map(usize::to_string)).join(", ");
    match lines.len() {
        0 => None,
        1 => Some(format!("passed over line {named}")),
        2..=NAMED_LINES => Some(format!("passed over lines {named}")),
        all => Some(format!("passed over lines {named} and {} more", all - NAMED_LINES)),
    }
}

/// Whether a file starts as a JSON object does. Notes can start with a brace too, as in
/// `{r, g, b, y} 1 0`, but not with a brace and a name.
fn is_json(bytes: &[u8]) -> bool {
    let mut marks = bytes.iter().filter(|byte| byte.is_ascii_graphic());
    marks.next() == Some(&b'{') && matches!(marks.next(), None | Some(b'"' | b'}'))
}
