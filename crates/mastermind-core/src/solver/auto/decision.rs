//! What each stage of `auto` comes to.

use crate::game::{Board, Guess};
use crate::solver::candidates::Sample;
use crate::solver::{Advice, Basis, Objective};

#[derive(Clone, Copy)]
pub(super) struct Decision {
    pub guess: Guess,
    pub basis: Basis,
    pub objective: Objective,
}

impl Decision {
    /// Gives a forced guess the objective of a `search`, if that showed it to win for sure or, by
    /// running to its end, how many codes it finds.
    pub fn informed_by(self, search: Option<Self>) -> Self {
        let is_sure = |decision: &Self| {
            decision.basis == Basis::Proved
                || matches!(decision.objective, Objective::SureWin { .. })
        };
        Self { objective: search.filter(is_sure).unwrap_or(self).objective, ..self }
    }

    pub fn advice(self, board: &Board, sample: &Sample) -> Advice {
        let Self { guess, basis, objective } = self;
        Advice::new(guess, sample.could_win(board, guess), sample.count, basis).aiming_at(objective)
    }
}

/// The turns that advice must keep within. A board that is already lost has no limit, since its
/// advice is for play that goes on.
pub(super) fn turns_left(board: &Board) -> Option<usize> {
    board.turns_left().filter(|&turns| turns > 0)
}
