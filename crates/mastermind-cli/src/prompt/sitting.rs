//! One game at the prompt, for `play` and `daily`.

use mastermind_core::solver::{Method, Solver};
use mastermind_core::{Board, Game, GuessError, SavedGame};

use super::dialogue::{Dialogue, Talk, refusal};
use crate::args::{self, Secret};
use crate::files::{SaveFile, typed_path};
use crate::problem::{Failure, Kind, Outcome, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::signals;
use crate::view::game::Help;
use crate::view::{advice, board, game};

pub struct Sitting {
    pub saved: SavedGame,
    pub file: Option<SaveFile>,
    /// The command that resumes a daily game. Any other is resumed by the name of its file.
    pub daily: Option<String>,
    secret: Secret,
    /// What has been given since the program started. A file keeps only the total.
    help: Vec<Help>,
}

impl Dialogue for Sitting {
    fn board(&self) -> &Board {
        self.game().board()
    }

    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome {
        game::welcome(talk.pen, self.game(), &talk.menu)
    }

    fn question(&self, _: &Talk<'_>) -> Option<String> {
        (!self.game().is_over()).then(|| format!("Guess {}> ", self.board().len() + 1))
    }

    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome {
        let setup = talk.pen.setup;
        let guess = setup.guess(&setup.bare_row(line)).map_err(Failure::Refused)?;
        // The row is legal, so only hard mode can refuse it.
        self.saved.guess(guess).map_err(|error| {
            let why = match error {
                GuessError::RuledOut { turn, would_score, .. } => format!(
                    "turn {turn} rules that out, since it would have scored {}",
                    setup.keys.display(would_score)
                ),
                _ => error.display(&setup.palette).to_string(),
            };
            let rule = "in hard mode every guess must be a possible secret";
            Failure::refusal(Kind::RuledOut, format!("{rule}: {why}"))
        })?;
        self.store_move()?;
        board::played(talk.pen, self.board())
    }

    fn count_help(&mut self, help: Help) -> Outcome {
        self.help.push(help);
        self.saved.count_hint();
        self.store_move()
    }

    fn close(&mut self, talk: &Talk<'_>) -> Outcome {
        let replay = args::replay(talk.pen.setup, self.secret);
        match self.resume_command(talk.pen.setup).filter(|_| !self.game().is_over()) {
            Some(resume) => game::paused(talk.pen, &self.saved, &resume)?,
            None => game::end(talk.pen, &self.saved, &self.help, &replay, talk.menu.prompt)?,
        }
        if signals::interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

impl Sitting {
    /// A new game, which is in `file` before anything is shown.
    pub fn start(setup: &Setup, secret: Secret, mut file: Option<SaveFile>) -> Outcome<Self> {
        let saved =
            SavedGame::new(secret.game(setup)?, setup.palette.clone()).map_err(Failure::usage)?;
        file.iter_mut().try_for_each(|file| file.store_game(&saved))?;
        Ok(Self::resume(saved, secret, file))
    }

    pub fn resume(saved: SavedGame, secret: Secret, file: Option<SaveFile>) -> Self {
        Self { saved, file, daily: None, secret, help: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        self.saved.game()
    }

    pub(super) fn hint(&mut self, talk: &mut Talk<'_>, _: &str) -> Outcome {
        let solver = Meter::solver(Method::Auto, self.game().rules(), false);
        let hint = talk.pen.setup.words().iter().fold(solver, Solver::among).advise(self.board());
        if signals::interrupted() {
            // A terminal has just echoed ^C on this line.
            return talk.pen.view.prompt("\n").and(Err(Failure::Left));
        }
        let hint = hint.map_err(refusal("no hint"))?;
        self.count_help(Help::Hint)?;
        advice::hint(talk.pen, hint)
    }

    /// From now on the game is kept in this file.
    pub(super) fn save(&mut self, talk: &mut Talk<'_>, name: &str) -> Outcome {
        let path = typed_path(name, self.file.as_ref()).map_err(Failure::Refused)?;
        if self.file.as_ref().is_none_or(|file| file.path != path) {
            let mut file = SaveFile::new(path.clone());
            file.store_game(&self.saved).map_err(Failure::Refused)?;
            self.file = Some(file);
        }
        game::saved(talk.pen, &path, &self.resume_command(talk.pen.setup).unwrap_or_default())
    }

    pub(super) fn resign(&mut self, _: &mut Talk<'_>, _: &str) -> Outcome {
        self.saved.resign();
        self.store_move()
    }

    /// A move is in the file before it is answered, so that killing the program gains nothing.
    fn store_move(&mut self) -> Outcome {
        let stored = self.file.iter_mut().try_for_each(|file| file.store_game(&self.saved));
        Ok(stored.map_err(|problem| problem.within("this move was not played"))?)
    }

    fn resume_command(&self, setup: &Setup) -> Option<String> {
        let by_name = |file: &SaveFile| {
            args::with_words(format!("mastermind --save {}", quoted(&file.path)), setup)
        };
        self.daily.clone().or(self.file.as_ref().map(by_name))
    }
}
