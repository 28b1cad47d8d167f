//! `review`: what each guess was worth.

use mastermind_core::analysis::Review;

use crate::args::ReviewArgs;
use crate::event::Event;
use crate::files::Position;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::signals;
use crate::view::{View, note};

pub fn review(args: &ReviewArgs, view: View) -> Outcome {
    let Position { setup, board, game, pending } = &Position::read(&args.file, &args.rules)?;
    if let Some(guess) = pending.map(|guess| setup.palette.display(guess)) {
        note(format!("note: the last guess, {guess}, has no feedback, so it is not reviewed"));
    }
    let review = game.as_ref().map(Review::of_game).map_or_else(|| Review::of_board(board), Ok);
    match review {
        Ok(review) => show(review, setup, view),
        Err(ref contradiction) => {
            view.show(setup, Event::Known(board))?;
            view.show(setup, Event::Contradiction { board, contradiction, can_fix: false })?;
            Err(Problem::new(Kind::Contradiction, contradiction).within(quoted(&args.file)).into())
        }
    }
}

pub(super) fn show(review: Review, setup: &Setup, view: View) -> Outcome {
    let (meter, turns) = (Meter::new(), review.len() as f64);
    let mut verdicts = Vec::new();
    for verdict in review {
        if signals::interrupted() {
            return Err(Failure::Interrupted);
        }
        verdicts.push(verdict);
        meter.advance(verdicts.len() as f64 / turns);
    }
    drop(meter);
    view.show(setup, Event::Review(&verdicts))
}
