//! The search for the least worst case. It asks the `decider` about one depth after another.

use super::decider::Decider;
use super::lower_bound::SizeBound;
use super::options::WorstCase;
use crate::game::Guess;
use crate::solver::engine::{Job, Stopped};
use crate::solver::{MAX_GUESSES, Node, Rating, SolveError};

/// The widths at which a shallower tree than the first is sought, before the last exact searches.
const NARROW_PASSES: [usize; 2] = [4, 16];
/// Depths further than this below the best tree are mostly quick to refute, so they go first.
const EASY_GAP: usize = 2;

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
    let mut unrated = super::class_representatives(job, options.among)?;
    unrated.sort_unstable_by_key(|&guess| (!job.scope().could_win(guess), guess));
    let exact = Decider::new(job, options, None);
    let mut rated = Vec::new();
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
    let size_bound = SizeBound::new(job.branching);
    (1..MAX_GUESSES)
        .find(|&depth| size_bound.has_room(job.start().len(), depth))
        .unwrap_or(MAX_GUESSES)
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
    /// Narrow searches bring the best tree down, and exact ones raise the lower bound until the two
    /// meet.
    fn close(&mut self) -> Result<(), Stopped> {
        self.find_first_tree()?;
        let exact = Decider::new(self.job, self.options, None);
        for width in NARROW_PASSES {
            self.raise_lower_bound(&exact, EASY_GAP)?;
            self.lower_tree(width)?;
        }
        self.raise_lower_bound(&exact, 0)
    }

    /// Finds any tree, by a greedy search at one depth after another. It starts from the lower
    /// bound, since a depth that is too small usually fails early, while each success builds a
    /// whole tree.
    fn find_first_tree(&mut self) -> Result<(), Stopped> {
        let greedy = Decider::new(self.job, self.options, Some(1));
        for depth in self.least..=MAX_GUESSES {
            self.best = greedy.tree(depth, self.opening, 0.0)?;
            if self.best.is_some() {
                break;
            }
        }
        self.report();
        Ok(())
    }

    fn lower_tree(&mut self, width: usize) -> Result<(), Stopped> {
        let narrow = Decider::new(self.job, self.options, Some(width));
        while self.least < self.most()
            && let Some(tree) = narrow.tree(self.most() - 1, self.opening, 0.0)?
        {
            self.best = Some(tree);
            self.report();
        }
        Ok(())
    }

    /// Refutes one depth after another until the bounds are within `gap`, or a better tree turns
    /// up.
    fn raise_lower_bound(&mut self, exact: &Decider<'_>, gap: usize) -> Result<(), Stopped> {
        while self.least + gap < self.most() {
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
            self.job.budget.record_worst_case(self.least..=self.most());
        }
    }
}
