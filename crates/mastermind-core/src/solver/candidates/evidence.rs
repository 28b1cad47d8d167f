//! What a board says, with nothing said twice.
//!
//! After `RRGG 0 0`, the turns `RRRB 1 0` and `GRGB 1 0` both say only that the last peg is blue,
//! and `GGGG 0 0` says nothing. The searches see that board as one fact about four colours, so
//! their work depends on what a board tells, and not on its length.

use std::collections::HashMap;

use crate::game::{Code, Colour, ColourSet, Feedback, Guess, MAX_PEGS, Rules, Turn};

/// A turn, with a blank for each peg that is known to earn nothing.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub guess: Guess,
    pub feedback: Feedback,
}

#[derive(Clone)]
pub(super) struct Evidence {
    pub rules: Rules,
    /// For each position, the colours that are left by the rules and by the turns that earned
    /// nothing.
    pub allowed: [ColourSet; MAX_PEGS],
    /// What the other turns say, the latest first.
    pub facts: Vec<Fact>,
    /// Whether two of them give one guess different feedback.
    pub disagrees: bool,
    answers: HashMap<Guess, Feedback>,
}

impl Evidence {
    pub fn new(rules: Rules, turns: impl DoubleEndedIterator<Item = Turn> + Clone) -> Self {
        let mut allowed = [ColourSet::default(); MAX_PEGS];
        allowed[..rules.pegs()].fill(ColourSet::first(rules.colours()));
        allowed[0] = rules.secret_colours_after(&[]);
        let earned_nothing = |turn: &Turn| turn.feedback().hits() == 0;
        for turn in turns.clone().filter(earned_nothing) {
            let anywhere: ColourSet = turn.guess().iter().collect();
            for (colours, peg) in allowed.iter_mut().zip(turn.guess()) {
                let here = ColourSet::default().with(peg);
                *colours = colours.without(if rules.black_only() { here } else { anywhere });
            }
        }

        let mut evidence =
            Self { rules, allowed, facts: Vec::new(), disagrees: false, answers: HashMap::new() };
        for turn in turns.rev().filter(|turn| !earned_nothing(turn)) {
            let fact = evidence.fact_of(turn);
            match evidence.answers.insert(fact.guess, fact.feedback) {
                None => evidence.facts.push(fact),
                Some(other) => evidence.disagrees |= other != fact.feedback,
            }
        }
        evidence
    }

    /// Whether it is plain, with no search, that `turn` rules out no code that fits.
    pub fn implies(&self, turn: Turn) -> bool {
        let Fact { guess, feedback } = self.fact_of(turn);
        let is_empty = guess.iter().all(|peg| peg == Colour::BLANK);
        (is_empty && feedback.hits() == 0) || self.answers.get(&guess) == Some(&feedback)
    }

    /// Whether a legal code fits every turn.
    pub fn admits(&self, code: &Code) -> bool {
        let is_allowed = code.iter().zip(self.allowed).all(|(peg, colours)| colours.contains(peg));
        is_allowed && !self.disagrees && self.facts.iter().all(|fact| fact.fits(self.rules, code))
    }

    /// The colours that are allowed somewhere.
    pub fn live_colours(&self) -> ColourSet {
        self.allowed.into_iter().fold(ColourSet::default(), ColourSet::union)
    }

    fn fact_of(&self, turn: Turn) -> Fact {
        let live = self.live_colours();
        let pegs = turn.guess().iter().zip(self.allowed).map(|(peg, here)| {
            let can_earn = if self.rules.black_only() { here } else { live };
            if can_earn.contains(peg) { peg } else { Colour::BLANK }
        });
        Fact { guess: Guess::collect(pegs), feedback: turn.feedback() }
    }
}

impl Fact {
    pub fn fits(&self, rules: Rules, code: &Code) -> bool {
        rules.answer(code, &self.guess) == self.feedback
    }
}
