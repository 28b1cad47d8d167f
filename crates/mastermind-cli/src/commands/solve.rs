//! `solve`: the computer breaks a code, turn by turn.

use mastermind_core::solver::{self, Advice};
use mastermind_core::{Code, Game};

use super::codemaker;
use crate::args::SolveArgs;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::view::{Pen, View, advice};

pub fn solve(args: &SolveArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve()?;
    let (rules, method) = (setup.rules, args.advisor.strategy);
    let secret = match (&args.code, args.seed) {
        (Some(text), _) => codemaker::read(text, setup)?,
        (None, Some(seed)) => Code::seeded(rules, seed),
        (None, None) => Code::random(rules),
    };
    let mut game = Game::new(rules, secret).map_err(Failure::usage)?;
    let advise = |game: &Game| Meter::solver(method, rules, false).advise(game.board());
    let (mut next, mut earlier) = (Some(advise(&game)?), None);
    let pen = Pen { view, setup };
    advice::solving(pen, method)?;
    while let Some(advice) = next {
        game.guess(advice.guess()).map_err(|error| Problem::new(Kind::BadTurn, error))?;
        // The next advice has counted the codes that this turn leaves.
        let following = (!game.is_over()).then(|| advise(&game)).transpose();
        let counted = following.clone().ok().flatten().map(Advice::remaining);
        let remaining = counted.unwrap_or_else(|| solver::remaining(game.board()));
        if let Some(turn) = game.board().turns().next_back() {
            advice::solved(pen, turn, advice, earlier, remaining)?;
        }
        (next, earlier) = (following?, Some(advice));
    }
    advice::solve_end(pen, &game)
}
