//! Where the secret of `play` comes from.

use std::io::Write;
use std::path::Path;

use mastermind_core::{Code, Game, SavedGame, random_seed};

use crate::args::{PlayArgs, Secret};
use crate::event::Event;
use crate::input::Input;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::view::View;
use crate::words::Table;

pub fn choose(
    args: &PlayArgs,
    table: Table<'_>,
    input: &mut impl Input,
    view: &mut View<impl Write>,
) -> Outcome<Secret> {
    Ok(match given(args, table)? {
        Some(secret) => secret,
        None if args.two_player => Secret::Code(ask(table, input, view)?),
        None if table.rules.suits_seeds() => Secret::Seed(random_seed()),
        None => Secret::Code(Game::random(table.rules).reveal_secret()),
    })
}

/// Refuses flags that contradict a saved game.
pub fn resume(
    args: &PlayArgs,
    saved: &SavedGame,
    path: &Path,
    input: &mut impl Input,
    view: &mut View<impl Write>,
) -> Outcome<Secret> {
    args.rules.check_against(saved, path)?;
    let (table, code) = (Table::of(saved), saved.game().reveal_secret());
    let secret = match given(args, table)? {
        Some(secret) => secret,
        // The first line of the pipe is still the secret, and must not be played as a guess.
        None if args.two_player && !input.is_terminal() => Secret::Code(ask(table, input, view)?),
        None => Secret::Code(code),
    };
    if start(secret, table)?.reveal_secret() == code {
        return Ok(secret);
    }
    Err(Failure::usage(format!(
        "the game in {} has another secret; leave out --seed, --secret and --two-player to resume it",
        path.display()
    )))
}

pub fn start(secret: Secret, table: Table<'_>) -> Outcome<Game> {
    match secret {
        Secret::Seed(seed) => Ok(Game::seeded(table.rules, seed)),
        Secret::Code(code) => Game::new(table.rules, code)
            .map_err(|error| illegal(Problem::of_row(error, table.palette))),
    }
}

pub fn read(text: &str, table: Table<'_>) -> Outcome<Secret> {
    table.code(text).map(Secret::Code).map_err(illegal)
}

fn given(args: &PlayArgs, table: Table<'_>) -> Outcome<Option<Secret>> {
    let code = args.secret.as_ref().map(|text| read(text, table)).transpose()?;
    Ok(code.or(args.seed.map(Secret::Seed)))
}

fn ask(table: Table<'_>, input: &mut impl Input, view: &mut View<impl Write>) -> Outcome<Code> {
    let (pegs, colours) = (table.rules.pegs(), table.palette);
    let prompt = format!("Codemaker, type the secret ({pegs} of {colours}; it will not show): ");
    while let Some(line) = input.ask_secretly(&prompt, view)? {
        match line.and_then(|text| table.code(&text)) {
            Ok(code) => return Ok(code),
            Err(problem) if input.is_terminal() => {
                view.show(Event::Refused(&discreet(problem, table)))?
            }
            Err(problem) => return Err(illegal(problem)),
        }
    }
    if input.is_terminal() {
        view.prompt("\n")?;
        return Err(Failure::Left);
    }
    Err(Failure::usage("--two-player needs the secret as the first line of input"))
}

/// The codebreaker may be looking, and the next try will be much like this one.
fn discreet(problem: Problem, table: Table<'_>) -> Problem {
    let message = match problem.kind() {
        Kind::UnknownColour => {
            format!("not all of that is colours; the colours are {}", table.palette)
        }
        Kind::RepeatedColour => "a colour is repeated; use each colour once at most".into(),
        Kind::AmbiguousRow => {
            "that can be read in more than one way; put spaces between the pegs".into()
        }
        _ => return problem,
    };
    Problem::new(problem.kind(), message)
}

fn illegal(problem: Problem) -> Failure {
    Failure::WrongCall(problem.within("the secret"))
}
