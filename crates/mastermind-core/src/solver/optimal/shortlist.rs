//! Looking one guess ahead: raising the lower bound of a position, and listing the guesses to try.

use super::lower_bound::{Cost, IMPOSSIBLE, lower_bound_by_gain};
use super::searcher::{Bound, Choice, Goal, Searcher, Shortlist};
use crate::game::Guess;
use crate::kernel::lane_of_slot;
use crate::solver::MAX_GUESSES;
use crate::solver::engine::{Among, GuessId, Guesses, Position, Stopped, Symmetries, Work, costs};

/// Up to this many codes are tried as guesses before any others.
const CODES_TRIED_FIRST: usize = 12;

impl Searcher<'_> {
    /// Tries the codes of a small position as guesses.
    ///
    /// A code that tells the others apart costs 2n − 1, the least that n codes can. Failing that,
    /// 2n is the least, and a code that leaves just two together costs that.
    #[inline]
    pub fn bound_by_codes(&mut self, goal: Goal<'_>) -> Bound {
        let codes = goal.position.codes;
        let lower_bound = self.search.size_bound.of(codes.len());
        if codes.len() <= 2 {
            return Bound {
                lower_bound,
                shortlist: Shortlist::Settled(self.search.job.as_guess(codes[0])),
            };
        }
        if codes.len() > CODES_TRIED_FIRST {
            return Bound { lower_bound, shortlist: Shortlist::Unknown };
        }
        let best = self.worker.code_with_most_parts(codes);
        match codes.len() - best.rating {
            0 => Bound { lower_bound, shortlist: Shortlist::Settled(best.guess) },
            1 if goal.guesses_left > 2 => Bound {
                lower_bound: 2 * codes.len() as Cost,
                shortlist: Shortlist::Settled(best.guess),
            },
            _ => Bound {
                lower_bound: lower_bound.max(2 * codes.len() as Cost),
                shortlist: Shortlist::BestCode(best.guess, best.rating + 1),
            },
        }
    }

    /// Rates every guess, which raises the lower bound to that of the best. Where that reaches the
    /// limit, the lower bound may be left at the limit.
    pub fn bound_by_guesses(&mut self, goal: Goal<'_>, bound: &mut Bound) -> Result<(), Stopped> {
        let (lower_bound, shortlist) = match bound.shortlist {
            Shortlist::BestCode(guess, gain) => self.bound_by_gains(goal, Some((guess, gain)))?,
            Shortlist::Unknown if goal.position.len() <= self.search.most_codes_by_gain => {
                self.bound_by_gains(goal, None)?
            }
            Shortlist::Unknown => {
                let choices = self.list_by_sizes(goal)?;
                (
                    choices.iter().map(|choice| choice.lower_bound).min().unwrap_or(IMPOSSIBLE),
                    Shortlist::Whole(choices),
                )
            }
            _ => return Ok(()),
        };
        *bound = Bound { lower_bound: lower_bound.max(bound.lower_bound), shortlist };
        Ok(())
    }

    /// Finds the guess that gains most, which gives a lower bound. `best` is the best of the codes,
    /// if they have been rated.
    fn bound_by_gains(
        &mut self,
        goal: Goal<'_>,
        mut best: Option<(Guess, usize)>,
    ) -> Result<(Cost, Shortlist), Stopped> {
        let codes = goal.position.len();
        let branching = self.search.job.branching;
        let ceiling = match (best, self.search.among) {
            (Some(_), Among::Possible) => 0,
            (Some(_), Among::All) => codes.min(branching),
            (None, _) => codes.min(branching + 1) + 1,
        };
        let useless = gain_bar(goal);
        let mut bar = best.map_or(0, |(_, gain)| gain).max(useless);
        if bar < ceiling {
            let guesses = self.worker.load(goal.position);
            let mut block = 0;
            let mut found = None;
            while bar < ceiling && self.worker.find_gains(&guesses, block, bar)? {
                let ranking = &self.worker.ranking;
                if let Some(lane) =
                    ranking.highest(self.search.among.allowed(&ranking.passed, &ranking.possible))
                {
                    bar = ranking.value(lane);
                    found = Some(GuessId::new(ranking.block, lane));
                }
                block = ranking.block + 1;
            }
            best = found.map(|id| (guesses.guess(id), bar)).or(best);
        }
        Ok(match best.filter(|&(_, gain)| gain > useless) {
            None => (IMPOSSIBLE, Shortlist::Unknown),
            // Such a gain leaves at most two codes in any part, so the lower bound is the cost.
            Some((guess, gain)) if gain >= codes && goal.guesses_left > 2 => {
                (lower_bound_by_gain(codes, gain), Shortlist::Settled(guess))
            }
            Some((guess, gain)) => (lower_bound_by_gain(codes, gain), Shortlist::BestGuess(guess)),
        })
    }

    /// The guesses that may meet the goal in a small position, by their gain.
    pub fn list_by_gains(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let guesses = self.worker.load(goal.position);
        let mut choices = Vec::new();
        let mut block = 0;
        while self.worker.find_gains(&guesses, block, gain_bar(goal))? {
            let ranking = &self.worker.ranking;
            for lane in self.search.among.allowed(&ranking.passed, &ranking.possible).lanes() {
                let lower_bound = lower_bound_by_gain(goal.position.len(), ranking.value(lane));
                let id = GuessId::new(ranking.block, lane);
                choices.push(Choice { id, lower_bound, estimate: lower_bound as f32 });
            }
            block = ranking.block + 1;
        }
        self.worker.spend(costs::SHORTLIST_GUESS * choices.len() as Work)?;
        if let Some(width) = self.search.width {
            let mut symmetries = Symmetries::new(self.search.job, goal.position);
            keep_best(&mut choices, width, &guesses, &mut symmetries);
            self.worker.spend(symmetries.work)?;
        }
        Ok(choices)
    }

    /// The guesses that may meet the goal in a large position, by the sizes of their parts.
    pub fn list_by_sizes(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let codes = goal.position.len() as Cost;
        let search = self.search;
        let guesses = self.worker.load(goal.position);
        // A guess that leaves the codes in one part has their lower bound, and is of no use.
        let useless = search.size_bound.of(goal.position.len()) as f32;
        let too_dear = goal.limit.saturating_sub(codes) as f32;
        let mut symmetries = Symmetries::new(search.job, goal.position);
        let mut choices = Vec::new();
        // Which guesses a width keeps must not depend on the limit, or the total would depend on
        // the order of the search.
        let mut bar = if search.width.is_some() { f32::INFINITY } else { too_dear };
        // A part of this size is too large for the guesses that are left.
        let too_many = search.size_bound.capacity(goal.guesses_left - 1).saturating_add(1);
        let too_many = (too_many < codes).then_some(too_many as usize);
        for block in guesses.planes().blocks_from(0) {
            if !self.worker.count_sizes_against(too_many, block)? {
                continue;
            }
            let capacities = search.size_bound.capacities();
            if search.width.is_none()
                && search.job.kernel.lower_bounds_reach(&self.worker.sizes, capacities, bar as Cost)
            {
                continue;
            }
            let forecast = &mut *self.forecast;
            search.job.kernel.forecast(&self.worker.sizes, capacities, forecast);
            let allowed =
                search.among.allowed(self.worker.sizes.filled(), self.worker.sizes.possible());
            let keys =
                if search.width.is_some() { &forecast.estimate } else { &forecast.lower_bound };
            for_slots_below(keys, bar, |slot| {
                let lane = lane_of_slot(slot);
                let lower_bound = forecast.lower_bound[slot];
                if lower_bound < useless && allowed.has(lane) {
                    choices.push(Choice {
                        id: GuessId::new(block.number, lane),
                        lower_bound: lower_bound as Cost + codes,
                        estimate: forecast.estimate[slot],
                    });
                }
            });
            if let Some(width) = search.width.filter(|&width| choices.len() / 2 >= width) {
                keep_best(&mut choices, width, &guesses, &mut symmetries);
                bar = choices.get(width - 1).map_or(bar, |last| last.estimate);
            }
        }
        self.worker.spend(costs::SHORTLIST_GUESS * choices.len() as Work)?;
        if let Some(width) = search.width {
            keep_best(&mut choices, width, &guesses, &mut symmetries);
            choices.retain(|choice| choice.lower_bound < goal.limit);
        }
        self.worker.spend(symmetries.work)?;
        Ok(choices)
    }

    /// Every guess that tells something, or as many as the width allows, most promising first.
    pub fn useful_guesses(&mut self, position: Position<'_>) -> Result<Vec<Guess>, Stopped> {
        let goal = Goal { position, guesses_left: MAX_GUESSES, limit: IMPOSSIBLE };
        let mut choices = self.list_by_sizes(goal)?;
        let guesses = self.worker.guesses(position);
        self.sift_and_sort(goal, &guesses, &mut choices)?;
        Ok(choices.iter().map(|choice| guesses.guess(choice.id)).collect())
    }

    /// Drops the guesses that the limit or a symmetry rules out, and puts the most promising first.
    pub fn sift_and_sort(
        &mut self,
        goal: Goal<'_>,
        guesses: &Guesses<'_>,
        choices: &mut Vec<Choice>,
    ) -> Result<(), Stopped> {
        // Trying a few guesses twice is quicker than finding the symmetries.
        const TOO_FEW_TO_SIFT: usize = 6;
        choices.retain(|choice| choice.lower_bound < goal.limit);
        if self.search.width.is_none() && choices.len() > TOO_FEW_TO_SIFT {
            let mut symmetries = Symmetries::new(self.search.job, goal.position);
            choices.retain(|choice| !symmetries.has_lower_image(guesses.colours(choice.id)));
            self.worker.spend(symmetries.work)?;
        }
        choices.sort_unstable_by_key(Choice::order);
        Ok(())
    }
}

/// Keeps the `width` most promising guesses that no symmetry covers, in order.
fn keep_best(
    choices: &mut Vec<Choice>,
    width: usize,
    guesses: &Guesses<'_>,
    symmetries: &mut Symmetries<'_>,
) {
    let mut unsorted = std::mem::take(choices);
    let mut rest = &mut unsorted[..];
    while choices.len() < width && !rest.is_empty() {
        let wanted = rest.len().min(width.saturating_mul(4));
        rest.select_nth_unstable_by_key(wanted - 1, Choice::order);
        let (front, back) = rest.split_at_mut(wanted);
        front.sort_unstable_by_key(Choice::order);
        for choice in front.iter() {
            // Images have equal estimates, and the lowest comes first.
            let may_be_image = choices.last().is_some_and(|last| last.estimate == choice.estimate);
            if choices.len() < width
                && !(may_be_image && symmetries.has_lower_image(guesses.colours(choice.id)))
            {
                choices.push(*choice);
            }
        }
        rest = back;
    }
}

/// The most that a guess can gain and still be of no use.
fn gain_bar(goal: Goal<'_>) -> usize {
    let codes = goal.position.len();
    // With two guesses left, each code needs a part of its own.
    let needed = if goal.guesses_left <= 2 { codes - 1 } else { 1 };
    (3 * codes).saturating_sub(goal.limit as usize).max(needed)
}

/// Visits each slot whose key is below `bar`. It passes over many keys at a time, since few are.
#[inline]
fn for_slots_below(keys: &[f32], bar: f32, mut visit: impl FnMut(usize)) {
    const RUN: usize = 16;
    for (index, run) in keys.as_chunks::<RUN>().0.iter().enumerate() {
        let mut below = (0..RUN).fold(0_u32, |below, at| below | u32::from(run[at] < bar) << at);
        while below != 0 {
            visit(index * RUN + below.trailing_zeros() as usize);
            below &= below - 1;
        }
    }
}
