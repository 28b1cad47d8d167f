//! Can every code be found within so many guesses?
//!
//! This search only decides. So it stops at the first guess that works, and drops a guess at the
//! first part that does not. The largest part is the likeliest to fail, and goes first. Most
//! guesses are never tried: the kernel drops each one with a part too large for the guesses that
//! are left.
//!
//! Take two pegs of three colours, and three guesses. One guess has five kinds of feedback, so two
//! guesses find at most five codes, and no opening may leave more. The largest part of RG is RR,
//! RB, GG and BG, and RB tells those apart. Its other parts have at most two codes. So RG works,
//! and no other opening is tried.

use std::collections::HashSet;
use std::sync::Mutex;

use super::lower_bound::IMPOSSIBLE;
use super::options::WorstCase;
use super::search::SHARED_CODES;
use super::searcher::{Goal, Search, Searcher, Shortlist};
use crate::game::{Feedback, Guess};
use crate::solver::Node;
use crate::solver::engine::{Job, Position, PositionKey, Share, Stopped};

/// A tree, if there is one.
type Decided = Result<Option<Node>, Stopped>;

/// A search at one width, and the positions in which it has failed.
pub(super) struct Decider<'a> {
    search: Search<'a>,
    failures: Mutex<Failures>,
}

impl<'a> Decider<'a> {
    pub fn new(job: &'a Job, options: WorstCase, width: Option<usize>) -> Self {
        Self { search: Search::new(job, options.among, width), failures: Mutex::default() }
    }

    /// A tree that finds every code within `depth` guesses, if there is one. `share` is how much of
    /// the progress bar the search fills.
    pub fn tree(&self, depth: usize, opening: Option<Guess>, share: f64) -> Decided {
        let job = self.search.job;
        let searcher = &mut Searcher::new(&self.search);
        let goal = within(depth, job.start());
        let share = job.budget.share(share);
        match opening {
            Some(guess) => self.tree_after(searcher, goal, guess, share),
            None => self.tree_for(searcher, goal, share),
        }
    }

    /// A tree that meets `goal`, if there is one. The goal must have room for its codes.
    fn tree_for(&self, searcher: &mut Searcher<'_>, goal: Goal<'_>, share: Share<'_>) -> Decided {
        if let &[only] = goal.position.codes {
            return Ok(Some(Node::leaf(Feedback::default(), *self.search.job.code(only))));
        }
        let failures = || self.failures.lock().expect("no thread panics");
        let key = Failures::key(goal);
        if key.as_ref().is_some_and(|key| failures().known.contains(key)) {
            return Ok(None);
        }
        let tree = self.try_guesses(searcher, goal, share)?;
        if let (None, Some(key)) = (&tree, key) {
            failures().add(key, goal.position.len());
        }
        Ok(tree)
    }

    /// Tries the guesses in turn, the most promising first, until one meets `goal`.
    fn try_guesses(
        &self,
        searcher: &mut Searcher<'_>,
        goal: Goal<'_>,
        mut share: Share<'_>,
    ) -> Decided {
        let mut bound = searcher.bound_by_codes(goal);
        searcher.bound_by_guesses(goal, &mut bound)?;
        let mut choices = match bound.shortlist {
            Shortlist::Whole(choices) => choices,
            Shortlist::Settled(guess) | Shortlist::BestGuess(guess) => {
                match self.tree_after(searcher, goal, guess, share.take(0.0))? {
                    None if goal.guesses_left == 2 => searcher.list_by_gains(goal)?,
                    None => searcher.list_by_sizes(goal)?,
                    tree => return Ok(tree),
                }
            }
            Shortlist::Unknown | Shortlist::BestCode(..) => return Ok(None),
        };
        let guesses = searcher.worker.guesses(goal.position);
        searcher.sift_and_sort(goal, &guesses, &mut choices)?;
        let count = choices.len();
        let mut trials = choices.iter().enumerate().map(|(tried, choice)| {
            (guesses.guess(choice.id), share.take(1.0 / (count - tried) as f64))
        });
        // The first guess often works, and then the other threads are better used within it.
        let alone = if goal.position.len() >= SHARED_CODES { 1 } else { count };
        for (guess, share) in trials.by_ref().take(alone) {
            if let Some(tree) = self.tree_after(searcher, goal, guess, share)? {
                return Ok(Some(tree));
            }
        }
        if alone >= count {
            return Ok(None);
        }
        self.search.job.threads.find_first(
            trials,
            || Searcher::new(&self.search),
            |searcher, (guess, share)| self.tree_after(searcher, goal, guess, share),
        )
    }

    /// A tree that starts with `guess` and meets `goal`, if there is one.
    fn tree_after(
        &self,
        searcher: &mut Searcher<'_>,
        goal: Goal<'_>,
        guess: Guess,
        mut share: Share<'_>,
    ) -> Decided {
        let mut parts = searcher.worker.split(goal.position, guess)?;
        parts.keep_sorted_from(1);
        let left = goal.guesses_left - 1;
        let mut replies = Vec::new();
        for (feedback, part) in parts.iter().rev() {
            if self.search.size_bound.has_room(part.len(), left)
                && let Some(reply) = self.tree_for(searcher, within(left, part), share.take(0.9))?
            {
                replies.push((feedback, reply));
            } else {
                break;
            }
        }
        let is_whole = replies.len() == parts.iter().len();
        let tree = is_whole.then(|| Node::with_replies(guess, parts.wins, replies));
        searcher.worker.recycle(parts);
        Ok(tree)
    }
}

/// The goal of finding every code within so many guesses, at any total.
fn within(guesses_left: usize, position: Position<'_>) -> Goal<'_> {
    Goal { position, guesses_left, limit: IMPOSSIBLE }
}

/// Positions that are known to need more than so many guesses. Where there are many colours, the
/// same ones are reached by guesses in many orders.
#[derive(Default)]
struct Failures {
    known: HashSet<(PositionKey, usize)>,
    codes: usize,
}

impl Failures {
    /// With fewer guesses left, positions are too many to keep and quick to search again.
    const FEWEST_GUESSES: usize = 4;
    /// About 32 MB, if each position counts for this many more codes than it has.
    const MOST_CODES: usize = 8 << 20;
    const OVERHEAD_IN_CODES: usize = 24;

    fn key(goal: Goal<'_>) -> Option<(PositionKey, usize)> {
        let is_kept = goal.guesses_left >= Self::FEWEST_GUESSES;
        is_kept.then(|| (goal.position.key(), goal.guesses_left))
    }

    /// Notes a failure. When there is no more room it starts again, since the latest are likeliest
    /// to come back.
    fn add(&mut self, key: (PositionKey, usize), codes: usize) {
        if self.codes > Self::MOST_CODES {
            *self = Self::default();
        }
        self.codes += codes + Self::OVERHEAD_IN_CODES;
        self.known.insert(key);
    }
}
