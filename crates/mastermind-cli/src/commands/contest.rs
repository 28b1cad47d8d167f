//! `play --rounds`: a match between two people, or against the computer.

use mastermind_core::solver::Opponent;
use mastermind_core::{Match, Player, short_seed};

use super::codemaker;
use crate::args::{self, PlayArgs, Secret};
use crate::input::Keyboard;
use crate::problem::{Failure, Outcome};
use crate::prompt::{DEFENCE, Defence, PLAY, Sitting};
use crate::setup::Setup;
use crate::view::Pen;
use crate::view::contest::{self, Sides};

pub fn play(args: &PlayArgs, rounds: usize, setup: &Setup, input: &mut Keyboard) -> Outcome {
    let (pen, mut score) = (Pen { view: input.view, setup }, Match::new());
    let seed = args.seed.unwrap_or_else(|| short_seed(setup.rules));
    let sides = if args.opponent.is_some() { Sides::YouAndComputer } else { Sides::TwoPeople };
    while score.rounds() < rounds {
        contest::round_start(pen, sides, &score, rounds)?;
        let (played, round_seed) = (score.rounds(), score.round_seed(seed));
        match (args.opponent, score.codemaker()) {
            (Some(level), Player::First) => {
                defend(Opponent::new(level, round_seed), &mut score, setup, input)?
            }
            (Some(_), Player::Second) => {
                attack(Secret::Seed(round_seed), &mut score, setup, input)?
            }
            (None, _) => match codemaker::ask(setup, input)? {
                Some(secret) => attack(secret, &mut score, setup, input)?,
                None if played == 0 => return Err(codemaker::no_secret(input)),
                None => {}
            },
        }
        if score.rounds() == played {
            return Err(Failure::Left);
        }
        input.forget_typed_ahead();
        contest::round_end(pen, sides, &score, rounds)?;
    }
    let Some(level) = args.opponent else { return Ok(()) };
    let replay = args::replay(setup, Secret::Seed(seed));
    contest::replayable(pen, &format!("{replay} --rounds {rounds} --opponent {level}"))
}

/// A round in which a person guesses. It is scored only if they finish it.
fn attack(secret: Secret, score: &mut Match, setup: &Setup, input: &mut Keyboard) -> Outcome {
    let mut sitting = Sitting::start(setup, secret, None)?;
    PLAY.converse(&mut sitting, setup, input)?;
    if sitting.game().is_over() {
        score.add_game(sitting.game());
    }
    Ok(())
}

/// The same for a round in which the computer guesses.
fn defend(opponent: Opponent, score: &mut Match, setup: &Setup, input: &mut Keyboard) -> Outcome {
    let setup = &Setup { is_evasive: false, ..setup.clone() };
    let mut defence = Defence::new(opponent, setup, input);
    DEFENCE.converse(&mut defence, setup, input)?;
    defence.finished().into_iter().for_each(|board| score.add_round(board));
    Ok(())
}
