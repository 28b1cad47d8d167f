//! `daily`: one attempt a day at a code that everyone shares.

use mastermind_core::{Preset, Record};

use super::encore::{self, QUIT, REVIEW};
use crate::args::{DailyArgs, Secret, today};
use crate::files::Diary;
use crate::input::Keyboard;
use crate::problem::Outcome;
use crate::prompt::{DAILY, Sitting};
use crate::setup::Setup;
use crate::view::{Pen, View, game, summary};

pub fn daily(args: &DailyArgs, view: View) -> Outcome {
    let (preset, day) = (args.preset, args.date.map_or_else(today, Ok)?);
    let (setup, secret) = (&Setup::new(preset.rules(), preset.palette()), Secret::Seed(day.seed()));
    let diary = Diary::open(preset)?;
    let mut sitting = match diary.game(day)? {
        (file, Some(saved)) => Sitting::resume(saved, secret, Some(file)),
        (file, None) => Sitting::start(setup, secret, Some(file))?,
    };
    let named = (preset != Preset::default()).then_some(preset);
    let flags =
        [named.map(|it| format!(" --preset {it}")), args.date.map(|it| format!(" --date {it}"))];
    sitting.daily =
        Some(format!("mastermind daily{}", String::from_iter(flags.into_iter().flatten())));

    let (pen, input) = (Pen { view, setup }, &mut Keyboard::new(view));
    let asks = input.has_person() && !sitting.game().is_over();
    game::today(pen, day)?;
    DAILY.converse(&mut sitting, setup, input)?;
    let game = sitting.game();
    if !game.is_over() {
        return Ok(());
    }
    let games = diary.games()?;
    let record = &Record::new(day, games.iter().map(|(day, game)| (*day, game)));
    let title = named.map_or("Mastermind".into(), |preset| format!("Mastermind {preset}"));
    let share = &day.share_with_hints(&title, game, sitting.saved.hints()).to_string();
    summary::record(pen, day, record, game, share)?;
    if asks {
        encore::ask(&[REVIEW, QUIT], game, pen, input)?;
    }
    Ok(())
}
