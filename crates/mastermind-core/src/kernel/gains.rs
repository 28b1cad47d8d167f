//! Counting the parts into which each guess splits the codes, without sizing them.

use std::ops::Range;

use super::digits::{count, digit_of, exceeds};
use super::planes::BlacksSeen;
use super::{Kernel, Planes, Probes, Ranking, class_count, class_of, with_width};
use crate::vector::{Register, Task};

/// The digits in a count of classes.
const GAIN_DIGITS: usize = 8;

const _: () = assert!(class_count(crate::game::MAX_PEGS) < 1 << GAIN_DIGITS);

impl Kernel {
    /// Ranks the first of `blocks` in which some guess gains more than `bar`.
    /// Returns whether there is one.
    ///
    /// The gain of a guess is its number of parts, with the winning part counted twice.
    pub fn find_gains(
        self,
        guesses: &Planes,
        blocks: Range<usize>,
        codes: &Probes,
        bar: usize,
        ranking: &mut Ranking,
    ) -> bool {
        with_width!(self.pegs, WIDTH => self.processor.run(FindGains::<WIDTH, { class_count(WIDTH) }> {
            pegs: self.pegs,
            guesses,
            blocks,
            codes,
            bar,
            ranking,
        }))
    }
}

struct FindGains<'a, const WIDTH: usize, const CLASSES: usize> {
    pegs: usize,
    guesses: &'a Planes,
    blocks: Range<usize>,
    codes: &'a Probes,
    bar: usize,
    ranking: &'a mut Ranking,
}

impl<const WIDTH: usize, const CLASSES: usize> Task for FindGains<'_, WIDTH, CLASSES> {
    type Output = bool;

    #[inline(always)]
    fn run<W: Register>(self) -> bool {
        let digit_count = CLASSES.ilog2() as usize + 1;
        if self.bar >= CLASSES {
            return false;
        }
        self.ranking.digit_count = digit_count;
        for block in self.guesses.blocks_from(self.blocks.start).take(self.blocks.len()) {
            let mut any = W::zero();
            for slice in 0..W::SLICES {
                let filled = W::load(block.filled(), slice);
                if filled.is_zero() {
                    W::zero().store(&mut self.ranking.passed, slice);
                    continue;
                }
                let mut seen = [W::zero(); CLASSES];
                let mut blacks = BlacksSeen::none();
                for (code, &ends_run) in
                    self.codes.rows::<WIDTH>().iter().zip(self.codes.ends_run())
                {
                    blacks.add::<WIDTH>(block.blacks(code, slice));
                    if ends_run {
                        blacks.mark::<WIDTH, CLASSES>(&mut seen, block.hits(code, slice));
                        blacks = BlacksSeen::none();
                    }
                }
                // A fixed index in each arm lets `seen` stay in registers.
                let mut possible = W::zero();
                for pegs in 1..WIDTH + 1 {
                    if pegs == self.pegs {
                        possible = seen[class_of(pegs, pegs)];
                    }
                }
                // The class that is never earned has room for the second count of the win.
                seen[CLASSES - 2] = possible;
                let gain: [W; GAIN_DIGITS] = count(seen);
                let mut passed = W::zero();
                for (place, &digit) in gain[..digit_count].iter().enumerate() {
                    passed = exceeds(passed, digit, digit_of(self.bar, place));
                    digit.store(&mut self.ranking.digits[place], slice);
                }
                passed = passed & filled;
                passed.store(&mut self.ranking.passed, slice);
                possible.store(&mut self.ranking.possible, slice);
                any = any | passed;
            }
            if !any.is_zero() {
                self.ranking.block = block.number;
                return true;
            }
        }
        false
    }
}
