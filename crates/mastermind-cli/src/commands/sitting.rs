//! One game at the prompt, for `play` and `daily`.

use mastermind_core::analysis::{Review, Tutor};
use mastermind_core::solver::Method;
use mastermind_core::{Game, GuessError, SavedGame};

use super::review;
use crate::args::{self, Secret};
use crate::event::Event;
use crate::files::{SaveFile, typed_path};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::signals;
use crate::view::View;
use crate::words::{Prompt, Word};

pub struct Sitting {
    pub setup: Setup,
    pub file: Option<SaveFile>,
    /// The command that resumes a daily game. Any other is resumed by the name of its file.
    pub daily: Option<String>,
    saved: SavedGame,
    secret: Secret,
    tutor: Tutor,
}

impl Sitting {
    /// A new game, which is in `file` before anything is shown.
    pub fn start(setup: Setup, secret: Secret, file: Option<SaveFile>) -> Outcome<Self> {
        let game = Game::new(setup.rules, secret.code(setup.rules)).map_err(Failure::usage)?;
        let saved = SavedGame::new(game, setup.palette.clone()).map_err(Failure::usage)?;
        let mut sitting = Self::resume(setup, saved, secret, file);
        sitting.store()?;
        Ok(sitting)
    }

    pub fn resume(setup: Setup, saved: SavedGame, secret: Secret, file: Option<SaveFile>) -> Self {
        Self { setup, file, daily: None, saved, secret, tutor: Tutor::new() }
    }

    pub fn game(&self) -> &Game {
        self.saved.game()
    }

    /// Plays until the game ends or the player leaves.
    pub fn play(&mut self, input: &mut Keyboard) -> Outcome {
        let (view, prompt) = (input.view, self.prompt());
        view.show(&self.setup, Event::Welcome(self.game(), prompt))?;
        while !self.game().is_over() {
            let Some(line) = input.ask(&format!("Guess {}> ", self.game().board().len() + 1))?
            else {
                break;
            };
            let done = line.map_err(Failure::Refused).and_then(|line| self.obey(&line, view));
            if !view.carries_on(&self.setup, done)? {
                break;
            }
        }
        let (saved, replay) = (&self.saved, &args::replay(&self.setup, self.secret));
        match self.resume_command().filter(|_| !self.game().is_over()) {
            Some(resume) => view.show(&self.setup, Event::Paused { saved, resume: &resume })?,
            None => view.show(&self.setup, Event::End { saved, replay, prompt })?,
        }
        if signals::interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }

    /// The question after a game, for a person at a terminal. Returns whether to play again.
    pub fn ask_what_next(&self, input: &mut Keyboard) -> Outcome<bool> {
        let mut choices = vec!["again", "review", "quit"];
        choices.retain(|&it| it != "again" || self.daily.is_none());
        loop {
            match input.choose(&choices)? {
                Some("again") => return Ok(true),
                Some("review") => {
                    review::show(Review::of_game(self.game()), &self.setup, input.view)?
                }
                _ => return Ok(false),
            }
            choices.retain(|&it| it != "review");
            if choices == ["quit"] {
                return Ok(false);
            }
        }
    }

    fn obey(&mut self, line: &str, view: View) -> Outcome {
        let prompt = self.prompt();
        let Some((word, rest)) = prompt.read(line, &self.setup).map_err(Failure::Refused)? else {
            return self.guess(line, view);
        };
        match word {
            Word::Hint => self.hint(view),
            Word::Clue => {
                let clue = self.tutor.clue(self.saved.game().board());
                let clue =
                    clue.map_err(|error| Failure::Refused(Problem::from(error).within("no clue")))?;
                if clue.is_some() {
                    self.play_move(SavedGame::count_hint)?;
                }
                view.show(&self.setup, Event::Clue(clue.as_ref(), prompt))
            }
            Word::Board => view.show(&self.setup, Event::Board(self.game().board())),
            Word::Save => self.save(rest, view),
            Word::Resign => self.play_move(SavedGame::resign),
            Word::Quit => Err(Failure::Left),
            _ => view.show(&self.setup, Event::Help(prompt)),
        }
    }

    fn guess(&mut self, line: &str, view: View) -> Outcome {
        let guess = self.setup.guess(line).map_err(Failure::Refused)?;
        // The row is legal, so only hard mode can refuse it.
        let ruled_out = |error: GuessError| {
            let lead = match error {
                GuessError::Illegal(_) => "in hard mode every guess must be a possible secret: ",
                _ => "",
            };
            Problem::new(Kind::RuledOut, format!("{lead}{}", error.display(&self.setup.palette)))
        };
        self.saved.guess(guess).map_err(ruled_out).map_err(Failure::Refused)?;
        self.play_move(|_| ())?;
        view.show(&self.setup, Event::Played(self.game().board()))
    }

    fn hint(&mut self, view: View) -> Outcome {
        let advice =
            Meter::solver(Method::Auto, self.setup.rules, false).advise(self.game().board());
        if signals::interrupted() {
            // A terminal has just echoed ^C on this line.
            return view.prompt("\n").and(Err(Failure::Left));
        }
        let advice =
            advice.map_err(|error| Failure::Refused(Problem::from(error).within("no hint")))?;
        self.play_move(SavedGame::count_hint)?;
        view.show(&self.setup, Event::Hint(advice))
    }

    /// From now on the game is kept in this file.
    fn save(&mut self, name: &str, view: View) -> Outcome {
        let path = typed_path(name, self.file.as_ref()).map_err(Failure::Refused)?;
        if self.file.as_ref().is_none_or(|file| file.path != path) {
            let mut file = SaveFile::new(path.clone());
            file.store_game(&self.saved).map_err(Failure::Refused)?;
            self.file = Some(file);
        }
        view.show(
            &self.setup,
            Event::Saved { path: &path, resume: self.resume_command().as_deref() },
        )
    }

    /// A move is in the file before it is answered, so that killing the program gains nothing.
    fn play_move(&mut self, change: impl FnOnce(&mut SavedGame)) -> Outcome {
        change(&mut self.saved);
        Ok(self.store().map_err(|problem| problem.within("this move was not played"))?)
    }

    fn store(&mut self) -> Result<(), Problem> {
        self.file.as_mut().map_or(Ok(()), |file| file.store_game(&self.saved))
    }

    fn resume_command(&self) -> Option<String> {
        let by_name = |file: &SaveFile| format!("mastermind --save {}", quoted(&file.path));
        self.daily.clone().or(self.file.as_ref().map(by_name))
    }

    fn prompt(&self) -> Prompt {
        if self.daily.is_some() { Prompt::Daily } else { Prompt::Play }
    }
}
