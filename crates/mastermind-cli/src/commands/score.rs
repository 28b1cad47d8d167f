//! `score`: the feedback for a guess, from the arguments or for each line.

use mastermind_core::{Code, Feedback, Guess, ParsePairError};

use crate::args::ScoreArgs;
use crate::input::LineReader;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::setup::Setup;
use crate::view::{Pen, View, board};

pub fn score(args: &ScoreArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve_with_preset_keys()?;
    let pen = Pen { view, setup };
    if let Some((secret, guess)) = args.secret.as_ref().zip(args.guess.as_ref()) {
        return board::score(pen, score_pair(secret, guess, setup).map_err(Failure::WrongCall)?);
    }
    let (mut lines, mut outcome) = (LineReader::new(), Ok(()));
    for number in 1_u64.. {
        let Some(line) = lines.read()? else { break };
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.and_then(|line| score_line(&line, setup)) {
            Ok(feedback) => board::score(pen, feedback)?,
            Err(problem) => {
                view.refuse(&problem.within(format_args!("line {number}")))?;
                outcome = Err(Failure::Reported);
            }
        }
    }
    outcome
}

fn score_pair(secret: &str, guess: &str, setup: &Setup) -> Result<Feedback, Problem> {
    let secret = setup.code(secret).map_err(|problem| problem.within("the secret"))?;
    let guess = setup.guess(guess).map_err(|problem| problem.within("the guess"))?;
    score_rows((secret, guess), setup)
}

fn score_line(line: &str, setup: &Setup) -> Result<Feedback, Problem> {
    let rows = setup.reader().parse_pair(line).map_err(|error| match &error {
        ParsePairError::Secret { error, .. } => setup.turn_problem(error).within("the secret"),
        ParsePairError::Guess { error, .. } => setup.turn_problem(error).within("the guess"),
        _ => Problem::new(Kind::WrongLength, error.display(&setup.palette)),
    })?;
    score_rows(rows, setup)
}

fn score_rows((secret, guess): (Code, Guess), setup: &Setup) -> Result<Feedback, Problem> {
    setup.rules.score(secret, guess).map_err(|error| Problem::new(Kind::WrongLength, error))
}
