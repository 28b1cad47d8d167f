//! Showing events, as text or as JSON.

mod json;
mod text;

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mastermind_core::analysis::{Luck, Skill};

use crate::event::Event;
use crate::problem::{Failure, Outcome, printable};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Json,
    Text { has_colour: bool },
}

pub struct View<W> {
    writer: W,
    format: Format,
}

impl View<AutoStream<io::Stdout>> {
    pub fn stdout(json: bool) -> Self {
        let has_colour = !json && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Without colour there is nothing to strip or convert.
        let choice = if has_colour { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        let format = if json { Format::Json } else { Format::Text { has_colour } };
        Self { writer: AutoStream::new(io::stdout(), choice), format }
    }
}

impl<W: Write> View<W> {
    pub fn show(&mut self, event: Event<'_>) -> Outcome {
        let lines = match self.format {
            Format::Json => json::lines(event),
            Format::Text { has_colour } => text::lines(event, has_colour),
        };
        self.write(lines.iter().flat_map(|line| [line, "\n"]).collect::<String>().as_bytes())
    }

    /// Writes what only a person needs.
    pub fn prompt(&mut self, text: &str) -> Outcome {
        if self.is_json() { Ok(()) } else { self.write(text.as_bytes()) }
    }

    /// Ends a prompt as a terminal would have, so that a piped game reads as a typed one.
    pub fn echo(&mut self, line: &str) -> Outcome {
        const SHOWN: usize = 60;
        let cut = line.chars().nth(SHOWN).map(|_| '…');
        let start: String = line.chars().take(SHOWN).chain(cut).collect();
        self.prompt(&format!("{}\n", printable(&start)))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Outcome {
        self.writer.write_all(bytes).and_then(|()| self.writer.flush()).map_err(Failure::of_output)
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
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
