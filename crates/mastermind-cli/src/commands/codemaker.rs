//! Where the secret of `play` comes from.

use std::path::Path;

use mastermind_core::{Code, Game, short_seed};

use crate::args::{PlayArgs, Secret};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::setup::Setup;
use crate::signals;

/// The secret that the flags fix, if they do.
pub fn given(args: &PlayArgs, setup: &Setup) -> Outcome<Option<Secret>> {
    let code = args.secret.as_ref().map(|text| read(text, setup)).transpose()?;
    Ok(code.map(Secret::Code).or(args.seed.map(Secret::Seed)))
}

/// A secret that the codebreaker cannot know.
pub fn fresh(args: &PlayArgs, setup: &Setup, input: &mut Keyboard) -> Outcome<Secret> {
    match setup.rules {
        _ if args.two_player => ask(setup, input)?.ok_or_else(|| no_secret(input)),
        rules if rules.suits_seeds() || setup.list.is_some() => Ok(Secret::Seed(short_seed(rules))),
        rules => Ok(Secret::Code(Code::random(rules))),
    }
}

/// The secret of a saved game, unless the flags give another.
pub fn resume(
    args: &PlayArgs,
    setup: &Setup,
    game: &Game,
    path: &Path,
    input: &mut Keyboard,
) -> Outcome<Secret> {
    let secret = match given(args, setup)? {
        Some(secret) => secret,
        // The first line of the pipe is still the secret, and must not be played as a guess.
        None if args.two_player && !input.is_terminal => fresh(args, setup, input)?,
        None => return Ok(Secret::Code(game.reveal_secret())),
    };
    // An evasive secret has moved since the start.
    let mut again = secret.game(setup)?;
    game.board().turns().for_each(|turn| _ = again.guess(turn.guess()));
    if again.reveal_secret() == game.reveal_secret() {
        return Ok(secret);
    }
    Err(Failure::usage(format!(
        "the game in {} has another secret; leave out --seed, --secret and --two-player to resume it",
        quoted(path)
    )))
}

pub fn read(text: &str, setup: &Setup) -> Outcome<Code> {
    setup.code(text).map_err(illegal)
}

/// Asks a second player, until the input ends.
pub fn ask(setup: &Setup, input: &mut Keyboard) -> Outcome<Option<Secret>> {
    let (pegs, colours) = (setup.rules.pegs(), &setup.palette);
    let prompt = format!("Codemaker, type the secret ({pegs} of {colours}; it will not show): ");
    while let Some(line) = input.ask_secretly(&prompt)? {
        match line.and_then(|text| setup.code(&text)) {
            Ok(code) => return Ok(Some(Secret::Code(code))),
            Err(problem) if input.is_terminal => input.view.refuse(&discreet(problem, setup))?,
            Err(problem) => return Err(illegal(problem)),
        }
    }
    Ok(None)
}

/// What it means that the input ended where a secret was due.
pub fn no_secret(input: &Keyboard) -> Failure {
    if input.is_terminal || signals::interrupted() {
        return Failure::Left;
    }
    Failure::usage("--two-player needs the secret as the first line of input")
}

/// The codebreaker may be looking, and the next try will be much like this one.
fn discreet(problem: Problem, setup: &Setup) -> Problem {
    let (palette, noun) = (&setup.palette, setup.palette.colour_noun());
    let message = match problem.kind() {
        Kind::UnknownColour => {
            format!("not all of that is {noun}s; the {noun}s are {palette}")
        }
        Kind::RepeatedColour => format!("a {noun} is repeated; use each {noun} once at most"),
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
