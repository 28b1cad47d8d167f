//! The search for when no sure win is left: to find the most codes within the turns that remain,
//! and then to play the fewest guesses.
//!
//! It is the same branch and bound with another cost, in which one missed code outweighs any number
//! of guesses. A part that can be won for sure goes to the search for the fewest guesses.

use super::lower_bound::{Cost, IMPOSSIBLE};
use super::searcher::{Goal, Searcher};
use crate::game::Guess;
use crate::solver::engine::{Position, Stopped};
use crate::solver::one_step::Heuristic;

/// [`MISS`] for each code that is not found in time, and 1 for each guess in each game.
pub(super) type Loss = u64;

pub(super) const MISS: Loss = IMPOSSIBLE as Loss;

impl Searcher<'_> {
    /// The best guess, if one loses less than `limit`, in a position with no sure win.
    pub(super) fn fewest_missed(
        &mut self,
        position: Position<'_>,
        turns: usize,
        mut limit: Loss,
    ) -> Result<Option<(Guess, Loss)>, Stopped> {
        let mut best = None;
        // Two turns are rated without a try for a sure win first.
        let least = self.least_loss(position.len(), turns).max(if turns > 2 { MISS } else { 0 });
        let candidates = match turns {
            _ if least >= limit => Vec::new(),
            1 => vec![self.search.job.as_guess(position.codes[0])],
            // The last turn finds one code of each part, and a guess that can win saves a turn.
            2 => vec![self.worker.choose(&Heuristic::MostParts, self.search.among, position)?],
            _ => self.useful_guesses(position)?,
        };
        for guess in candidates {
            if let Some(loss) = self.loss_of(guess, position, turns, limit)? {
                best = Some((guess, loss));
                limit = loss;
            }
        }
        Ok(best)
    }

    /// What `guess` loses with the best play after it, if that is less than `limit`.
    fn loss_of(
        &mut self,
        guess: Guess,
        position: Position<'_>,
        turns: usize,
        limit: Loss,
    ) -> Result<Option<Loss>, Stopped> {
        let mut parts = self.worker.split(position, guess)?;
        let lower_bounds = parts.sizes().map(|size| self.least_loss(size, turns - 1));
        let mut total = position.len() as Loss + lower_bounds.sum::<Loss>();
        // With one turn left after this, or with one or two codes, a part loses just its lower
        // bound.
        parts.keep_sorted_from(if turns <= 2 { u32::MAX } else { 3 });
        for (_, part) in parts.iter().rev() {
            if total >= limit {
                break;
            }
            let others = total - self.least_loss(part.len(), turns - 1);
            total = self
                .best_loss(part, turns - 1, limit - others)?
                .map_or(limit, |loss| others + loss);
        }
        self.worker.recycle(parts);
        Ok((total < limit).then_some(total))
    }

    fn best_loss(
        &mut self,
        position: Position<'_>,
        turns: usize,
        limit: Loss,
    ) -> Result<Option<Loss>, Stopped> {
        if turns > 2 && self.search.size_bound.has_room(position.len(), turns) {
            let goal = Goal { position, guesses_left: turns, limit: limit.min(MISS) as Cost };
            if let Some(plan) = self.solve(goal, self.search.job.budget.share(0.0))? {
                return Ok(Some(plan.cost.into()));
            }
        }
        Ok(self.fewest_missed(position, turns, limit)?.map(|(_, loss)| loss))
    }

    /// The least that so many codes can lose in so many turns. Each turn is played against every
    /// code that the earlier turns cannot have found.
    fn least_loss(&self, codes: usize, turns: usize) -> Loss {
        let left = |turn| Loss::from(self.search.size_bound.unfound(codes, turn));
        (0..turns).map(left).take_while(|&left| left > 0).sum::<Loss>() + MISS * left(turns)
    }
}
