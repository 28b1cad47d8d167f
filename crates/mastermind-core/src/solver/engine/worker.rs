//! One thread's tools for a job: splitting positions and rating guesses.

use super::effort::{Stopped, Work};
use super::guesses::Guesses;
use super::job::{CodeId, Job, Position};
use crate::game::{ColourSet, Feedback, Guess};
use crate::kernel::{Block, Probes, Ranking, Sizes};

/// Work is reported in lots of this size.
const LOT: Work = 1 << 20;

/// The parts into which a guess splits a position, the win aside.
#[derive(Default)]
pub(in crate::solver) struct Parts {
    codes: Vec<CodeId>,
    spans: Vec<Span>,
    unplayed: ColourSet,
    /// Whether the guess was one of the codes.
    pub wins: bool,
}

#[derive(Clone, Copy)]
struct Span {
    feedback: Feedback,
    start: u32,
    len: u32,
}

impl Parts {
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Feedback, Position<'_>)> + DoubleEndedIterator + Clone {
        self.spans.iter().map(|span| {
            let codes = &self.codes[span.start as usize..][..span.len as usize];
            (span.feedback, Position { codes, unplayed: self.unplayed })
        })
    }

    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().map(|span| span.len as usize)
    }

    /// Keeps the parts of at least `size` codes, smallest first.
    pub fn keep_sorted_from(&mut self, size: u32) {
        self.spans.retain(|span| span.len >= size);
        self.spans.sort_unstable_by_key(|span| span.len);
    }

    pub fn sort_by_feedback(&mut self) {
        self.spans.sort_unstable_by_key(|span| span.feedback);
    }
}

/// A guess that could be the secret, and a number that rates it.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Rated {
    pub code: CodeId,
    pub rating: usize,
}

pub(in crate::solver) struct Worker<'a> {
    pub job: &'a Job,
    pub ranking: Box<Ranking>,
    pub sizes: Sizes,
    probes: Probes,
    /// A number for each feedback. All are 0 between calls.
    tallies: Box<[u32; Feedback::KEYS]>,
    /// For each feedback, the last round in which it was seen.
    seen: Box<[u64; Feedback::KEYS]>,
    round: u64,
    scores: Vec<Feedback>,
    spare_parts: Vec<Parts>,
    /// The work of one plain score, with its bookkeeping.
    score_work: Work,
    unreported: Work,
}

impl<'a> Worker<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self {
            job,
            ranking: Box::default(),
            sizes: Sizes::default(),
            probes: Probes::default(),
            tallies: Box::new([0; _]),
            seen: Box::new([0; _]),
            round: 0,
            scores: Vec::new(),
            spare_parts: Vec::new(),
            score_work: 2,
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
        self.spend(60 + 2 * self.score_work * position.len() as Work)?;
        let mut parts = self.spare_parts.pop().unwrap_or_default();
        parts.unplayed = position.unplayed_after(guess);
        self.scores.clear();
        self.scores.extend(position.codes.iter().map(|&id| self.job.code(id).answer(&guess)));

        // Writing every span, and keeping only the new ones, spares an unpredictable branch.
        let blank = Span { feedback: Feedback::default(), start: 0, len: 0 };
        parts.spans.resize(self.job.kernel.classes() + 1, blank);
        let mut count = 0;
        for &feedback in &self.scores {
            let tally = &mut self.tallies[feedback.key()];
            parts.spans[count].feedback = feedback;
            count += usize::from(*tally == 0);
            *tally += 1;
        }
        parts.spans.truncate(count);

        let mut start = 0;
        for span in &mut parts.spans {
            (span.start, span.len) =
                (start, std::mem::replace(&mut self.tallies[span.feedback.key()], start));
            start += span.len;
        }
        parts.codes.resize(position.len(), CodeId::default());
        for (&id, feedback) in position.codes.iter().zip(&self.scores) {
            let next = &mut self.tallies[feedback.key()];
            parts.codes[*next as usize] = id;
            *next += 1;
        }
        let win = self.job.rules.win();
        parts.spans.retain(|span| {
            self.tallies[span.feedback.key()] = 0;
            span.feedback != win
        });
        parts.wins = parts.spans.len() < count;
        Ok(parts)
    }

    pub fn recycle(&mut self, parts: Parts) {
        self.spare_parts.push(parts);
    }

    /// Of the codes themselves, the lowest with the most parts, counting the win.
    pub fn most_parts_among(&mut self, codes: &[CodeId]) -> Rated {
        let mut best = Rated { code: codes[0], rating: 0 };
        for &code in codes {
            let guess = Guess::from(*self.job.code(code));
            self.round += 1;
            let mut parts = 0;
            for &other in codes {
                let seen = &mut self.seen[self.job.code(other).answer(&guess).key()];
                parts += usize::from(std::mem::replace(seen, self.round) != self.round);
            }
            self.unreported += self.score_work * codes.len() as Work;
            if parts > best.rating {
                best = Rated { code, rating: parts };
                if parts == codes.len() {
                    break;
                }
            }
        }
        best
    }

    /// Of the codes themselves, the lowest whose largest part is smallest.
    pub fn smallest_largest_among(&mut self, codes: &[CodeId]) -> Rated {
        let rate = |&code: &CodeId| {
            let guess = Guess::from(*self.job.code(code));
            self.scores.clear();
            self.scores.extend(codes.iter().map(|&id| self.job.code(id).answer(&guess)));
            let mut largest = 0;
            for feedback in &self.scores {
                self.tallies[feedback.key()] += 1;
                largest = largest.max(self.tallies[feedback.key()]);
            }
            self.scores.iter().for_each(|feedback| self.tallies[feedback.key()] = 0);
            Rated { code, rating: largest as usize }
        };
        codes.iter().map(rate).min_by_key(|rated| rated.rating).expect("a position has a code")
    }

    /// The guesses worth rating in `position`.
    pub fn guesses(&mut self, position: Position<'_>) -> Guesses<'a> {
        self.job.lists.get(self.job.live_colours(position), position.unplayed, &mut self.unreported)
    }

    /// Makes `position` the one that the kernel works on, and returns its guesses.
    pub fn load(&mut self, position: Position<'_>) -> Guesses<'a> {
        let guesses = self.guesses(position);
        let rows = position.codes.iter().map(|&id| self.job.pegs(id));
        self.probes.load_renamed(guesses.planes().layout(), rows, |colour| guesses.listed(colour));
        self.unreported += 60 + 4 * self.score_work * position.len() as Work;
        guesses
    }

    /// Fills `ranking` with the next block in which a guess gains more than `bar`, if there is one.
    pub fn find_gains(
        &mut self,
        guesses: &Guesses<'_>,
        first: usize,
        bar: usize,
    ) -> Result<bool, Stopped> {
        let planes = guesses.planes();
        let found = self.job.kernel.find_gains(planes, first, &self.probes, bar, &mut self.ranking);
        let end = if found { self.ranking.block + 1 } else { planes.block_count() };
        self.spend((end - first) as Work * gains_work(self.job, self.probes.len()))?;
        Ok(found)
    }

    /// Fills `sizes` for one block.
    pub fn count_sizes(&mut self, block: Block<'_>) -> Result<(), Stopped> {
        self.job.kernel.count_sizes(block, &self.probes, &mut self.sizes);
        self.spend(sizes_work(self.job, self.probes.len()))
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // A stop is remembered, and reaches whoever reports next.
        let _ = self.job.effort.spend(self.unreported);
    }
}

fn gains_work(job: &Job, codes: usize) -> Work {
    (codes as Work + 2) * job.kernel.padded_classes() as Work
}

/// The work of sizing and rating one block of guesses.
pub(in crate::solver) fn sizes_work(job: &Job, codes: usize) -> Work {
    3 * (codes as Work + 100) * job.kernel.classes().max(10) as Work
}
