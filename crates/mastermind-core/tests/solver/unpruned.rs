//! An oracle for the optimal search. It tries every guess in every position, with no bounds and
//! no symmetry, and only remembers its answers.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use mastermind_core::{Board, Code, Guess};

use crate::boards::{as_code, legal_guesses, misses, possible};

/// Some of the codes that fit the board, one bit each.
type Set = u128;

/// What a guess does to the codes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    /// The guess itself, if it fits the board.
    win: Set,
    misses: Vec<Set>,
}

impl Move {
    fn new(codes: &[Code], guess: Guess) -> Self {
        let bit = |code: &Code| codes.binary_search(code).map_or(0, |index| 1 << index);
        let mut misses: Vec<Set> =
            misses(codes, guess).values().map(|part| part.iter().map(bit).sum()).collect();
        misses.sort_unstable();
        Self { win: bit(&as_code(guess)), misses }
    }
}

pub struct Unpruned {
    codes: Vec<Code>,
    moves: Rc<BTreeSet<Move>>,
    only_possible: bool,
    known: HashMap<(Set, usize), Option<u64>>,
}

impl Unpruned {
    /// At most 128 codes may fit `board`.
    pub fn new(board: &Board, only_possible: bool) -> Self {
        let codes = possible(board);
        let moves = legal_guesses(board.rules()).into_iter().map(|guess| Move::new(&codes, guess));
        Self { moves: Rc::new(moves.collect()), codes, only_possible, known: HashMap::new() }
    }

    /// The least total that finds every code within `guesses` more, if any strategy does.
    pub fn total(&mut self, first: Option<Guess>, guesses: usize) -> Option<u64> {
        let all = Set::MAX >> (128 - self.codes.len());
        match first {
            None => self.best(all, guesses),
            Some(first) => self.play(&Move::new(&self.codes, first), all, guesses),
        }
    }

    fn best(&mut self, codes: Set, guesses: usize) -> Option<u64> {
        // Each guess that is tried leaves fewer codes, so more guesses than codes are never used.
        let guesses = guesses.min(codes.count_ones() as usize);
        if codes.count_ones() <= 1 {
            return (guesses > 0 || codes == 0).then_some(guesses as u64);
        }
        if let Some(&total) = self.known.get(&(codes, guesses)) {
            return total;
        }
        let moves = Rc::clone(&self.moves);
        let totals = moves.iter().filter_map(|next| {
            let tells_something = || next.misses.iter().all(|part| part & codes != codes);
            let is_tried = next.win & codes != 0 || !self.only_possible && tells_something();
            is_tried.then(|| self.play(next, codes, guesses))?
        });
        let total = totals.min();
        self.known.insert((codes, guesses), total);
        total
    }

    fn play(&mut self, next: &Move, codes: Set, guesses: usize) -> Option<u64> {
        let guesses = guesses.checked_sub(1)?;
        let later: Option<u64> =
            next.misses.iter().map(|part| self.best(codes & part, guesses)).sum();
        Some(u64::from(codes.count_ones()) + later?)
    }
}
