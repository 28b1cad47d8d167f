//! One thread's tools for a job: splitting positions and rating guesses.

use super::parts::Splitter;
use super::{CodeId, Guesses, Job, Parts, Position, Stopped, Work, costs};
use crate::game::{Feedback, Guess};
use crate::kernel::{Block, Probes, Ranking, Sizes};

/// Work is reported in lots of this size, about a millisecond.
const LOT: Work = 1 << 20;

/// A guess that could be the secret, and a number that rates it.
#[derive(Clone, Copy)]
pub(crate) struct RatedCode {
    pub guess: Guess,
    pub rating: usize,
}

pub(crate) struct Worker<'a> {
    pub job: &'a Job,
    pub ranking: Box<Ranking>,
    pub sizes: Sizes,
    probes: Probes,
    splitter: Splitter,
    /// For each feedback, the last round in which it was seen.
    seen: Box<[u64; Feedback::KEYS]>,
    round: u64,
    spare_parts: Vec<Parts>,
    unreported: Work,
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            ranking: Box::default(),
            sizes: Sizes::default(),
            probes: Probes::default(),
            splitter: Splitter::new(),
            seen: Box::new([0; _]),
            round: 0,
            spare_parts: Vec::new(),
            // A short-lived worker may never fill a lot, so one that starts after a stop reports
            // at once.
            unreported: if job.effort.is_cancelled() { LOT } else { 0 },
        }
    }

    #[inline]
    pub fn spend(&mut self, work: Work) -> Result<(), Stopped> {
        self.unreported += work;
        if self.unreported < LOT {
            Ok(())
        } else {
            self.job.effort.spend(std::mem::take(&mut self.unreported))
        }
    }

    /// Hand the result to [`Worker::recycle`] to save the next call an allocation.
    pub fn split(&mut self, position: Position<'_>, guess: Guess) -> Result<Parts, Stopped> {
        self.spend(costs::CALL + costs::SPLIT_CODE * position.len() as Work)?;
        let mut parts = self.spare_parts.pop().unwrap_or_default();
        self.splitter.split(self.job, position, guess, &mut parts);
        Ok(parts)
    }

    pub fn recycle(&mut self, parts: Parts) {
        self.spare_parts.push(parts);
    }

    /// Of the codes themselves, the lowest with the most parts, counting the win.
    pub fn code_with_most_parts(&mut self, codes: &[CodeId]) -> RatedCode {
        let (mut best, mut most) = (codes[0], 0);
        for &code in codes {
            let guess = self.job.as_guess(code);
            self.round += 1;
            let mut parts = 0;
            for &other in codes {
                let seen = &mut self.seen[self.job.answer(other, &guess).key()];
                parts += usize::from(std::mem::replace(seen, self.round) != self.round);
            }
            self.unreported += costs::SCORE * codes.len() as Work;
            if parts > most {
                (best, most) = (code, parts);
                if parts == codes.len() {
                    break;
                }
            }
        }
        RatedCode { guess: self.job.as_guess(best), rating: most }
    }

    /// Of the codes themselves, the lowest whose largest part is smallest.
    pub fn code_with_smallest_parts(&mut self, codes: &[CodeId]) -> RatedCode {
        let rate = |&code: &CodeId| {
            let guess = self.job.as_guess(code);
            RatedCode { guess, rating: self.splitter.largest(self.job, codes, guess) }
        };
        self.unreported += costs::SPLIT_CODE * (codes.len() as Work).pow(2);
        codes.iter().map(rate).min_by_key(|rated| rated.rating).expect("a position has a code")
    }

    /// The guesses worth rating in `position`.
    pub fn guesses(&mut self, position: Position<'_>) -> Guesses<'a> {
        let (job, work) = (self.job, &mut self.unreported);
        match &job.scope.guesses {
            Some(guesses) => job.lists.of_callers(guesses, work),
            None => job.lists.get(job.live_colours(position), position.fresh, work),
        }
    }

    /// Makes `position` the one that the kernel works on, and returns its guesses.
    pub fn load(&mut self, position: Position<'_>) -> Guesses<'a> {
        let guesses = self.guesses(position);
        let rows = position.codes.iter().map(|&id| self.job.pegs(id));
        self.probes.load_renamed(guesses.planes().layout(), rows, |colour| guesses.listed(colour));
        self.unreported += costs::CALL + costs::LOAD_CODE * position.len() as Work;
        guesses
    }

    /// Fills `ranking` with the next block in which a guess gains more than `bar`, if there is one.
    pub fn find_gains(
        &mut self,
        guesses: &Guesses<'_>,
        first: usize,
        bar: usize,
    ) -> Result<bool, Stopped> {
        let (planes, kernel) = (guesses.planes(), self.job.kernel);
        let found = kernel.find_gains(planes, first, &self.probes, bar, &mut self.ranking);
        let end = if found { self.ranking.block + 1 } else { planes.block_count() };
        self.spend((end - first) as Work * costs::count_parts(kernel, self.probes.len()))?;
        Ok(found)
    }

    /// Fills `sizes` for one block.
    pub fn count_sizes(&mut self, block: Block<'_>) -> Result<(), Stopped> {
        self.job.kernel.count_sizes(block, &self.probes, &mut self.sizes);
        self.spend(costs::size_parts(self.job.kernel, self.probes.len()))
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // A stop is remembered, and reaches whoever reports next.
        let _ = self.job.effort.spend(self.unreported);
    }
}
