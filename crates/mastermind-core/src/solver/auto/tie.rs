//! Whether a guess that was played is as good as the one that `auto` advises.

use std::sync::Arc;

use crate::game::{Board, Guess};
use crate::solver::candidates::Census;
use crate::solver::engine::{Effort, Job, Threads, allowances};
use crate::solver::own_rows::OwnRows;
use crate::solver::{Advice, Basis, Batch, Optimal, optimal};

/// The advice to play `guess`, if it is no worse than `best` on a board with no turn limit.
///
/// Where `best` was proved, the two are compared by the exact search. Where it was not, or that
/// search runs out of work, they tie if they split the codes into parts of the same sizes.
pub(crate) fn advice_if_as_good(
    board: &Board,
    census: &Census,
    best: Advice,
    guess: Guess,
) -> Option<Advice> {
    if guess == best.guess() {
        return Some(best);
    }
    if !census.is_whole() || board.check_guess(guess).is_err() {
        return None;
    }
    let could_win = census.could_win(board, guess);
    let advice = |basis| Advice::new(guess, could_win, census.count, basis);
    if best.basis() == Basis::Proved
        && let Some([own, least]) = exact_totals(board, census, [guess, best.guess()])
    {
        return (own <= least).then(|| advice(Basis::Proved));
    }
    let codes = Batch::of(board.rules(), census.codes.clone());
    let splits_alike = part_sizes(&codes, guess) == part_sizes(&codes, best.guess());
    (splits_alike && could_win == best.could_win()).then(|| advice(Basis::Rated))
}

/// The fewest guesses that find every code after each of `guesses`, unless the work runs out.
fn exact_totals(board: &Board, census: &Census, guesses: [Guess; 2]) -> Option<[f64; 2]> {
    let scope = OwnRows::default().on(board).scope_of(board, census.codes.clone()).ok()?;
    let job = Job::new(scope, Arc::new(Effort::new(None)), Threads::ONE);
    let total = |guess| Some(optimal::rate(&job, Optimal::new(), board.len(), guess).ok()?.value());
    let allowance = allowances::looking_ahead(board.rules());
    job.effort.within(allowance, || Some([total(guesses[0])?, total(guesses[1])?]))
}

fn part_sizes(codes: &Batch, guess: Guess) -> Option<Vec<usize>> {
    let mut sizes = Vec::from_iter(codes.split(guess).ok()?.parts().map(|(_, size)| size));
    sizes.sort_unstable();
    Some(sizes)
}
