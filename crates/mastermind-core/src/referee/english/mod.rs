//! The plain English of every event.

mod advice;
mod game;
mod reasoning;
mod review;
mod rules;
mod writer;

use std::fmt::Display;

use self::writer::Lines;
pub use self::writer::{English, Style};
use super::event::Event;
use super::setup::Setup;
use crate::game::capitalised;
use crate::game::display_with;

impl Event {
    /// What it says, as lines of plain English. That may be nothing. [`English`] can style them.
    pub fn display(&self, setup: &Setup) -> impl Display + use<> {
        let text = English::plain(setup).lines(self).join("\n");
        display_with(move |f| f.write_str(&text))
    }
}

impl English<'_> {
    /// What `event` says. Each line is a paragraph or an item, for the front end to wrap.
    pub fn lines(self, event: &Event) -> Vec<String> {
        match event {
            Event::Start { role, .. } => vec![self.title(*role)],
            Event::Rules { commands, is_brief } => self.introduction(commands, *is_brief),
            Event::Help { commands } => self.help(commands),
            Event::Daily { date } => vec![self.strong(format!("The daily code for {date}"))],
            Event::Round { score, rounds, against_computer } => {
                self.round(score, *rounds, *against_computer)
            }
            Event::Match { score, rounds, against_computer } => {
                self.score(score, *rounds, *against_computer)
            }
            Event::Turn { turn } => vec![self.turn(**turn)],
            Event::Guess { guess } => vec![format!("The computer guesses {}.", self.row(**guess))],
            Event::Board { turns } if turns.is_empty() => vec!["The board is empty.".into()],
            Event::Board { turns } => turns.iter().map(|turn| self.turn(**turn)).collect(),
            Event::Position { turns_left, repeats, .. } => game::position(*turns_left, *repeats),
            Event::Misfit { code, turns, role } => self.misfit(**code, turns, *role),
            Event::End { ending, .. } => self.ending(ending),
            Event::Record { record, share, .. } => self.record(record, share),

            Event::Hint { advice } => self.suggestion(**advice, None),
            Event::Advice { advice, codes, .. } => self.suggestion(**advice, codes.as_deref()),
            Event::Codes { remaining, codes } => vec![self.codes(*remaining, codes.as_deref())],
            Event::SolverTurn { turn, remaining, advice, earlier } => {
                let turn = format!("{} {}.", self.turn(**turn), Self::codes_left(*remaining));
                Lines::from_iter(Self::grounds_heading(*advice, *earlier).into_iter().chain([turn]))
            }
            Event::Contradiction { contradiction, suspects, role } => {
                self.contradiction(contradiction, suspects, *role)
            }
            Event::Summary { summary } => self.summary(summary),

            Event::Clue { clue, complete, role } => self.clue(clue.as_ref(), *complete, *role),
            Event::Step { step } => self.step(step),
            Event::Explained { explanation } => self.explained(explanation),
            Event::Notes { notes, role } => self.notes(notes, *role),
            Event::Puzzle { puzzle, .. } => {
                puzzle.board().turns().map(|turn| self.turn(turn)).collect()
            }

            Event::Verdict { verdict } => vec![self.turn(verdict.turn()), self.opinion(***verdict)],
            Event::Review { verdicts } => self.conclusions(verdicts),

            Event::Score { feedback } => vec![self.feedback(*feedback)],
            Event::Error { problem } => vec![capitalised(&problem.to_string()) + "."],
            Event::Saved { file } => vec![format!("Saved to {}.", super::problem::printable(file))],
            Event::Remark { text } => vec![text.clone()],
        }
    }
}
