//! Asks the solver on another thread, since it may think for a second.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::{io, thread};

use mastermind_core::Board;
use mastermind_core::solver::{Advice, SolveError, Solver};

type Answer = Result<Advice, SolveError>;

/// Dropping it stops the search and discards the answer.
pub struct PendingHint(Arc<OnceLock<Answer>>);

impl PendingHint {
    pub fn start(board: Board) -> io::Result<Self> {
        let hint = Self(Arc::default());
        let mailbox = Arc::downgrade(&hint.0);
        let watched = mailbox.clone();
        let solver = Solver::default().watch(move |_| match watched.upgrade() {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        });
        thread::Builder::new().spawn(move || {
            let answer = solver.advise(&board);
            if let Some(mailbox) = mailbox.upgrade() {
                mailbox.get_or_init(|| answer);
            }
        })?;
        Ok(hint)
    }

    pub fn answer(&self) -> Option<Answer> {
        self.0.get().copied()
    }
}
