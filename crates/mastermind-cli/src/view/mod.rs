//! Showing events, as text or as JSON.

mod json;
mod text;

use std::env;
use std::fmt::Display;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mastermind_core::analysis::{Luck, Skill};

use self::text::Screen;
pub use self::text::{capitalised, either};
use crate::event::Event;
use crate::problem::{Failure, Outcome, Problem, printable};
use crate::setup::Setup;

/// Standard output, and the form that events take on it.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Json,
    Text { has_colour: bool },
}

impl View {
    pub fn stdout(json: bool) -> Self {
        let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        if json { Self::Json } else { Self::Text { has_colour } }
    }

    pub fn show(self, setup: &Setup, event: Event<'_>) -> Outcome {
        self.write_lines(match self.screen() {
            Some(screen) => text::lines(screen, setup, event),
            None => json::lines(setup, event),
        })
    }

    pub fn refuse(self, setup: &Setup, problem: &Problem) -> Outcome {
        self.write_lines(match self.screen() {
            Some(screen) => text::error(screen, setup, problem),
            None => json::error(problem),
        })
    }

    /// Whether a dialogue goes on after what was `done` about a line. A refusal is shown.
    pub fn carries_on(self, setup: &Setup, done: Outcome) -> Outcome<bool> {
        match done {
            Err(Failure::Refused(problem)) => self.refuse(setup, &problem).map(|()| true),
            Err(Failure::Left) => Ok(false),
            done => done.map(|()| true),
        }
    }

    /// Reports the problem that ends the program.
    pub fn fail(self, problem: &Problem) {
        // If neither stream can be written, the exit status still tells.
        let _ = self.is_json().then(|| self.write_lines(json::error(problem)));
        note(format_args!("error: {}", problem.message()));
    }

    /// Writes what only a person needs.
    pub fn prompt(self, text: &str) -> Outcome {
        self.screen().map_or(Ok(()), |screen| self.write(screen.fit(text).join("\n").as_bytes()))
    }

    /// Ends a prompt as a terminal would have, so that a piped game reads as a typed one.
    pub fn echo(self, line: &str) -> Outcome {
        const SHOWN: usize = 60;
        let cut = line.chars().nth(SHOWN).map(|_| '…');
        let start: String = line.chars().take(SHOWN).chain(cut).collect();
        self.write_lines(Vec::from_iter((!self.is_json()).then(|| printable(&start))))
    }

    pub fn write(self, bytes: &[u8]) -> Outcome {
        // Without colour there is nothing to strip or convert.
        let has_colour = self == Self::Text { has_colour: true };
        let choice = if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let mut stdout = AutoStream::new(io::stdout(), choice);
        stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(Failure::of_output)
    }

    pub fn is_json(self) -> bool {
        self == Self::Json
    }

    fn write_lines(self, lines: Vec<String>) -> Outcome {
        self.write(lines.iter().flat_map(|line| [line, "\n"]).collect::<String>().as_bytes())
    }

    /// The width is asked for each time, since a window can be resized during a game.
    fn screen(self) -> Option<Screen> {
        let Self::Text { has_colour } = self else { return None };
        let of_terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
        let width = of_terminal.or_else(|| env::var("COLUMNS").ok()?.parse().ok());
        Some(Screen { has_colour, width: width.filter(|&width| width > 0).map(usize::from) })
    }
}

/// A line on standard error. One that cannot be shown is no reason to stop.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn skill_name(skill: Skill) -> &'static str {
    match skill {
        Skill::Weak => "weak",
        Skill::Fair => "fair",
        Skill::Strong => "strong",
    }
}

fn luck_name(luck: Luck) -> &'static str {
    match luck {
        Luck::Unlucky => "unlucky",
        Luck::Ordinary => "ordinary",
        Luck::Lucky => "lucky",
    }
}
