//! `score`: the feedback for a guess, from the arguments or for each line.

use mastermind_core::{Feedback, Rules};

use crate::args::ScoreArgs;
use crate::event::Event;
use crate::input::Lines;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::setup::Setup;
use crate::view::View;

pub fn score(args: &ScoreArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve()?;
    if let Some((secret, guess)) = args.secret.as_ref().zip(args.guess.as_ref()) {
        return view.show(
            setup,
            Event::Score(score_pair(secret, guess, setup).map_err(Failure::WrongCall)?),
        );
    }
    let (mut lines, mut outcome) = (Lines::new(), Ok(()));
    for number in 1_u64.. {
        let Some(line) = lines.read()? else { break };
        if line.as_ref().is_ok_and(|line| line.trim().is_empty()) {
            continue;
        }
        match line.and_then(|line| score_line(&line, setup)) {
            Ok(feedback) => view.show(setup, Event::Score(feedback))?,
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
    secret.score(guess).map_err(|error| Problem::new(Kind::WrongLength, error))
}

/// Two words are the two rows. In any other line, the secret ends where it has all its pegs.
fn score_line(line: &str, setup: &Setup) -> Result<Feedback, Problem> {
    let mut words = line.split_whitespace();
    if let (Some(secret), Some(guess), None) = (words.next(), words.next(), words.next()) {
        return score_pair(secret, guess, setup);
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_ascii_punctuation();
    let word_ends = line
        .match_indices(is_gap)
        .map(|(at, _)| at)
        .filter(|&at| line[..at].chars().next_back().is_some_and(|before| !is_gap(before)));
    let is_short = |&end: &usize| {
        setup.palette.parse_code(&line[..end]).is_ok_and(|row| row.pegs() < setup.rules.pegs())
    };
    match word_ends.take(Rules::MAX_PEGS).find(|end| !is_short(end)) {
        Some(end) => score_pair(&line[..end], &line[end..], setup),
        None => {
            Err(Problem::new(Kind::WrongLength, "give a secret and a guess, with a space between"))
        }
    }
}
