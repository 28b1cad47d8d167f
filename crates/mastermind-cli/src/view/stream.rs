//! Standard output: its form, its width, and what is written to it in any game.

use std::env;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};

use super::json::{Object, event};
use super::phrases::capitalised;
use super::wrap::{Lines, unbroken, wrap};
use crate::problem::{Failure, Outcome, Problem, note, printable};

/// The width where none is known, as in a pipe.
const USUAL_WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Json,
    Text,
    Coloured,
}

impl View {
    pub fn stdout(json: bool) -> Self {
        match AutoStream::choice(&io::stdout()) {
            _ if json => Self::Json,
            ColorChoice::Never => Self::Text,
            _ => Self::Coloured,
        }
    }

    pub fn is_json(self) -> bool {
        self == Self::Json
    }

    /// Reports a problem after which the program goes on.
    pub fn refuse(self, problem: &Problem) -> Outcome {
        if self.is_json() {
            let error = event("error").with("kind", problem.kind());
            return self.emit(error.with("message", problem.message()));
        }
        self.print(self.fit(&(capitalised(problem.message()) + ".")))
    }

    /// Reports the problem that ends the program.
    pub fn fail(self, problem: &Problem) {
        // If neither stream can be written, the exit status still tells.
        let _ = self.is_json().then(|| self.refuse(problem));
        note(format_args!("error: {}", problem.message()));
    }

    /// Writes what only a person needs.
    pub fn prompt(self, text: &str) -> Outcome {
        if self.is_json() {
            return Ok(());
        }
        self.write(self.fit(text).join("\n").as_bytes())
    }

    /// Ends a prompt as a terminal would have, so that a piped game reads as a typed one.
    pub fn echo(self, line: &str) -> Outcome {
        const SHOWN: usize = 60;
        let cut = line.chars().nth(SHOWN).map(|_| '…');
        self.print(vec![printable(&String::from_iter(line.chars().take(SHOWN).chain(cut)))])
    }

    pub fn write(self, bytes: &[u8]) -> Outcome {
        // Without colour there is nothing to strip or convert.
        let choice =
            if self == Self::Coloured { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut stdout = AutoStream::new(io::stdout(), choice);
        stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(Failure::of_output)
    }

    pub(super) fn emit(self, event: Object) -> Outcome {
        let line = serde_json::to_string(&event).expect("plain values always serialise");
        self.write((line + "\n").as_bytes())
    }

    /// Writes lines for people, as they are.
    pub(super) fn print(self, lines: Lines) -> Outcome {
        if self.is_json() {
            return Ok(());
        }
        self.write(String::from_iter(lines.iter().flat_map(|line| [line, "\n"])).as_bytes())
    }

    pub(super) fn columns(self) -> usize {
        self.width().unwrap_or(USUAL_WIDTH)
    }

    /// A command after its `label`, whole so that it can be copied.
    pub(super) fn command(self, label: &str, command: &str) -> String {
        let line = format!("{label} {}", unbroken(command));
        if self.width().is_some() { line } else { unbroken(&line) }
    }

    /// Wraps `text` only if the width is known. In a pipe, a message stays one line.
    fn fit(self, text: &str) -> Lines {
        wrap(text, self.width().unwrap_or(usize::MAX))
    }

    /// It is asked for each time, since a window can be resized during a game.
    fn width(self) -> Option<usize> {
        let of_terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        let width = of_terminal.or_else(|| env::var("COLUMNS").ok()?.parse().ok());
        width.filter(|&width| width > 0).map(usize::from)
    }
}
