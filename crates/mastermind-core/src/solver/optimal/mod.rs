//! The search for the strategy with the fewest total guesses. `docs/optimal.md` gives the method.

mod floor;
mod options;
mod search;
mod shortlist;
mod symmetry;

pub use options::Optimal;

use self::floor::IMPOSSIBLE;
use self::search::{Goal, Plan, Search, Searcher};
use self::shortlist::Lead;
use super::{MAX_GUESSES, SolveError};
use crate::game::{Feedback, Guess};
use crate::solver::Node;
use crate::solver::engine::effort::{Share, Stopped};
use crate::solver::engine::job::Job;

/// How a search ended.
pub(super) struct Outcome {
    /// The best tree found, and its total.
    pub best: Option<(Node, u32)>,
    /// Whether every pass ran to its end.
    pub finished: bool,
}

impl Outcome {
    /// The tree, and whether it is proved optimal.
    pub fn into_tree(self, options: Optimal) -> Result<(Node, bool), SolveError> {
        let cap = options.max_guesses.unwrap_or(MAX_GUESSES);
        match (self.best, self.finished, options.width) {
            (Some((root, _)), finished, width) => Ok((root, finished && width.is_none())),
            (None, false, _) => Err(SolveError::Cancelled),
            (None, true, None) => Err(SolveError::CapImpossible(cap)),
            (None, true, Some(_)) => Err(SolveError::CapNotMet(cap)),
        }
    }
}

/// Searches at each of `widths` in turn. Each pass leaves a whole strategy to fall back on, and
/// a limit for the next. `played` guesses count towards the cap.
pub(super) fn search(
    job: &Job,
    options: Optimal,
    widths: &[Option<usize>],
    played: usize,
    opening: Option<Guess>,
) -> Outcome {
    let guesses_left =
        options.max_guesses.map_or(MAX_GUESSES, |cap| cap.saturating_sub(played).min(MAX_GUESSES));
    let mut best = None;
    let finished = widths.iter().enumerate().all(|(pass, &width)| {
        let search = Search::new(job, options.among, width);
        let limit = best.as_ref().map_or(IMPOSSIBLE, |&(_, total)| total);
        let goal = Goal { position: job.start(), guesses_left, limit };
        let share = job.effort.share(if pass + 1 == widths.len() { 1.0 } else { 0.0 });
        !search.floor.has_room(goal.position.len(), guesses_left)
            || Searcher::new(&search).improve(goal, opening, &mut best, share).is_ok()
    });
    Outcome { best, finished }
}

impl Searcher<'_> {
    /// Tries each first guess, and turns each better plan into a tree at once, so that a stop
    /// loses nothing that was finished. Threads share the work below this level, since there are
    /// few first guesses and one takes most of the time.
    fn improve(
        &mut self,
        mut goal: Goal<'_>,
        opening: Option<Guess>,
        best: &mut Option<(Node, u32)>,
        mut share: Share<'_>,
    ) -> Result<(), Stopped> {
        let mut keep = |searcher: &mut Self, goal: &mut Goal<'_>, plan: Option<Plan>| {
            let Some(plan) = plan else { return Ok(()) };
            let total = plan.cost;
            *best = Some((searcher.build(Feedback::default(), *goal, plan)?, total));
            searcher.search.job.effort.record_best(total.into());
            goal.limit = total;
            Ok(())
        };
        let firsts = match opening {
            Some(guess) => vec![guess],
            None => {
                let mut prospect = self.glance(goal);
                self.survey(goal, &mut prospect)?;
                let Lead::Listed(mut choices) = prospect.lead else {
                    let plan = self.solve(goal, share)?;
                    return keep(self, &mut goal, plan);
                };
                let guesses = self.worker.guesses(goal.position);
                self.arrange(goal, &guesses, &mut choices)?;
                choices.iter().map(|choice| guesses.guess(choice.id)).collect()
            }
        };
        for (tried, &guess) in firsts.iter().enumerate() {
            let plan = self.try_guess(goal, guess, share.take(1, firsts.len() - tried))?;
            keep(self, &mut goal, plan)?;
        }
        Ok(())
    }

    /// The tree for `plan`. The small parts that it leaves out are solved again.
    fn build(
        &mut self,
        feedback: Feedback,
        goal: Goal<'_>,
        mut plan: Plan,
    ) -> Result<Node, Stopped> {
        let mut parts = self.worker.split(goal.position, plan.guess)?;
        parts.sort_by_feedback();
        let mut replies = Vec::with_capacity(parts.iter().len());
        for (feedback, position) in parts.iter() {
            if let &[only] = position.codes {
                replies.push(Node::leaf(feedback, *self.search.job.code(only)));
                continue;
            }
            let goal = Goal { position, guesses_left: goal.guesses_left - 1, limit: IMPOSSIBLE };
            let plan = match plan.replies.iter().position(|reply| reply.0 == feedback) {
                Some(index) => plan.replies.swap_remove(index).1,
                None => self
                    .solve(goal, self.search.job.effort.share(0.0))?
                    .expect("it was solved before"),
            };
            replies.push(self.build(feedback, goal, plan)?);
        }
        let node = Node::new(feedback, plan.guess, parts.wins, replies);
        self.worker.recycle(parts);
        Ok(node)
    }
}
