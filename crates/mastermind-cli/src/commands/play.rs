//! `play`: a person breaks the code.

use std::io::Write;

use mastermind_core::analysis::Review;
use mastermind_core::solver::Solver;
use mastermind_core::{Guess, SavedGame};

use super::{codemaker, review};
use crate::args::{PlayArgs, Secret, quoted, replay_command};
use crate::event::{Ending, Event, Scene};
use crate::files::SaveFile;
use crate::input::Input;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::view::View;
use crate::words::{Table, Word};

enum Move {
    Guess(Guess),
    Word(Word),
}

struct Match<'a> {
    saved: SavedGame,
    secret: Secret,
    file: Option<SaveFile<'a>>,
}

pub fn play(args: &PlayArgs, mut input: impl Input, view: &mut View<impl Write>) -> Outcome {
    let mut current = Match::open(args, &mut input, view)?;
    let was_over = current.saved.game().is_over();
    current
        .show(Scene::Welcome { board: current.saved.game().board(), is_over: was_over }, view)?;
    while !current.saved.game().is_over() {
        let prompt = format!("Guess {}> ", current.saved.game().board().len() + 1);
        let Some(line) = input.ask(&prompt, view)? else { break };
        match line.and_then(|line| read_move(&line, Table::of(&current.saved))) {
            Ok(Move::Guess(guess)) => current.guess(guess, view)?,
            Ok(Move::Word(Word::Hint)) => current.hint(view)?,
            Ok(Move::Word(Word::Resign)) => current.resign()?,
            Ok(Move::Word(Word::Quit)) => break,
            Ok(Move::Word(_)) => current.show(Scene::Help(Word::OF_PLAY), view)?,
            Err(problem) => view.show(Event::Refused(&problem))?,
        }
    }
    current.end(args, view)?;

    let game = current.saved.game();
    if !game.is_over() || game.board().is_empty() || view.is_json() {
        Ok(())
    } else if input.is_terminal() && !was_over {
        let answer = input.ask("Review your guesses? [y/N] ", view)?.and_then(Result::ok);
        let agrees = answer.is_some_and(|text| text.trim().starts_with(['y', 'Y']));
        if agrees {
            review::show(Review::of_game(game), Table::of(&current.saved), view)
        } else {
            Ok(())
        }
    } else if let Some(path) = &args.save {
        view.prompt(&format!("To review it: mastermind review {}\n", quoted(path)))
    } else {
        view.prompt("To review a game, play with --save FILE, then run: mastermind review FILE\n")
    }
}

fn read_move(line: &str, table: Table<'_>) -> Result<Move, Problem> {
    match table.word(line, Word::OF_PLAY)? {
        Some((word, _)) => Ok(Move::Word(word)),
        None => table.guess(line).map(Move::Guess),
    }
}

impl<'a> Match<'a> {
    fn open(
        args: &'a PlayArgs,
        input: &mut impl Input,
        view: &mut View<impl Write>,
    ) -> Outcome<Self> {
        let (file, found) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
        if let Some((saved, path)) = found.flatten().zip(args.save.as_ref()) {
            return Ok(Self {
                secret: codemaker::resume(args, &saved, path, input, view)?,
                saved,
                file,
            });
        }
        let (rules, palette) = args.rules.resolve()?;
        let table = Table { rules, palette: &palette };
        let secret = codemaker::choose(args, table, input, view)?;
        let saved =
            SavedGame::new(codemaker::start(secret, table)?, palette).map_err(Failure::usage)?;
        let mut fresh = Self { saved, secret, file };
        fresh.store()?;
        Ok(fresh)
    }

    fn guess(&mut self, guess: Guess, view: &mut View<impl Write>) -> Outcome {
        self.saved.guess(guess).map_err(|error| Problem::new(Kind::BadTurn, error))?;
        self.store()?;
        self.show(Scene::Played(self.saved.game().board()), view)
    }

    fn hint(&mut self, view: &mut View<impl Write>) -> Outcome {
        match Solver::default().advise(self.saved.game().board()) {
            Ok(advice) => {
                self.saved.count_hint();
                self.store()?;
                self.show(Scene::Hint(advice), view)
            }
            Err(error) => view.show(Event::Refused(&Problem::from(error).within("no hint"))),
        }
    }

    fn resign(&mut self) -> Outcome {
        self.saved.resign();
        self.store()
    }

    fn end(&self, args: &PlayArgs, view: &mut View<impl Write>) -> Outcome {
        let game = self.saved.game();
        let replay = replay_command(Table::of(&self.saved), self.secret);
        let can_resume = self.file.is_some() && !game.is_over();
        let ending = Ending {
            status: game.status(),
            turns: game.board().len(),
            hints: self.saved.hints(),
            revealed: (!can_resume).then(|| (game.reveal_secret(), replay.as_str())),
            file: args.save.as_deref(),
        };
        self.show(Scene::End(ending), view)
    }

    fn store(&mut self) -> Outcome {
        Ok(self.file.as_mut().map_or(Ok(()), |file| file.store(&self.saved))?)
    }

    fn show(&self, scene: Scene<'_>, view: &mut View<impl Write>) -> Outcome {
        view.show(scene.at(Table::of(&self.saved)))
    }
}
