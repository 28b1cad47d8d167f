//! `solve`: the computer breaks a code, turn by turn.

use std::io::Write;

use mastermind_core::Game;
use mastermind_core::solver::{self, Advice};

use super::codemaker;
use crate::args::{Secret, SolveArgs};
use crate::event::Scene;
use crate::problem::{Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::view::View;
use crate::words::Table;

pub fn solve(args: &SolveArgs, view: &mut View<impl Write>) -> Outcome {
    let (rules, palette) = args.rules.resolve()?;
    let (table, method) = (Table { rules, palette: &palette }, args.advisor.strategy);
    let mut game = match (&args.code, args.seed) {
        (Some(text), _) => codemaker::start(codemaker::read(text, table)?, table)?,
        (None, Some(seed)) => codemaker::start(Secret::Seed(seed), table)?,
        (None, None) => Game::random(rules),
    };
    let advise = |game: &Game| Meter::solver(method, rules, false).advise(game.board());
    let mut next = Some(advise(&game)?);
    view.show(Scene::Solving(method).at(table))?;
    while let Some(advice) = next {
        game.guess(advice.guess()).map_err(|error| Problem::new(Kind::BadTurn, error))?;
        // The next advice has counted the codes that this turn leaves.
        let following = (!game.is_over()).then(|| advise(&game)).transpose();
        let counted = following.clone().ok().flatten().map(Advice::remaining);
        let remaining = counted.unwrap_or_else(|| solver::remaining(game.board()));
        if let Some(turn) = game.board().turns().next_back() {
            view.show(Scene::Solved { turn, basis: advice.basis(), remaining }.at(table))?;
        }
        next = following?;
    }
    let (board, status, secret) = (game.board(), game.status(), game.reveal_secret());
    view.show(Scene::SolveEnd { board, status, secret }.at(table))
}
