//! Looking one guess ahead: raising the floor of a position, and listing the guesses to try.

use super::floor::{Cost, IMPOSSIBLE, floor_by_gain};
use super::search::{Goal, Searcher};
use super::symmetry::Symmetry;
use crate::game::Guess;
use crate::kernel::{Plane, lane_of_slot};
use crate::solver::effort::{Stopped, Work};
use crate::solver::guesses::{GuessId, Guesses};
use crate::solver::heuristic::Among;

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
    /// These are all the guesses to try, most promising first.
    Listed(Vec<Choice>),
}

pub fn tune(name: &'static str, default: f32) -> f32 {
    std::env::var(name).map_or(default, |v| v.parse().unwrap())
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
        if codes.len() > self.search.glance_limit {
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
                    ranking.highest(self.allowed(&ranking.passed, &ranking.possible))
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
            // With no more than two codes in any part, the floor is the cost.
            Some((guess, gain))
                if gain + 1 >= codes
                    && goal.guesses_left > 2
                    && best.is_some_and(|_| gain >= codes) =>
            {
                (floor_by_gain(codes, gain), Lead::Settled(guess))
            }
            Some((guess, gain)) => (floor_by_gain(codes, gain), Lead::Best(guess)),
        })
    }

    /// The guesses to try in a small position, by their gain.
    pub fn list_by_gains(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let guesses = self.worker.load(goal.position);
        let mut choices = Vec::new();
        let mut block = 0;
        while self.worker.find_gains(&guesses, block, gain_bar(goal))? {
            let ranking = &self.worker.ranking;
            choices.extend(self.allowed(&ranking.passed, &ranking.possible).lanes().map(|lane| {
                let floor = floor_by_gain(goal.position.len(), ranking.value(lane));
                Choice { id: GuessId::new(ranking.block, lane), floor, estimate: floor as f32 }
            }));
            block = ranking.block + 1;
        }
        self.worker.spend(20 * choices.len() as Work)?;
        choices.sort_by_key(|choice| choice.floor);
        self.thin_out(goal, &guesses, &mut choices, &mut None);
        Ok(choices)
    }

    /// The guesses to try in a large position, by the sizes of their parts.
    fn list_by_sizes(&mut self, goal: Goal<'_>) -> Result<Vec<Choice>, Stopped> {
        let (codes, job) = (goal.position.len(), self.search.job);
        let guesses = self.worker.load(goal.position);
        // A guess that leaves the codes in one part has their floor, and is of no use.
        let useless = self.search.floor.of(codes) as f32;
        let too_dear = goal.limit.saturating_sub(codes as Cost) as f32;
        let mut symmetry = None;
        let mut choices = Vec::new();
        // Which guesses a width keeps must not depend on the limit, or the total would depend on
        // the order of the search.
        let mut bar = if self.search.width.is_some() { f32::INFINITY } else { too_dear };
        let weight = self.search.floor_weight;
        for block in guesses.planes().blocks_from(0) {
            self.worker.count_sizes(block)?;
            job.kernel.forecast(
                &self.worker.sizes,
                self.search.floor.thresholds(),
                weight,
                &mut self.outlook,
            );
            let allowed = self.allowed(block.filled(), self.worker.sizes.possible());
            let keys = if self.search.width.is_some() {
                &self.outlook.disorder
            } else {
                &self.outlook.floor
            };
            for slot in slots_below(keys, bar) {
                let (lane, floor) = (lane_of_slot(slot), self.outlook.floor[slot]);
                if floor < useless && allowed.has(lane) {
                    let id = GuessId::new(block.number, lane);
                    choices.push(Choice {
                        id,
                        floor: floor as Cost + codes as Cost,
                        estimate: self.outlook.disorder[slot],
                    });
                }
            }
            if let Some(width) = self.search.width.filter(|&width| choices.len() / 2 >= width) {
                sort(&mut choices);
                self.thin_out(goal, &guesses, &mut choices, &mut symmetry);
                bar = choices.get(width - 1).map_or(bar, |last| last.estimate);
            }
        }
        self.worker.spend(40 * choices.len() as Work)?;
        sort(&mut choices);
        self.thin_out(goal, &guesses, &mut choices, &mut symmetry);
        choices.retain(|choice| choice.floor < goal.limit);
        Ok(choices)
    }

    /// Drops the guesses that a symmetry covers, and those past the width.
    fn thin_out(
        &self,
        goal: Goal<'_>,
        guesses: &Guesses<'_>,
        choices: &mut Vec<Choice>,
        symmetry: &mut Option<Symmetry>,
    ) {
        // Trying a few guesses twice is quicker than finding the symmetries.
        const FEW: usize = 8;
        if choices.len() <= self.search.width.map_or(FEW, |_| 1) {
            return;
        }
        let symmetry = symmetry.get_or_insert_with(|| Symmetry::of(self.search.job, goal.position));
        let mut room = self.search.width.unwrap_or(usize::MAX);
        choices.retain(|choice| {
            let keep = room > 0
                && (symmetry.is_trivial() || !symmetry.has_lower_image(guesses.guess(choice.id)));
            room -= usize::from(keep);
            keep
        });
    }

    fn allowed(&self, lanes: &Plane, possible: &Plane) -> Plane {
        if self.search.among == Among::All { *lanes } else { lanes.and(possible) }
    }
}

/// The most that a guess can gain and still be of no use.
fn gain_bar(goal: Goal<'_>) -> usize {
    let codes = goal.position.len();
    // With two guesses left, each code needs a part of its own.
    let needed = if goal.guesses_left <= 2 { codes - 1 } else { 1 };
    (3 * codes).saturating_sub(goal.limit as usize).max(needed)
}

fn sort(choices: &mut [Choice]) {
    choices.sort_unstable_by_key(|choice| {
        u64::from(choice.estimate.to_bits()) << 32 | u64::from(choice.id.bits())
    });
}

/// Passes over many keys at a time, since few are below the bar.
fn slots_below(keys: &[f32], bar: f32) -> impl Iterator<Item = usize> {
    const RUN: usize = 32;
    let runs = keys.as_chunks::<RUN>().0.iter().enumerate();
    runs.filter(move |(_, run)| run.iter().fold(false, |any, &key| any | (key < bar))).flat_map(
        move |(index, run)| {
            (0..RUN).filter(move |&slot| run[slot] < bar).map(move |slot| index * RUN + slot)
        },
    )
}
