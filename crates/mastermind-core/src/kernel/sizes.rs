//! Sizing the parts into which each guess of a block splits the codes.
//!
//! A lot of codes is scored first, and then counted one class at a time. That order lets a search
//! for the smallest largest part drop a block after the few classes that most codes fall into.

use std::ops::Range;

use super::digits::equals;
use super::groups::{LARGE_GROUP, SMALL_GROUP, ScoredGroup, add_class};
use super::{Block, Kernel, Plane, Probes, class_of, with_width};
use crate::vector::{Register, Scratch, Task};

/// The bytes of scores in a lot, which are few enough to stay in the first cache.
const BYTES_IN_LOT: usize = 28 << 10;
/// The codes in a lot when there is a rival. A block can seldom be dropped before its last lot, so
/// larger lots pay.
const LOT_AGAINST_A_RIVAL: usize = 1024;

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
    scores: Scratch,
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
    /// Fills `sizes` with the size of every part of every guess in a block.
    pub fn count_sizes(self, guesses: Block<'_>, codes: &Probes, sizes: &mut Sizes) {
        self.count_sizes_against(None, guesses, codes, sizes);
    }

    /// Fills `sizes`, but may leave out the guesses that cannot beat a `rival` whose largest part
    /// is so large: those with a larger part, or with one as large while they cannot be the secret.
    /// Returns whether any guess is left.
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
        let pegs = self.pegs;
        let rival = rival.filter(|&rival| rival <= codes.len());
        // A count that outgrows these digits drops its guess. Up to four digits cost no more than
        // one.
        let most = rival.map_or(codes.len(), |rival| rival.max(LARGE_GROUP - 1));
        sizes.digit_count = most.clamp(1, codes.len().max(1)).ilog2() as usize + 1;
        sizes.counters.resize(classes * sizes.digit_count, Plane::default());
        with_width!(pegs, WIDTH => {
            self.processor.run(CountSizes::<WIDTH, { WIDTH + 1 }> { pegs, rival, guesses, codes, sizes });
        });
        !sizes.filled.is_empty()
    }
}

struct CountSizes<'a, const WIDTH: usize, const COUNTS: usize> {
    pegs: usize,
    rival: Option<usize>,
    guesses: Block<'a>,
    codes: &'a Probes,
    sizes: &'a mut Sizes,
}

impl<const WIDTH: usize, const COUNTS: usize> Task for CountSizes<'_, WIDTH, COUNTS> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(mut self) {
        let in_cache =
            (BYTES_IN_LOT / size_of::<ScoredGroup<W, WIDTH, COUNTS>>()).max(2) * LARGE_GROUP;
        let lot = if self.rival.is_some() { LOT_AGAINST_A_RIVAL } else { in_cache };
        let mut scratch = std::mem::take(&mut self.sizes.scores);
        let empty = || ScoredGroup { blacks: [[W::zero(); _]; _], hits: [[W::zero(); _]; _] };
        let groups = scratch.room(lot.min(self.codes.len()).div_ceil(LARGE_GROUP), empty);
        for slice in 0..W::SLICES {
            let mut left = W::load(self.guesses.filled(), slice);
            let mut possible = W::zero();
            if left.is_zero() {
                // Old counts could be too large for a table of weights.
                for digit in &mut self.sizes.counters {
                    W::zero().store(digit, slice);
                }
            }
            let mut first = 0;
            while first < self.codes.len() && !left.is_zero() {
                let end = self.codes.len().min(first + lot);
                possible = possible | self.score(first..end, groups, slice);
                // Until the last lot, any guess may yet turn out to be one of the codes.
                let loses_ties = if end == self.codes.len() { !possible } else { W::zero() };
                left = self.count(first..end, groups, left, loses_ties, slice);
                first = end;
            }
            left.store(&mut self.sizes.filled, slice);
            possible.store(&mut self.sizes.possible, slice);
        }
        self.sizes.scores = scratch;
    }
}

impl<const WIDTH: usize, const COUNTS: usize> CountSizes<'_, WIDTH, COUNTS> {
    /// Stores the scores of a lot, and returns the guesses that are among its codes.
    #[inline(always)]
    fn score<W: Register>(
        &self,
        lot: Range<usize>,
        groups: &mut [ScoredGroup<W, WIDTH, COUNTS>],
        slice: usize,
    ) -> W {
        let guesses = self.guesses;
        let pegs = self.pegs;
        let rows = self.codes.rows::<WIDTH>()[lot.clone()].chunks(LARGE_GROUP);
        let ends = self.codes.ends_run()[lot.clone()].chunks(LARGE_GROUP);
        let mut possible = W::zero();
        let mut hits = [W::zero(); COUNTS];
        let mut starts_run = true;
        for ((rows, ends), group) in rows.zip(ends).zip(groups) {
            for (member, (code, &ends_run)) in (0..LARGE_GROUP).zip(rows.iter().zip(ends)) {
                if std::mem::replace(&mut starts_run, ends_run) {
                    let digits = guesses.hits::<W, WIDTH>(code, slice);
                    for (count, lanes) in hits.iter_mut().enumerate() {
                        *lanes = equals(&digits, count, WIDTH);
                    }
                }
                for (members, lanes) in group.hits.iter_mut().zip(hits) {
                    members[member] = lanes;
                }
                let digits = guesses.blacks::<W, WIDTH>(code, slice);
                for (count, members) in group.blacks.iter_mut().enumerate() {
                    members[member] = equals(&digits, count, WIDTH);
                }
                possible = possible
                    | match group.blacks.get(pegs) {
                        Some(members) => members[member],
                        None => equals(&digits, WIDTH, WIDTH),
                    };
            }
            // The last group is filled up with codes that are in no class.
            for absent in rows.len()..rows.len().next_multiple_of(SMALL_GROUP) {
                for members in &mut group.blacks {
                    members[absent] = W::zero();
                }
            }
        }
        possible
    }

    /// Adds a lot to each class, and returns those of the guesses `left` that may beat the rival.
    #[inline(always)]
    fn count<W: Register>(
        &mut self,
        lot: Range<usize>,
        groups: &[ScoredGroup<W, WIDTH, COUNTS>],
        mut left: W,
        loses_ties: W,
        slice: usize,
    ) -> W {
        let Sizes { counters, digit_count, order, .. } = &mut *self.sizes;
        for place in 0..order.len() {
            let (black_count, hit_count) = order[place];
            let counter =
                &mut counters[class_of(black_count, hit_count) * *digit_count..][..*digit_count];
            let overflow = add_class(groups, lot.clone(), [black_count, hit_count], counter, slice);
            let Some(rival) = self.rival else { continue };
            // The comparison goes from the lowest digit up, so a higher one overrules it.
            let mut beaten = loses_ties;
            for (place, digit) in counter.iter().enumerate() {
                let digit = W::load(digit, slice);
                beaten = if rival >> place & 1 == 1 { beaten & digit } else { beaten | digit };
            }
            left = left & !(beaten | overflow);
            if left.is_zero() {
                order[..=place].rotate_right(1);
                break;
            }
        }
        left
    }
}
