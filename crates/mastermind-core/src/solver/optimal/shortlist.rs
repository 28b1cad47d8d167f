//! Looking one guess ahead: raising the floor of a position, and listing the guesses to try.

use super::floor::{Cost, IMPOSSIBLE, floor_by_gain};
use super::search::{Goal, Searcher};
use super::symmetry::Sieve;
use crate::game::Guess;
use crate::kernel::lane_of_slot;
use crate::solver::engine::effort::{Stopped, Work};
use crate::solver::engine::guesses::{GuessId, Guesses};
use crate::solver::one_step::Among;

/// A guess that may be worth trying.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub id: GuessId,
    pub floor: Cost,
    /// Lower is more promising.
    estimate: f32,
}

/// What is known of a position before any guess is tried in it.
pub(super) struct Prospect {
    pub floor: Cost,
    pub lead: Lead,
}

pub(super) enum Lead {
    None,
    /// This guess costs the floor.
    Settled(Guess),
    /// Of the codes themselves, this gains most.
    BestCode(Guess, usize),
    /// Of all guesses, this gains most.
    Best(Guess),
    /// These are all the guesses that may meet the goal, in no order.
    Listed(Vec<Choice>),
}

/// Up to this many codes are tried as guesses before any others.
const GLANCED_CODES: usize = 8;

impl Choice {
    /// Most promising first, then lowest. Estimates are never negative, so their bits are in order.
    #[inline]
    pub fn order(&self) -> u64 {
        u64::from(self.estimate.to_bits()) << 32 | u64::from(self.id.bits())
    }
}

impl Searcher<'_> {
    /// Tries the codes of a small position as guesses.
    ///
    /// A code that tells the others apart costs 2n − 1, the least that n codes can. Failing that,
    /// 2n is the least, and a code that leaves just two together costs that.
    #[inline]
    pub fn glance(&mut self, goal: Goal<'_>) -> Prospect {
        let codes = goal.position.codes;
        let play = |id| Guess::from(*self.search.job.code(id));
        let floor = self.search.floor.of(codes.len());
        if codes.len() <= 2 {
            return Prospect { floor, lead: Lead::Settled(play(codes[0])) };
        }
        if codes.len() > GLANCED_CODES {
            return Prospect { floor, lead: Lead::None };
        }
        let best = self.worker.most_parts_among(codes);
        match codes.len() - best.rating {
            0 => Prospect { floor, lead: Lead::Settled(play(best.code)) },
            1 if goal.guesses_left > 2 => {
                Prospect { floor: 2 * codes.len() as Cost, lead: Lead::Settled(play(best.code)) }
            }
            _ => Prospect {
                floor: floor.max(2 * codes.len() as Cost),
                lead: Lead::BestCode(play(best.code), best.rating + 1),
            },
        }
    }

    /// Rates every guess, which raises the floor to that of the best. Where that reaches the
    /// limit, the floor may be left at the limit.
    pub fn survey(&mut self, goal: Goal<'_>, prospect: &mut Prospect) -> Result<(), Stopped> {
        let (floor, lead) = match prospect.lead {
            Lead::BestCode(guess, gain) => self.survey_gains(goal, Some((guess, gain)))?,
            Lead::None if goal.position.len() <= self.search.gain_limit => {
                self.survey_gains(goal, None)?
            }
            Lead::None => {
                let choices = self.list_by_sizes(goal)?;
                (
                    choices.iter().map(|choice| choice.floor).min().unwrap_or(IMPOSSIBLE),
                    Lead::Listed(choices),
                )
            }
            _ => return Ok(()),
        };
        *prospect = Prospect { floor: floor.max(prospect.floor), lead };
        Ok(())
    }

    fn survey_gains(
        &mut self,
        goal: Goal<'_>,
        mut best: Option<(Guess, usize)>,
    ) -> Result<(Cost, Lead), Stopped> {
        let codes = goal.position.len();
        let branching = self.search.job.branching();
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
                    ranking.highest(self.search.allowed(&ranking.passed, &ranking.possible))
                {
                    bar = ranking.value(lane);
                    found = Some(GuessId::new(ranking.block, lane));
                }
                block = ranking.block + 1;
            }
            best = found.map(|id| (guesses.guess(id), bar)).or(best);
        }
        Ok(match best.filter(|&(_, gain)| gain > useless) {
            None => (IMPOSSIBLE, Lead::None),
            // Such a gain leaves at most two codes in any part, so the floor is the cost.
            Some((guess, gain)) if gain >= codes && goal.guesses_left > 2 => {
                (floor_by_gain(codes, gain), Lead::Settled(guess))
            }
            Some((guess, gain)) => (floor_by_gain(codes, gain), Lead::Best(guess)),
        })
    }

    /// The guesses that may meet the goal in a small position, by their gain.
    pub fn list_by_gains(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let guesses = self.worker.load(goal.position);
        let mut choices = Vec::new();
        let mut block = 0;
        while self.worker.find_gains(&guesses, block, gain_bar(goal))? {
            let ranking = &self.worker.ranking;
            for lane in self.search.allowed(&ranking.passed, &ranking.possible).lanes() {
                let floor = floor_by_gain(goal.position.len(), ranking.value(lane));
                let id = GuessId::new(ranking.block, lane);
                choices.push(Choice { id, floor, estimate: floor as f32 });
            }
            block = ranking.block + 1;
        }
        self.worker.spend(20 * choices.len() as Work)?;
        if let Some(width) = self.search.width {
            let mut sieve = Sieve::new(self.search.job, goal.position);
            narrow(&mut choices, width, &guesses, &mut sieve);
            self.worker.spend(sieve.work)?;
        }
        Ok(choices)
    }

    /// The guesses that may meet the goal in a large position, by the sizes of their parts.
    fn list_by_sizes(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let (codes, search) = (goal.position.len() as Cost, self.search);
        let guesses = self.worker.load(goal.position);
        // A guess that leaves the codes in one part has their floor, and is of no use.
        let useless = search.floor.of(goal.position.len()) as f32;
        let too_dear = goal.limit.saturating_sub(codes) as f32;
        let mut sieve = Sieve::new(search.job, goal.position);
        let mut choices = Vec::new();
        // Which guesses a width keeps must not depend on the limit, or the total would depend on
        // the order of the search.
        let mut bar = if search.width.is_some() { f32::INFINITY } else { too_dear };
        for block in guesses.planes().blocks_from(0) {
            self.worker.count_sizes(block)?;
            let thresholds = search.floor.thresholds();
            if search.width.is_none()
                && search.job.kernel.floors_reach(&self.worker.sizes, thresholds, bar as Cost)
            {
                continue;
            }
            let outlook = &mut *self.outlook;
            search.job.kernel.forecast(&self.worker.sizes, thresholds, outlook);
            let allowed = search.allowed(block.filled(), self.worker.sizes.possible());
            let keys = if search.width.is_some() { &outlook.estimate } else { &outlook.floor };
            for_slots_below(keys, bar, |slot| {
                let (lane, floor) = (lane_of_slot(slot), outlook.floor[slot]);
                if floor < useless && allowed.has(lane) {
                    choices.push(Choice {
                        id: GuessId::new(block.number, lane),
                        floor: floor as Cost + codes,
                        estimate: outlook.estimate[slot],
                    });
                }
            });
            if let Some(width) = search.width.filter(|&width| choices.len() / 2 >= width) {
                narrow(&mut choices, width, &guesses, &mut sieve);
                bar = choices.get(width - 1).map_or(bar, |last| last.estimate);
            }
        }
        self.worker.spend(20 * choices.len() as Work)?;
        if let Some(width) = search.width {
            narrow(&mut choices, width, &guesses, &mut sieve);
            choices.retain(|choice| choice.floor < goal.limit);
        }
        self.worker.spend(sieve.work)?;
        Ok(choices)
    }

    /// Drops the guesses that the limit or a symmetry rules out, and puts the most promising first.
    pub fn arrange(
        &mut self,
        goal: Goal<'_>,
        guesses: &Guesses<'_>,
        choices: &mut Vec<Choice>,
    ) -> Result<(), Stopped> {
        // Trying a few guesses twice is quicker than finding the symmetries.
        const FEW: usize = 6;
        choices.retain(|choice| choice.floor < goal.limit);
        if self.search.width.is_none() && choices.len() > FEW {
            let mut sieve = Sieve::new(self.search.job, goal.position);
            choices.retain(|choice| !sieve.has_lower_image(guesses.colours(choice.id)));
            self.worker.spend(sieve.work)?;
        }
        choices.sort_unstable_by_key(Choice::order);
        Ok(())
    }
}

/// Keeps the `width` most promising guesses that no symmetry covers, in order.
fn narrow(choices: &mut Vec<Choice>, width: usize, guesses: &Guesses<'_>, sieve: &mut Sieve<'_>) {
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
                && !(may_be_image && sieve.has_lower_image(guesses.colours(choice.id)))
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

/// Passes over many keys at a time, since few are below the bar.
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
