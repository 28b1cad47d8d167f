//! Depth-first branch and bound for the fewest total guesses.

use std::sync::Mutex;

use super::floor::{Cost, Floor, IMPOSSIBLE};
use super::shortlist::{Choice, Lead, Prospect};
use crate::game::{Feedback, Guess};
use crate::kernel::{Outlook, Plane};
use crate::solver::engine::effort::{Share, Stopped};
use crate::solver::engine::guesses::Guesses;
use crate::solver::engine::job::{Job, Position};
use crate::solver::engine::worker::{Parts, Worker};
use crate::solver::one_step::Among;

/// Plans for smaller positions are found again when the tree is built, which is cheaper than
/// keeping them all.
const KEPT_CODES: usize = 24;
/// Smaller positions are not worth sharing between threads.
const SHARED_CODES: usize = 120;

/// What the threads of one search share.
pub(super) struct Search<'a> {
    pub job: &'a Job,
    pub among: Among,
    pub width: Option<usize>,
    pub floor: Floor,

    /// The most codes for which counting parts bounds about as well as sizing them.
    pub gain_limit: usize,
}

impl<'a> Search<'a> {
    pub fn new(job: &'a Job, among: Among, width: Option<usize>) -> Self {
        let branching = job.branching();
        Self {
            job,
            among,
            width,
            floor: Floor::new(branching),
            // A width needs the better order that sizes give.
            gain_limit: branching * if width.is_some() { 2 } else { 3 },
        }
    }

    /// Those of `lanes` that may be played.
    #[inline]
    pub fn allowed(&self, lanes: &Plane, possible: &Plane) -> Plane {
        if self.among == Among::All { *lanes } else { lanes.and(possible) }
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

/// The best plan that meets the goal, if any does.
pub(super) type Found = Result<Option<Plan>, Stopped>;

/// One thread's part in a search.
pub(super) struct Searcher<'a> {
    pub search: &'a Search<'a>,
    pub worker: Worker<'a>,
    pub outlook: Box<Outlook>,
    spare_prospects: Vec<Vec<Prospect>>,
}

/// The guesses of one position that are still to be tried, and the best so far.
struct Contest<'a> {
    choices: std::vec::IntoIter<Choice>,
    best: Option<Plan>,
    limit: Cost,
    share: Share<'a>,
}

impl<'a> Contest<'a> {
    fn next(&mut self) -> Option<(Choice, Cost, Share<'a>)> {
        let choice = self.choices.find(|choice| choice.floor < self.limit)?;
        Some((choice, self.limit, self.share.take(1, self.choices.len() + 1)))
    }

    fn offer(&mut self, plan: Option<Plan>) {
        if let Some(plan) = plan.filter(|plan| plan.cost < self.limit) {
            self.limit = plan.cost;
            self.best = Some(plan);
        }
    }
}

impl<'a> Searcher<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            worker: Worker::new(search.job),
            outlook: Box::default(),
            spare_prospects: Vec::new(),
        }
    }

    /// The goal must have room for its codes.
    pub fn solve(&mut self, goal: Goal<'_>, share: Share<'_>) -> Found {
        let mut prospect = self.glance(goal);
        self.survey(goal, &mut prospect)?;
        self.pursue(goal, prospect, share)
    }

    fn pursue(&mut self, goal: Goal<'_>, prospect: Prospect, mut share: Share<'_>) -> Found {
        if prospect.floor >= goal.limit {
            return Ok(None);
        }
        // The first guess is often the best, so the rest are listed and sifted only once it has
        // set a limit.
        let (first, listed) = match prospect.lead {
            Lead::Settled(guess) => {
                return Ok(Some(Plan { cost: prospect.floor, guess, replies: Vec::new() }));
            }
            Lead::Best(guess) => (guess, None),
            Lead::Listed(choices) => {
                let hopeful = choices.iter().filter(|choice| choice.floor < goal.limit);
                let Some(first) = hopeful.min_by_key(|choice| choice.order()) else {
                    return Ok(None);
                };
                (self.worker.guesses(goal.position).guess(first.id), Some(choices))
            }
            Lead::None | Lead::BestCode(..) => unreachable!("a survey leaves a lead, or no hope"),
        };
        let rivals = listed.as_ref().map_or(1, Vec::len);
        let best = self.try_guess(goal, first, share.take(1, rivals))?;
        let goal = Goal { limit: best.as_ref().map_or(goal.limit, |plan| plan.cost), ..goal };
        if goal.limit == prospect.floor || self.search.width == Some(1) {
            return Ok(best);
        }
        let mut choices = match listed {
            Some(choices) => choices,
            None => self.list_by_gains(goal)?,
        };
        let guesses = self.worker.guesses(goal.position);
        self.arrange(goal, &guesses, &mut choices)?;
        if choices.first().is_some_and(|choice| guesses.colours(choice.id).eq(first.iter())) {
            choices.remove(0);
        }
        let contest = Contest { choices: choices.into_iter(), best, limit: goal.limit, share };
        self.try_each(goal, &guesses, contest)
    }

    fn try_each(
        &mut self,
        goal: Goal<'_>,
        guesses: &Guesses<'_>,
        mut contest: Contest<'_>,
    ) -> Found {
        let search = self.search;
        let is_shared = search.job.threads.count() > 1 && goal.position.len() >= SHARED_CODES;
        if !is_shared || contest.choices.len() < 2 {
            while let Some((choice, limit, share)) = contest.next() {
                contest.offer(self.try_guess(
                    Goal { limit, ..goal },
                    guesses.guess(choice.id),
                    share,
                )?);
            }
            return Ok(contest.best);
        }
        let contest = Mutex::new(contest);
        let lock = || contest.lock().expect("no thread panics");
        search.job.threads.map(vec![(); search.job.threads.count()], |()| {
            let mut searcher = None;
            while let Some((choice, limit, share)) = { lock().next() } {
                let searcher = searcher.get_or_insert_with(|| Searcher::new(search));
                let plan =
                    searcher.try_guess(Goal { limit, ..goal }, guesses.guess(choice.id), share)?;
                lock().offer(plan);
            }
            Ok(())
        })?;
        Ok(lock().best.take())
    }

    pub fn try_guess(&mut self, goal: Goal<'_>, guess: Guess, share: Share<'_>) -> Found {
        let mut parts = self.worker.split(goal.position, guess)?;
        let mut prospects = self.spare_prospects.pop().unwrap_or_default();
        let found = self.try_parts(goal, guess, &mut parts, &mut prospects, share);
        prospects.clear();
        self.spare_prospects.push(prospects);
        self.worker.recycle(parts);
        found
    }

    /// The cost of a guess is one for each code, plus the cost of each part. The sum of floors
    /// is therefore a floor, and the guess is dropped as soon as that reaches the limit. Each
    /// round raises the floors of all the parts before the next, dearer round starts on any.
    fn try_parts(
        &mut self,
        goal: Goal<'_>,
        guess: Guess,
        parts: &mut Parts,
        prospects: &mut Vec<Prospect>,
        mut share: Share<'_>,
    ) -> Found {
        let floor = &self.search.floor;
        let guesses_left = goal.guesses_left - 1;
        let mut total =
            goal.position.len() as Cost + parts.sizes().map(|size| floor.of(size)).sum::<Cost>();
        if total >= goal.limit || !parts.sizes().all(|size| floor.has_room(size, guesses_left)) {
            return Ok(None);
        }
        // One or two codes cost their floor. Small parts settle quickly, and leave the large
        // ones a tighter limit.
        parts.keep_sorted_from(3);
        let goal_for = |position, total: Cost, floor: Cost| Goal {
            position,
            guesses_left,
            limit: goal.limit - (total - floor),
        };

        for (_, part) in parts.iter() {
            let least = floor.of(part.len());
            let prospect = self.glance(goal_for(part, total, least));
            total += prospect.floor - least;
            prospects.push(prospect);
            if total >= goal.limit {
                return Ok(None);
            }
        }
        for ((_, part), prospect) in parts.iter().zip(&mut *prospects) {
            let least = prospect.floor;
            self.survey(goal_for(part, total, least), prospect)?;
            total += prospect.floor - least;
            if total >= goal.limit {
                return Ok(None);
            }
        }
        let mut replies = Vec::new();
        let mut left: usize = parts.sizes().sum();
        for ((feedback, part), prospect) in parts.iter().zip(prospects.drain(..)) {
            let least = prospect.floor;
            // Large parts take far more than their share of the time.
            let share = share.take(part.len() * part.len() / left, left);
            left -= part.len();
            let Some(plan) = self.pursue(goal_for(part, total, least), prospect, share)? else {
                return Ok(None);
            };
            total += plan.cost - least;
            if part.len() >= KEPT_CODES {
                replies.push((feedback, plan));
            }
        }
        debug_assert!(total < IMPOSSIBLE);
        Ok(Some(Plan { cost: total, guess, replies }))
    }
}
