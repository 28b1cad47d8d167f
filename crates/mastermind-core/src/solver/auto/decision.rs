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
    pub fn advice(self, board: &Board, census: &Census) -> Advice {
        let Self { guess, basis, objective } = self;
        Advice::new(guess, census.could_win(board, guess), census.count, basis).aiming_at(objective)
    }
}

/// Advice on a board that is already lost is for play that goes on.
pub(super) fn turns_left(board: &Board) -> Option<usize> {
    board.turns_left().filter(|&turns| turns > 0)
}
