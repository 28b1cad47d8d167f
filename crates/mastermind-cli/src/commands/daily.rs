//! `daily`: one attempt a day at a code that everyone shares.

use mastermind_core::Preset;
use mastermind_core::referee::Referee;

use super::analysis::show_review;
use crate::args::{DailyArgs, today};
use crate::dialogue::Dialogue;
use crate::failure::Outcome;
use crate::files::DailyStore;
use crate::input::Keyboard;
use crate::view::Printer;

pub fn daily(args: &DailyArgs, printer: Printer) -> Outcome {
    let day = args.date.map_or_else(today, Ok)?;
    let store = DailyStore::open(args.preset)?;
    let (file, saved) = store.game(day)?;
    let knows_rules = saved.is_some();
    let referee = saved.unwrap_or_else(|| Referee::daily(args.preset, day));
    let keyboard = &mut Keyboard::new(printer);
    let may_review = keyboard.has_person() && referee.question().is_some();
    let daily = Some((file, resume_command(args)));
    let mut dialogue = Dialogue { daily, knows_rules, ..Dialogue::new(referee, keyboard) };
    dialogue.run()?;

    let referee = dialogue.referee;
    if referee.question().is_some() {
        return Ok(());
    }
    let games = store.games()?;
    let record = referee.record(games.iter().map(|(day, game)| (*day, game)));
    printer.show_all(referee.setup(), record.as_slice())?;
    if may_review && keyboard.choose("Review or quit?", &["review", "quit"])? == Some("review") {
        show_review(&referee, printer)?;
    }
    Ok(())
}

fn resume_command(args: &DailyArgs) -> String {
    let mut command = String::from("mastermind daily");
    if args.preset != Preset::default() {
        command += &format!(" --preset {}", args.preset);
    }
    if let Some(date) = args.date {
        command += &format!(" --date {date}");
    }
    command
}
