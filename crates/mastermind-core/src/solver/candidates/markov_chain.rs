//! The Markov chain of the [local search](super::local_search).
//!
//! A change that lowers the [energy](Group::energy) of the code is always kept, and one that
//! raises it is kept by chance (the Metropolis rule). So the code stays near those that fit, and
//! visits each of them about as often as any other.

use super::evidence::Evidence;
use super::lanes::{Earnings, GROUP_SIZE, Group};
use crate::game::{ByColour, Code, Colour, ColourSet, MAX_PEGS, Rng, Rules, Turn};
use crate::solver::engine::{Work, costs};
use crate::vector::{Processor, Register, Task};

/// Each round tries every kind of change once. Codes that are a leg apart have little in common.
const ROUNDS_IN_LEG: usize = 256;

/// A legal code that wanders.
pub(super) struct MarkovChain {
    rules: Rules,
    processor: Processor,
    rng: Rng,
    allowed: [ColourSet; MAX_PEGS],
    /// The pegs that are allowed, by position and colour.
    offers: Vec<(u8, Colour)>,
    /// The rise in energy that each random number lets through.
    tolerances: [u8; 1024],
    /// The turns, and what the code earns from them.
    groups: Vec<(Group, Earnings)>,
    pegs: [Colour; MAX_PEGS],
    stock: ByColour<u8>,
    /// The energy of the groups, and the pegs that are not allowed, which add 1 each.
    energy: u32,
    strays: u32,
    /// The latest code of the least energy since it was last asked for.
    best: (u32, [Colour; MAX_PEGS]),
}

#[derive(Clone, Copy)]
enum Move {
    /// Two pegs change places.
    Swap,
    /// One peg changes colour.
    Recolour,
    /// One peg changes colour, and then changes places with another.
    Displace,
}

/// Puts a colour in one position, and moves the peg that was there to another.
#[derive(Clone, Copy)]
struct Change {
    position: usize,
    colour: Colour,
    /// Where the old peg goes, in place of the one there. If it is `position`, the old peg is lost.
    other: usize,
}

impl MarkovChain {
    pub fn new(evidence: &Evidence) -> Self {
        let rules = evidence.rules;
        let allowed = evidence.domains.pegs();
        let offers = allowed.iter().zip(0..).flat_map(|(set, at)| set.iter().map(move |c| (at, c)));
        let mut chain = Self {
            rules,
            processor: Processor::best(),
            rng: Rng::seeded(evidence.turns.len() as u64),
            allowed,
            offers: offers.collect(),
            tolerances: [0; _],
            groups: Vec::new(),
            pegs: [Colour::BLANK; _],
            stock: ByColour::new(|_| 0),
            energy: 0,
            strays: 0,
            best: (u32::MAX, [Colour::BLANK; _]),
        };
        chain.restart();
        chain
    }

    /// Sets the chance of keeping a change that raises the energy by 1. That of a rise by 2 is its
    /// square, and so on.
    pub fn set_heat(&mut self, percent: usize) {
        self.tolerances.fill(0);
        let mut rolls = self.tolerances.len();
        while rolls > 0 {
            rolls = rolls * percent / 100;
            self.tolerances[..rolls].iter_mut().for_each(|tolerance| *tolerance += 1);
        }
    }

    /// Walks for up to so many legs, or until one has met no energy. Returns the least energy that
    /// it met, the code that had it, and the work.
    pub fn wander(&mut self, legs: usize) -> (u32, Code, Work) {
        let leg = costs::WALK_ROUND * (ROUNDS_IN_LEG * self.groups.len().max(1)) as Work;
        let mut work = 0;
        self.best.0 = u32::MAX;
        while self.best.0 > 0 && work < leg * legs as Work {
            self.processor.run(Leg(self));
            work += leg;
        }
        let (energy, pegs) = self.best;
        (energy, Code::collect(pegs[..self.rules.pegs()].iter().copied()), work)
    }

    pub fn restart(&mut self) {
        let code = self.rng.code(self.rules);
        self.pegs.iter_mut().zip(code).for_each(|(peg, colour)| *peg = colour);
        self.recompute();
    }

    /// Replaces the turns.
    pub fn heed(&mut self, turns: &[Turn]) {
        let groups = turns.chunks(GROUP_SIZE).map(|turns| (Group::new(turns), Earnings::default()));
        self.groups = groups.collect();
        self.recompute();
    }

    /// Works out everything that depends on the pegs.
    fn recompute(&mut self) {
        self.groups.iter_mut().for_each(|(_, earned)| *earned = Earnings::default());
        self.stock = ByColour::new(|_| 0);
        self.strays = 0;
        for (position, &colour) in self.pegs[..self.rules.pegs()].iter().enumerate() {
            for (group, earned) in &mut self.groups {
                earned.blacks = earned.blacks.plus(group.blacks(position, colour));
                earned.hits = earned.hits.plus(&group.hits_beside(colour, self.stock[colour]));
            }
            self.stock[colour] += 1;
            self.strays += self.is_stray(position, colour);
        }
        let energies = self.groups.iter().map(|(group, earned)| group.energy(earned));
        self.energy = self.strays + energies.sum::<u32>();
    }

    #[inline(always)]
    fn is_stray(&self, position: usize, colour: Colour) -> u32 {
        u32::from(!self.allowed[position % MAX_PEGS].contains(colour))
    }

    #[inline(always)]
    fn peg(&self, position: usize) -> Colour {
        self.pegs[position % MAX_PEGS]
    }

    /// What the code would earn from a group after `change`.
    #[inline(always)]
    fn earnings_after(&self, change: Change, group: &Group, earned: &Earnings) -> Earnings {
        let Change { position, colour, other } = change;
        let moved = self.peg(position);
        let lost = self.peg(other);
        let blacks = (earned.blacks.plus(group.blacks(position, colour)))
            .minus(group.blacks(position, moved))
            .plus(group.blacks(other, moved))
            .minus(group.blacks(other, lost));
        let beside_new = self.stock[colour].wrapping_sub(u8::from(colour == lost));
        let hits = (earned.hits.plus(&group.hits_beside(colour, beside_new)))
            .minus(&group.hits_beside(lost, self.stock[lost].wrapping_sub(1)));
        Earnings { blacks, hits }
    }

    /// Tries one random change of this kind.
    #[inline(always)]
    fn step(&mut self, kind: Move) {
        // Evenness matters little here, so one word serves for three rolls.
        let word = self.rng.word();
        let roll = |third: u32| (word >> (16 * third)) as u16;
        let below = |third, sides: usize| usize::from(roll(third)).wrapping_mul(sides) >> 16;
        let Some(&(position, colour)) = self.offers.get(below(0, self.offers.len())) else {
            return;
        };
        let position = usize::from(position);
        let other = below(1, self.rules.pegs());
        let is_banned = !self.rules.repeats().in_codes() && self.stock[colour] > 0;
        match if is_banned { Move::Swap } else { kind } {
            Move::Swap => {
                self.attempt(Change { position, colour: self.peg(other), other }, roll(2))
            }
            Move::Recolour => self.attempt(Change { position, colour, other: position }, roll(2)),
            Move::Displace => self.attempt(Change { position, colour, other }, roll(2)),
        }
    }

    /// Makes `change`, unless it raises the energy by more than `roll` lets through.
    #[inline(always)]
    fn attempt(&mut self, change: Change, roll: u16) {
        let Change { position, colour, other } = change;
        let tolerance = self.tolerances[usize::from(roll) % self.tolerances.len()];
        let limit = self.energy.wrapping_add(tolerance.into());
        let mut energy = 0_u32;
        for (group, earned) in &self.groups {
            energy = energy.wrapping_add(group.energy(&self.earnings_after(change, group, earned)));
        }
        // Nearly all changes end here, in one branch that the processor can foresee.
        let moved = self.peg(position);
        let lost = self.peg(other);
        let is_idle = colour == moved;
        if energy | u32::from(is_idle) << 31 > limit {
            return;
        }

        let strays = self.strays + self.is_stray(position, colour) + self.is_stray(other, moved)
            - self.is_stray(position, moved)
            - self.is_stray(other, lost);
        let mut pegs = self.pegs;
        (pegs[other], pegs[position]) = (moved, colour);
        if energy + strays > limit || !self.rules.secret_colours_after(&[]).contains(pegs[0]) {
            return;
        }
        for index in 0..self.groups.len() {
            let (group, earned) = &self.groups[index];
            self.groups[index].1 = self.earnings_after(change, group, earned);
        }
        self.stock[lost] -= 1;
        self.stock[colour] += 1;
        self.pegs = pegs;
        self.strays = strays;
        self.energy = energy + strays;
        self.note_best();
    }

    #[inline(always)]
    fn note_best(&mut self) {
        if self.energy <= self.best.0 {
            self.best = (self.energy, self.pegs);
        }
    }
}

/// The hot loop, which is compiled for each set of vector instructions.
struct Leg<'a>(&'a mut MarkovChain);

impl Task for Leg<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(self) {
        let Self(chain) = self;
        for _ in 0..ROUNDS_IN_LEG {
            chain.step(Move::Swap);
            chain.step(Move::Recolour);
            chain.step(Move::Displace);
        }
        chain.note_best();
    }
}
