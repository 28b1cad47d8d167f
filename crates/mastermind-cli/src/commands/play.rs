//! `play`: a person breaks the code, in one game after another.

use super::encore::{self, AGAIN, QUIT, REVIEW};
use super::{codemaker, contest};
use crate::args::{self, PlayArgs};
use crate::files::{SaveFile, read_words};
use crate::input::Keyboard;
use crate::problem::{Failure, Outcome, quoted};
use crate::prompt::{PLAY, Sitting};
use crate::setup::{Setup, WordList};
use crate::view::{Pen, View, game};

pub fn play(args: &PlayArgs, view: View) -> Outcome {
    let input = &mut Keyboard::new(view);
    let list = read_words(&args.list)?.map(|list| WordList { is_binding: true, ..list });
    if let Some(rounds) = args.rounds {
        return contest::play(args, rounds.get(), &fresh_setup(args, list)?, input);
    }
    let (mut sitting, ref setup) = open(args, list, input)?;
    let (pen, asks) = (Pen { view, setup }, input.has_person() && !sitting.game().is_over());
    let mut games = Vec::new();
    loop {
        PLAY.converse(&mut sitting, setup, input)?;
        if asks && games.is_empty() && *args == PlayArgs::default() {
            game::more_ways(pen)?;
        }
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
        let file = sitting.file.as_ref().map(|file| quoted(&file.path));
        let review = format!("mastermind review {}", file.as_deref().unwrap_or("FILE"));
        game::reviewable(pen, file.is_some(), &args::with_words(review, setup))?;
    }
    Ok(())
}

fn fresh_setup(args: &PlayArgs, list: Option<WordList>) -> Outcome<Setup> {
    let setup = args.rules.for_words(list.as_ref())?.resolve()?;
    Setup { is_evasive: args.evasive, ..setup }.with_list(list)
}

fn open(
    args: &PlayArgs,
    list: Option<WordList>,
    input: &mut Keyboard,
) -> Outcome<(Sitting, Setup)> {
    let (file, found) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
    if let Some((mut saved, path)) = found.flatten().zip(args.save.as_ref()) {
        let setup = args.rules.for_words(list.as_ref())?.of_saved(&saved, path)?.with_list(list)?;
        let misfit = |flag| {
            Failure::usage(format!(
                "{flag} does not fit the game in {}; leave it out",
                quoted(path)
            ))
        };
        if args.evasive && !setup.is_evasive {
            return Err(misfit("--evasive"));
        }
        if let Some(list) = &setup.list {
            saved = saved.among(list.words.codes()).map_err(|_| misfit("--words"))?;
        }
        let secret = codemaker::resume(args, &setup, saved.game(), path, input)?;
        return Ok((Sitting::resume(saved, secret, file), setup));
    }
    let setup = fresh_setup(args, list)?;
    let secret = match codemaker::given(args, &setup)? {
        Some(secret) => secret,
        None => codemaker::fresh(args, &setup, input)?,
    };
    Ok((Sitting::start(&setup, secret, file)?, setup))
}
