//! Rating one guess, and putting every guess of a position in order.

use super::{Heuristic, Weight, Weights};
use crate::game::Guess;
use crate::kernel::{LANES, lane_of_slot};
use crate::solver::engine::{Among, GuessId, Position, Stopped, Symmetries, Worker};
use crate::solver::{Batch, Rating, SolveError};

struct Ranked {
    /// Lower is better.
    cost: f64,
    could_win: bool,
    id: GuessId,
}

impl Heuristic<Weight> {
    /// The [value](Rating::value) of a legal guess.
    pub fn rate(&self, codes: &Batch, guess: Guess) -> Result<f64, SolveError> {
        let split = codes.split(guess).expect("the rules fix the length");
        Ok(match self.for_codes(codes.len())? {
            Heuristic::Simple => 0.0,
            Heuristic::Knuth => split.largest() as f64,
            Heuristic::MostParts => split.parts().len() as f64,
            Heuristic::Lightest(weights) => {
                let sum = split.parts().map(|(_, size)| weights.excess()[size]).sum();
                weights.rating(sum, codes.len())
            }
        })
    }
}

impl Worker<'_> {
    /// The best `count` guesses, best first, and only one of each symmetry class.
    pub fn rank(
        &mut self,
        heuristic: &Heuristic,
        position: Position<'_>,
        count: usize,
    ) -> Result<Vec<Rating>, Stopped> {
        let job = self.job;
        let codes = position.len();
        let guesses = self.load(position);
        let parts: Vec<_> = (0..=codes).map(|size| -f64::from(size > 0)).collect();
        let mut sums = [0.0; LANES];
        let mut entries = Vec::new();
        for block in guesses.planes().blocks_from(0) {
            self.count_sizes(block)?;
            match heuristic {
                Heuristic::Simple => {}
                Heuristic::Knuth => {
                    job.kernel.rank_largest(&self.sizes, codes, &mut self.ranking);
                }
                Heuristic::MostParts => job.kernel.weigh(&self.sizes, &parts, &mut sums),
                Heuristic::Lightest(weights) => {
                    job.kernel.weigh(&self.sizes, weights.excess(), &mut sums)
                }
            }
            let allowed = job.among(Among::All).allowed(block.filled(), self.sizes.possible());
            for (lane, &sum) in (0..LANES).map(lane_of_slot).zip(&sums) {
                let could_win = self.sizes.possible().has(lane);
                let cost = match heuristic {
                    Heuristic::Knuth => self.ranking.value(lane).max(1) as f64,
                    Heuristic::MostParts => sum - f64::from(could_win),
                    _ => sum,
                };
                let id = GuessId::new(block.number, lane);
                entries.extend(allowed.has(lane).then_some(Ranked { cost, could_win, id }));
            }
        }

        let weights =
            if let Heuristic::Lightest(weights) = heuristic { Some(weights) } else { None };
        sort(&mut entries, weights, codes);
        let mut is_first = Symmetries::new(job, position).first_of_each_class();
        let ratings = entries.iter().map(|entry| {
            let value =
                weights.map_or(entry.cost.abs(), |weights| weights.rating(entry.cost, codes));
            Rating::new(guesses.guess(entry.id), value, entry.could_win)
        });
        Ok(ratings.filter(|rating| is_first(rating.guess())).take(count).collect())
    }
}

/// Sorts by cost. Among costs that tie, a guess that could win comes first, and then the lowest.
fn sort(mut entries: &mut [Ranked], weights: Option<&Weights>, codes: usize) {
    entries.sort_unstable_by(|a, b| a.cost.total_cmp(&b.cost));
    while let Some(&Ranked { cost: least, .. }) = entries.first() {
        let tolerance = weights.map_or(0.0, |weights| weights.tolerance(least, codes));
        let (tied, rest) =
            entries.split_at_mut(entries.partition_point(|entry| entry.cost <= least + tolerance));
        tied.sort_unstable_by_key(|entry| (!entry.could_win, entry.id));
        entries = rest;
    }
}
