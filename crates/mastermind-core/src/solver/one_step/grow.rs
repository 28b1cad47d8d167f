//! Growing the whole tree of a one-step strategy.

use crate::game::{Feedback, Guess};
use crate::solver::Node;
use crate::solver::engine::effort::{Share, Stopped};
use crate::solver::engine::job::Position;
use crate::solver::engine::worker::Worker;
use crate::solver::one_step::{Among, Heuristic};

/// Smaller positions are not worth sharing between threads.
const SHARED_CODES: usize = 400;

impl Worker<'_> {
    /// The tree for `position`, which is reached by `feedback`.
    pub fn grow(
        &mut self,
        heuristic: Heuristic,
        (feedback, position): (Feedback, Position<'_>),
        opening: Option<Guess>,
        mut share: Share<'_>,
    ) -> Result<Node, Stopped> {
        let job = self.job;
        let guess = match (opening, position.codes) {
            (Some(guess), _) => guess,
            (None, &[only]) => return Ok(Node::leaf(feedback, *job.code(only))),
            (None, _) => self.choose(heuristic, Among::All, position)?,
        };
        let mut parts = self.split(position, guess)?;
        parts.sort_by_feedback();
        let mut left = position.len();
        let branches = parts.iter().map(|part| {
            let share = share.take(part.1.len(), left);
            left -= part.1.len();
            (part, share)
        });
        let replies = if job.threads.count() > 1 && position.len() >= SHARED_CODES {
            job.threads.map(branches.collect(), |(part, share)| {
                Worker::new(job).grow(heuristic, part, None, share)
            })?
        } else {
            let mut replies = Vec::with_capacity(branches.len());
            for (part, share) in branches {
                replies.push(self.grow(heuristic, part, None, share)?);
            }
            replies
        };
        let node = Node::new(feedback, guess, parts.wins, replies);
        self.recycle(parts);
        Ok(node)
    }
}
