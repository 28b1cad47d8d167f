//! Standard output: its form, its width, and all that is written to it.

use std::env;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mastermind_core::referee::{Event, Problem, Remedy, Setup, printable};

use super::paint::Painter;
use super::text;
use super::wrap::{Lines, comment, unbroken, wrap};
use crate::failure::{Failure, Outcome, note};

/// The width where none is known, as in a pipe.
const USUAL_WIDTH: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Printer {
    Json,
    Text,
    Coloured,
}

impl Printer {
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

    pub fn painter(self, setup: &Setup) -> Painter<'_> {
        Painter { setup, has_colour: self == Self::Coloured }
    }

    /// Shows one event of a game with this `setup`.
    pub fn show(self, setup: &Setup, event: &Event) -> Outcome {
        let event = match event {
            Event::Error { problem, .. } => &with_remedy(problem).into(),
            _ => event,
        };
        if self.is_json() {
            return if event.is_narration() { Ok(()) } else { self.write_json(event) };
        }
        let lines = text::lines(self.painter(setup), event, self.columns());
        match event {
            // One line answers one line, for a script that reads text.
            Event::Score { .. } => self.print(lines),
            Event::Error { .. } => self.print(self.fit(&lines.concat())),
            _ => self.say(lines),
        }
    }

    pub fn show_all(self, setup: &Setup, events: &[Event]) -> Outcome {
        events.iter().try_for_each(|event| self.show(setup, event))
    }

    /// Reports the problem that ends the program.
    pub fn fail(self, problem: &Problem) {
        let problem = with_remedy(problem);
        if self.is_json() {
            // If neither stream can be written, the exit status still tells.
            let _ = self.write_json(&problem.clone().into());
        }
        note(format_args!("error: {problem}"));
    }

    /// Writes lines for people, broken to fit. Scripts are told nothing.
    pub fn say(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Outcome {
        let columns = self.columns();
        self.print(lines.into_iter().flat_map(|line| wrap(line.as_ref(), columns)).collect())
    }

    /// Writes lines that a file of rows would take for comments.
    pub fn comments(self, lines: impl IntoIterator<Item = String>) -> Outcome {
        self.say(lines.into_iter().flat_map(|line| comment(&line, self.columns())))
    }

    /// Writes a command after its `label`. It is never broken, so that it can be copied.
    pub fn command(self, label: &str, command: &str) -> Outcome {
        self.print(self.fit(&format!("{label} {}", unbroken(command))))
    }

    /// Writes a command after its `label`, as a comment.
    pub fn commented_command(self, label: &str, command: &str) -> Outcome {
        self.comments([format!("{label} {}", unbroken(command))])
    }

    /// Writes what only a person needs, with no new line after it.
    pub fn prompt(self, text: &str) -> Outcome {
        if self.is_json() {
            return Ok(());
        }
        let words = text.trim_end();
        self.write((self.fit(words).join("\n") + &text[words.len()..]).as_bytes())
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

    fn write_json(self, event: &Event) -> Outcome {
        let line = serde_json::to_string(event).expect("every event has a JSON form");
        self.write((line + "\n").as_bytes())
    }

    /// Writes lines for people, as they are.
    fn print(self, lines: Lines) -> Outcome {
        if self.is_json() {
            return Ok(());
        }
        self.write(String::from_iter(lines.iter().flat_map(|line| [line, "\n"])).as_bytes())
    }

    fn columns(self) -> usize {
        self.width().unwrap_or(USUAL_WIDTH)
    }

    /// Wraps `text` only if the width is known. In a pipe, a message stays one line.
    fn fit(self, text: &str) -> Lines {
        wrap(text, self.width().unwrap_or(usize::MAX))
    }

    /// The width of the terminal, or else `COLUMNS`. It is asked for each time, since a window can
    /// be resized during a game.
    fn width(self) -> Option<usize> {
        let of_terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        let width = of_terminal.or_else(|| env::var("COLUMNS").ok()?.parse().ok());
        width.filter(|&width| width > 0).map(usize::from)
    }
}

/// Adds the flag that might have avoided a problem. It names no number of pegs or colours, since
/// flags that make a slip readable would misread it.
fn with_remedy(problem: &Problem) -> Problem {
    let advice = match problem.remedy() {
        Some(Remedy::Keys) => "; --keys BLACK,WHITE gives your own words for key pegs",
        Some(Remedy::Digits) => " (for numbers, use --palette digits)",
        Some(Remedy::Rules) => "; if the game has other rules, give them as in play",
        _ => "",
    };
    Problem::new(problem.kind(), format!("{problem}{advice}"))
}
