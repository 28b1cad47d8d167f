//! An oracle for the optimal search. It tries every guess in every position, with no bounds and
//! no symmetry, and only remembers its answers.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use mastermind_core::{Board, Code, Guess, Rules};

use crate::boards::{misses, possible};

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
    fn new(rules: Rules, codes: &[Code], guess: Guess) -> Self {
        let bit = |code: &Code| codes.binary_search(code).map_or(0, |index| 1 << index);
        let mut misses: Vec<Set> =
            misses(rules, codes, guess).values().map(|part| part.iter().map(bit).sum()).collect();
        misses.sort_unstable();
        Self { win: Code::try_from(guess).map_or(0, |code| bit(&code)), misses }
    }
}

/// The codes that are not found in time, and the guesses of all the games together.
pub type Loss = (usize, usize);

pub struct Unpruned {
    rules: Rules,
    codes: Vec<Code>,
    moves: Rc<BTreeSet<Move>>,
    only_possible: bool,
    skips_hopeless: bool,
    known: HashMap<(Set, usize), Option<u64>>,
    losses: HashMap<(Set, usize), Loss>,
}

impl Unpruned {
    /// At most 128 codes may fit `board`.
    pub fn new(board: &Board, only_possible: bool) -> Self {
        let guesses: Vec<_> = board.rules().guesses().collect();
        Self::among(board.rules(), possible(board), &guesses, only_possible)
    }

    pub fn among(rules: Rules, codes: Vec<Code>, guesses: &[Guess], only_possible: bool) -> Self {
        let moves = Rc::new(guesses.iter().map(|&guess| Move::new(rules, &codes, guess)).collect());
        let only_possible = only_possible || rules.hard();
        Self {
            rules,
            moves,
            codes,
            only_possible,
            skips_hopeless: false,
            known: HashMap::new(),
            losses: HashMap::new(),
        }
    }

    /// For larger positions, allows the one bound that needs no argument: of the codes of a part,
    /// all but one take at least two more guesses.
    pub fn skipping_hopeless_guesses(self) -> Self {
        Self { skips_hopeless: true, ..self }
    }

    /// The least loss with so many turns left.
    pub fn most_found(&mut self, first: Option<Guess>, turns: usize) -> Loss {
        let all = Set::MAX >> (128 - self.codes.len());
        match first {
            None => self.least_loss(all, turns),
            Some(first) => self.loss(&Move::new(self.rules, &self.codes, first), all, turns),
        }
    }

    fn least_loss(&mut self, codes: Set, turns: usize) -> Loss {
        if codes == 0 || turns == 0 {
            return (codes.count_ones() as usize, 0);
        }
        if let Some(&loss) = self.losses.get(&(codes, turns)) {
            return loss;
        }
        let moves = Rc::clone(&self.moves);
        let only_possible = self.only_possible;
        let allowed = moves.iter().filter(|next| !only_possible || next.win & codes != 0);
        let loss = allowed.map(|next| self.loss(next, codes, turns)).min().unwrap();
        self.losses.insert((codes, turns), loss);
        loss
    }

    fn loss(&mut self, next: &Move, codes: Set, turns: usize) -> Loss {
        let later = next.misses.iter().map(|part| self.least_loss(codes & part, turns - 1));
        later.fold((0, codes.count_ones() as usize), |sum, loss| (sum.0 + loss.0, sum.1 + loss.1))
    }

    /// The fewest guesses within which every code can be found.
    pub fn least_worst(&mut self, first: Option<Guess>) -> usize {
        (1..).find(|&guesses| self.total(first, guesses).is_some()).unwrap()
    }

    /// The least total that finds every code within `guesses` more, if any strategy does.
    pub fn total(&mut self, first: Option<Guess>, guesses: usize) -> Option<u64> {
        let all = Set::MAX >> (128 - self.codes.len());
        match first {
            None => self.best(all, guesses),
            Some(first) => self.play(&Move::new(self.rules, &self.codes, first), all, guesses),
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
        let mut total = None;
        for next in moves.iter() {
            let tells_something = || next.misses.iter().all(|part| part & codes != codes);
            let is_tried = next.win & codes != 0 || !self.only_possible && tells_something();
            let least = |part: &Set| (2 * (part & codes).count_ones()).saturating_sub(1);
            let floor =
                || u64::from(codes.count_ones() + next.misses.iter().map(least).sum::<u32>());
            if is_tried && !(self.skips_hopeless && total.is_some_and(|total| floor() >= total)) {
                total = total.into_iter().chain(self.play(next, codes, guesses)).min();
            }
        }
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
