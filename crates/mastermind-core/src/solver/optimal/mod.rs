//! The search for the strategy with the fewest total guesses, by branch and bound.
//!
//! The *cost* of a position is the guesses that it takes, summed over its codes. A guess costs one
//! for each code, plus the cost of each part that it leaves. A *lower bound* is a cost that cannot
//! be beaten, and a guess is dropped as soon as the lower bounds of its parts reach the best cost
//! so far.
//!
//! Take the codes RR, RG and GR. Playing RG wins against RG, and the other two answer differently,
//! so each of them takes one more guess: the cost is 3 + 1 + 1 = 5. Playing RR leaves RG and GR
//! together. Two codes cost at least 3, since only one of them can be played first, so RR costs at
//! least 3 + 3 = 6. It is dropped without a search of that part.
//!
//! `lower_bound` has the lower bounds by size, `shortlist` raises them by looking one guess ahead,
//! and `search` tries the guesses that are left. `docs/optimal.md` lists every step. `worst_case`
//! shares them, to find the least depth in place of the least total.

mod decider;
mod lower_bound;
mod most_found;
mod options;
mod pass;
mod search;
mod searcher;
mod shortlist;
pub(super) mod worst_case;

pub use options::{Optimal, WorstCase};
pub(super) use pass::Pass;

use self::lower_bound::IMPOSSIBLE;
use self::most_found::{Loss, MISS};
use self::search::Odds;
use self::searcher::{Goal, Plan, Search, Searcher, Shortlist};
use super::engine::{Among, Job, Share, Stopped, Symmetries};
use super::{MAX_GUESSES, Node, Objective, Rating, SolveError};
use crate::game::{Feedback, Guess};

/// How a search ended.
pub(super) struct Ending {
    /// The best tree found, and its total.
    pub best: Option<(Node, u32)>,
    /// Whether every pass ran to its end.
    pub finished: bool,
}

impl Ending {
    /// The tree, and whether it is proved optimal.
    pub fn into_tree(self, options: Optimal) -> Result<(Node, bool), SolveError> {
        let is_proved = self.finished && options.width.is_none();
        self.into_best(options).map(|(root, _)| (root, is_proved))
    }

    fn into_best(self, options: Optimal) -> Result<(Node, u32), SolveError> {
        self.best.ok_or(if self.finished { options.unmet() } else { SolveError::Cancelled })
    }
}

/// Makes each of the `passes` in turn. Each leaves a whole strategy to fall back on, and a limit
/// for the next. `played` guesses count towards the cap.
pub(super) fn search(
    job: &Job,
    options: Optimal,
    passes: &[Pass],
    played: usize,
    opening: Option<Guess>,
) -> Ending {
    let guesses_left = options.guesses_left(played);
    let mut best = None;
    let finished = passes.iter().enumerate().all(|(done, pass)| {
        let share = job.budget.share(if done + 1 == passes.len() { 1.0 } else { 0.0 });
        let search = Search::of_pass(job, options.among, *pass);
        let firsts = opening.map_or(Firsts::Best(pass.first_width), Firsts::Only);
        Searcher::new(&search).improve(guesses_left, firsts, &mut best, share).is_ok()
    });
    Ending { best, finished }
}

/// The best guess with so many turns left: that of the best sure win if there is one, and else
/// the one that finds most. Also whether every pass, the last of them exact, ran to its end.
pub(super) fn search_within(
    job: &Job,
    turns: usize,
    passes: &[Pass],
) -> (Option<(Guess, Objective)>, bool) {
    let start = job.start();
    let guesses_left = turns.min(MAX_GUESSES);
    let mut sure_win = None;
    let mut most_found = None::<(Guess, Loss)>;
    let finished = passes.iter().try_for_each(|pass| -> Result<(), Stopped> {
        let search = Search::of_pass(job, Among::All, *pass);
        let mut searcher = Searcher::new(&search);
        let firsts = Firsts::Best(pass.first_width);
        searcher.improve(guesses_left, firsts, &mut sure_win, job.budget.share(0.0))?;
        if sure_win.is_none() {
            let limit = most_found.map_or(Loss::MAX, |(_, loss)| loss);
            most_found = searcher.fewest_missed(start, guesses_left, limit)?.or(most_found);
        }
        Ok(())
    });
    let most_found = most_found.map(|(guess, loss)| match (loss / MISS) as usize {
        0 => (guess, Objective::SureWin { turns }),
        missed => (guess, Objective::MostFound { found: Some(start.len() - missed), turns }),
    });
    let sure_win = sure_win.map(|(root, _)| (root.guess(), Objective::SureWin { turns }));
    (sure_win.or(most_found), finished.is_ok() && (sure_win.is_some() || turns == guesses_left))
}

/// The guesses that tell something, one of each symmetry class and most promising first.
pub(super) fn class_representatives(job: &Job, among: Among) -> Result<Vec<Guess>, Stopped> {
    let search = Search::new(job, among, None);
    let mut guesses = Searcher::new(&search).useful_guesses(job.start())?;
    let mut is_first = Symmetries::new(job, job.start()).first_of_each_class();
    guesses.retain(|&guess| is_first(guess));
    Ok(guesses)
}

/// The `count` first guesses with the lowest totals.
pub(super) fn rank(
    job: &Job,
    options: Optimal,
    played: usize,
    count: usize,
) -> Result<Vec<Rating>, SolveError> {
    let search = Search::new(job, options.among, options.width);
    let mut searcher = Searcher::new(&search);
    let position = job.start();
    let guesses_left = options.guesses_left(played);
    let has_room = search.size_bound.has_room(position.len(), guesses_left);
    let guesses = if has_room { class_representatives(job, options.among)? } else { Vec::new() };
    let mut share = job.budget.share(1.0);
    // Each guess with its total, and with whether it cannot win, which loses a tie.
    let mut best: Vec<(u32, bool, Guess)> = Vec::new();
    for (tried, &guess) in guesses.iter().enumerate() {
        let limit = best.get(count - 1).map_or(IMPOSSIBLE, |last| last.0 + 1);
        let share = share.take(1.0 / (guesses.len() - tried) as f64);
        if let Some(plan) = searcher.try_guess(
            Goal { position, guesses_left, limit },
            guess,
            if tried < count { Odds::Favourite } else { Odds::Outsider },
            share,
        )? {
            let entry = (plan.cost, !job.scope().could_win(guess), guess);
            best.insert(best.partition_point(|other| *other < entry), entry);
            best.truncate(count);
        }
    }
    if best.is_empty() {
        return Err(options.unmet());
    }
    Ok(best
        .into_iter()
        .map(|(total, loses, guess)| Rating::new(guess, total.into(), !loses))
        .collect())
}

/// The lowest total after any one first guess.
pub(super) fn rate(
    job: &Job,
    options: Optimal,
    played: usize,
    guess: Guess,
) -> Result<Rating, SolveError> {
    let (_, total) =
        search(job, options, &[Pass::of(options.width)], played, Some(guess)).into_best(options)?;
    Ok(Rating::new(guess, total.into(), job.scope().could_win(guess)))
}

/// The first guesses that a pass tries.
#[derive(Clone, Copy)]
enum Firsts {
    Only(Guess),
    /// Those within this width.
    Best(Option<usize>),
}

impl Searcher<'_> {
    /// Tries each first guess, and turns each better plan into a tree at once, so that a stop
    /// loses nothing that was finished. Threads share the work below this level, since there are
    /// few first guesses and one takes most of the time.
    fn improve(
        &mut self,
        guesses_left: usize,
        firsts: Firsts,
        best: &mut Option<(Node, u32)>,
        mut share: Share<'_>,
    ) -> Result<(), Stopped> {
        let position = self.search.job.start();
        if !self.search.size_bound.has_room(position.len(), guesses_left) {
            return Ok(());
        }
        let limit = best.as_ref().map_or(IMPOSSIBLE, |&(_, total)| total);
        let mut goal = Goal { position, guesses_left, limit };
        let leader = best.as_ref().map(|(root, _)| root.guess());
        let mut keep = |searcher: &mut Self, goal: &mut Goal<'_>, plan: Option<Plan>| {
            let Some(plan) = plan else { return Ok(()) };
            let total = plan.cost;
            *best = Some((searcher.build(Feedback::default(), *goal, plan)?, total));
            searcher.search.job.budget.record_best(total.into());
            goal.limit = total;
            Ok(())
        };
        let mut firsts = match firsts {
            Firsts::Only(guess) => vec![guess],
            Firsts::Best(width) => {
                let search = Search::new(self.search.job, self.search.among, width);
                let mut lister = Searcher::new(&search);
                let mut bound = lister.bound_by_codes(goal);
                lister.bound_by_guesses(goal, &mut bound)?;
                let Shortlist::Whole(mut choices) = bound.shortlist else {
                    let plan = self.solve(goal, share)?;
                    return keep(self, &mut goal, plan);
                };
                let guesses = lister.worker.guesses(goal.position);
                lister.sift_and_sort(goal, &guesses, &mut choices)?;
                choices.iter().map(|choice| guesses.guess(choice.id)).collect()
            }
        };
        // The leader is the likeliest to stay the best. Going first, it also cannot be passed by a
        // worse guess that was only searched more widely.
        firsts.sort_by_key(|&guess| Some(guess) != leader);
        for (tried, &guess) in firsts.iter().enumerate() {
            let plan = self.try_guess(
                goal,
                guess,
                if tried == 0 { Odds::Favourite } else { Odds::Outsider },
                share.take(1.0 / (firsts.len() - tried) as f64),
            )?;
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
        let parts = self.worker.split(goal.position, plan.guess)?;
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
                    .solve(goal, self.search.job.budget.share(0.0))?
                    .expect("it was solved before"),
            };
            replies.push(self.build(feedback, goal, plan)?);
        }
        let node = Node::new(feedback, plan.guess, parts.wins, replies);
        self.worker.recycle(parts);
        Ok(node)
    }
}
