//! `play`: a person breaks the code, in one game after another or in a match.

use mastermind_core::Match;

use super::codemaker;
use super::encore::{self, AGAIN, QUIT, REVIEW};
use crate::args::PlayArgs;
use crate::files::SaveFile;
use crate::input::Keyboard;
use crate::problem::{Failure, Outcome};
use crate::prompt::{PLAY, Sitting};
use crate::setup::Setup;
use crate::view::{Pen, View, game};

pub fn play(args: &PlayArgs, view: View) -> Outcome {
    let input = &mut Keyboard::new(view);
    if let Some(rounds) = args.rounds {
        return play_match(args, rounds.get(), input);
    }
    let (mut sitting, ref setup) = open(args, input)?;
    let (pen, asks) = (Pen { view, setup }, input.has_person() && !sitting.game().is_over());
    let mut games = Vec::new();
    loop {
        PLAY.converse(&mut sitting, setup, input)?;
        if !sitting.game().is_over() || !asks {
            break;
        }
        games.push(sitting.game().clone());
        game::tally(pen, &games)?;
        if !encore::ask(&[AGAIN, REVIEW, QUIT], sitting.game(), pen, input)? {
            return Ok(());
        }
        // The flags fixed only the first secret, and the file keeps the game that is in it.
        sitting = Sitting::start(setup, codemaker::fresh(args, setup, input)?, None)?;
        view.prompt("\n")?;
    }
    if sitting.game().is_over() && !sitting.game().board().is_empty() {
        game::reviewable(pen, sitting.file.as_ref().map(|file| &*file.path))?;
    }
    Ok(())
}

fn open(args: &PlayArgs, input: &mut Keyboard) -> Outcome<(Sitting, Setup)> {
    let (file, found) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
    if let Some((saved, path)) = found.flatten().zip(args.save.as_ref()) {
        let setup = args.rules.of_saved(&saved, path)?;
        let secret = codemaker::resume(args, &setup, saved.game(), path, input)?;
        return Ok((Sitting::resume(saved, secret, file), setup));
    }
    let setup = args.rules.resolve()?;
    let secret = match codemaker::given(args, &setup)? {
        Some(secret) => secret,
        None => codemaker::fresh(args, &setup, input)?,
    };
    Ok((Sitting::start(&setup, secret, file)?, setup))
}

fn play_match(args: &PlayArgs, rounds: usize, input: &mut Keyboard) -> Outcome {
    let setup = &args.rules.resolve()?;
    let (pen, mut contest) = (Pen { view: input.view, setup }, Match::new());
    while contest.rounds() < rounds {
        game::round_start(pen, &contest, rounds)?;
        let secret = match codemaker::ask(setup, input)? {
            Some(secret) => secret,
            None if contest.rounds() == 0 => return Err(codemaker::no_secret(input)),
            None => return Err(Failure::Left),
        };
        let mut sitting = Sitting::start(setup, secret, None)?;
        PLAY.converse(&mut sitting, setup, input)?;
        if !sitting.game().is_over() {
            break;
        }
        contest.add_game(sitting.game());
        input.forget_typed_ahead();
        game::round_end(pen, &contest, rounds)?;
    }
    Ok(())
}
