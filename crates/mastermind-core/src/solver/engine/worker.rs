//! One thread's tools for a job: splitting positions and rating guesses.

use super::{Guesses, Job, Parts, Position, REPORTED_WORK, Stopped, Work, costs};
use crate::game::{ColourSet, Guess};
use crate::kernel::{Block, Probes, Ranking, Sizes};

/// The size of a worker's cache of lists. Neighbouring positions mostly have the same few, and a
/// prime spreads them well.
const RECENT_LISTS: usize = 127;

pub(crate) struct Worker<'a> {
    pub job: &'a Job,
    pub ranking: Box<Ranking>,
    pub sizes: Sizes,
    probes: Probes,
    spare_parts: Vec<Parts>,
    /// The lists of guesses last used. Each is keyed by the colours that some code has (live), and
    /// those that nothing has told apart (fresh).
    recent: Vec<Option<((ColourSet, ColourSet), Guesses<'a>)>>,
    unreported: Work,
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            ranking: Box::default(),
            sizes: Sizes::default(),
            probes: Probes::default(),
            spare_parts: Vec::new(),
            recent: vec![None; RECENT_LISTS],
            // A short-lived worker may never do enough to report, so one that starts after a stop
            // reports at once.
            unreported: if job.budget.is_cancelled() { REPORTED_WORK } else { 0 },
        }
    }

    /// Counts work, and reports it once there is enough to be worth a call.
    #[inline]
    pub fn spend(&mut self, work: Work) -> Result<(), Stopped> {
        self.unreported += work;
        if self.unreported < REPORTED_WORK {
            Ok(())
        } else {
            self.job.budget.spend(std::mem::take(&mut self.unreported))
        }
    }

    /// Counts work that the next call of [`Worker::spend`] reports.
    #[inline]
    pub(super) fn charge(&mut self, work: Work) {
        self.unreported += work;
    }

    /// Splits `position` by the feedback to `guess`. Hand the result to [`Worker::recycle`] to save
    /// the next call an allocation.
    pub fn split(&mut self, position: Position<'_>, guess: Guess) -> Result<Parts, Stopped> {
        self.spend(costs::CALL + costs::SPLIT_CODE * position.len() as Work)?;
        let mut parts = self.spare_parts.pop().unwrap_or_else(Parts::new);
        parts.split(self.job, position, guess);
        Ok(parts)
    }

    pub fn recycle(&mut self, parts: Parts) {
        self.spare_parts.push(parts);
    }

    /// The guesses worth rating in `position`.
    pub fn guesses(&mut self, position: Position<'_>) -> Guesses<'a> {
        let job = self.job;
        let work = &mut self.unreported;
        if let Some(guesses) = &job.scope.guesses {
            return job.lists.of_own_guesses(guesses, work);
        }
        let key @ (live, fresh) = (job.live_colours(position), position.fresh);
        match &mut self.recent[(live.bits() ^ fresh.bits() << 3) as usize % RECENT_LISTS] {
            Some((known, guesses)) if *known == key => *guesses,
            slot => slot.insert((key, job.lists.get(live, fresh, work))).1,
        }
    }

    /// Makes `position` the one that the kernel works on, and returns its guesses.
    pub fn load(&mut self, position: Position<'_>) -> Guesses<'a> {
        let guesses = self.guesses(position);
        let rows = position.codes.iter().map(|&id| self.job.code(id));
        self.probes.load_renamed(guesses.planes().layout(), rows, |colour| guesses.listed(colour));
        self.charge(costs::CALL + costs::LOAD_CODE * position.len() as Work);
        guesses
    }

    /// Fills `ranking` with the next block in which a guess gains more than `bar`, if there is one.
    pub fn find_gains(
        &mut self,
        guesses: &Guesses<'_>,
        mut first: usize,
        bar: usize,
    ) -> Result<bool, Stopped> {
        let planes = guesses.planes();
        let kernel = self.job.kernel;
        let cost = costs::count_parts(kernel, self.probes.len());
        while first < planes.block_count() {
            // A scan of a large position must stop now and then, or it could not be cancelled.
            let end = planes.block_count().min(first + REPORTED_WORK.div_ceil(cost) as usize);
            if kernel.find_gains(planes, first..end, &self.probes, bar, &mut self.ranking) {
                return self.spend((self.ranking.block + 1 - first) as Work * cost).map(|()| true);
            }
            self.spend((end - first) as Work * cost)?;
            first = end;
        }
        Ok(false)
    }

    /// Fills `sizes` for one block.
    pub fn count_sizes(&mut self, block: Block<'_>) -> Result<(), Stopped> {
        self.count_sizes_against(None, block).map(drop)
    }

    /// Fills `sizes` for the guesses of one block that may beat a guess whose largest part is
    /// `rival`. Returns whether there are any.
    pub fn count_sizes_against(
        &mut self,
        rival: Option<usize>,
        block: Block<'_>,
    ) -> Result<bool, Stopped> {
        self.spend(costs::size_parts(self.job.kernel, self.probes.len()))?;
        Ok(self.job.kernel.count_sizes_against(rival, block, &self.probes, &mut self.sizes))
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // A stop is remembered, and reaches whoever reports next.
        let _ = self.job.budget.spend(self.unreported);
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;
    use std::sync::Arc;

    use super::*;
    use crate::game::Rules;
    use crate::solver::engine::Budget;

    #[test]
    fn a_long_scan_of_guesses_can_be_stopped_part_way() {
        let rules = Rules::builder().pegs(5).colours(8).build().unwrap();
        let cancelled = Budget::new(Some(Arc::new(|_| ControlFlow::Break(()))));
        let job = Job::of_codes(rules, rules.codes(), cancelled);
        let mut worker = Worker::new(&job);
        let guesses = worker.load(job.start());
        let cost = costs::count_parts(job.kernel, job.start().len());
        let whole_scan = guesses.planes().block_count() as Work * cost;

        let before = job.budget.left();
        assert!(worker.find_gains(&guesses, 0, job.branching + 2).is_err());
        let spent = before - job.budget.left();
        assert!(spent < whole_scan / 4, "{spent} of {whole_scan}");
    }
}
