//! What the exact search learns of the codes that a board admits.

use std::ops::ControlFlow;

use super::Budget;
use super::constraints::Constraints;
use super::evidence::Evidence;
use crate::game::{Board, Code, Dice, Turn};

/// The codes that are drawn from an empty board that has too many to list.
const DRAWS: usize = 4096;

#[derive(Clone)]
pub(crate) struct Census {
    /// `None` if there was not the work to count them.
    pub count: Option<u128>,
    /// Codes that fit, lowest first. If they were counted, these are all of them or a fair sample.
    /// If not, these are the first that the search met, if it met any.
    pub codes: Vec<Code>,
    evidence: Option<Box<Evidence>>,
}

impl Census {
    /// Keeps at most `room` codes.
    pub fn take(board: &Board, room: usize) -> Self {
        let rules = board.rules();
        let evidence = Evidence::new(rules, board.turns());
        let mut dice = Dice::seeded(evidence.facts.len() as u64);
        let (count, mut codes) = match rules.code_count() {
            _ if !board.is_empty() => search(&evidence, room, &mut dice),
            count if count <= room as u128 => (Some(count), rules.codes().collect()),
            count => (Some(count), (0..DRAWS.min(room)).map(|_| dice.code(rules)).collect()),
        };
        codes.sort_unstable();
        codes.dedup();
        Self { count, codes, evidence: Some(Box::new(evidence)) }
    }

    /// Those of a caller's own secrets that `board` admits.
    pub fn among(board: &Board, codes: &[Code]) -> Self {
        let rules = board.rules();
        let evidence = Evidence::new(rules, board.turns());
        let fits = |code: &Code| rules.check_code(*code).is_ok() && evidence.admits(code);
        let mut codes: Vec<_> = codes.iter().copied().filter(fits).collect();
        codes.sort_unstable();
        codes.dedup();
        Self { count: Some(codes.len() as u128), codes, evidence: None }
    }

    /// A census that knows nothing.
    pub fn unknown() -> Self {
        Self { count: None, codes: Vec::new(), evidence: None }
    }

    pub fn is_whole(&self) -> bool {
        self.count == Some(self.codes.len() as u128)
    }

    /// Whether it is plain, with no search, that `turn` rules out none of the codes.
    pub fn implies(&self, turn: Turn) -> bool {
        self.evidence.as_ref().is_some_and(|evidence| evidence.implies(turn))
    }

    /// The census after one more turn, if this one is whole, so that it needs no search.
    pub fn narrowed(&self, turn: Turn) -> Option<Self> {
        self.is_whole().then(|| {
            let codes: Vec<_> = self.codes.iter().copied().filter(|code| turn.fits(code)).collect();
            Self { count: Some(codes.len() as u128), codes, evidence: None }
        })
    }
}

fn search(evidence: &Evidence, room: usize, dice: &mut Dice) -> (Option<u128>, Vec<Code>) {
    let constraints = Constraints::new(evidence);
    let Budget(mut budget) = Budget::for_game(evidence.rules);
    let mut codes = Vec::new();
    if constraints.is_hopeless(budget) {
        return (None, codes);
    }
    // Each time the room fills, half go and the rest come half as often. Random gaps keep the
    // sample from falling into step with the search.
    let (mut count, mut next, mut gap) = (0, 0, 1);
    let ended = constraints.search(&mut budget, |pegs| {
        if count == next {
            if codes.len() == room {
                codes.retain(|_| dice.roll(2) == 0);
                codes.truncate(room - 1);
                gap = (2 * gap).min(1 << 24);
            }
            codes.push(Code::collect(pegs.iter().copied()));
            next += 1 + dice.roll(2 * gap - 1) as u64;
        }
        count += 1;
        ControlFlow::Continue(())
    });
    (ended.is_continue().then_some(count.into()), codes)
}
