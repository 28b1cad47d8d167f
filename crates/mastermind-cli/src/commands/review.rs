//! `review`: what each guess was worth.

use std::io::Write;

use mastermind_core::analysis::Review;

use crate::args::ReviewArgs;
use crate::event::Scene;
use crate::files::Record;
use crate::problem::{Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::view::View;
use crate::words::Table;

pub fn review(args: &ReviewArgs, view: &mut View<impl Write>) -> Outcome {
    let record = Record::read(&args.file, &args.rules)?;
    let board = record.board();
    let table = Table { rules: board.rules(), palette: record.palette() };
    let review = match &record {
        Record::Game(saved) => Ok(Review::of_game(saved.game())),
        Record::Rows(..) => Review::of_board(board),
    };
    match review {
        Ok(review) => show(review, table, view),
        Err(ref contradiction) => {
            view.show(Scene::Known(board).at(table))?;
            view.show(Scene::Contradiction { board, contradiction, can_fix: false }.at(table))?;
            Err(Problem::new(Kind::Contradiction, contradiction).within(args.file.display()).into())
        }
    }
}

pub(super) fn show(review: Review, table: Table<'_>, view: &mut View<impl Write>) -> Outcome {
    let (meter, turns) = (Meter::new(), review.len() as f64);
    let verdicts: Vec<_> =
        review.inspect(|verdict| meter.advance(verdict.turn().number() as f64 / turns)).collect();
    drop(meter);
    view.show(Scene::Review(&verdicts).at(table))
}
