//! Deciding where to branch while the pegs of a code are arranged.
//!
//! A turn with two blacks is a quota: of the pegs of its guess, exactly two are in the code. So is
//! a colour that the code has twice, as if a guess of that colour alone had earned two blacks. A
//! peg of a quota is open while it may still be chosen, and the slack of a quota is its open pegs
//! less those that it still wants.
//!
//! The search takes an open peg of the quota with least slack, and tries the code with it and
//! without it. On a board of 16 pegs, that takes about a thousandth of the steps of filling the
//! row from left to right.

use super::evidence::Evidence;
use super::lanes::GROUP_SIZE;
use crate::game::{ByColour, Colour, Guess, MAX_COLOURS, MAX_PEGS};
use crate::vector::set_bits;

/// The number of quotas: one for each turn, and then one for each colour.
const QUOTAS: usize = GROUP_SIZE + MAX_COLOURS;

/// A set of positions, a bit for each.
pub(super) type Positions = u16;

/// What is the same throughout a search.
pub(super) struct Quotas {
    guesses: Vec<Guess>,
    /// For each quota, the positions where each other has the same colour.
    shared: Vec<[Positions; QUOTAS]>,
    /// For each position and colour, the number of turns that have such a peg.
    popularity: [ByColour<u8>; MAX_PEGS],
    /// For each quota, how far it may fall short of what it wants.
    spare: [i16; QUOTAS],
    start: Partial,
}

/// A code of which some pegs are placed, and some others are ruled out.
#[derive(Clone)]
pub(super) struct Partial {
    pub unplaced: Positions,
    wanted: [i16; QUOTAS],
    open: [Positions; QUOTAS],
}

/// What a partial code calls for.
pub(super) enum Next {
    /// No code completes it.
    Abandon,
    /// No quota needs more.
    Finish,
    /// This quota is full, so its open pegs are to be ruled out.
    Close(usize),
    /// This peg is one of `open`, of which the code has at least `wanted`.
    Branch { position: usize, colour: Colour, wanted: usize, open: usize },
}

/// The urgency of a quota that needs no attention.
const IDLE: i16 = 256;

impl Quotas {
    /// Takes as many turns as there are lanes.
    pub fn new(evidence: &Evidence) -> Self {
        let turns = &evidence.turns[..evidence.turns.len().min(GROUP_SIZE)];
        let unplaced = Positions::MAX >> (MAX_PEGS - evidence.rules.pegs());
        let mut quotas = Self {
            guesses: turns.iter().map(|turn| turn.guess()).collect(),
            shared: vec![[0; QUOTAS]; QUOTAS],
            popularity: [ByColour::new(|_| 0); _],
            spare: [0; _],
            start: Partial { unplaced, wanted: [0; _], open: [0; _] },
        };
        let Self { shared, popularity, spare, start, .. } = &mut quotas;
        let allowed = evidence.domains.pegs();
        // With no whites to tell the stock, a colour wants its most, and may fall short to its
        // least.
        if evidence.rules.black_only() {
            for colour in evidence.domains.live_colours().iter() {
                let counts = evidence.domains.counts(colour);
                start.wanted[quota_of(colour)] = counts.end as i16 - 1;
                spare[quota_of(colour)] = counts.len() as i16 - 1;
            }
        }
        let allowed_pegs = |guess: Guess| {
            let pegs = guess.iter().enumerate();
            pegs.filter(|&(position, colour)| allowed[position].contains(colour))
        };
        for (position, colours) in allowed.iter().enumerate() {
            for quota in colours.iter().map(quota_of) {
                start.open[quota] |= 1 << position;
                shared[quota][quota] |= 1 << position;
            }
        }
        for (quota, turn) in turns.iter().enumerate() {
            start.wanted[quota] = turn.feedback().black() as i16;
            for (position, colour) in allowed_pegs(turn.guess()) {
                start.open[quota] |= 1 << position;
                shared[quota_of(colour)][quota] |= 1 << position;
                popularity[position][colour] += 1;
            }
        }
        for (quota, turn) in turns.iter().enumerate() {
            for (position, colour) in allowed_pegs(turn.guess()) {
                let with_colour = shared[quota_of(colour)];
                for (shared, positions) in shared[quota].iter_mut().zip(with_colour) {
                    *shared |= positions & 1 << position;
                }
            }
        }
        quotas
    }

    /// No peg placed, in a game that tells only the blacks.
    pub fn start(&self) -> Partial {
        self.start.clone()
    }

    /// No peg placed, of a code that has this many of each colour.
    pub fn start_with(&self, stock: &ByColour<u8>) -> Partial {
        let mut partial = self.start();
        for (index, wanted) in partial.wanted[GROUP_SIZE..].iter_mut().enumerate() {
            *wanted = stock[Colour::at(index)].into();
        }
        partial
    }

    /// Finds the most urgent quota, and says what to do about it.
    pub fn next(&self, partial: &Partial) -> Next {
        const FULL: i16 = -1;
        let mut most_urgent = i16::MAX;
        for quota in 0..QUOTAS {
            let wanted = partial.wanted[quota];
            let open = partial.open[quota].count_ones() as i16;
            let needed = wanted.wrapping_sub(self.spare[quota]);
            // Doubling leaves room for a full quota between one that has failed and the others.
            let urgency = match (wanted, open) {
                (0, 1..) => FULL,
                _ if needed <= 0 => IDLE,
                _ => open.wrapping_sub(needed).wrapping_mul(2),
            };
            most_urgent = most_urgent.min(urgency.wrapping_mul(QUOTAS as i16) | quota as i16);
        }
        let fillable = partial.open[GROUP_SIZE..].iter().fold(0, |any, open| any | open);
        let quota = most_urgent.rem_euclid(QUOTAS as i16) as usize;
        match most_urgent.div_euclid(QUOTAS as i16) {
            _ if fillable != partial.unplaced => Next::Abandon,
            ..FULL => Next::Abandon,
            FULL => Next::Close(quota),
            IDLE => Next::Finish,
            _ => self.branch(partial, quota),
        }
    }

    /// Picks the open peg of `quota` that most turns share. It settles most, whether it is chosen
    /// or not.
    fn branch(&self, partial: &Partial, quota: usize) -> Next {
        let colour_at = |position| match self.guesses.get(quota) {
            Some(guess) => guess.get(position).unwrap_or(Colour::BLANK),
            None => Colour::at(quota - GROUP_SIZE),
        };
        let rank = |position| usize::from(self.popularity[position][colour_at(position)]);
        let best = set_bits(partial.open[quota]).map(|at| rank(at) * MAX_PEGS + at).max();
        let position = best.unwrap_or(0) % MAX_PEGS;
        let wanted = (partial.wanted[quota] - self.spare[quota]) as usize;
        let open = partial.open[quota].count_ones() as usize;
        Next::Branch { position, colour: colour_at(position), wanted, open }
    }

    pub fn close(&self, partial: &mut Partial, quota: usize) {
        partial.rule_out(&self.shared[quota], partial.open[quota]);
    }

    pub fn rule_out(&self, partial: &mut Partial, position: usize, colour: Colour) {
        partial.rule_out(&self.shared[quota_of(colour)], 1 << position);
    }

    pub fn with_peg(&self, partial: &Partial, position: usize, colour: Colour) -> Partial {
        let mut partial = partial.clone();
        let here = 1 << position;
        for (wanted, positions) in partial.wanted.iter_mut().zip(&self.shared[quota_of(colour)]) {
            *wanted = wanted.wrapping_sub(i16::from(positions & here != 0));
        }
        partial.rule_out(&[Positions::MAX; _], here);
        partial.unplaced &= !here;
        partial
    }
}

impl Partial {
    /// The blacks that each turn still wants.
    pub fn blacks(&self) -> [u8; GROUP_SIZE] {
        std::array::from_fn(|quota| self.wanted[quota] as u8)
    }

    /// How many more pegs of `colour` there may be, and where.
    pub fn room_for(&self, colour: Colour) -> (u8, Positions) {
        (self.wanted[quota_of(colour)] as u8, self.open[quota_of(colour)])
    }

    fn rule_out(&mut self, pegs: &[Positions; QUOTAS], among: Positions) {
        for (open, pegs) in self.open.iter_mut().zip(pegs) {
            *open &= !(pegs & among);
        }
    }
}

fn quota_of(colour: Colour) -> usize {
    GROUP_SIZE + colour.index()
}
