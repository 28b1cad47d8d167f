//! Depth-first branch and bound for the fewest total guesses.

use std::sync::Mutex;

use super::floor::{Cost, IMPOSSIBLE};
use super::searcher::{Bound, Choice, Goal, Plan, Searcher, Shortlist};
use crate::game::Guess;
use crate::solver::engine::{Guesses, Parts, Share, Stopped};

/// Plans for smaller positions are found again when the tree is built, which is cheaper than
/// keeping them all.
const KEPT_CODES: usize = 24;
/// Smaller positions are not worth sharing between threads.
const SHARED_CODES: usize = 120;

/// The best plan that meets the goal, if any does.
pub(super) type Found = Result<Option<Plan>, Stopped>;

/// The guesses of one position that are still to be tried, and the best so far.
struct Trials<'a> {
    choices: std::vec::IntoIter<Choice>,
    best: Option<Plan>,
    limit: Cost,
    share: Share<'a>,
}

impl<'a> Trials<'a> {
    fn next(&mut self) -> Option<(Choice, Cost, Share<'a>)> {
        let choice = self.choices.find(|choice| choice.floor < self.limit)?;
        Some((choice, self.limit, self.share.take(1.0 / (self.choices.len() + 1) as f64)))
    }

    fn offer(&mut self, plan: Option<Plan>) {
        if let Some(plan) = plan.filter(|plan| plan.cost < self.limit) {
            self.limit = plan.cost;
            self.best = Some(plan);
        }
    }
}

impl Searcher<'_> {
    /// The goal must have room for its codes.
    pub fn solve(&mut self, goal: Goal<'_>, share: Share<'_>) -> Found {
        let mut bound = self.bound_by_codes(goal);
        self.bound_by_guesses(goal, &mut bound)?;
        self.solve_bounded(goal, bound, share)
    }

    fn solve_bounded(&mut self, goal: Goal<'_>, bound: Bound, mut share: Share<'_>) -> Found {
        if bound.floor >= goal.limit {
            return Ok(None);
        }
        // The first guess is often the best, so the rest are listed and sifted only once it has
        // set a limit.
        let (first, listed) = match bound.shortlist {
            Shortlist::Settled(guess) => {
                return Ok(Some(Plan { cost: bound.floor, guess, replies: Vec::new() }));
            }
            Shortlist::BestGuess(guess) => (guess, None),
            Shortlist::Whole(choices) => {
                let hopeful = choices.iter().filter(|choice| choice.floor < goal.limit);
                let Some(first) = hopeful.min_by_key(|choice| choice.order()) else {
                    return Ok(None);
                };
                (self.worker.guesses(goal.position).guess(first.id), Some(choices))
            }
            Shortlist::Unknown | Shortlist::BestCode(..) => {
                unreachable!("every guess has been rated")
            }
        };
        let rivals = listed.as_ref().map_or(1, Vec::len);
        let best = self.try_guess(goal, first, share.take(1.0 / rivals as f64))?;
        let goal = Goal { limit: best.as_ref().map_or(goal.limit, |plan| plan.cost), ..goal };
        if goal.limit == bound.floor || self.search.width == Some(1) {
            return Ok(best);
        }
        let mut choices = match listed {
            Some(choices) => choices,
            None => self.list_by_gains(goal)?,
        };
        let guesses = self.worker.guesses(goal.position);
        self.sift_and_sort(goal, &guesses, &mut choices)?;
        if choices.first().is_some_and(|choice| guesses.colours(choice.id).eq(first.iter())) {
            choices.remove(0);
        }
        let trials = Trials { choices: choices.into_iter(), best, limit: goal.limit, share };
        self.try_each(goal, &guesses, trials)
    }

    fn try_each(&mut self, goal: Goal<'_>, guesses: &Guesses<'_>, mut trials: Trials<'_>) -> Found {
        let search = self.search;
        let is_shared = search.job.threads.count() > 1 && goal.position.len() >= SHARED_CODES;
        if !is_shared || trials.choices.len() < 2 {
            while let Some((choice, limit, share)) = trials.next() {
                trials.offer(self.try_guess(
                    Goal { limit, ..goal },
                    guesses.guess(choice.id),
                    share,
                )?);
            }
            return Ok(trials.best);
        }
        let trials = Mutex::new(trials);
        let lock = || trials.lock().expect("no thread panics");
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
        let mut bounds = self.spare_bounds.pop().unwrap_or_default();
        let found = self.try_parts(goal, guess, &mut parts, &mut bounds, share);
        bounds.clear();
        self.spare_bounds.push(bounds);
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
        bounds: &mut Vec<Bound>,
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
            let bound = self.bound_by_codes(goal_for(part, total, least));
            total += bound.floor - least;
            bounds.push(bound);
            if total >= goal.limit {
                return Ok(None);
            }
        }
        for ((_, part), bound) in parts.iter().zip(&mut *bounds) {
            let least = bound.floor;
            self.bound_by_guesses(goal_for(part, total, least), bound)?;
            total += bound.floor - least;
            if total >= goal.limit {
                return Ok(None);
            }
        }
        let mut replies = Vec::new();
        let mut left: usize = parts.sizes().sum();
        for ((feedback, part), bound) in parts.iter().zip(bounds.drain(..)) {
            let least = bound.floor;
            // Large parts take far more than their share of the time.
            let share = share.take((part.len() as f64 / left as f64).powi(2));
            left -= part.len();
            let Some(plan) = self.solve_bounded(goal_for(part, total, least), bound, share)? else {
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
