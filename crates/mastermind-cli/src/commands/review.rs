//! `review`: what each guess was worth.

use mastermind_core::analysis::Review;

use crate::args::ReviewArgs;
use crate::event::Event;
use crate::files::Record;
use crate::problem::{Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::view::View;

pub fn review(args: &ReviewArgs, view: View) -> Outcome {
    let Record { setup, board, game } = &Record::read(&args.file, &args.rules)?;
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
    let verdicts: Vec<_> =
        review.inspect(|verdict| meter.advance(verdict.turn().number() as f64 / turns)).collect();
    drop(meter);
    view.show(setup, Event::Review(&verdicts))
}
