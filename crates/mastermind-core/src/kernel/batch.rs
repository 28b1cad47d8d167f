//! One guess against blocks of codes.

use super::digits::equals;
use super::measures::bytes;
use super::planes::PEG_DIGITS;
use super::{Kernel, LANES, Plane, Planes, Probes, class_count, class_of, with_width};
use crate::game::Feedback;
use crate::vector::{Task, Word};

/// Turning digits into bytes shuffles the lanes. A slot is a place in the shuffled order.
#[inline]
pub(crate) const fn lane_of_slot(slot: usize) -> usize {
    slot % 64 * 8 + slot / 64
}

impl Kernel {
    /// Writes the feedback of the one row in `guess` against each of `codes`, by slot, as far as
    /// `feedback` has room.
    pub fn score_all(self, codes: &Planes, guess: &Probes, feedback: &mut [Feedback]) {
        with_width!(self.pegs, WIDTH => self.processor.run(ScoreAll::<WIDTH> { codes, guess, feedback }));
    }

    /// The number of `codes` in each class, for the one row in `guess`.
    pub fn count_classes(self, codes: &Planes, guess: &Probes) -> Vec<usize> {
        let mut counts = with_width!(self.pegs, WIDTH => {
            self.processor.run(CountClasses::<WIDTH, { class_count(WIDTH) }> { codes, guess })
        });
        counts.truncate(self.classes());
        counts
    }
}

struct ScoreAll<'a, const WIDTH: usize> {
    codes: &'a Planes,
    guess: &'a Probes,
    feedback: &'a mut [Feedback],
}

impl<const WIDTH: usize> Task for ScoreAll<'_, WIDTH> {
    type Output = ();

    #[inline(always)]
    fn run<W: Word>(self) {
        let guess = self.guess.rows::<WIDTH>()[0];
        for (block, feedback) in self.codes.blocks_from(0).zip(self.feedback.chunks_mut(LANES)) {
            let mut digits = [[Plane::default(); PEG_DIGITS]; 2];
            for slice in 0..W::SLICES {
                for (words, planes) in
                    block.score::<W, WIDTH>(&guess, slice).iter().zip(&mut digits)
                {
                    for (word, plane) in words.iter().zip(planes) {
                        word.store(plane, slice);
                    }
                }
            }
            let (blacks, hits) = (bytes::<W>(&digits[0]), bytes::<W>(&digits[1]));
            for ((feedback, &black), &hits) in feedback.iter_mut().zip(&blacks).zip(&hits) {
                *feedback = Feedback::from_hits(black.into(), hits.into());
            }
        }
    }
}

struct CountClasses<'a, const WIDTH: usize, const CLASSES: usize> {
    codes: &'a Planes,
    guess: &'a Probes,
}

impl<const WIDTH: usize, const CLASSES: usize> Task for CountClasses<'_, WIDTH, CLASSES> {
    type Output = Vec<usize>;

    #[inline(always)]
    fn run<W: Word>(self) -> Vec<usize> {
        let guess = self.guess.rows::<WIDTH>()[0];
        let mut members = [Plane::default(); CLASSES];
        let mut counts = [[0_u64; LANES / 64]; CLASSES];
        for block in self.codes.blocks_from(0) {
            for slice in 0..W::SLICES {
                let [blacks, hits] = block.score::<W, WIDTH>(&guess, slice);
                for hit_count in 0..WIDTH + 1 {
                    let lanes = equals(&hits, hit_count) & W::load(block.filled(), slice);
                    for black_count in 0..WIDTH + 1 {
                        if black_count <= hit_count {
                            let class = &mut members[class_of(black_count, hit_count)];
                            (lanes & equals(&blacks, black_count)).store(class, slice);
                        }
                    }
                }
            }
            for (counts, members) in counts.iter_mut().zip(&members) {
                for (count, bits) in counts.iter_mut().zip(members.0) {
                    *count += u64::from(bits.count_ones());
                }
            }
        }
        counts.iter().map(|counts| counts.iter().sum::<u64>() as usize).collect()
    }
}
