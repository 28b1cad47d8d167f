//! `score`: the feedback for a guess, from the arguments or for each line.

use mastermind_core::referee::{ErrorKind, Event, Problem, Setup};
use mastermind_core::{Code, Guess};

use crate::args::ScoreArgs;
use crate::failure::{Failure, Outcome};
use crate::input::LineReader;
use crate::view::Printer;

pub fn score(args: &ScoreArgs, printer: Printer) -> Outcome {
    let setup = &args.rules.setup(None)?;
    if let Some((secret, guess)) = args.secret.as_ref().zip(args.guess.as_ref()) {
        let secret = setup.read_code(secret).map_err(Failure::in_argument("the secret"))?;
        let guess = setup.read_guess(guess).map_err(Failure::in_argument("the guess"))?;
        return printer.show(setup, &scored(setup, (secret, guess))?);
    }
    let mut lines = LineReader::new();
    let mut outcome = Ok(());
    for number in 1_u64.. {
        let Some(line) = lines.read()? else { break };
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        let event = line.and_then(|line| scored(setup, setup.read_pair(&line)?));
        if event.is_err() {
            outcome = Err(Failure::Reported);
        }
        let refusal = |problem: Problem| problem.within(format_args!("line {number}")).into();
        printer.show(setup, &event.unwrap_or_else(refusal))?;
    }
    outcome
}

fn scored(setup: &Setup, (secret, guess): (Code, Guess)) -> Result<Event, Problem> {
    let feedback = setup.rules().score(secret, guess);
    feedback.map(Event::from).map_err(|error| Problem::new(ErrorKind::WrongLength, error))
}
