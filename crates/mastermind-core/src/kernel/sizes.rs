//! Sizing the parts into which each guess of a block splits the codes.

use super::digits::{absorb, equals};
use super::planes::Pick;
use super::{Block, Kernel, Plane, Probes, class_of, with_width};
use crate::vector::{Task, Word};

/// Codes are counted in groups, so that most carries never reach memory.
const LARGE_GROUP: usize = 16;
const SMALL_GROUP: usize = 4;

/// For one block of guesses, the number of codes in each class.
#[derive(Default)]
pub(crate) struct Sizes {
    pub(super) block: usize,
    pub(super) filled: Plane,
    /// `digit_count` planes for each class.
    counters: Vec<Plane>,
    pub(super) digit_count: usize,
    /// For each count of pegs and each code of a group, the lanes with so many blacks and hits.
    scores: Vec<[[Plane; LARGE_GROUP]; 2]>,
}

impl Sizes {
    /// The guesses that are among the codes.
    pub fn possible(&self) -> &Plane {
        &self.counters[self.counters.len() - self.digit_count]
    }

    /// The digits of each class but the win, and the one before it that is never earned.
    #[inline(always)]
    pub(super) fn open_classes(&self) -> impl Iterator<Item = &[Plane]> {
        self.counters[..self.counters.len() - 2 * self.digit_count].chunks_exact(self.digit_count)
    }
}

impl Kernel {
    pub fn count_sizes(self, guesses: Block<'_>, codes: &Probes, sizes: &mut Sizes) {
        sizes.block = guesses.number;
        sizes.filled = *guesses.filled();
        sizes.digit_count = codes.len().max(SMALL_GROUP).ilog2() as usize + 1;
        sizes.counters.clear();
        sizes.counters.resize(self.classes() * sizes.digit_count, Plane::default());
        with_width!(self.pegs, WIDTH => {
            sizes.scores.resize(WIDTH + 1, Default::default());
            self.processor.run(CountSizes::<WIDTH> { pegs: self.pegs, guesses, codes, sizes });
        });
    }
}

struct CountSizes<'a, const WIDTH: usize> {
    pegs: usize,
    guesses: Block<'a>,
    codes: &'a Probes,
    sizes: &'a mut Sizes,
}

impl<const WIDTH: usize> Task for CountSizes<'_, WIDTH> {
    type Output = ();

    #[inline(always)]
    fn run<W: Word>(mut self) {
        let (groups, rest) = self.codes.rows::<WIDTH>().as_chunks::<LARGE_GROUP>();
        for slice in 0..W::SLICES {
            for group in groups {
                self.score::<W>(group, slice);
                self.add_scores::<W, LARGE_GROUP>(slice);
            }
            for group in rest.chunks(SMALL_GROUP) {
                self.score::<W>(group, slice);
                for [_, hits] in &mut self.sizes.scores {
                    for absent in &mut hits[group.len()..SMALL_GROUP] {
                        W::zero().store(absent, slice);
                    }
                }
                self.add_scores::<W, SMALL_GROUP>(slice);
            }
        }
    }
}

impl<const WIDTH: usize> CountSizes<'_, WIDTH> {
    #[inline(always)]
    fn score<W: Word>(&mut self, group: &[[Pick; WIDTH]], slice: usize) {
        let scores = &mut self.sizes.scores[..WIDTH + 1];
        for (member, code) in group.iter().enumerate() {
            let [blacks, hits] = self.guesses.score::<W, WIDTH>(code, slice);
            for (count, [with_blacks, with_hits]) in scores.iter_mut().enumerate() {
                equals(&blacks, count).store(&mut with_blacks[member], slice);
                equals(&hits, count).store(&mut with_hits[member], slice);
            }
        }
    }

    #[inline(always)]
    fn add_scores<W: Word, const GROUP: usize>(&mut self, slice: usize) {
        let Sizes { counters, digit_count, scores, .. } = &mut *self.sizes;
        for hit_count in 0..self.pegs + 1 {
            let mut hits = [W::zero(); GROUP];
            for (word, plane) in hits.iter_mut().zip(&scores[hit_count][1]) {
                *word = W::load(plane, slice);
            }
            for (black_count, [blacks, _]) in scores[..hit_count + 1].iter().enumerate() {
                if black_count + 1 == self.pegs && hit_count == self.pegs {
                    continue;
                }
                let mut members = hits;
                for (word, plane) in members.iter_mut().zip(blacks) {
                    *word = *word & W::load(plane, slice);
                }
                let first = class_of(black_count, hit_count) * *digit_count;
                add(members, &mut counters[first..first + *digit_count], slice);
            }
        }
    }
}

/// Adds to `counter` the number of `members` that are set.
#[inline(always)]
fn add<W: Word, const GROUP: usize>(mut members: [W; GROUP], counter: &mut [Plane], slice: usize) {
    let (low, high) = counter.split_at_mut(GROUP.ilog2() as usize);
    macro_rules! places {
        ($($place:literal)*) => {$(
            if let Some(digit) = low.get_mut($place) {
                absorb(W::load(digit, slice), &mut members[..GROUP >> $place]).store(digit, slice);
            }
        )*};
    }
    places!(0 1 2 3);
    let mut carry = members[0];
    for digit in high {
        let old = W::load(digit, slice);
        (old ^ carry).store(digit, slice);
        carry = carry & old;
    }
}
