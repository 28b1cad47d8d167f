//! Showing events, as text or as JSON.

mod json;
mod text;

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mastermind_core::analysis::{Luck, Skill};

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
        self.write_lines(match self {
            Self::Json => json::lines(setup, event),
            Self::Text { has_colour } => text::lines(setup, event, has_colour),
        })
    }

    pub fn refuse(self, problem: &Problem) -> Outcome {
        self.write_lines(if self.is_json() { json::error(problem) } else { text::error(problem) })
    }

    fn write_lines(self, lines: Vec<String>) -> Outcome {
        self.write(lines.iter().flat_map(|line| [line, "\n"]).collect::<String>().as_bytes())
    }

    /// Writes what only a person needs.
    pub fn prompt(self, text: &str) -> Outcome {
        if self.is_json() { Ok(()) } else { self.write(text.as_bytes()) }
    }

    /// Ends a prompt as a terminal would have, so that a piped game reads as a typed one.
    pub fn echo(self, line: &str) -> Outcome {
        const SHOWN: usize = 60;
        let cut = line.chars().nth(SHOWN).map(|_| '…');
        let start: String = line.chars().take(SHOWN).chain(cut).collect();
        self.prompt(&format!("{}\n", printable(&start)))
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
