//! The one loop behind every prompt: ask, enter, store, show.

use std::path::PathBuf;
use std::sync::Arc;

use mastermind_core::referee::{ErrorKind, Event, Kind, Problem, Question, Referee, Word};
use mastermind_core::solver::Method;

use crate::args;
use crate::failure::{Failure, Outcome, quoted};
use crate::files::{SaveFile, typed_path};
use crate::input::Keyboard;
use crate::progress::ProgressBar;
use crate::signals;
use crate::view::Printer;

/// A game at the prompt, and where it is kept.
pub struct Dialogue<'a> {
    pub referee: Referee,
    /// The file of `--save`, or of the word `save`.
    pub file: Option<SaveFile>,
    /// The file of a daily game, with the command that resumes it.
    pub daily: Option<(SaveFile, String)>,
    /// The file of `--words`, which a command to replay the game must name.
    pub words: Option<PathBuf>,
    /// Whether the player knows the rules, since the game is resumed or played again.
    pub knows_rules: bool,
    pub keyboard: &'a mut Keyboard,
}

impl<'a> Dialogue<'a> {
    pub fn new(referee: Referee, keyboard: &'a mut Keyboard) -> Self {
        Self { referee, file: None, daily: None, words: None, knows_rules: false, keyboard }
    }

    /// Plays until the game is over, the player quits or the input ends.
    pub fn run(&mut self) -> Outcome {
        let progress_bar = Arc::new(ProgressBar::new());
        self.referee.watch(progress_bar.watcher(self.strategy(), self.referee.setup().rules()));
        self.referee.offer_save_and_quit();
        let opening = if self.knows_rules { self.referee.recap() } else { self.referee.welcome() };
        let mut events = opening.map_err(Failure::of_work)?;
        self.store()?;
        loop {
            progress_bar.reset();
            self.show(events)?;
            let Some(question) = self.referee.question() else { return self.close() };
            let Some(line) = self.keyboard.ask(question, self.referee.setup())? else {
                return self.end_of_input(question);
            };
            progress_bar.reset();
            let Some(answer) = self.answer(question, line)? else { return self.leave() };
            // A move is in the file before it is answered, so killing the program gains nothing.
            self.store().map_err(|problem| problem.within("this move was not played"))?;
            events = answer;
        }
    }

    /// The events that answer a line, or `None` if the player is leaving.
    fn answer(
        &mut self,
        question: Question,
        line: Result<String, Problem>,
    ) -> Outcome<Option<Vec<Event>>> {
        let is_new_secret = matches!(question, Question::HiddenSecret | Question::Secret)
            && self.referee.board().is_empty();
        let word = line.as_ref().ok().and_then(|line| self.referee.word_in(line));
        let events = match (word, &line) {
            (Some((Word::Quit, _)), _) => return Ok(None),
            (Some((Word::Save, name)), _) => vec![self.save_as(name).unwrap_or_else(Event::from)],
            (_, Err(unreadable)) => vec![unreadable.clone().into()],
            (_, Ok(line)) => match self.referee.enter(line) {
                Ok(events) => events,
                // A terminal has just echoed ^C on this line.
                Err(_) if signals::interrupted() => {
                    return self.printer().prompt("\n").map(|()| None);
                }
                Err(problem) => return Err(problem.into()),
            },
        };
        // A pipe cannot be asked again: its next line is meant as a guess.
        if let [Event::Error { problem, .. }] = &events[..]
            && is_new_secret
            && word.is_none()
            && !self.keyboard.is_terminal()
        {
            return Err(Failure::WrongCall(problem.clone().within("the secret")));
        }
        Ok(Some(events))
    }

    fn store(&mut self) -> Result<(), Problem> {
        let daily = self.daily.as_mut().map(|(file, _)| file);
        daily.into_iter().chain(&mut self.file).try_for_each(|file| file.store(&self.referee))
    }

    /// Keeps the game in the file with this name from now on.
    fn save_as(&mut self, name: &str) -> Result<Event, Problem> {
        let path = typed_path(name, self.file.as_ref())?;
        if self.file.as_ref().is_none_or(|file| file.path() != path) {
            let mut file = SaveFile::new(path.clone());
            file.store(&self.referee)?;
            self.file = Some(file);
        }
        Ok(Event::saved(path.display().to_string()))
    }

    /// Shows events, and adds the commands that only this program can name.
    fn show(&mut self, events: Vec<Event>) -> Outcome {
        let printer = self.printer();
        let setup = self.referee.setup();
        for mut event in events {
            if let Event::End { replay, source: Some(secret), .. } = &mut event {
                *replay = args::replay(setup, self.words.as_deref(), *secret);
            }
            printer.show(setup, &event)?;
            match (&event, self.resume_command()) {
                (Event::End { replay: Some(replay), .. }, _)
                    if *self.referee.kind() == Kind::Play =>
                {
                    printer.command("To replay this game:", replay)?;
                }
                (Event::Saved { .. }, Some(resume)) => {
                    printer.command("To carry on another time:", &resume)?;
                }
                (Event::Match { .. }, _) => self.keyboard.forget_typed_ahead(),
                _ => {}
            }
        }
        Ok(())
    }

    fn end_of_input(&mut self, question: Question) -> Outcome {
        let has_started =
            matches!(self.referee.kind(), Kind::Match { score, .. } if score.rounds() > 0);
        let is_empty_pipe = !self.keyboard.is_terminal() && !signals::interrupted();
        if question == Question::HiddenSecret && !has_started && is_empty_pipe {
            let message = "--two-player needs the secret as the first line of input";
            return Err(Failure::WrongCall(Problem::new(ErrorKind::Usage, message)));
        }
        self.leave()
    }

    /// Leaves a game that is not over. Its secret is shown unless it can be resumed.
    fn leave(&mut self) -> Outcome {
        let resume = self.resume_command();
        let end = if resume.is_some() { self.referee.pause() } else { self.referee.abandon() };
        self.show(Vec::from_iter(end))?;
        if let Some(resume) = resume {
            self.printer().command("The game is saved. To carry on:", &resume)?;
        }
        self.close()
    }

    /// Says how to play a puzzle or a match again, unless that would give away one that is kept.
    fn close(&self) -> Outcome {
        let is_over = self.referee.question().is_none();
        if is_over || self.resume_command().is_none() {
            let replay = args::replay_whole(&self.referee, self.words.as_deref());
            match (self.referee.kind(), replay) {
                (Kind::Puzzle { .. }, Some(replay)) => {
                    self.printer().command("To set this puzzle again:", &replay)?;
                }
                (_, Some(replay)) => self.printer().command("To replay this match:", &replay)?,
                (_, None) => {}
            }
        }
        if signals::interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }

    fn resume_command(&self) -> Option<String> {
        match (&self.daily, &self.file) {
            (Some((_, command)), _) => Some(command.clone()),
            (None, Some(file)) => Some(format!("mastermind --save {}", quoted(file.path()))),
            (None, None) => None,
        }
    }

    fn strategy(&self) -> Method {
        match self.referee.kind() {
            Kind::Assist { strategy, .. } => *strategy,
            _ => Method::Auto,
        }
    }

    fn printer(&self) -> Printer {
        self.keyboard.printer()
    }
}
