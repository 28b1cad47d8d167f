//! The optimal search against an unpruned one, with each of its options.

use mastermind_core::solver::{Basis, Optimal, SolveError, Solver, Strategy};
use mastermind_core::{Board, Guess};

use crate::boards::{cases, empty, possible, random_guess, random_position, rule_sets};
use crate::trees::{audit, could_win, walk};
use crate::unpruned::Unpruned;

/// One set of options on one board.
#[derive(Clone, Copy, Debug)]
struct Trial<'a> {
    board: &'a Board,
    only_possible: bool,
    opening: Option<Guess>,
    cap: Option<usize>,
}

impl Trial<'_> {
    fn solver(self, base: Optimal) -> Solver {
        let options = self.cap.into_iter().fold(base, Optimal::max_guesses);
        let options = if self.only_possible { options.only_possible() } else { options };
        self.opening.into_iter().fold(Solver::new(options).threads(1), Solver::opening)
    }

    fn guesses_left(self) -> usize {
        self.cap.map_or(usize::MAX, |cap| cap.saturating_sub(self.board.len()))
    }

    fn check_options(self, strategy: &Strategy) {
        audit(strategy);
        assert!(strategy.worst() <= self.guesses_left(), "{self:?}");
        walk(strategy, &mut |node, codes, depth| match self.opening {
            Some(opening) if depth == 0 => assert_eq!(node.guess(), opening, "{self:?}"),
            _ => assert!(!self.only_possible || could_win(node, codes), "{self:?}"),
        });
    }

    /// Returns the least total, if the options can be met.
    fn check_exact(self, oracle: &mut Unpruned) -> Option<u64> {
        let least = oracle.total(self.opening, self.guesses_left());
        let solver = self.solver(Optimal::new());
        let strategy = solver.strategy(self.board);
        let total = strategy.as_ref().map(Strategy::total).map_err(Clone::clone);
        assert_eq!(
            total,
            least.ok_or(SolveError::CapImpossible(self.cap.unwrap_or(0))),
            "{self:?}"
        );
        if let Ok(strategy) = &strategy {
            assert!(strategy.is_proved_optimal(), "{self:?}");
            self.check_options(strategy);
        }
        if self.opening.is_none() {
            let advised = solver.advise(self.board).map(|advice| {
                assert_eq!(advice.basis(), Basis::Proved, "{self:?}");
                oracle.total(Some(advice.guess()), self.guesses_left())
            });
            assert_eq!(advised, total.map(Some), "{self:?}");
        }
        least
    }

    fn check_narrowed(self, width: usize, least: Option<u64>) {
        match self.solver(Optimal::new().width(width)).strategy(self.board) {
            Ok(strategy) => {
                assert!(!strategy.is_proved_optimal(), "{self:?}");
                assert!(width < usize::MAX || Some(strategy.total()) == least, "{self:?}");
                self.check_options(&strategy);
            }
            Err(error) => {
                assert_eq!(Some(error), self.cap.map(SolveError::CapNotMet), "{self:?}");
                assert!(width < usize::MAX || least.is_none(), "{self:?}");
            }
        }
    }

    fn check(self, oracle: &mut Unpruned) -> Option<u64> {
        let least = self.check_exact(oracle);
        for width in [0, 3, usize::MAX] {
            self.check_narrowed(width, least);
        }
        least
    }
}

/// Tries no cap, and every cap up to the first that costs nothing.
fn check_board(board: &Board, openings: &[Option<Guess>]) {
    for only_possible in [false, true] {
        let mut oracle = Unpruned::new(board, only_possible);
        for &opening in openings {
            let trial = Trial { board, only_possible, opening, cap: None };
            let free = trial.check(&mut oracle);
            let mut cap = 0;
            while (Trial { cap: Some(cap), ..trial }).check(&mut oracle) != free {
                cap += 1;
            }
        }
    }
}

fn check_games(sizes: &[(usize, usize)]) {
    for rules in rule_sets(sizes) {
        let opening = |seed| Some(random_guess(rules, seed));
        check_board(&Board::new(rules), &[None, opening(0), opening(1), opening(2)]);
    }
}

#[test]
fn games_of_one_or_two_pegs_match_the_oracle() {
    let of_pegs = |pegs, most| (1..=most).map(move |colours| (pegs, colours));
    check_games(&of_pegs(1, 9).chain(of_pegs(2, 6)).collect::<Vec<_>>());
}

#[test]
fn games_of_more_pegs_match_the_oracle() {
    check_games(&[(3, 1), (3, 2), (3, 3), (3, 4), (4, 1), (4, 2), (4, 3), (5, 2), (6, 2), (16, 1)]);
}

#[test]
fn games_that_use_each_of_four_colours_once_match_the_oracle() {
    for rules in rule_sets(&[(4, 4)]).into_iter().filter(|rules| rules.code_count() == 24) {
        let useless =
            Guess::from_indices([0; 4]).ok().filter(|&row| rules.check_guess(row).is_ok());
        check_board(&Board::new(rules), &[None, useless]);
    }
}

#[test]
fn random_positions_match_the_oracle() {
    for (rules, seed) in cases(&[(2, 9), (3, 5), (3, 7), (4, 5), (5, 3), (7, 2)], 6) {
        check_board(&random_position(rules, seed, [9, 16, 27][seed as usize % 3]), &[None]);
    }
}

/// The exact search rates guesses by the sizes of their parts only in positions of more than five
/// times the kinds of miss: 65 codes at four pegs, 95 at five, and 130 at six, which is more than
/// the oracle holds. A search with a width does so from two times, and is exact if wide enough.
#[test]
#[ignore = "long; CI runs it"]
fn positions_large_enough_to_be_rated_by_sizes_match_the_oracle() {
    for (pegs, colours, least) in [(4, 5, 66), (5, 4, 96), (6, 3, 79)] {
        let rules = empty(pegs, colours).rules();
        let mut boards = (0..500).map(|seed| random_position(rules, seed, 128));
        let board =
            &boards.find(|board| (least..least + 20).contains(&possible(board).len())).unwrap();
        let mut oracle = Unpruned::new(board, false).skipping_hopeless_guesses();
        for cap in [None, Some(board.len() + 4)] {
            let trial = Trial { board, only_possible: false, opening: None, cap };
            trial.check_narrowed(usize::MAX, trial.check_exact(&mut oracle));
        }
    }
}

#[test]
fn one_peg_of_many_colours_takes_a_guess_for_each() {
    let board = empty(1, 32);
    let total = |cap| {
        let strategy = Solver::new(Optimal::new().max_guesses(cap)).strategy(&board);
        strategy.map(|strategy| strategy.total())
    };
    assert_eq!(total(usize::MAX), Ok((1..=32).sum()));
    assert_eq!(total(32), Ok((1..=32).sum()));
    assert_eq!(total(31), Err(SolveError::CapImpossible(31)));
}

#[test]
fn narrowed_advice_claims_no_proof() {
    let advice = Solver::new(Optimal::new().width(2)).advise(&Board::default()).unwrap();
    assert_eq!(advice.basis(), Basis::Searched);
}
