//! A constraint search for the codes that fit a board, which lists no others.
//!
//! Hits depend only on how many pegs of each colour a code has, and blacks only on their order.
//! So it first chooses the counts, and then arranges those that give every turn its hits.

use std::ops::ControlFlow;

use crate::game::{Code, Colour, ColourSet, Dice, MAX_COLOURS, MAX_PEGS, Rules, Turn};
use crate::solver::engine::effort::Work;

/// This many turns steer the search. Any more are checked on each code that it finds.
const STEERING: usize = 32;
/// The work of one step.
const STEP: Work = 6;

/// A count for each steering turn.
#[derive(Clone, Copy, Default)]
struct PerTurn([u8; STEERING]);

impl PerTurn {
    fn of(turns: &[Turn], count: impl Fn(&Turn) -> usize) -> Self {
        Self(std::array::from_fn(|index| turns.get(index).map_or(0, &count) as u8))
    }

    /// What is still wanted after `earned`, unless a turn has too much, or wants more than `room`.
    #[inline]
    fn after(&self, earned: &Self, room: &Self) -> Option<Self> {
        // Too much wraps round to a number that no room holds.
        let wanted = Self(std::array::from_fn(|i| self.0[i].wrapping_sub(earned.0[i])));
        let excess = (0..STEERING).fold(0, |any, i| any | wanted.0[i].saturating_sub(room.0[i]));
        (excess == 0).then_some(wanted)
    }

    #[inline]
    fn at_most(&self, most: usize) -> Self {
        Self(self.0.map(|count| count.min(most as u8)))
    }
}

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Enough,
    OutOfWork,
}

pub(super) struct Fit {
    rules: Rules,
    blacks: PerTurn,
    hits: PerTurn,
    /// For each colour, the pegs of it that each guess has.
    of_colour: Vec<PerTurn>,
    /// For each colour, the pegs of higher colours that each guess has.
    above_colour: Vec<PerTurn>,
    /// For each position and colour, whether each guess has that colour there.
    matches: Vec<[PerTurn; MAX_COLOURS]>,
    other_turns: Vec<Turn>,
}

impl Fit {
    pub fn new(rules: Rules, turns: impl DoubleEndedIterator<Item = Turn>) -> Self {
        let mut known = std::collections::HashSet::new();
        let mut turns: Vec<_> =
            turns.rev().filter(|turn| known.insert((turn.guess(), turn.feedback()))).collect();
        let other_turns = turns.split_off(turns.len().min(STEERING));
        let count = |wanted: &dyn Fn(usize, usize) -> bool| {
            PerTurn::of(&turns, |turn| {
                turn.guess().iter().enumerate().filter(|(at, peg)| wanted(*at, peg.index())).count()
            })
        };
        let colours = 0..rules.colours();
        Self {
            rules,
            blacks: PerTurn::of(&turns, |turn| turn.feedback().black()),
            hits: PerTurn::of(&turns, |turn| turn.feedback().hits()),
            of_colour: colours.clone().map(|colour| count(&|_, peg| peg == colour)).collect(),
            above_colour: colours.map(|colour| count(&|_, peg| peg > colour)).collect(),
            matches: (0..rules.pegs())
                .map(|position| {
                    std::array::from_fn(|colour| {
                        PerTurn::of(&turns, |turn| {
                            usize::from(turn.guess().get(position) == Colour::new(colour))
                        })
                    })
                })
                .collect(),
            other_turns,
        }
    }

    /// Shows `visit` each code that fits, once, and takes the work from `budget`. With `dice`
    /// the order is random, so that the first code is close to a fair sample.
    pub fn search(
        &self,
        budget: &mut Work,
        dice: Option<&mut Dice>,
        visit: impl FnMut(&[Colour]) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        let mut search =
            Search { fit: self, budget, dice, visit, counts: [0; _], pegs: [Colour::at(0); _] };
        search.count(0, self.rules.pegs(), ColourSet::default(), self.hits)
    }
}

struct Search<'a, V> {
    fit: &'a Fit,
    budget: &'a mut Work,
    dice: Option<&'a mut Dice>,
    visit: V,
    /// The pegs of each colour that are chosen and not yet placed.
    counts: [u8; MAX_COLOURS],
    pegs: [Colour; MAX_PEGS],
}

impl<V: FnMut(&[Colour]) -> ControlFlow<Halt>> Search<'_, V> {
    /// Shares out `left` pegs among the colours from `colour` up.
    fn count(
        &mut self,
        colour: usize,
        left: usize,
        chosen: ColourSet,
        hits: PerTurn,
    ) -> ControlFlow<Halt> {
        let fit = self.fit;
        if left == 0 {
            return self.arrange(0, chosen, fit.blacks);
        }
        let later_colours = fit.rules.colours() - colour - 1;
        let most_of_one = if fit.rules.repeats().in_codes() { left } else { 1 };
        let (least, most) = (left.saturating_sub(later_colours * most_of_one), most_of_one);
        let likely = self.dice.as_mut().map_or(least, |dice| {
            // The count that this colour would have in a random code.
            let sides = later_colours + 1;
            if most == 1 {
                usize::from(dice.roll(sides) < left)
            } else {
                (0..left).filter(|_| dice.roll(sides) == 0).count()
            }
        });
        for count in (likely..most + 1).chain((least..likely).rev()) {
            self.spend(STEP)?;
            let room = fit.above_colour[colour].at_most(left - count);
            if let Some(hits) = hits.after(&fit.of_colour[colour].at_most(count), &room) {
                self.counts[colour] = count as u8;
                let chosen = if count > 0 { chosen.with(Colour::at(colour)) } else { chosen };
                self.count(colour + 1, left - count, chosen, hits)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Places the pegs from `position` on, whose colours are `unplaced`.
    fn arrange(
        &mut self,
        position: usize,
        unplaced: ColourSet,
        blacks: PerTurn,
    ) -> ControlFlow<Halt> {
        let fit = self.fit;
        let left = fit.rules.pegs() - position - 1;
        let room = PerTurn([left as u8; _]);
        let first =
            self.dice.as_mut().and_then(|dice| unplaced.iter().nth(dice.roll(unplaced.len())));
        let later =
            first.map_or(unplaced, |first| unplaced.without(ColourSet::first(first.index())));
        for colours in [later, unplaced.without(later)] {
            for colour in colours.iter() {
                self.spend(STEP)?;
                let Some(blacks) = blacks.after(&fit.matches[position][colour.index()], &room)
                else {
                    continue;
                };
                self.pegs[position] = colour;
                if left == 0 {
                    return self.finish();
                }
                self.counts[colour.index()] -= 1;
                let is_last = self.counts[colour.index()] == 0;
                let used_up =
                    if is_last { ColourSet::default().with(colour) } else { ColourSet::default() };
                self.arrange(position + 1, unplaced.without(used_up), blacks)?;
                self.counts[colour.index()] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    fn finish(&mut self) -> ControlFlow<Halt> {
        let Fit { rules, other_turns, .. } = self.fit;
        if !other_turns.is_empty() {
            let code = Code::collect(self.pegs[..rules.pegs()].iter().copied());
            let passed = other_turns.iter().take_while(|turn| turn.fits(&code)).count();
            self.spend(STEP + 2 * passed as Work)?;
            if passed < other_turns.len() {
                return ControlFlow::Continue(());
            }
        }
        (self.visit)(&self.pegs[..rules.pegs()])
    }

    #[inline]
    fn spend(&mut self, work: Work) -> ControlFlow<Halt> {
        *self.budget = self.budget.saturating_sub(work);
        if *self.budget == 0 {
            ControlFlow::Break(Halt::OutOfWork)
        } else {
            ControlFlow::Continue(())
        }
    }
}
