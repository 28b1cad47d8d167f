//! `play`: a person breaks the code.

use mastermind_core::analysis::Review;
use mastermind_core::solver::Method;
use mastermind_core::{Guess, SavedGame};

use super::{codemaker, review};
use crate::args::{PlayArgs, Secret, replay_command};
use crate::event::{Ending, Event};
use crate::files::SaveFile;
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::{Setup, Word};
use crate::signals;
use crate::view::View;

enum Move {
    Guess(Guess),
    Word(Word),
}

struct Sitting {
    setup: Setup,
    saved: SavedGame,
    secret: Secret,
    file: Option<SaveFile>,
}

pub fn play(args: &PlayArgs, view: View) -> Outcome {
    let mut input = Keyboard::new(view);
    let mut current = Sitting::open(args, &mut input)?;
    let was_over = current.saved.game().is_over();
    view.show(
        &current.setup,
        Event::Welcome { board: current.saved.game().board(), is_over: was_over },
    )?;
    while !current.saved.game().is_over() {
        let prompt = format!("Guess {}> ", current.saved.game().board().len() + 1);
        let Some(line) = input.ask(&prompt)? else { break };
        match line.and_then(|line| read_move(&line, &current.setup)) {
            Ok(Move::Guess(guess)) => current.guess(guess, view)?,
            Ok(Move::Word(Word::Hint)) => current.hint(view)?,
            Ok(Move::Word(Word::Resign)) => current.resign()?,
            Ok(Move::Word(Word::Quit)) => break,
            Ok(Move::Word(_)) => view.show(&current.setup, Event::Help(Word::OF_PLAY))?,
            Err(problem) => view.refuse(&problem)?,
        }
    }
    current.end(args, view)?;
    if signals::interrupted() {
        return Err(Failure::Interrupted);
    }

    let game = current.saved.game();
    if !game.is_over() || game.board().is_empty() || view.is_json() {
        Ok(())
    } else if input.is_terminal && !was_over {
        input.forget_typed_ahead();
        let answer = input.ask("Review your guesses? [y/N] ")?.and_then(Result::ok);
        let agrees = answer.is_some_and(|text| text.trim().starts_with(['y', 'Y']));
        if agrees { review::show(Review::of_game(game), &current.setup, view) } else { Ok(()) }
    } else if let Some(path) = &args.save {
        view.prompt(&format!("To review it: mastermind review {}\n", quoted(path)))
    } else {
        view.prompt("To review a game, play with --save FILE, then run: mastermind review FILE\n")
    }
}

fn read_move(line: &str, setup: &Setup) -> Result<Move, Problem> {
    match setup.word(line, Word::OF_PLAY)? {
        Some((word, _)) => Ok(Move::Word(word)),
        None => setup.guess(line).map(Move::Guess),
    }
}

impl Sitting {
    fn open(args: &PlayArgs, input: &mut Keyboard) -> Outcome<Self> {
        let (file, found) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
        if let Some((saved, path)) = found.flatten().zip(args.save.as_ref()) {
            let secret = codemaker::resume(args, &saved, path, input)?;
            return Ok(Self { setup: Setup::of(&saved), saved, secret, file });
        }
        let setup = args.rules.resolve()?;
        let secret = codemaker::choose(args, &setup, input)?;
        let game = codemaker::start(secret.code(setup.rules), &setup)?;
        let saved = SavedGame::new(game, setup.palette.clone()).map_err(Failure::usage)?;
        let mut fresh = Self { setup, saved, secret, file };
        fresh.store()?;
        Ok(fresh)
    }

    fn guess(&mut self, guess: Guess, view: View) -> Outcome {
        self.saved.guess(guess).map_err(|error| Problem::new(Kind::BadTurn, error))?;
        self.store()?;
        view.show(&self.setup, Event::Played(self.saved.game().board()))
    }

    fn hint(&mut self, view: View) -> Outcome {
        let advice =
            Meter::solver(Method::Auto, self.setup.rules, false).advise(self.saved.game().board());
        match advice {
            _ if signals::interrupted() => Ok(()),
            Ok(advice) => {
                self.saved.count_hint();
                self.store()?;
                view.show(&self.setup, Event::Hint(advice))
            }
            Err(error) => view.refuse(&Problem::from(error).within("no hint")),
        }
    }

    fn resign(&mut self) -> Outcome {
        self.saved.resign();
        self.store()
    }

    fn end(&self, args: &PlayArgs, view: View) -> Outcome {
        let game = self.saved.game();
        let replay = replay_command(&self.setup, self.secret);
        let can_resume = self.file.is_some() && !game.is_over();
        let ending = Ending {
            status: game.status(),
            turns: game.board().len(),
            hints: self.saved.hints(),
            revealed: (!can_resume).then(|| (game.reveal_secret(), replay.as_str())),
            file: args.save.as_deref(),
        };
        view.show(&self.setup, Event::End(ending))
    }

    fn store(&mut self) -> Outcome {
        let stored = self.file.as_mut().map_or(Ok(()), |file| file.store_game(&self.saved));
        Ok(stored.map_err(|problem| problem.within("this move was not played"))?)
    }
}
