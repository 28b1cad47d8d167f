//! The search for the smallest worst case: can every code be found within so many guesses?
//!
//! It only decides. So it stops at the first guess that works, and drops a guess at the first part
//! that does not. The largest part is the likeliest to fail, and goes first. Most guesses are never
//! tried: the kernel drops each one with a part too large for the guesses that are left.
//!
//! Take two pegs of three colours, and three guesses. One guess has five kinds of feedback, so two
//! guesses find at most five codes, and no opening may leave more. RR leaves GG, GB, BG and BB
//! together, and GB tells those apart. It also leaves RG, RB, GR and BR, which RG tells apart. So RR
//! works, and no other opening is tried.

use std::collections::HashSet;
use std::sync::Mutex;

use super::floor::{Floor, IMPOSSIBLE};
use super::options::WorstCase;
use super::search::SHARED_CODES;
use super::searcher::{Goal, Search, Searcher, Shortlist};
use crate::game::{Feedback, Guess};
use crate::solver::engine::{Job, Position, PositionKey, Share, Stopped};
use crate::solver::{MAX_GUESSES, Node, Rating, SolveError};

/// The widths at which a shallower tree is sought before the exact search starts.
const NARROW_PASSES: [usize; 3] = [1, 4, 16];

/// A tree, if there is one.
type Found = Result<Option<Node>, Stopped>;

/// The shallowest tree that was found, and a depth that no tree can beat.
pub(crate) fn shallowest(
    job: &Job,
    options: WorstCase,
    opening: Option<Guess>,
) -> Result<(Node, usize), SolveError> {
    let mut bounds = Bounds { job, options, opening, best: None, least: least_by_size(job) };
    let ended = bounds.close();
    let unfound = if ended.is_ok() { SolveError::Endless } else { SolveError::Cancelled };
    bounds.best.map(|root| (root, bounds.least)).ok_or(unfound)
}

/// The `count` first guesses with the smallest worst cases.
pub(crate) fn rank(job: &Job, options: WorstCase, count: usize) -> Result<Vec<Rating>, SolveError> {
    let mut unrated = super::families(job, options.among)?;
    unrated.sort_unstable_by_key(|&guess| (!job.scope().could_win(guess), guess));
    let (exact, mut rated) = (Decider::new(job, options, None), Vec::new());
    for depth in least_by_size(job)..=MAX_GUESSES {
        for guess in std::mem::take(&mut unrated) {
            if rated.len() == count {
                return Ok(rated);
            }
            match exact.tree(depth, Some(guess), 0.0)? {
                Some(_) => {
                    rated.push(Rating::new(guess, depth as f64, job.scope().could_win(guess)))
                }
                None => unrated.push(guess),
            }
        }
    }
    Ok(rated)
}

/// The smallest worst case after any one first guess.
pub(crate) fn rate(job: &Job, options: WorstCase, guess: Guess) -> Result<Rating, SolveError> {
    let (root, least) = shallowest(job, options, Some(guess))?;
    let rating = Rating::new(guess, least as f64, job.scope().could_win(guess));
    if root.depth() == least { Ok(rating) } else { Err(SolveError::Cancelled) }
}

fn least_by_size(job: &Job) -> usize {
    let floor = Floor::new(job.branching);
    (1..MAX_GUESSES).find(|&depth| floor.has_room(job.start().len(), depth)).unwrap_or(MAX_GUESSES)
}

/// What is known of the smallest worst case. It holds whenever the search is stopped.
struct Bounds<'a> {
    job: &'a Job,
    options: WorstCase,
    opening: Option<Guess>,
    best: Option<Node>,
    least: usize,
}

impl Bounds<'_> {
    /// Narrow searches bring the best tree down. Then exact ones raise the floor until it meets that
    /// tree, or finds a better one.
    fn close(&mut self) -> Result<(), Stopped> {
        for width in NARROW_PASSES {
            let narrow = Decider::new(self.job, self.options, Some(width));
            while self.least < self.most()
                && let Some(tree) = narrow.tree(self.most() - 1, self.opening, 0.0)?
            {
                self.best = Some(tree);
                self.report();
            }
        }
        let exact = Decider::new(self.job, self.options, None);
        while self.least < self.most() {
            let share = if self.least + 1 == self.most() { 1.0 } else { 0.0 };
            match exact.tree(self.least, self.opening, share)? {
                None => self.least += 1,
                tree => self.best = tree,
            }
            self.report();
        }
        Ok(())
    }

    fn most(&self) -> usize {
        self.best.as_ref().map_or(MAX_GUESSES + 1, Node::depth)
    }

    fn report(&self) {
        if self.best.is_some() {
            self.job.effort.record_worst_case(self.least..=self.most());
        }
    }
}

/// A search at one width, and the positions in which it has failed.
struct Decider<'a> {
    search: Search<'a>,
    failures: Mutex<Failures>,
}

impl<'a> Decider<'a> {
    fn new(job: &'a Job, options: WorstCase, width: Option<usize>) -> Self {
        Self { search: Search::new(job, options.among, width), failures: Mutex::default() }
    }

    /// `share` is how much of the progress bar it fills.
    fn tree(&self, depth: usize, opening: Option<Guess>, share: f64) -> Found {
        let (job, searcher) = (self.search.job, &mut Searcher::new(&self.search));
        let (goal, share) = (within(depth, job.start()), job.effort.share(share));
        match opening {
            Some(guess) => self.tree_after(searcher, goal, guess, share),
            None => self.tree_for(searcher, goal, share),
        }
    }

    /// The goal must have room for its codes.
    fn tree_for(&self, searcher: &mut Searcher<'_>, goal: Goal<'_>, share: Share<'_>) -> Found {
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

    fn try_guesses(
        &self,
        searcher: &mut Searcher<'_>,
        goal: Goal<'_>,
        mut share: Share<'_>,
    ) -> Found {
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

    fn tree_after(
        &self,
        searcher: &mut Searcher<'_>,
        goal: Goal<'_>,
        guess: Guess,
        mut share: Share<'_>,
    ) -> Found {
        let mut parts = searcher.worker.split(goal.position, guess)?;
        parts.keep_sorted_from(1);
        let (left, mut replies) = (goal.guesses_left - 1, Vec::new());
        for (feedback, part) in parts.iter().rev() {
            if self.search.floor.has_room(part.len(), left)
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

/// Any total will do.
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

    /// When there is no more room it starts again, since the latest are likeliest to come back.
    fn add(&mut self, key: (PositionKey, usize), codes: usize) {
        if self.codes > Self::MOST_CODES {
            *self = Self::default();
        }
        self.codes += codes + Self::OVERHEAD_IN_CODES;
        self.known.insert(key);
    }
}
