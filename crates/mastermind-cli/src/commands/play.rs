//! `play`: starts a game or a match, or resumes a saved game of any kind.

use std::path::Path;

use mastermind_core::referee::{Kind, Question, Referee, Secret, Setup};
use mastermind_core::short_seed;

use super::analysis::show_review;
use crate::args::{PlayArgs, misfit};
use crate::dialogue::Dialogue;
use crate::failure::{Failure, Outcome, quoted};
use crate::files::{SaveFile, read_words};
use crate::input::Keyboard;
use crate::view::Printer;

pub fn play(args: &PlayArgs, printer: Printer) -> Outcome {
    let keyboard = &mut Keyboard::new(printer);
    let (file, saved) = args.save.as_deref().map(SaveFile::open).transpose()?.unzip();
    let saved = saved.flatten().zip(args.save.as_deref());
    let knows_rules = saved.is_some();
    let referee = match saved {
        Some((saved, path)) => resume(args, saved, path, keyboard)?,
        None => start(args)?,
    };
    if matches!(referee.kind(), Kind::Daily { .. }) {
        printer.say(["This is a copy of a daily game, and does not count towards your record."])?;
    }
    let may_go_again = keyboard.has_person() && referee.question().is_some();
    let words = args.list.words.clone();
    let mut dialogue = Dialogue { file, words, knows_rules, ..Dialogue::new(referee, keyboard) };
    dialogue.run()?;
    if *dialogue.referee.kind() != Kind::Play {
        return Ok(());
    }
    if !may_go_again {
        return offer_review(&dialogue, printer);
    }
    if *args == PlayArgs::default() {
        printer.say(["Also try a code a day, or a match:"])?;
        printer.command(" ", "mastermind daily")?;
        printer.command(" ", "mastermind --rounds 2 --opponent fair")?;
    }
    play_again(args, dialogue, printer)
}

fn start(args: &PlayArgs) -> Outcome<Referee> {
    let words = read_words(&args.list, args.rules.pegs)?;
    let mut setup = args.rules.setup(words.as_ref())?;
    if args.evasive {
        setup = setup.evasive();
    }
    Ok(match (args.rounds, args.opponent) {
        (Some(rounds), Some(level)) => {
            let seed = args.seed.unwrap_or_else(|| short_seed(setup.rules()));
            Referee::computer_match(setup, rounds, level, seed)
        }
        (Some(rounds), None) => Referee::two_player_match(setup, rounds),
        (None, _) => {
            let secret = given_secret(args, &setup)?.unwrap_or(fresh_secret(args));
            Referee::play(setup, secret)?
        }
    })
}

/// The secret that the flags fix, if they do.
fn given_secret(args: &PlayArgs, setup: &Setup) -> Outcome<Option<Secret>> {
    let code = args.secret.as_ref().map(|text| setup.read_code(text)).transpose();
    let code = code.map_err(Failure::in_argument("the secret"))?;
    Ok(code.map(Secret::Code).or(args.seed.map(Secret::Seed)))
}

fn fresh_secret(args: &PlayArgs) -> Secret {
    if args.two_player { Secret::Asked } else { Secret::Random }
}

/// The game that was saved in `path`, unless a flag disagrees with it.
fn resume(
    args: &PlayArgs,
    mut saved: Referee,
    path: &Path,
    keyboard: &mut Keyboard,
) -> Outcome<Referee> {
    let words = read_words(&args.list, Some(saved.setup().rules().pegs()))?;
    args.rules.apply_to(&mut saved, words.as_ref(), path)?;
    let (rounds, opponent) = match saved.kind() {
        Kind::Match { rounds, opponent, .. } => (Some(*rounds), *opponent),
        _ => (None, None),
    };
    let is_lone_game = *saved.kind() == Kind::Play;
    let has_two_players = is_lone_game || rounds.is_some() && opponent.is_none();
    let disagreements = [
        ("--evasive", args.evasive && !saved.setup().is_evasive()),
        ("--rounds", args.rounds.is_some_and(|flag| Some(flag.get()) != rounds)),
        ("--opponent", args.opponent.is_some() && args.opponent != opponent),
        ("--two-player", args.two_player && !has_two_players),
    ];
    if let Some((flag, _)) = disagreements.iter().find(|(_, disagrees)| *disagrees) {
        return Err(misfit(flag, path));
    }
    let mut secret = given_secret(args, saved.setup())?;
    // The first line of a pipe is still the secret, and must not be played as a guess.
    if args.two_player && saved.game().is_some() && !keyboard.is_terminal() {
        let line = keyboard.ask(Question::HiddenSecret, saved.setup())?;
        let code = line.map(|line| saved.setup().read_code(&line?)).transpose();
        secret = code.map_err(Failure::in_argument("the secret"))?.map(Secret::Code);
    }
    if secret.is_some_and(|secret| !saved.has_secret(secret)) {
        return Err(Failure::usage(format!(
            "the game in {} has another secret; \
             leave out --seed, --secret and --two-player to resume it",
            quoted(path)
        )));
    }
    Ok(saved)
}

/// Asks a person at a terminal whether to play again, until they leave.
fn play_again(args: &PlayArgs, mut dialogue: Dialogue<'_>, printer: Printer) -> Outcome {
    let mut played = 0;
    let mut won = 0;
    while dialogue.referee.question().is_none() {
        played += 1;
        won += usize::from(dialogue.referee.board().is_solved());
        printer.say([format!("Games won so far: {won} of {played}.")])?;
        let keyboard = &mut dialogue.keyboard;
        let mut choice = keyboard.choose("Again, review or quit?", &["again", "review", "quit"])?;
        if choice == Some("review") {
            show_review(&dialogue.referee, printer)?;
            choice = keyboard.choose("Again or quit?", &["again", "quit"])?;
        }
        if choice != Some("again") {
            break;
        }
        printer.say([""])?;
        if let Some(file) = dialogue.file.take() {
            let name = quoted(file.path());
            printer.say([format!(
                "{name} holds the last game, so this one is not being kept. To keep it, type save FILE."
            )])?;
        }
        // The flags fixed only the first secret.
        dialogue.referee = Referee::play(dialogue.referee.setup().clone(), fresh_secret(args))?;
        dialogue.knows_rules = true;
        dialogue.run()?;
    }
    Ok(())
}

/// Says how to review a game that is over, where nobody can be asked.
fn offer_review(dialogue: &Dialogue<'_>, printer: Printer) -> Outcome {
    if dialogue.referee.question().is_some() || dialogue.referee.board().is_empty() {
        return Ok(());
    }
    match &dialogue.file {
        Some(file) => {
            printer.command("To review it:", &format!("mastermind review {}", quoted(file.path())))
        }
        None => printer.command(
            "To review a game, play with --save FILE, then run:",
            "mastermind review FILE",
        ),
    }
}
