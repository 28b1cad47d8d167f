//! Depth-first branch and bound for the fewest total guesses.

use std::sync::Mutex;

use super::lower_bound::Cost;
use super::searcher::{Bound, Choice, Goal, Plan, Searcher, Shortlist};
use crate::game::Guess;
use crate::solver::engine::{Guesses, Parts, Share, Stopped};

/// Plans for smaller positions are found again when the tree is built, which is cheaper than
/// keeping them all.
const KEPT_CODES: usize = 24;
/// Smaller positions are not worth sharing between threads.
pub(super) const SHARED_CODES: usize = 120;

/// A part is asked for this much more than its share by size, since some will fall short and a
/// second round repeats work. Tuned on the counted work of 4×8 and of Bulls and Cows.
const SHARE_OF_GAP: f64 = 1.2;

/// The best plan that meets the goal, if any does.
pub(super) type Found = Result<Option<Plan>, Stopped>;

/// Whether a guess is likely to meet its goal. That changes how it is searched, never the result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Odds {
    Favourite,
    Outsider,
}

/// The guesses of one position that are still to be tried, and the best so far.
struct Trials<'a> {
    choices: std::vec::IntoIter<Choice>,
    best: Option<Plan>,
    limit: Cost,
    share: Share<'a>,
}

impl<'a> Trials<'a> {
    fn next(&mut self) -> Option<(Choice, Cost, Share<'a>)> {
        let choice = self.choices.find(|choice| choice.lower_bound < self.limit)?;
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
    /// The best plan that meets `goal`, if there is one. The goal must have room for its codes.
    pub fn solve(&mut self, goal: Goal<'_>, share: Share<'_>) -> Found {
        let mut bound = self.bound_by_codes(goal);
        self.bound_by_guesses(goal, &mut bound)?;
        self.solve_bounded(goal, &bound, share)
    }

    fn solve_bounded(&mut self, goal: Goal<'_>, bound: &Bound, mut share: Share<'_>) -> Found {
        if bound.lower_bound >= goal.limit {
            return Ok(None);
        }
        // The first guess is often the best, so the rest are listed and sifted only once it has
        // set a limit.
        let (first, listed) = match bound.shortlist {
            Shortlist::Settled(guess) => {
                return Ok(Some(Plan { cost: bound.lower_bound, guess, replies: Vec::new() }));
            }
            Shortlist::BestGuess(guess) => (guess, None),
            Shortlist::Whole(ref choices) => {
                let hopeful = choices.iter().filter(|choice| choice.lower_bound < goal.limit);
                let Some(first) = hopeful.min_by_key(|choice| choice.order()) else {
                    return Ok(None);
                };
                (self.worker.guesses(goal.position).guess(first.id), Some(choices))
            }
            Shortlist::Unknown | Shortlist::BestCode(..) => {
                unreachable!("every guess has been rated")
            }
        };
        let rivals = listed.map_or(1, Vec::len);
        let best = self.try_guess(goal, first, Odds::Favourite, share.take(1.0 / rivals as f64))?;
        let goal = Goal { limit: best.as_ref().map_or(goal.limit, |plan| plan.cost), ..goal };
        if goal.limit == bound.lower_bound || self.search.width == Some(1) {
            return Ok(best);
        }
        let mut choices = match listed {
            Some(choices) => {
                choices.iter().copied().filter(|choice| choice.lower_bound < goal.limit).collect()
            }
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

    /// Tries each of the remaining guesses, on several threads if the position is large.
    fn try_each(&mut self, goal: Goal<'_>, guesses: &Guesses<'_>, mut trials: Trials<'_>) -> Found {
        let search = self.search;
        let is_shared = search.job.threads.count() > 1 && goal.position.len() >= SHARED_CODES;
        if !is_shared || trials.choices.len() < 2 {
            while let Some((choice, limit, share)) = trials.next() {
                trials.offer(self.try_guess(
                    Goal { limit, ..goal },
                    guesses.guess(choice.id),
                    Odds::Outsider,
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
                let plan = searcher.try_guess(
                    Goal { limit, ..goal },
                    guesses.guess(choice.id),
                    Odds::Outsider,
                    share,
                )?;
                lock().offer(plan);
            }
            Ok(())
        })?;
        Ok(lock().best.take())
    }

    /// The best plan that starts with `guess` and meets `goal`, if there is one.
    pub fn try_guess(
        &mut self,
        goal: Goal<'_>,
        guess: Guess,
        odds: Odds,
        share: Share<'_>,
    ) -> Found {
        let mut parts = self.worker.split(goal.position, guess)?;
        let mut bounds = self.spare_bounds.pop().unwrap_or_default();
        let found = self.try_parts(goal, guess, odds, &mut parts, &mut bounds, share);
        bounds.clear();
        self.spare_bounds.push(bounds);
        self.worker.recycle(parts);
        found
    }

    /// Bounds the `parts` of a guess, and searches them if that does not rule it out.
    ///
    /// The cost of a guess is one for each code, plus the cost of each part. The sum of lower
    /// bounds is therefore a lower bound, and the guess is dropped as soon as that reaches the
    /// limit. Each round raises the lower bounds of all the parts before the next, dearer round
    /// starts on any.
    fn try_parts(
        &mut self,
        goal: Goal<'_>,
        guess: Guess,
        odds: Odds,
        parts: &mut Parts,
        bounds: &mut Vec<Bound>,
        share: Share<'_>,
    ) -> Found {
        let size_bound = &self.search.size_bound;
        let guesses_left = goal.guesses_left - 1;
        let mut total = goal.position.len() as Cost
            + parts.sizes().map(|size| size_bound.of(size)).sum::<Cost>();
        if total >= goal.limit || !parts.sizes().all(|size| size_bound.has_room(size, guesses_left))
        {
            return Ok(None);
        }
        // One or two codes cost their lower bound. Small parts settle quickly, and leave the large
        // ones a tighter limit.
        parts.keep_sorted_from(3);
        let goal_for = |position, total: Cost, lower_bound: Cost| Goal {
            position,
            guesses_left,
            limit: goal.limit - (total - lower_bound),
        };

        for (_, part) in parts.iter() {
            let least = size_bound.of(part.len());
            let bound = self.bound_by_codes(goal_for(part, total, least));
            total += bound.lower_bound - least;
            bounds.push(bound);
            if total >= goal.limit {
                return Ok(None);
            }
        }
        for ((_, part), bound) in parts.iter().zip(&mut *bounds) {
            let least = bound.lower_bound;
            self.bound_by_guesses(goal_for(part, total, least), bound)?;
            total += bound.lower_bound - least;
            if total >= goal.limit {
                return Ok(None);
            }
        }
        let plan = Plan { cost: total, guess, replies: Vec::new() };
        self.search_parts(goal, plan, odds, parts, bounds, share)
    }

    /// Searches the parts of a guess, whose `plan` so far costs the sum of their `bounds`.
    ///
    /// Most guesses fail, and showing that a part costs a little more than its lower bound is far
    /// quicker than finding what it does cost. So each part is asked only for its share of the gap
    /// between the sum and the limit. If it cannot be solved within that, its lower bound has risen
    /// by so much. If it can, its cost is known, and the others must make up the rest. The last
    /// part is asked for all that is left, so each round either drops the guess or settles a part.
    /// A favourite would only repeat work that way, so each of its parts is asked for the whole
    /// gap.
    fn search_parts(
        &mut self,
        goal: Goal<'_>,
        mut plan: Plan,
        odds: Odds,
        parts: &Parts,
        bounds: &mut [Bound],
        mut share: Share<'_>,
    ) -> Found {
        let is_open = |bound: &Bound| !matches!(bound.shortlist, Shortlist::Settled(_));
        while bounds.iter().any(is_open) {
            let open_sizes = parts.sizes().zip(&*bounds).filter(|(_, bound)| is_open(bound));
            let mut open_codes: usize = open_sizes.map(|(size, _)| size).sum();
            for ((feedback, position), bound) in
                parts.iter().zip(&mut *bounds).filter(|(_, bound)| is_open(bound))
            {
                let portion = position.len() as f64 / open_codes as f64;
                open_codes -= position.len();
                let gap = goal.limit - plan.cost;
                let asked =
                    ((f64::from(gap) * portion * SHARE_OF_GAP).round() as Cost).clamp(1, gap);
                let limit = bound.lower_bound + if odds == Odds::Favourite { gap } else { asked };
                let part = Goal { position, guesses_left: goal.guesses_left - 1, limit };
                // Large parts take far more than their share of the time.
                let reply = self.solve_bounded(part, bound, share.take(portion * portion))?;
                let lower_bound = reply.as_ref().map_or(limit, |reply| reply.cost);
                plan.cost += lower_bound - std::mem::replace(&mut bound.lower_bound, lower_bound);
                if plan.cost >= goal.limit {
                    return Ok(None);
                }
                if let Some(reply) = reply {
                    bound.shortlist = Shortlist::Settled(reply.guess);
                    plan.replies
                        .extend((position.len() >= KEPT_CODES).then_some((feedback, reply)));
                }
            }
        }
        Ok(Some(plan))
    }
}
