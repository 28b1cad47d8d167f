//! One guess against blocks of codes.

use super::digits::{flatten, store_bytes};
use super::planes::{BlacksSeen, PEG_DIGITS};
use super::{Kernel, LANES, Plane, Planes, Probes, class_count, with_width};
use crate::game::Feedback;
use crate::vector::{Register, Task};

/// The lane whose value stands at `slot`. Turning digits into bytes shuffles the lanes, and a slot
/// is a place in the shuffled order.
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
    fn run<W: Register>(self) {
        let guess = self.guess.rows::<WIDTH>()[0];
        let mut low = [Plane::default(); 8];
        let mut high = [Plane::default(); 8];
        for (block, feedback) in self.codes.blocks_from(0).zip(self.feedback.chunks_mut(LANES)) {
            for slice in 0..W::SLICES {
                // The digits of the hits, and then those of the blacks, spell the weight.
                let [b0, b1, b2, b3, b4] = block.blacks::<W, WIDTH>(&guess, slice);
                let [h0, h1, h2, h3, h4] = block.hits::<W, WIDTH>(&guess, slice);
                store_bytes([h0, h1, h2, h3, h4, b0, b1, b2], &mut low, slice);
                if WIDTH >= 8 {
                    let none = W::zero();
                    store_bytes([b3, b4, none, none, none, none, none, none], &mut high, slice);
                }
            }
            let low = flatten(&low);
            let high = flatten(&high);
            for ((feedback, &low), &high) in feedback.iter_mut().zip(&low).zip(&high) {
                let high = if WIDTH >= 8 { high } else { 0 };
                *feedback = Feedback::from_weight(u16::from_le_bytes([low, high]));
            }
        }
    }
}

const _: () = assert!(Feedback::BLACK_WEIGHT == 1 << PEG_DIGITS);

struct CountClasses<'a, const WIDTH: usize, const CLASSES: usize> {
    codes: &'a Planes,
    guess: &'a Probes,
}

impl<const WIDTH: usize, const CLASSES: usize> Task for CountClasses<'_, WIDTH, CLASSES> {
    type Output = Vec<usize>;

    #[inline(always)]
    fn run<W: Register>(self) -> Vec<usize> {
        let guess = self.guess.rows::<WIDTH>()[0];
        let mut members = [Plane::default(); CLASSES];
        let mut counts = [[0_u64; LANES / 64]; CLASSES];
        for block in self.codes.blocks_from(0) {
            for slice in 0..W::SLICES {
                let mut blacks = BlacksSeen::none();
                let mut lanes = [W::zero(); CLASSES];
                blacks.add::<WIDTH>(block.blacks(&guess, slice));
                blacks.mark::<WIDTH, CLASSES>(&mut lanes, block.hits(&guess, slice));
                for (&lanes, members) in lanes.iter().zip(&mut members) {
                    (lanes & W::load(block.filled(), slice)).store(members, slice);
                }
            }
            // One flat loop keeps the compiler from gathering across the classes.
            let members = members.map(|plane| plane.0);
            for (count, bits) in counts.as_flattened_mut().iter_mut().zip(members.as_flattened()) {
                *count += u64::from(bits.count_ones());
            }
        }
        counts.iter().map(|counts| counts.iter().sum::<u64>() as usize).collect()
    }
}
