//! The state of a search, and the terms that its steps share.

use super::lower_bound::{Cost, SizeBound};
use super::pass::Pass;
use crate::game::{Feedback, Guess};
use crate::kernel::Forecast;
use crate::solver::engine::{Among, GuessId, Job, Position, Worker};

/// What the threads of one search share.
pub(super) struct Search<'a> {
    pub job: &'a Job,
    pub among: Among,
    /// How many of the most promising guesses are tried in each position. `None` is all of them.
    pub width: Option<usize>,
    pub size_bound: SizeBound,
    /// Up to this many codes, a guess is bounded by its number of parts and not by their sizes.
    /// That is about as tight, and several times as quick.
    pub most_codes_by_gain: usize,
}

impl<'a> Search<'a> {
    pub fn new(job: &'a Job, among: Among, width: Option<usize>) -> Self {
        Self {
            job,
            among: job.among(among),
            width,
            size_bound: SizeBound::new(job.branching),
            // Where only the best few guesses are tried, they must be ranked more exactly, so sizes
            // take over sooner. Tune the factors on the counted work of a search.
            most_codes_by_gain: job.branching * if width.is_some() { 2 } else { 5 },
        }
    }

    pub fn of_pass(job: &'a Job, among: Among, pass: Pass) -> Self {
        let search = Self::new(job, among, pass.width);
        if pass.is_rough { Self { most_codes_by_gain: usize::MAX, ..search } } else { search }
    }
}

/// One thread's part in a search.
pub(super) struct Searcher<'a> {
    pub search: &'a Search<'a>,
    pub worker: Worker<'a>,
    pub forecast: Box<Forecast>,
    pub spare_bounds: Vec<Vec<Bound>>,
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let worker = Worker::new(search.job);
        Self { search, worker, forecast: Box::default(), spare_bounds: Vec::new() }
    }
}

/// To solve a position within so many guesses, for less than a limit.
#[derive(Clone, Copy)]
pub(super) struct Goal<'a> {
    pub position: Position<'a>,
    pub guesses_left: usize,
    pub limit: Cost,
}

/// A guess and its cost, with the plans for its larger parts.
pub(super) struct Plan {
    pub cost: Cost,
    pub guess: Guess,
    pub replies: Vec<(Feedback, Plan)>,
}

/// What is known of a position before any guess is tried in it.
pub(super) struct Bound {
    pub lower_bound: Cost,
    pub shortlist: Shortlist,
}

/// The guesses to try in a position, as far as they are known.
pub(super) enum Shortlist {
    Unknown,
    /// This guess costs the lower bound, so no other need be tried.
    Settled(Guess),
    /// The possible secret with the highest gain, and that gain. No other guess has been rated.
    BestCode(Guess, usize),
    /// Of all guesses this gains most. The others have not been kept.
    BestGuess(Guess),
    /// These are all the guesses that may meet the goal, in no order.
    Whole(Vec<Choice>),
}

/// A guess that may be worth trying.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub id: GuessId,
    pub lower_bound: Cost,
    /// Lower is more promising.
    pub estimate: f32,
}

impl Choice {
    /// Most promising first, then lowest. Estimates are never negative, so their bits are in order.
    #[inline]
    pub fn order(&self) -> u64 {
        u64::from(self.estimate.to_bits()) << 32 | u64::from(self.id.bits())
    }
}
