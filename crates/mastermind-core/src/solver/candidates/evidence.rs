//! What a board says, with nothing said twice.
//!
//! After `RRGG 0 0`, the turns `RRRB 1 0` and `GRGB 1 0` both say only that the last peg is blue,
//! and `GGGG 0 0` says nothing. The searches see that board as one turn about four colours, so
//! their work depends on what a board tells, and not on its length.

use std::collections::HashMap;

use super::Domains;
use crate::game::{Board, Colour, Feedback, Guess, Rules, Turn};

#[derive(Clone)]
pub(super) struct Evidence {
    /// Those of the game, unless the whites are left out of account.
    pub rules: Rules,
    /// It has been narrowed by the turns that earned nothing.
    pub domains: Domains,
    /// The other turns, the latest first, with a blank for each peg that is known to earn nothing.
    pub turns: Vec<Turn>,
    /// Whether two of them give one guess different feedback.
    pub disagrees: bool,
    answers: HashMap<Guess, Feedback>,
}

impl Evidence {
    pub fn of(board: &Board) -> Self {
        Self::new(board.rules(), Domains::of(board.rules()), board.turns())
    }

    pub fn new(
        rules: Rules,
        mut domains: Domains,
        turns: impl DoubleEndedIterator<Item = Turn> + Clone,
    ) -> Self {
        let earned_nothing = |turn: &Turn| turn.feedback().hits() == 0;
        for guess in turns.clone().filter(earned_nothing).map(Turn::guess) {
            if rules.black_only() {
                domains.rule_out_in_place(guess)
            } else {
                guess.iter().for_each(|colour| domains.at_most(0, colour))
            }
        }

        let mut evidence =
            Self { rules, domains, turns: Vec::new(), disagrees: false, answers: HashMap::new() };
        for turn in turns.rev().filter(|turn| !earned_nothing(turn)) {
            let guess = evidence.gist_of(turn.guess());
            match evidence.answers.insert(guess, turn.feedback()) {
                None => evidence.turns.push(turn.with_guess(guess)),
                Some(other) => evidence.disagrees |= other != turn.feedback(),
            }
        }
        evidence
    }

    /// What the board would say if it told only the blacks.
    pub fn of_blacks(&self) -> Self {
        let rules = self.rules.to_builder().black_only(true).build().unwrap_or(self.rules);
        let turns = self.turns.iter().map(|turn| turn.with_feedback(rules.tell(turn.feedback())));
        Self::new(rules, self.domains.clone(), turns)
    }

    /// Whether it is plain, with no search, that `turn` rules out no code that fits.
    pub fn implies(&self, turn: Turn) -> bool {
        let guess = self.gist_of(turn.guess());
        let feedback = turn.feedback();
        let is_empty = guess.iter().all(|peg| peg == Colour::BLANK);
        (is_empty && feedback.hits() == 0) || self.answers.get(&guess) == Some(&feedback)
    }

    /// `guess`, with a blank for each peg that is known to earn nothing.
    fn gist_of(&self, guess: Guess) -> Guess {
        let live = self.domains.live_colours();
        Guess::collect(guess.iter().zip(self.domains.pegs()).map(|(peg, here)| {
            let can_earn = if self.rules.black_only() { here } else { live };
            if can_earn.contains(peg) { peg } else { Colour::BLANK }
        }))
    }
}
