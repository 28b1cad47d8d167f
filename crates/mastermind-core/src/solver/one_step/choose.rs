//! Choosing the best guess of one position.

use super::{Heuristic, Weights};
use crate::game::Guess;
use crate::kernel::{LANES, Plane, Ranking, lane_of_slot};
use crate::solver::engine::{Among, CodeId, GuessId, Guesses, Position, Stopped, Worker};

/// Up to this many codes, it pays to rate them as guesses, one by one, before the kernel rates
/// the others.
const CODES_RATED_FIRST: usize = 24;

const _: () = assert!(CODES_RATED_FIRST <= u8::MAX as usize);

/// The best guess so far.
#[derive(Clone, Copy)]
struct Leader {
    guess: Guess,
    rating: usize,
    possible: bool,
}

impl Worker<'_> {
    /// The best guess of `position` by `heuristic`.
    pub fn choose(
        &mut self,
        heuristic: &Heuristic,
        among: Among,
        position: Position<'_>,
    ) -> Result<Guess, Stopped> {
        let among = self.job.among(among);
        let codes = position.len();
        let lowest =
            self.job.as_guess(position.codes.iter().copied().fold(position.codes[0], Ord::min));
        // Whether the position is small, and a guess that tells all its codes apart is the best.
        let seeks_singles = codes <= CODES_RATED_FIRST
            && match heuristic {
                Heuristic::Lightest(weights) => weights.favours_singles(codes),
                _ => true,
            };
        if matches!(heuristic, Heuristic::Simple) || seeks_singles && codes <= 2 {
            return Ok(lowest);
        }
        let worst = if matches!(heuristic, Heuristic::Knuth) { codes } else { 0 };
        let mut leader = Leader { guess: lowest, rating: worst, possible: true };
        let mut room = [CodeId::default(); CODES_RATED_FIRST];
        if seeks_singles {
            let rated_first = &mut room[..codes];
            rated_first.copy_from_slice(position.codes);
            rated_first.sort_unstable();
            let (best, of_singles) = match heuristic {
                Heuristic::Knuth => (self.code_with_smallest_parts(rated_first), 1),
                _ => (self.code_with_most_parts(rated_first), codes),
            };
            if best.rating == of_singles {
                return Ok(best.guess);
            }
            leader = Leader { guess: best.guess, rating: best.rating, possible: true };
        }
        let guesses = self.load(position);
        match heuristic {
            Heuristic::Simple => Ok(lowest),
            Heuristic::MostParts => self.most_parts(&guesses, among, codes, leader),
            Heuristic::Knuth => self.smallest_largest(&guesses, among, codes, leader),
            Heuristic::Lightest(weights) => {
                if seeks_singles
                    && among == Among::All
                    && let Some(guess) = self.first_to_tell_apart(&guesses, 0, codes)?
                {
                    return Ok(guess);
                }
                self.lightest(&guesses, among, codes, weights)
            }
        }
    }

    /// The guess with the most parts, if it beats `best`.
    fn most_parts(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        codes: usize,
        mut best: Leader,
    ) -> Result<Guess, Stopped> {
        // If the codes have been rated already, only a guess without a win can do better.
        let has_codes_to_rate = codes > CODES_RATED_FIRST;
        let ceiling =
            (codes.min(self.job.branching + usize::from(has_codes_to_rate)), has_codes_to_rate);
        let mut block = 0;
        while (best.rating, best.possible) < ceiling
            && self.find_gains(guesses, block, best.rating)?
        {
            let ranking = &self.ranking;
            for (lanes, possible) in by_possibility(ranking, among) {
                let Some(lane) = ranking.highest(lanes) else { continue };
                let rating = ranking.value(lane) - usize::from(possible);
                if (rating, possible) > (best.rating, best.possible) {
                    best = Leader {
                        guess: guesses.guess(GuessId::new(ranking.block, lane)),
                        rating,
                        possible,
                    };
                }
            }
            block = ranking.block + 1;
        }
        Ok(best.guess)
    }

    /// The guess whose largest part is smallest, if it beats `best`.
    fn smallest_largest(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        codes: usize,
        mut best: Leader,
    ) -> Result<Guess, Stopped> {
        let has_codes_to_rate = codes > CODES_RATED_FIRST;
        let lower_bound = (codes - usize::from(has_codes_to_rate)).div_ceil(self.job.branching);
        let mut next = 0;
        loop {
            // Later guesses lose ties, unless they could be the secret and the leader cannot.
            let bar = best.rating - usize::from(best.possible || !has_codes_to_rate);
            if bar < lower_bound {
                break;
            }
            if bar == 1 && !has_codes_to_rate && among == Among::All {
                return Ok(self.first_to_tell_apart(guesses, next, codes)?.unwrap_or(best.guess));
            }
            // Such small parts must be many, and counting parts is quicker than sizing them.
            let parts = codes.div_ceil(bar);
            if 2 * parts > self.job.branching + 1 {
                if !self.find_gains(guesses, next, parts - 1)? {
                    break;
                }
                next = self.ranking.block;
            }
            let Some(block) = guesses.planes().blocks_from(next).next() else { break };
            next += 1;
            if !self.count_sizes_against(Some(best.rating), block)?
                || !self.job.kernel.rank_largest(&self.sizes, bar, &mut self.ranking)
            {
                continue;
            }
            let ranking = &self.ranking;
            for (lanes, possible) in by_possibility(ranking, among) {
                let Some(lane) = ranking.lowest(lanes) else { continue };
                let rating = ranking.value(lane);
                if (rating, !possible) < (best.rating, !best.possible) {
                    best = Leader {
                        guess: guesses.guess(GuessId::new(block.number, lane)),
                        rating,
                        possible,
                    };
                }
            }
        }
        Ok(best.guess)
    }

    /// The lowest guess, from block `first` on, that cannot be the secret and gives each of the
    /// codes a part of its own.
    fn first_to_tell_apart(
        &mut self,
        guesses: &Guesses<'_>,
        mut first: usize,
        codes: usize,
    ) -> Result<Option<Guess>, Stopped> {
        while self.find_gains(guesses, first, codes - 1)? {
            let ranking = &self.ranking;
            if let Some(lane) = ranking.passed.without(&ranking.possible).lanes().next() {
                return Ok(Some(guesses.guess(GuessId::new(ranking.block, lane))));
            }
            first = ranking.block + 1;
        }
        Ok(None)
    }

    /// The guess whose parts weigh least.
    fn lightest(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        codes: usize,
        weights: &Weights,
    ) -> Result<Guess, Stopped> {
        let mut sums = [0.0; LANES];
        let mut least = f64::INFINITY;
        let mut tolerance = 0.0;
        let mut best = (true, GuessId::new(0, 0));
        for block in guesses.planes().blocks_from(0) {
            self.count_sizes(block)?;
            self.job.kernel.weigh(&self.sizes, weights.excess(), &mut sums);
            let allowed = among.allowed(block.filled(), self.sizes.possible());
            for (slot, &sum) in sums.iter().enumerate() {
                let lane = lane_of_slot(slot);
                if sum <= least + tolerance && allowed.has(lane) {
                    let rival =
                        (!self.sizes.possible().has(lane), GuessId::new(block.number, lane));
                    if sum < least - tolerance || rival < best {
                        least = sum;
                        tolerance = weights.tolerance(sum, codes);
                        best = rival;
                    }
                }
            }
        }
        Ok(guesses.guess(best.1))
    }
}

/// The guesses that passed and may be chosen: first those that could be the secret, then the rest.
fn by_possibility(ranking: &Ranking, among: Among) -> [(Plane, bool); 2] {
    let allowed = among.allowed(&ranking.passed, &ranking.possible);
    [(allowed.and(&ranking.possible), true), (allowed.without(&ranking.possible), false)]
}
