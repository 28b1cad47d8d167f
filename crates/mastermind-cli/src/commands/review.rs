//! `review`: what each guess was worth.

use std::path::Path;

use mastermind_core::Board;
use mastermind_core::analysis::{Contradiction, Review};

use crate::args::ReviewArgs;
use crate::files::BoardFile;
use crate::problem::{Failure, Kind, Outcome, Problem, note, quoted};
use crate::progress::Meter;
use crate::signals;
use crate::view::{Pen, View, advice, board, review};

pub fn review(args: &ReviewArgs, view: View) -> Outcome {
    let file =
        BoardFile::among(&args.list, &args.rules, |flags| BoardFile::read(&args.file, flags))?;
    note_pending(&file);
    let BoardFile { ref setup, ref board, game, .. } = file;
    let review = match (game, setup.words()) {
        (Some(game), Some(words)) => {
            Ok(Review::of_game(&game.among(words.iter()).map_err(Failure::usage)?))
        }
        (Some(game), None) => Ok(Review::of_game(&game)),
        (None, Some(words)) => Review::among(board, &words),
        (None, None) => Review::of_board(board),
    };
    let pen = Pen { view, setup };
    match review {
        Ok(review) => show(review, pen),
        Err(contradiction) => refuse(pen, board, &contradiction, &args.file),
    }
}

pub(super) fn note_pending(file: &BoardFile) {
    if let Some(guess) = file.pending.map(|guess| file.setup.palette.display(guess)) {
        note(format!("note: the last guess, {guess}, has no feedback, so it is left out"));
    }
}

/// Says which turns clash, and fails.
pub(super) fn refuse(
    pen: Pen<'_>,
    board: &Board,
    contradiction: &Contradiction,
    path: &Path,
) -> Outcome {
    board::latest(pen, board)?;
    advice::contradiction(pen, board, contradiction)?;
    Err(Problem::new(Kind::Contradiction, contradiction).within(quoted(path)).into())
}

pub(super) fn show(review: Review, pen: Pen<'_>) -> Outcome {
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
    review::review(pen, &verdicts)
}
