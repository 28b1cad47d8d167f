//! The boards on which no guess need be rated.

use super::decision::{Decision, turns_left};
use crate::game::{Board, Repeats};
use crate::solver::candidates::Sample;
use crate::solver::own_rows::OwnRows;
use crate::solver::{Basis, Objective};

pub(super) fn decide(board: &Board, own: &OwnRows, sample: &Sample) -> Option<Decision> {
    // Under a turn limit, a search can still tell how many codes the only opening finds.
    let opening = only_opening(board, own).filter(|_| turns_left(board).is_none());
    opening.or_else(|| code_that_fits(board, sample))
}

/// The lowest opening, if every other is a renaming of it. That is so where no colour may repeat,
/// and nothing sets one apart.
pub(super) fn only_opening(board: &Board, own: &OwnRows) -> Option<Decision> {
    let rules = board.rules();
    let has_one_pattern = if rules.hard() {
        rules.repeats() != Repeats::Allowed
    } else {
        rules.repeats() == Repeats::Never && !rules.blanks()
    };
    let are_alike = has_one_pattern && !rules.no_leading_zero() && own.is_empty();
    let guess = rules.codes().next().filter(|_| are_alike && board.is_empty())?.into();
    let objective = turns_left(board)
        .map_or(Objective::FewestGuesses, |turns| Objective::MostFound { found: None, turns });
    Some(Decision { guess, basis: Basis::Proved, objective })
}

/// A code that fits, where nothing can beat one: with one or two codes left, or on the last turn.
fn code_that_fits(board: &Board, sample: &Sample) -> Option<Decision> {
    let objective = match (turns_left(board), sample.count) {
        (None, Some(1 | 2)) => Objective::FewestGuesses,
        (Some(turns @ 1), Some(1)) | (Some(turns @ 2..), Some(1 | 2)) => {
            Objective::SureWin { turns }
        }
        (Some(1), _) => Objective::MostFound { found: Some(1), turns: 1 },
        _ => return None,
    };
    Some(Decision { guess: (*sample.codes.first()?).into(), basis: Basis::Proved, objective })
}
