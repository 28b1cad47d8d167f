//! Sizing the parts into which each guess of a block splits the codes.
//!
//! A lot of codes is scored first, and then counted one class at a time. That order lets a search
//! for the smallest largest part drop a block after the few classes that most codes fall into.

use super::digits::{absorb, digit_of, equals, exceeds};
use super::{Block, Kernel, Plane, Probes, class_of, width, with_width};
use crate::vector::{Register, Task};

/// So many planes of blacks, with those of hits, stay in the first cache. That sets the size of a lot.
const PLANES_IN_LOT: usize = 300;
/// A block can seldom be dropped before its last lot, so then larger lots pay.
const LOT_AGAINST_A_RIVAL: usize = 1024;
/// Codes are counted in groups, so that most carries never leave the lowest digits.
const LARGE_GROUP: usize = 16;
const SMALL_GROUP: usize = 4;
/// The digits of a count that stay in registers.
const LOW_DIGITS: usize = LARGE_GROUP.ilog2() as usize;

/// For one block of guesses, the number of codes in each class.
#[derive(Default)]
pub(crate) struct Sizes {
    pub(super) block: usize,
    pub(super) filled: Plane,
    possible: Plane,
    /// `digit_count` planes for each class but the win, and the one before it that is never earned.
    counters: Vec<Plane>,
    pub(super) digit_count: usize,
    /// Those classes as blacks and hits, with the last to have dropped a block first.
    order: Vec<(usize, usize)>,
    /// For each code of a lot, the lanes with each number of blacks.
    blacks: Vec<Plane>,
    /// The same of hits, for each run of codes with the same colours, and the run of each code.
    hits: Vec<Plane>,
    runs: Vec<u16>,
}

impl Sizes {
    /// The guesses whose counts are whole. Any measure of the others means nothing.
    pub fn filled(&self) -> &Plane {
        &self.filled
    }

    /// The guesses that are among the codes.
    pub fn possible(&self) -> &Plane {
        &self.possible
    }

    /// The digits of each class but the win.
    #[inline(always)]
    pub(super) fn open_classes(&self) -> impl Iterator<Item = &[Plane]> {
        self.counters.chunks_exact(self.digit_count)
    }
}

impl Kernel {
    pub fn count_sizes(self, guesses: Block<'_>, codes: &Probes, sizes: &mut Sizes) {
        self.count_sizes_against(None, guesses, codes, sizes);
    }

    /// The same, but given the largest part of a `rival`, it may leave out the guesses that have
    /// a larger part, or one as large while they cannot be the secret. Returns whether any is left.
    pub fn count_sizes_against(
        self,
        rival: Option<usize>,
        guesses: Block<'_>,
        codes: &Probes,
        sizes: &mut Sizes,
    ) -> bool {
        let classes = self.classes() - 2;
        if sizes.order.len() != classes {
            let all = (0..=self.pegs).flat_map(|hits| (0..=hits).map(move |black| (black, hits)));
            sizes.order = all.take(classes).collect();
        }
        sizes.block = guesses.number;
        sizes.digit_count = codes.len().max(1).ilog2() as usize + 1;
        sizes.counters.resize(classes * sizes.digit_count, Plane::default());
        let lot = PLANES_IN_LOT / (width(self.pegs) + 1) / LARGE_GROUP * LARGE_GROUP;
        let lot = if rival.is_some() { LOT_AGAINST_A_RIVAL } else { lot };
        let room = lot.min(codes.len().next_multiple_of(SMALL_GROUP));
        with_width!(self.pegs, WIDTH => {
            if sizes.runs.len() < room || sizes.blacks.len() < room * (WIDTH + 1) {
                sizes.runs.resize(room, 0);
                sizes.blacks.resize(room * (WIDTH + 1), Plane::default());
                sizes.hits.resize(room * (WIDTH + 1), Plane::default());
            }
            let (pegs, rival) = (self.pegs, rival.filter(|&rival| rival <= codes.len()));
            self.processor.run(CountSizes::<WIDTH, { WIDTH + 1 }> { pegs, rival, lot, guesses, codes, sizes });
        });
        !sizes.filled.is_empty()
    }
}

struct CountSizes<'a, const WIDTH: usize, const COUNTS: usize> {
    pegs: usize,
    rival: Option<usize>,
    lot: usize,
    guesses: Block<'a>,
    codes: &'a Probes,
    sizes: &'a mut Sizes,
}

impl<const WIDTH: usize, const COUNTS: usize> Task for CountSizes<'_, WIDTH, COUNTS> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(mut self) {
        for slice in 0..W::SLICES {
            let (mut left, mut possible) = (W::load(self.guesses.filled(), slice), W::zero());
            let mut first = 0;
            while first < self.codes.len() && (self.rival.is_none() || !left.is_zero()) {
                let end = self.codes.len().min(first + self.lot);
                possible = possible | self.score::<W>(first..end, slice);
                // Until the last lot, any guess may yet turn out to be one of the codes.
                let loses_ties = if end == self.codes.len() { !possible } else { W::zero() };
                left = self.count::<W>(first..end, left, loses_ties, slice);
                first = end;
            }
            left.store(&mut self.sizes.filled, slice);
            possible.store(&mut self.sizes.possible, slice);
        }
    }
}

impl<const WIDTH: usize, const COUNTS: usize> CountSizes<'_, WIDTH, COUNTS> {
    /// Stores the scores of a lot, and returns the guesses that are among its codes.
    #[inline(always)]
    fn score<W: Register>(&mut self, lot: std::ops::Range<usize>, slice: usize) -> W {
        let Sizes { blacks, hits, runs, .. } = &mut *self.sizes;
        let (blacks, hits) = (blacks.as_chunks_mut::<COUNTS>().0, hits.as_chunks_mut::<COUNTS>().0);
        let codes =
            self.codes.rows::<WIDTH>()[lot.clone()].iter().zip(&self.codes.ends_run()[lot.clone()]);
        let (mut run, mut possible) = (0, W::zero());
        for (member, ((code, &ends_run), planes)) in codes.zip(&mut *blacks).enumerate() {
            let digits = self.guesses.blacks::<W, WIDTH>(code, slice);
            for (count, plane) in planes[..WIDTH].iter_mut().enumerate() {
                equals(&digits, count, WIDTH).store(plane, slice);
            }
            possible = possible
                | if self.pegs == WIDTH {
                    equals(&digits, WIDTH, WIDTH)
                } else {
                    W::load(&planes[self.pegs], slice)
                };
            runs[member] = run as u16;
            if ends_run || member + 1 == lot.len() {
                let digits = self.guesses.hits::<W, WIDTH>(code, slice);
                for (count, plane) in hits[run].iter_mut().enumerate() {
                    equals(&digits, count, WIDTH).store(plane, slice);
                }
                run += 1;
            }
        }
        // The last group is filled up with codes that are in no class.
        for absent in lot.len()..lot.len().next_multiple_of(SMALL_GROUP) {
            runs[absent] = 0;
            for plane in &mut blacks[absent][..WIDTH] {
                W::zero().store(plane, slice);
            }
        }
        possible
    }

    /// Adds a lot to each class, and returns those of the guesses `left` that may beat the rival.
    #[inline(always)]
    fn count<W: Register>(
        &mut self,
        lot: std::ops::Range<usize>,
        mut left: W,
        loses_ties: W,
        slice: usize,
    ) -> W {
        let Sizes { counters, digit_count, order, blacks, hits, runs, .. } = &mut *self.sizes;
        let padded = lot.len().next_multiple_of(SMALL_GROUP);
        let scores = Scores {
            blacks: &blacks.as_chunks::<COUNTS>().0[..padded],
            hits: hits.as_chunks().0,
            runs: &runs[..padded],
        };
        for place in 0..order.len() {
            let (black_count, hit_count) = order[place];
            let counter =
                &mut counters[class_of(black_count, hit_count) * *digit_count..][..*digit_count];
            scores.add::<W>([black_count, hit_count], counter, lot.start == 0, slice);
            let Some(rival) = self.rival else { continue };
            let mut beaten = loses_ties;
            for (place, digit) in counter.iter().enumerate() {
                beaten = exceeds(beaten, W::load(digit, slice), digit_of(rival, place));
            }
            left = left & !beaten;
            if left.is_zero() {
                order[..=place].rotate_right(1);
                break;
            }
        }
        left
    }
}

struct Scores<'a, const COUNTS: usize> {
    blacks: &'a [[Plane; COUNTS]],
    hits: &'a [[Plane; COUNTS]],
    runs: &'a [u16],
}

impl<const COUNTS: usize> Scores<'_, COUNTS> {
    /// Adds to `counter`, or to 0 for the first lot, the codes with so many blacks and hits.
    #[inline(always)]
    fn add<W: Register>(
        &self,
        class: [usize; 2],
        counter: &mut [Plane],
        is_first: bool,
        slice: usize,
    ) {
        let (stored, high) = counter.split_at_mut(LOW_DIGITS.min(counter.len()));
        let mut low = [W::zero(); LOW_DIGITS];
        if is_first {
            for digit in &mut *high {
                W::zero().store(digit, slice);
            }
        } else {
            for (digit, stored) in low.iter_mut().zip(&stored[..LOW_DIGITS]) {
                *digit = W::load(stored, slice);
            }
        }
        let large = self.runs.len() / LARGE_GROUP * LARGE_GROUP;
        for first in (0..large / LARGE_GROUP).map(|group| group * LARGE_GROUP) {
            add_group(self.members::<W, LARGE_GROUP>(first, class, slice), &mut low, high, slice);
        }
        for first in
            (large / SMALL_GROUP..self.runs.len() / SMALL_GROUP).map(|group| group * SMALL_GROUP)
        {
            add_group(self.members::<W, SMALL_GROUP>(first, class, slice), &mut low, high, slice);
        }
        for (place, digit) in low.into_iter().enumerate() {
            if let Some(stored) = stored.get_mut(place) {
                digit.store(stored, slice);
            }
        }
    }

    /// For each code of a group, the guesses that put it in the class.
    #[inline(always)]
    fn members<W: Register, const GROUP: usize>(
        &self,
        first: usize,
        [black, hits]: [usize; 2],
        slice: usize,
    ) -> [W; GROUP] {
        let (blacks, runs) = (&self.blacks[first..][..GROUP], &self.runs[first..][..GROUP]);
        let mut members = [W::zero(); GROUP];
        for (index, member) in members.iter_mut().enumerate() {
            let with_hits = &self.hits[usize::from(runs[index])][hits];
            *member = W::load(&blacks[index][black], slice) & W::load(with_hits, slice);
        }
        members
    }
}

/// Adds the number of `members` that are set to the number whose digits are `low`, then `high`.
#[inline(always)]
fn add_group<W: Register, const GROUP: usize>(
    mut members: [W; GROUP],
    low: &mut [W; LOW_DIGITS],
    high: &mut [Plane],
    slice: usize,
) {
    // Written out, since compilers will not unroll a loop around a loop of changing length.
    macro_rules! places {
        ($($place:literal)*) => {$(
            if GROUP >> $place > 1 {
                low[$place] = absorb(low[$place], &mut members[..GROUP >> $place]);
            } else {
                (low[$place], members[0]) = (low[$place] ^ members[0], low[$place] & members[0]);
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
