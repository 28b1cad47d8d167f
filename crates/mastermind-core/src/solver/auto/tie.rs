//! Whether a guess that was played is as good as the one that `auto` advises.

use std::sync::Arc;

use crate::game::{Board, Guess};
use crate::solver::candidates::Sample;
use crate::solver::engine::{Budget, Job, Threads, limits};
use crate::solver::own_rows::OwnRows;
use crate::solver::{Advice, Basis, Batch, Optimal, optimal};

/// The advice to play `guess`, if it is no worse than `best` on a board with no turn limit.
///
/// Where `best` was proved, the two are compared by the exact search. Where it was not, or that
/// search runs out of work, they tie if they split the codes into parts of the same sizes.
pub(crate) fn advice_if_as_good(
    board: &Board,
    sample: &Sample,
    best: Advice,
    guess: Guess,
) -> Option<Advice> {
    if guess == best.guess() {
        return Some(best);
    }
    if !sample.is_whole() || board.check_guess(guess).is_err() {
        return None;
    }
    let could_win = sample.could_win(board, guess);
    let advice = |basis| Advice::new(guess, could_win, sample.count, basis);
    if best.basis() == Basis::Proved
        && let Some([own, least]) = exact_totals(board, sample, [guess, best.guess()])
    {
        return (own <= least).then(|| advice(Basis::Proved));
    }
    let codes = Batch::of(board.rules(), sample.codes.clone());
    let splits_alike = part_sizes(&codes, guess) == part_sizes(&codes, best.guess());
    (splits_alike && could_win == best.could_win()).then(|| advice(Basis::Rated))
}

/// The fewest guesses that find every code after each of `guesses`, unless the work runs out.
fn exact_totals(board: &Board, sample: &Sample, guesses: [Guess; 2]) -> Option<[f64; 2]> {
    let scope = OwnRows::default().on(board).scope_of(board, sample.codes.clone()).ok()?;
    let job = Job::new(scope, Arc::new(Budget::new(None)), Threads::ONE);
    let total = |guess| Some(optimal::rate(&job, Optimal::new(), board.len(), guess).ok()?.value());
    let limit = limits::looking_ahead(board.rules());
    job.budget.within(limit, || Some([total(guesses[0])?, total(guesses[1])?]))
}

fn part_sizes(codes: &Batch, guess: Guess) -> Option<Vec<usize>> {
    let mut sizes = Vec::from_iter(codes.split(guess).ok()?.parts().map(|(_, size)| size));
    sizes.sort_unstable();
    Some(sizes)
}
