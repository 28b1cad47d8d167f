//! Sizing the parts into which each guess of a block splits the codes.
//!
//! A lot of codes is scored first, and then counted one class at a time. That order lets a search
//! for the smallest largest part drop a block after the few classes that most codes fall into.

use std::ops::Range;

use super::digits::{absorb, equals};
use super::{Block, Kernel, Plane, Probes, class_of, with_width};
use crate::vector::{Register, Scratch, Task};

/// So many bytes of scores stay in the first cache. That sets the size of a lot.
const BYTES_IN_LOT: usize = 28 << 10;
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
        let (pegs, rival) = (self.pegs, rival.filter(|&rival| rival <= codes.len()));
        // A count that outgrows these digits drops its guess.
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

/// For each number of blacks and of hits, and each code of a group, the lanes that score so many.
#[derive(Clone, Copy)]
struct Group<W, const WIDTH: usize, const COUNTS: usize> {
    blacks: [[W; LARGE_GROUP]; WIDTH],
    hits: [[W; LARGE_GROUP]; COUNTS],
}

impl<const WIDTH: usize, const COUNTS: usize> Task for CountSizes<'_, WIDTH, COUNTS> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(mut self) {
        let in_cache = (BYTES_IN_LOT / size_of::<Group<W, WIDTH, COUNTS>>()).max(2) * LARGE_GROUP;
        let lot = if self.rival.is_some() { LOT_AGAINST_A_RIVAL } else { in_cache };
        let mut scratch = std::mem::take(&mut self.sizes.scores);
        let empty = || Group { blacks: [[W::zero(); _]; _], hits: [[W::zero(); _]; _] };
        let groups = scratch.room(lot.min(self.codes.len()).div_ceil(LARGE_GROUP), empty);
        for slice in 0..W::SLICES {
            let (mut left, mut possible) = (W::load(self.guesses.filled(), slice), W::zero());
            if left.is_zero() {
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
        groups: &mut [Group<W, WIDTH, COUNTS>],
        slice: usize,
    ) -> W {
        let (guesses, pegs) = (self.guesses, self.pegs);
        let rows = self.codes.rows::<WIDTH>()[lot.clone()].chunks(LARGE_GROUP);
        let ends = self.codes.ends_run()[lot.clone()].chunks(LARGE_GROUP);
        let (mut possible, mut hits, mut starts_run) = (W::zero(), [W::zero(); COUNTS], true);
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
        groups: &[Group<W, WIDTH, COUNTS>],
        mut left: W,
        loses_ties: W,
        slice: usize,
    ) -> W {
        let Sizes { counters, digit_count, order, .. } = &mut *self.sizes;
        for place in 0..order.len() {
            let (black_count, hit_count) = order[place];
            let counter =
                &mut counters[class_of(black_count, hit_count) * *digit_count..][..*digit_count];
            let overflow = add(groups, lot.clone(), [black_count, hit_count], counter, slice);
            let Some(rival) = self.rival else { continue };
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

/// Adds to `counter`, or to 0 for the first lot, the codes with so many blacks and hits.
#[inline(always)]
fn add<W: Register, const WIDTH: usize, const COUNTS: usize>(
    groups: &[Group<W, WIDTH, COUNTS>],
    lot: Range<usize>,
    [black, hits]: [usize; 2],
    counter: &mut [Plane],
    slice: usize,
) -> W {
    let mut overflow = W::zero();
    let (stored, high) = counter.split_at_mut(LOW_DIGITS.min(counter.len()));
    let mut low = [W::zero(); LOW_DIGITS];
    if lot.start == 0 {
        for digit in &mut *high {
            W::zero().store(digit, slice);
        }
    } else {
        for (digit, stored) in low.iter_mut().zip(&stored[..LOW_DIGITS]) {
            *digit = W::load(stored, slice);
        }
    }
    let padded = lot.len().next_multiple_of(SMALL_GROUP);
    let (whole, rest) = groups.split_at(padded / LARGE_GROUP);
    for group in whole {
        overflow = overflow
            | add_group(both(&group.blacks[black], &group.hits[hits]), &mut low, high, slice);
    }
    if let Some(group) = rest.first() {
        let blacks = group.blacks[black].as_chunks::<SMALL_GROUP>().0;
        let small = blacks.iter().zip(group.hits[hits].as_chunks().0);
        for (blacks, hits) in small.take(padded % LARGE_GROUP / SMALL_GROUP) {
            overflow = overflow | add_group(both(blacks, hits), &mut low, high, slice);
        }
    }
    for (place, digit) in low.into_iter().enumerate() {
        if let Some(stored) = stored.get_mut(place) {
            digit.store(stored, slice);
        }
    }
    overflow
}

#[inline(always)]
fn both<W: Register, const GROUP: usize>(blacks: &[W; GROUP], hits: &[W; GROUP]) -> [W; GROUP] {
    let mut members = *blacks;
    for (member, &hits) in members.iter_mut().zip(hits) {
        *member = *member & hits;
    }
    members
}

/// Adds the number of `members` that are set to the number whose digits are `low`, then `high`.
#[inline(always)]
fn add_group<W: Register, const GROUP: usize>(
    mut members: [W; GROUP],
    low: &mut [W; LOW_DIGITS],
    high: &mut [Plane],
    slice: usize,
) -> W {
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
    carry
}
