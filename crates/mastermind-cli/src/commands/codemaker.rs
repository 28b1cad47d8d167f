//! Where the secret of `play` comes from.

use std::path::Path;

use mastermind_core::{Code, Game, SavedGame, random_seed};

use crate::args::{PlayArgs, Secret};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::setup::Setup;

pub fn choose(args: &PlayArgs, setup: &Setup, input: &mut Keyboard) -> Outcome<Secret> {
    Ok(match given(args, setup)? {
        Some(secret) => secret,
        None if args.two_player => Secret::Code(ask(setup, input)?),
        None if setup.rules.suits_seeds() => Secret::Seed(random_seed()),
        None => Secret::Code(Code::random(setup.rules)),
    })
}

/// Refuses flags that contradict a saved game.
pub fn resume(
    args: &PlayArgs,
    saved: &SavedGame,
    path: &Path,
    input: &mut Keyboard,
) -> Outcome<Secret> {
    let (setup, code) = (&Setup::of(saved), saved.game().reveal_secret());
    args.rules.check_against(setup, path)?;
    let secret = match given(args, setup)? {
        Some(secret) => secret,
        // The first line of the pipe is still the secret, and must not be played as a guess.
        None if args.two_player && !input.is_terminal => Secret::Code(ask(setup, input)?),
        None => Secret::Code(code),
    };
    if secret.code(setup.rules) == code {
        return Ok(secret);
    }
    Err(Failure::usage(format!(
        "the game in {} has another secret; leave out --seed, --secret and --two-player to resume it",
        quoted(path)
    )))
}

pub fn start(secret: Code, setup: &Setup) -> Outcome<Game> {
    Game::new(setup.rules, secret).map_err(|error| illegal(Problem::of_row(error, &setup.palette)))
}

pub fn read(text: &str, setup: &Setup) -> Outcome<Code> {
    setup.code(text).map_err(illegal)
}

fn given(args: &PlayArgs, setup: &Setup) -> Outcome<Option<Secret>> {
    let code = args.secret.as_ref().map(|text| read(text, setup)).transpose()?;
    Ok(code.map(Secret::Code).or(args.seed.map(Secret::Seed)))
}

fn ask(setup: &Setup, input: &mut Keyboard) -> Outcome<Code> {
    let (pegs, colours) = (setup.rules.pegs(), &setup.palette);
    let prompt = format!("Codemaker, type the secret ({pegs} of {colours}; it will not show): ");
    while let Some(line) = input.ask_secretly(&prompt)? {
        match line.and_then(|text| setup.code(&text)) {
            Ok(code) => return Ok(code),
            Err(problem) if input.is_terminal => input.view.refuse(&discreet(problem, setup))?,
            Err(problem) => return Err(illegal(problem)),
        }
    }
    if input.is_terminal {
        input.view.prompt("\n")?;
        return Err(Failure::Left);
    }
    Err(Failure::usage("--two-player needs the secret as the first line of input"))
}

/// The codebreaker may be looking, and the next try will be much like this one.
fn discreet(problem: Problem, setup: &Setup) -> Problem {
    let message = match problem.kind() {
        Kind::UnknownColour => {
            format!("not all of that is colours; the colours are {}", setup.palette)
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
