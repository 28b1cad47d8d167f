//! Lines from a terminal or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::view::View;

const MAX_LINE_BYTES: usize = 64 * 1024;

/// A line, or why it was refused.
pub type Line = Result<String, Problem>;

/// Standard input, with line editing where a terminal allows it.
pub struct Keyboard {
    pub view: View,
    editor: Option<DefaultEditor>,
    /// The rest of a paste of several lines.
    pasted: VecDeque<String>,
    /// Whether a person is typing, who can be asked again.
    pub is_terminal: bool,
}

impl Keyboard {
    pub fn new(view: View) -> Self {
        let is_terminal = io::stdin().is_terminal();
        let can_edit = is_terminal && io::stdout().is_terminal() && !view.is_json();
        let editor = can_edit.then(DefaultEditor::new).and_then(Result::ok);
        Self { view, editor, pasted: VecDeque::new(), is_terminal }
    }

    /// `None` is the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        let Some(editor) = &mut self.editor else {
            self.view.prompt(prompt)?;
            let line = read_line()?;
            if !self.is_terminal || line.is_none() {
                self.view
                    .echo(line.as_ref().and_then(|line| line.as_deref().ok()).unwrap_or(""))?;
            }
            return Ok(line);
        };
        if self.pasted.is_empty() {
            match editor.readline(prompt) {
                Ok(text) if text.len() > MAX_LINE_BYTES => return Ok(Some(Err(long_line()))),
                Ok(text) => self.pasted.extend(text.trim().lines().map(String::from)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) => return refuse_or_fail(&error),
                Err(error) => return Err(Failure::of_input(error)),
            }
        }
        let line = self.pasted.pop_front().unwrap_or_default();
        editor.add_history_entry(&line).map_err(Failure::of_input)?;
        Ok(Some(Ok(line)))
    }

    /// The same, but the answer never shows.
    pub fn ask_secretly(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        self.view.prompt(prompt)?;
        if self.is_terminal {
            return rpassword::read_password()
                .map_or_else(|error| refuse_or_fail(&error), |text| Ok(Some(Ok(text))));
        }
        self.view.echo("")?;
        read_line()
    }
}

/// The next line, of which no more than the limit is ever stored.
pub fn read_line() -> Outcome<Option<Line>> {
    let (mut reader, mut bytes) = (io::stdin().lock(), Vec::new());
    let mut start = reader.by_ref().take((MAX_LINE_BYTES + "\r\n".len()) as u64);
    if start.read_until(b'\n', &mut bytes).map_err(Failure::of_input)? == 0 {
        return Ok(None);
    }
    let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
    bytes.pop_if(|last| *last == b'\r');
    if bytes.len() <= MAX_LINE_BYTES {
        return Ok(Some(String::from_utf8(bytes).map_err(|_| not_utf8())));
    }
    if !is_whole {
        reader.skip_until(b'\n').map_err(Failure::of_input)?;
    }
    Ok(Some(Err(long_line())))
}

fn refuse_or_fail(error: &io::Error) -> Outcome<Option<Line>> {
    match error.kind() {
        io::ErrorKind::InvalidData => Ok(Some(Err(not_utf8()))),
        io::ErrorKind::UnexpectedEof => Ok(None),
        _ => Err(Failure::of_input(error)),
    }
}

fn long_line() -> Problem {
    Problem::new(Kind::LongLine, format!("that line is longer than {} KiB", MAX_LINE_BYTES / 1024))
}

fn not_utf8() -> Problem {
    Problem::new(Kind::NotUtf8, "that line is not UTF-8 text")
}
