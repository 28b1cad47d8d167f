//! Turns side by side, a byte for each, so that one vector instruction works on them all.

use crate::game::{ByColour, Colour, MAX_PEGS, Turn};

/// The turns in one [`Group`].
pub(super) const GROUP_SIZE: usize = 32;

/// A count for each turn of a group.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(32))]
pub(super) struct Counts(pub [u8; GROUP_SIZE]);

impl Counts {
    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        self.zip(other, u8::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(&self, other: &Self) -> Self {
        self.zip(other, u8::wrapping_sub)
    }

    #[inline(always)]
    pub fn at_most(&self, most: usize) -> Self {
        self.zip(&Self([most as u8; _]), u8::min)
    }

    /// 1 for each count that is above `bar`, and 0 for the others.
    #[inline(always)]
    pub fn above(&self, bar: u8) -> Self {
        self.zip(&Self([bar; _]), |count, bar| u8::from(count > bar))
    }

    /// What is still wanted after `earned`, unless a turn has too much, or wants more than `room`.
    #[inline(always)]
    pub fn after(&self, earned: &Self, room: &Self) -> Option<Self> {
        // Too much wraps round to a number that no room holds.
        let wanted = self.minus(earned);
        let excess = wanted.zip(room, u8::saturating_sub).0.iter().fold(0, |any, lane| any | lane);
        (excess == 0).then_some(wanted)
    }

    /// The sum of the differences.
    #[inline(always)]
    pub fn distance(&self, other: &Self) -> u32 {
        let difference = |lane: usize| u32::from(self.0[lane].abs_diff(other.0[lane]));
        (0..GROUP_SIZE).map(difference).fold(0, u32::wrapping_add)
    }

    #[inline(always)]
    fn zip(&self, other: &Self, combine: impl Fn(u8, u8) -> u8) -> Self {
        let mut counts = *self;
        for lane in 0..GROUP_SIZE {
            counts.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        counts
    }
}

/// What a code earns from each turn of a group. Where whites are not told, all hits are 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Earnings {
    pub blacks: Counts,
    pub hits: Counts,
}

/// Up to [`GROUP_SIZE`] turns, as tables of what each peg of a code earns from them.
pub(super) struct Group {
    /// What the secret earned.
    pub told: Earnings,
    /// For each position and colour, the blacks that such a peg earns.
    blacks: [ByColour<Counts>; MAX_PEGS],
    /// For each colour, the most hits that its pegs can earn.
    pub hits: ByColour<Counts>,
}

impl Group {
    /// Takes as many of `turns` as fit.
    pub fn new(turns: &[Turn]) -> Self {
        let none = ByColour::new(|_| Counts::default());
        let mut group = Self { told: Earnings::default(), blacks: [none; _], hits: none };
        for (lane, turn) in turns.iter().take(GROUP_SIZE).enumerate() {
            let guess = turn.guess();
            let feedback = turn.feedback();
            let tells_hits = u8::from(!feedback.is_black_only());
            group.told.blacks.0[lane] = feedback.black() as u8;
            group.told.hits.0[lane] = tells_hits * feedback.hits() as u8;
            for (blacks, peg) in group.blacks.iter_mut().zip(guess) {
                blacks[peg].0[lane] = 1;
                group.hits[peg].0[lane] += tells_hits;
            }
        }
        group
    }

    /// The blacks that one peg earns from each turn. The remainder by `MAX_PEGS` changes nothing,
    /// and saves a bounds check.
    #[inline(always)]
    pub fn blacks(&self, position: usize, colour: Colour) -> &Counts {
        &self.blacks[position % MAX_PEGS][colour]
    }

    /// The hits that a peg earns in a code with `others` more of its colour.
    #[inline(always)]
    pub fn hits_beside(&self, colour: Colour, others: u8) -> Counts {
        self.hits[colour].above(others)
    }

    /// How far a code is from fitting: its error in blacks plus its error in hits, over all the
    /// turns. It is 0 exactly if the code fits them.
    #[inline(always)]
    pub fn energy(&self, earned: &Earnings) -> u32 {
        earned
            .blacks
            .distance(&self.told.blacks)
            .wrapping_add(earned.hits.distance(&self.told.hits))
    }
}
