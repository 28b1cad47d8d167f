//! `play`: a person breaks the code, in one game after another or in a match.

use mastermind_core::Match;

use super::codemaker;
use super::sitting::Sitting;
use crate::args::PlayArgs;
use crate::event::Event;
use crate::files::SaveFile;
use crate::input::Keyboard;
use crate::problem::{Failure, Outcome};
use crate::view::View;

pub fn play(args: &PlayArgs, view: View) -> Outcome {
    let input = &mut Keyboard::new(view);
    if let Some(rounds) = args.rounds {
        return play_match(args, rounds.get(), input);
    }
    let mut sitting = open(args, input)?;
    let asks = input.has_person() && !sitting.game().is_over();
    let mut games = Vec::new();
    loop {
        sitting.play(input)?;
        if !sitting.game().is_over() || !asks {
            break;
        }
        games.push(sitting.game().clone());
        view.show(&sitting.setup, Event::Tally(&games))?;
        if !sitting.ask_what_next(input)? {
            return Ok(());
        }
        // The flags fixed only the first secret, and the file keeps the game that is in it.
        let secret = codemaker::fresh(args, &sitting.setup, input)?;
        sitting = Sitting::start(sitting.setup, secret, None)?;
        view.prompt("\n")?;
    }
    if sitting.game().is_over() && !sitting.game().board().is_empty() {
        view.show(
            &sitting.setup,
            Event::Reviewable(sitting.file.as_ref().map(|file| &*file.path)),
        )?;
    }
    Ok(())
}

fn open(args: &PlayArgs, input: &mut Keyboard) -> Outcome<Sitting> {
    let (file, found) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
    if let Some((saved, path)) = found.flatten().zip(args.save.as_ref()) {
        let setup = args.rules.of_saved(&saved, path)?;
        let secret = codemaker::resume(args, &setup, saved.game(), path, input)?;
        return Ok(Sitting::resume(setup, saved, secret, file));
    }
    let setup = args.rules.resolve()?;
    let secret = match codemaker::given(args, &setup)? {
        Some(secret) => secret,
        None => codemaker::fresh(args, &setup, input)?,
    };
    Sitting::start(setup, secret, file)
}

fn play_match(args: &PlayArgs, rounds: usize, input: &mut Keyboard) -> Outcome {
    let (setup, view) = (&args.rules.resolve()?, input.view);
    let mut contest = Match::new();
    while contest.rounds() < rounds {
        view.show(setup, Event::RoundStart { contest: &contest, rounds })?;
        let secret = match codemaker::ask(setup, input)? {
            Some(secret) => secret,
            None if contest.rounds() == 0 => return Err(codemaker::no_secret(input)),
            None => return Err(Failure::Left),
        };
        let mut sitting = Sitting::start(setup.clone(), secret, None)?;
        sitting.play(input)?;
        if !sitting.game().is_over() {
            break;
        }
        contest.add_round(sitting.game().board());
        input.forget_typed_ahead();
        view.show(setup, Event::RoundEnd { contest: &contest, rounds })?;
    }
    Ok(())
}
