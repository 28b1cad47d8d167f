//! The one-step strategies. Each rates every legal guess; ties go to a guess that could be the
//! secret, then to the lowest.

mod grow;

use crate::game::Guess;
use crate::kernel::{LANES, Plane, lane_of_slot};
use crate::solver::engine::effort::Stopped;
use crate::solver::engine::guesses::{GuessId, Guesses};
use crate::solver::engine::job::Position;
use crate::solver::engine::worker::Worker;

/// Up to this many codes, it pays to rate them as guesses before the others.
const FEW: usize = 24;

/// Entropies this close are equal.
const ENTROPY_TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) enum Heuristic {
    Simple,
    Knuth,
    ExpectedSize,
    Entropy,
    MostParts,
}

/// Which guesses may be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::solver) enum Among {
    #[default]
    All,
    Possible,
}

impl Among {
    /// Those of `lanes` that may be chosen and cannot be the secret.
    pub fn impossible(self, lanes: &Plane, possible: &Plane) -> Plane {
        if self == Self::All { lanes.without(possible) } else { Plane::default() }
    }
}

/// The best guess so far.
#[derive(Clone, Copy)]
struct Leader {
    guess: Guess,
    rating: usize,
    possible: bool,
}

impl Worker<'_> {
    pub fn choose(
        &mut self,
        heuristic: Heuristic,
        among: Among,
        position: Position<'_>,
    ) -> Result<Guess, Stopped> {
        let lowest = Guess::from(*self.job.code(position.codes[0]));
        if heuristic == Heuristic::Simple || position.len() <= 2 {
            return Ok(lowest);
        }
        let mut leader = Leader { guess: lowest, rating: 0, possible: true };
        if position.len() <= FEW {
            let best = self.most_parts_among(position.codes);
            leader =
                Leader { guess: (*self.job.code(best.code)).into(), rating: best.rating, ..leader };
            // A code that tells all the others apart is best by every measure.
            if best.rating == position.len() {
                return Ok(leader.guess);
            }
        }
        let guesses = self.load(position);
        match heuristic {
            Heuristic::MostParts => self.most_parts(&guesses, among, position.len(), leader),
            Heuristic::Knuth => self.smallest_largest(&guesses, among, position, lowest),
            _ => {
                // So is any guess that tells all the codes apart, once no code does.
                if position.len() <= FEW
                    && among == Among::All
                    && let Some(guess) = self.first_to_tell_apart(&guesses, 0, position.len())?
                {
                    return Ok(guess);
                }
                self.lightest(&guesses, among, position.len(), heuristic)
            }
        }
    }

    fn most_parts(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        codes: usize,
        mut best: Leader,
    ) -> Result<Guess, Stopped> {
        // If the codes have been rated already, only a guess without a win can do better.
        let has_codes_to_rate = codes > FEW;
        let ceiling =
            (codes.min(self.job.branching() + usize::from(has_codes_to_rate)), has_codes_to_rate);
        let mut block = 0;
        while (best.rating, best.possible) < ceiling
            && self.find_gains(guesses, block, best.rating)?
        {
            let ranking = &self.ranking;
            let possible = ranking.passed.and(&ranking.possible);
            for (lanes, possible) in
                [(possible, true), (among.impossible(&ranking.passed, &possible), false)]
            {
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

    fn smallest_largest(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        position: Position<'_>,
        lowest: Guess,
    ) -> Result<Guess, Stopped> {
        let codes = position.len();
        let mut best = Leader { guess: lowest, rating: codes, possible: true };
        let has_codes_to_rate = codes > FEW;
        if !has_codes_to_rate {
            let rated = self.smallest_largest_among(position.codes);
            best =
                Leader { guess: (*self.job.code(rated.code)).into(), rating: rated.rating, ..best };
        }
        let floor = (codes - usize::from(has_codes_to_rate)).div_ceil(self.job.branching());
        for block in guesses.planes().blocks_from(0) {
            // Later guesses lose ties, unless they could be the secret and the leader cannot.
            let bar = best.rating - usize::from(best.possible || !has_codes_to_rate);
            if bar < floor {
                break;
            }
            if bar == 1 && !has_codes_to_rate && among == Among::All {
                return Ok(self
                    .first_to_tell_apart(guesses, block.number, codes)?
                    .unwrap_or(best.guess));
            }
            self.count_sizes(block)?;
            if !self.job.kernel.rank_largest(&self.sizes, bar, &mut self.ranking) {
                continue;
            }
            let ranking = &self.ranking;
            let possible = ranking.passed.and(&ranking.possible);
            for (lanes, possible) in
                [(possible, true), (among.impossible(&ranking.passed, &possible), false)]
            {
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

    /// The guess whose parts weigh least: by the square of their size, or by their entropy.
    fn lightest(
        &mut self,
        guesses: &Guesses<'_>,
        among: Among,
        codes: usize,
        heuristic: Heuristic,
    ) -> Result<Guess, Stopped> {
        let (weight, tolerance): (fn(f64) -> f64, _) = match heuristic {
            Heuristic::Entropy => {
                (|size| size * size.max(1.0).log2(), ENTROPY_TOLERANCE * codes as f64)
            }
            // Less `size`, which sums alike for all, so that the win weighs 0 like any lone code.
            _ => (|size| size * (size - 1.0), 0.0),
        };
        let weights: Vec<_> = (0..=codes).map(|size| weight(size as f64)).collect();
        let mut sums = [0.0; LANES];
        let (mut least, mut best) = (f64::INFINITY, (true, GuessId::new(0, 0)));
        for block in guesses.planes().blocks_from(0) {
            self.count_sizes(block)?;
            self.job.kernel.weigh(&self.sizes, &weights, &mut sums);
            let lanes = if among == Among::All { block.filled() } else { self.sizes.possible() };
            for (slot, &sum) in sums.iter().enumerate() {
                let lane = lane_of_slot(slot);
                if sum <= least + tolerance && lanes.has(lane) {
                    let rival =
                        (!self.sizes.possible().has(lane), GuessId::new(block.number, lane));
                    if sum < least - tolerance || rival < best {
                        (least, best) = (sum, rival);
                    }
                }
            }
        }
        Ok(guesses.guess(best.1))
    }
}
