//! What a bounded amount of work learns of the codes that a board admits.

use std::ops::ControlFlow;

use super::constraints::Constraints;
use super::evidence::Evidence;
use super::{Budget, Walk};
use crate::game::{Board, Code, Dice, Turn};
use crate::solver::engine::Work;

/// What a walk may take, when the codes cannot be counted.
const WALK_BUDGET: Work = 150_000_000;

#[derive(Clone)]
pub(crate) struct Census {
    /// `None` if there was not the work to count them.
    pub count: Option<u128>,
    /// Lowest first. All of them if they were counted and there was room, or else a sample.
    pub codes: Vec<Code>,
    /// If no code that fits was found, though there may be one: the nearest that is unplayed.
    pub nearest: Option<Code>,
    evidence: Option<Box<Evidence>>,
}

impl Census {
    /// The size of a sample that is drawn code by code. Twice as many would choose a guess that
    /// tells about a hundredth of a bit more.
    pub const SAMPLE: usize = 4096;

    /// Keeps at most `room` codes.
    pub fn take(board: &Board, room: usize) -> Self {
        let (rules, draws) = (board.rules(), room.min(Self::SAMPLE));
        let evidence = Evidence::new(rules, board.turns());
        let mut dice = Dice::seeded(evidence.facts.len() as u64);
        let (count, mut codes) = match rules.code_count() {
            _ if !board.is_empty() => search(&evidence, room, &mut dice),
            count if count <= room as u128 => (Some(count), rules.codes().collect()),
            count => (Some(count), (0..draws).map(|_| dice.code(rules)).collect()),
        };
        let mut nearest = None;
        if count.is_none() {
            let mut walk = Walk::new(&evidence);
            walk.seek(draws, WALK_BUDGET);
            // An unfinished search has seen one corner of the game, so its codes are a last resort.
            if !walk.fitting().is_empty() {
                codes = walk.fitting().to_vec();
            } else if codes.is_empty() {
                nearest = walk.nearest(&board.turns().map(Turn::guess).collect());
            }
        }
        codes.sort_unstable();
        codes.dedup();
        Self { count, codes, nearest, evidence: Some(Box::new(evidence)) }
    }

    /// Those of a caller's own secrets that `board` admits.
    pub fn among(board: &Board, codes: &[Code]) -> Self {
        let rules = board.rules();
        let evidence = Evidence::new(rules, board.turns());
        let fits = |code: &Code| rules.check_code(*code).is_ok() && evidence.admits(code);
        let mut codes: Vec<_> = codes.iter().copied().filter(fits).collect();
        codes.sort_unstable();
        codes.dedup();
        Self::whole(codes)
    }

    /// A census that knows nothing.
    pub fn unknown() -> Self {
        Self { count: None, codes: Vec::new(), nearest: None, evidence: None }
    }

    fn whole(codes: Vec<Code>) -> Self {
        Self { count: Some(codes.len() as u128), codes, ..Self::unknown() }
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
        let fitting = self.codes.iter().copied().filter(|code| turn.fits(code));
        self.is_whole().then(|| Self::whole(fitting.collect()))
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
        if count == next && room > 0 {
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
