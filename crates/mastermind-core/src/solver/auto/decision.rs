//! What each stage of `auto` comes to.

use crate::game::{Board, Guess};
use crate::solver::candidates::Census;
use crate::solver::{Advice, Basis, Objective};

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub guess: Guess,
    pub basis: Basis,
    pub objective: Objective,
}

impl Decision {
    /// The only choice is the best by any measure. A `search` can add that it wins for sure or,
    /// if it ran to its end, how many codes it finds.
    pub fn informed_by(self, search: Option<Self>) -> Self {
        let is_sure = |it: &Self| {
            it.basis == Basis::Proved || matches!(it.objective, Objective::SureWin { .. })
        };
        Self { objective: search.filter(is_sure).unwrap_or(self).objective, ..self }
    }

    pub fn advice(self, board: &Board, census: &Census) -> Advice {
        let Self { guess, basis, objective } = self;
        Advice::new(guess, census.could_win(board, guess), census.count, basis).aiming_at(objective)
    }
}

/// Advice on a board that is already lost is for play that goes on.
pub(super) fn turns_left(board: &Board) -> Option<usize> {
    board.turns_left().filter(|&turns| turns > 0)
}
