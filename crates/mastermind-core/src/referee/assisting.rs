//! The moves of someone who reports the turns of a real board.

use super::command::Command;
use super::event::Event;
use super::help::{few_codes, no};
use super::problem::{ErrorKind, Problem};
use super::question::Role;
use super::referee::{Referee, Reply, Stage};
use crate::analysis::{Assistant, Outlook};
use crate::game::{Code, Guess, Status};
use crate::notation::Entry;
use crate::saved_game::Kind;
use crate::solver::SolveError;

/// Advice lists the codes that are left when there are at most this many.
const LISTED_WITH_ADVICE: u128 = 12;

impl Referee {
    pub(super) fn open_assist(&mut self) -> Reply {
        let awaited = self.awaited_guess();
        let mut events =
            vec![self.rules_event(), Event::position(&self.setup, self.board(), false)];
        match self.outlook() {
            Ok(outlook) => events.push(outlook),
            Err(error @ SolveError::TooLarge { .. }) => return Err(error.into()),
            Err(error) => events.push(no("advice")(error).into()),
        }
        // The guess that awaited its feedback may be on the real board already. So it still does,
        // even if this release advises another.
        if let Stage::Assisting(assistant) = &mut self.stage
            && let Some(guess) = awaited
            && (assistant.has_given_guess() || assistant.awaited() != awaited)
        {
            events.extend(self.report(Command::Guess(guess))?);
        }
        Ok(events)
    }

    /// Takes a guess, its feedback or both. The assistant reads the line itself, since one that it
    /// cannot read casts doubt on the next.
    pub(super) fn report_line(&mut self, line: &str) -> Reply {
        let Stage::Assisting(assistant) = &mut self.stage else { return Err(self.not_here()) };
        if line.trim().is_empty() {
            let message = "type the feedback, or a guess and its feedback; help shows how";
            return Err(Problem::new(ErrorKind::NeedsFeedback, message));
        }
        let entry = assistant.read(self.setup.reader(), line);
        Ok(match entry.map_err(|error| self.setup.refused_entry(&error))? {
            Entry::Guess(guess) => vec![self.feedback_request(guess)],
            _ => self.advise(),
        })
    }

    pub(super) fn report(&mut self, command: Command) -> Reply {
        // All of this game is a hint, so asking for one gives the advice again.
        if command != Command::Hint {
            self.tell_assistant(command)?;
        }
        Ok(match command {
            Command::Guess(guess) => vec![self.feedback_request(guess)],
            _ => self.advise(),
        })
    }

    /// Passes on a command that changes the turns, the list, or the guess that awaits feedback.
    pub(super) fn tell_assistant(&mut self, command: Command) -> Result<(), Problem> {
        let (Stage::Assisting(assistant) | Stage::Defending(assistant)) = &mut self.stage else {
            return Err(self.not_here());
        };
        let result = match command {
            Command::Guess(guess) => assistant.enter(Entry::Guess(guess)),
            Command::Feedback(feedback) => assistant.enter(Entry::Feedback(feedback)),
            Command::Turn(guess, feedback) => assistant.enter(Entry::Turn(guess, feedback)),
            Command::Fix(turn, guess, feedback) => assistant.correct(turn, guess, feedback),
            Command::Drop(word) => assistant.strike(word),
            Command::Undo => assistant.undo(),
            _ => return Err(self.not_here()),
        };
        result.map_err(|error| self.setup.refused_entry(&error))?;
        if matches!(command, Command::Fix(..) | Command::Drop(_) | Command::Undo) {
            // The last clue may rest on what has just been changed.
            self.help.last_clue = None;
        }
        Ok(())
    }

    pub(super) fn assistant(&self) -> Option<&Assistant> {
        match &self.stage {
            Stage::Assisting(assistant) | Stage::Defending(assistant) => Some(assistant),
            _ => None,
        }
    }

    /// The guess that awaits its feedback from the person, if one does.
    pub(super) fn awaited_guess(&self) -> Option<Guess> {
        self.assistant()?.awaited()
    }

    /// The board and what follows from it. The change that led here stands even if there is no
    /// advice, so that is an event and not a refusal.
    fn advise(&mut self) -> Vec<Event> {
        let outlook = self.outlook().unwrap_or_else(|error| no("advice")(error).into());
        vec![Event::position(&self.setup, self.board(), false), outlook]
    }

    fn outlook(&mut self) -> Result<Event, SolveError> {
        let strategy = match self.kind {
            Kind::Assist { strategy } => strategy,
            _ => Default::default(),
        };
        let solver = self.solver(strategy);
        let Stage::Assisting(assistant) = &mut self.stage else { return Err(SolveError::Solved) };
        let outlook = assistant.advise(&solver)?;
        let setup = &self.setup;
        let board = self.board();
        Ok(match outlook {
            Outlook::Advice { advice } => {
                let codes = few_codes(board, advice.remaining(), LISTED_WITH_ADVICE);
                let codes = codes.map(|codes| setup.all_written(codes.iter()));
                Event::Advice { advice: setup.written(advice), turns: board.len(), codes }
            }
            Outlook::Contradiction { contradiction } => {
                Event::contradiction_for(board, contradiction, Some(Role::Reporter))
            }
            Outlook::Found { turn } => {
                let ending = self.ending(Status::Won, Code::try_from(turn.guess()).ok());
                Event::End { ending, replay: None, source: None }
            }
            Outlook::Guess { .. } | Outlook::Lost => unreachable!("only an opponent has these"),
        })
    }
}
