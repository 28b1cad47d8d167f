//! Growing the whole tree of a one-step strategy.

use super::Heuristic;
use crate::game::{Feedback, Guess};
use crate::solver::engine::{Among, Position, Share, Worker};
use crate::solver::{Node, SolveError};

/// Smaller positions are not worth sharing between threads.
const SHARED_CODES: usize = 400;

impl Worker<'_> {
    /// The tree for `position`, which is reached by `feedback`.
    pub fn grow(
        &mut self,
        heuristic: &Heuristic,
        (feedback, position): (Feedback, Position<'_>),
        opening: Option<Guess>,
        guesses_left: usize,
        mut share: Share<'_>,
    ) -> Result<Node, SolveError> {
        let job = self.job;
        let guesses_left = guesses_left.checked_sub(1).ok_or(SolveError::Endless)?;
        let guess = match (opening, position.codes) {
            (Some(guess), _) => guess,
            (None, &[only]) => return Ok(Node::leaf(feedback, *job.code(only))),
            (None, _) => self.choose(heuristic, Among::All, position)?,
        };
        let parts = self.split(position, guess)?;
        let mut left = position.len();
        let branches = parts.iter().map(|part| {
            let share = share.take(part.1.len() as f64 / left as f64);
            left -= part.1.len();
            (part, share)
        });
        let replies = if job.threads.count() > 1 && position.len() >= SHARED_CODES {
            job.threads.map(branches.collect(), |(part, share)| {
                Worker::new(job).grow(heuristic, part, None, guesses_left, share)
            })?
        } else {
            let mut replies = Vec::with_capacity(branches.len());
            for (part, share) in branches {
                replies.push(self.grow(heuristic, part, None, guesses_left, share)?);
            }
            replies
        };
        let node = Node::new(feedback, guess, parts.wins, replies);
        self.recycle(parts);
        Ok(node)
    }
}
