//! Every mix of the rules, and a caller's own rows and weights, against the plain oracles.

use std::collections::BTreeSet;

use mastermind_core::solver::{
    Basis, Batch, Merit, Method, Objective, Optimal, SolveError, Solver, Strategy, WorstCase,
};
use mastermind_core::{Board, Code, Colour, Guess, IllegalRow, Repeats, Rules};

use crate::boards::{ONE_STEP, after, classic, empty, misses, possible};
use crate::common::{code, every_variant, feedback, guess, sized};
use crate::trees::{could_win, walk_among};
use crate::unpruned::Unpruned;

type Weight = fn(usize) -> f64;

/// One that likes small parts, one that is blind to them, and two that like large ones.
const WEIGHTS: [Weight; 4] = [
    |size| (size as f64).powf(1.5),
    |size| f64::from(size > 2),
    |size| (size as f64).sqrt(),
    |size| [0.0, 1.0, -1.0][size % 3],
];

/// A position, with the rows that a solver is told of.
#[derive(Debug)]
struct Case {
    board: Board,
    secrets: Option<Vec<Code>>,
    guesses: Option<Vec<Guess>>,
}

impl Case {
    fn codes(&self) -> Vec<Code> {
        let is_listed = |code: &Code| self.secrets.as_ref().is_none_or(|list| list.contains(code));
        possible(&self.board).into_iter().filter(is_listed).collect()
    }

    fn guesses(&self) -> Vec<Guess> {
        let is_listed = |row: &Guess| self.guesses.as_ref().is_none_or(|list| list.contains(row));
        self.board.rules().guesses().filter(is_listed).collect()
    }

    fn tell(&self, solver: Solver) -> Solver {
        let solver = self.secrets.iter().cloned().fold(solver.threads(1), Solver::secrets);
        self.guesses.iter().cloned().fold(solver, Solver::guesses)
    }

    fn oracle(&self) -> Unpruned {
        Unpruned::among(self.board.rules(), self.codes(), &self.guesses(), false)
    }

    /// The guesses with their costs, best first, by a cost of the sizes of their parts.
    fn in_order(&self, codes: &[Code], cost: &dyn Fn(&[usize]) -> f64) -> Vec<(f64, Guess)> {
        let rules = self.board.rules();
        let wins = |guess: Guess| codes.iter().any(|&code| guess == code.into());
        let rate = |guess: Guess| {
            let mut sizes: Vec<_> = misses(rules, codes, guess).values().map(Vec::len).collect();
            sizes.extend(wins(guess).then_some(1));
            (cost(&sizes), guess)
        };
        let playable = self.guesses().into_iter().filter(|&guess| !rules.hard() || wins(guess));
        let mut rated: Vec<_> = playable.map(rate).collect();
        rated.sort_by_key(|&(cost, guess)| ((cost * 1e7).round() as i64, !wins(guess), guess));
        rated
    }
}

fn cost_of(method: Method, sizes: &[usize]) -> f64 {
    let sum = |weight: fn(f64) -> f64| sizes.iter().map(|&size| weight(size as f64)).sum();
    match method {
        Method::Knuth => *sizes.iter().max().unwrap() as f64,
        Method::ExpectedSize => sum(|size| size * size),
        Method::Entropy => sum(|size| size * size.log2()),
        Method::MostParts => sum(|_| -1.0),
        _ => 0.0,
    }
}

/// Each size under every mix of rules: from the start if that has at most so many codes, after
/// some turns, with a random set of secrets, and with one of guesses too.
fn cases(sizes: &[(usize, usize)], most_codes: usize) -> Vec<Case> {
    let with_hard = |rules: Rules| [rules, rules.to_builder().hard(true).build().unwrap()];
    let mut cases = Vec::new();
    for (rules, seed) in every_variant(sizes).into_iter().flat_map(with_hard).zip(0_u64..) {
        let all: Vec<_> = rules.guesses().collect();
        let draw = |n: u64| {
            all[((seed << 16 | n).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % all.len()]
        };
        let secret = Code::seeded(rules, seed);
        let mut board = Board::new(rules);
        let plain = |board: &Board| Case { board: board.clone(), secrets: None, guesses: None };
        cases.extend((rules.code_count() <= most_codes as u128).then(|| plain(&board)));
        for guess in (0..50).map(draw).filter(|&guess| guess != secret.into()) {
            if board.is_empty() || possible(&board).len() > most_codes {
                board.push(guess, rules.score(secret, guess).unwrap()).unwrap();
            }
        }
        cases.push(plain(&board));
        let secrets: Vec<_> =
            (0..3 + seed % 9).map(|n| Code::seeded(rules, seed << 8 | n)).collect();
        let guesses = (0..6).map(draw).chain(secrets.iter().map(|&code| code.into())).collect();
        let board = Board::new(rules);
        let secrets = Some(secrets);
        cases.push(Case { board, secrets, guesses: (seed % 3 == 0).then_some(guesses) });
    }
    cases
}

#[test]
fn one_step_trees_match_the_oracle() {
    for case in cases(&[(1, 3), (2, 2), (2, 5), (3, 3), (3, 4), (4, 2)], 64) {
        for method in ONE_STEP {
            let strategy = case.tell(Solver::new(method)).strategy(&case.board).unwrap();
            walk_among(&strategy, case.codes(), &mut |node, codes, _| {
                let cost = |sizes: &[usize]| cost_of(method, sizes);
                let best = if let &[only] = codes {
                    only.into()
                } else {
                    case.in_order(codes, &cost)[0].1
                };
                assert_eq!(node.guess(), best, "{method} {case:?} {codes:?}");
            });
        }
    }
}

#[test]
fn own_weights_choose_as_the_oracle_does_whatever_their_shape() {
    for case in cases(&[(2, 4), (3, 3), (3, 5)], 30) {
        for weight in WEIGHTS {
            let best = case
                .in_order(&case.codes(), &|sizes| sizes.iter().map(|&size| weight(size)).sum())[0];
            let solver = case.tell(Solver::weighted(weight));
            assert_eq!(solver.advise(&case.board).unwrap().guess(), best.1, "{case:?}");
            let first = solver.rank(&case.board, 1).unwrap()[0];
            assert!(first.guess() == best.1 && (first.value() - best.0).abs() < 1e-9, "{case:?}");
        }
    }
}

#[test]
fn advice_by_own_weights_claims_no_other_merit() {
    let advice = Solver::weighted(|_| 1.0).advise(&classic(&[("AAAA", 0, 0)])).unwrap();
    assert_eq!((advice.guess(), advice.merit()), (guess("AAAA"), Some(Merit::LighterParts)));
}

#[test]
fn unusable_weights_are_refused() {
    let strategy = |weight: Weight| Solver::weighted(weight).strategy(&empty(2, 3));
    let not_a_number = strategy(|size| if size == 4 { f64::NAN } else { 1.0 });
    assert!(matches!(not_a_number, Err(SolveError::BadWeight { size: 4, .. })));
    assert_eq!(strategy(|_| 1.0), Err(SolveError::Endless));
}

#[test]
fn the_search_matches_the_oracle_with_and_without_a_cap() {
    for case in cases(&[(1, 3), (2, 2), (2, 4), (3, 2), (3, 3), (3, 4), (4, 2), (4, 4)], 14) {
        let mut oracle = case.oracle();
        for left in [2, 3, 4, 60] {
            let options = Optimal::new().max_guesses(case.board.len() + left);
            let strategy = case.tell(Solver::new(options)).strategy(&case.board).ok();
            assert_eq!(
                strategy.as_ref().map(Strategy::total),
                oracle.total(None, left),
                "{left} {case:?}"
            );
            let Some(strategy) = strategy else { continue };
            assert!(strategy.is_proved_optimal());
            let guesses = case.guesses();
            walk_among(&strategy, case.codes(), &mut |node, codes, _| {
                let could_win = codes.iter().any(|&code| node.guess() == code.into());
                assert!(
                    guesses.contains(&node.guess()) && (could_win || !case.board.rules().hard())
                );
            });
        }
    }
}

#[test]
fn the_least_worst_case_matches_the_oracle() {
    for case in cases(&[(1, 3), (2, 2), (2, 5), (3, 2), (3, 3), (3, 4), (4, 2), (4, 4)], 18) {
        let mut oracle = case.oracle();
        let guesses = case.guesses();
        let solver = case.tell(Solver::new(WorstCase::new()));
        let strategy = solver.strategy(&case.board).unwrap();
        let least = oracle.least_worst(None);
        assert_eq!((strategy.worst(), strategy.least_worst()), (least, Some(least)), "{case:?}");
        walk_among(&strategy, case.codes(), &mut |node, codes, _| {
            let is_allowed = could_win(node, codes) || !case.board.rules().hard();
            assert!(guesses.contains(&node.guess()) && is_allowed, "{case:?}");
        });
        let ranked = solver.rank(&case.board, 4).unwrap();
        assert_eq!(ranked[0].value(), least as f64, "{case:?}");
        assert!(ranked.is_sorted_by_key(|rating| (rating.value(), !rating.could_win())));
        for rating in ranked {
            assert_eq!(rating.value(), oracle.least_worst(Some(rating.guess())) as f64, "{case:?}");
        }
    }
}

#[test]
fn advice_under_a_turn_limit_finds_the_most_codes_in_the_fewest_guesses() {
    for case in cases(&[(1, 6), (2, 6), (3, 3), (3, 4)], 24) {
        let mut oracle = case.oracle();
        let codes = case.codes().len();
        for left in 1..=4 {
            let rules =
                case.board.rules().to_builder().turns(case.board.len() + left).build().unwrap();
            let turns = case.board.turns();
            let board = turns.fold(Board::new(rules), |board, turn| {
                after(&board, turn.guess(), turn.feedback())
            });
            let advice = case.tell(Solver::default()).advise(&board).unwrap();
            let best = oracle.most_found(None, left);
            assert_eq!(oracle.most_found(Some(advice.guess()), left), best, "{left} {case:?}");
            assert_eq!((advice.basis(), advice.remaining()), (Basis::Proved, Some(codes as u128)));
            match advice.objective() {
                Objective::SureWin { turns, .. } => {
                    assert_eq!((best.0, turns), (0, left), "{left} {case:?}")
                }
                Objective::MostFound { found, turns, .. } => {
                    assert!(
                        best.0 > 0 && (found, turns) == (Some(codes - best.0), left),
                        "{case:?}"
                    );
                }
                // All openings are alike, so one is the best by every measure.
                _ => assert!(board.is_empty() && rules.repeats() != Repeats::Allowed, "{case:?}"),
            }
        }
    }
}

#[test]
fn a_ranking_is_in_order_and_leaves_out_only_guesses_like_those_that_it_has() {
    for case in cases(&[(2, 4), (3, 3), (3, 4)], 16) {
        let codes = case.codes();
        let mut oracle = case.oracle();
        let rules = case.board.rules();
        let shape = |guess| -> Vec<_> {
            misses(rules, &codes, guess)
                .into_iter()
                .map(|(feedback, part)| (feedback, part.len()))
                .collect()
        };
        for method in ONE_STEP {
            let ranked = case.tell(Solver::new(method)).rank(&case.board, usize::MAX).unwrap();
            let ranked: Vec<_> = ranked.iter().map(|rating| rating.guess()).collect();
            let all = case.in_order(&codes, &|sizes| cost_of(method, sizes));
            let all = || all.iter().map(|entry| entry.1);
            assert!(
                all().filter(|guess| ranked.contains(guess)).eq(ranked.clone()),
                "{method} {case:?}"
            );
            assert_eq!(ranked.first().copied(), all().next());
            assert_eq!(
                BTreeSet::from_iter(all().map(shape)),
                ranked.into_iter().map(shape).collect()
            );
        }
        let ranked = case.tell(Solver::new(Optimal::new())).rank(&case.board, 3).unwrap();
        assert_eq!(Some(ranked[0].value() as u64), oracle.total(None, 60), "{case:?}");
        assert!(ranked.is_sorted_by_key(|rating| (
            rating.value(),
            !rating.could_win(),
            rating.guess()
        )));
        for rating in ranked {
            assert_eq!(Some(rating.value() as u64), oracle.total(Some(rating.guess()), 60));
        }
    }
}

/// The families of openings are the ways to write the pegs as a sum of at most so many colours.
#[test]
fn a_ranking_has_one_opening_of_each_family() {
    let families = |board: Board| Solver::default().rank(&board, usize::MAX).unwrap().len();
    assert_eq!(
        [(4, 6), (5, 8), (7, 3), (12, 2)].map(|(pegs, colours)| families(empty(pegs, colours))),
        [5, 7, 8, 7]
    );
    let digits = sized(4, 10, Repeats::Never).to_builder();
    assert_eq!(families(Board::new(digits.build().unwrap())), 1);
    assert_eq!(families(Board::new(digits.no_leading_zero(true).build().unwrap())), 2);
    assert_eq!(families(Board::new(digits.blanks(true).build().unwrap())), 5);
}

#[test]
fn with_no_sure_win_left_classic_advice_finds_the_most_that_can_be_found() {
    let board = Board::new(Rules::builder().turns(4).build().unwrap());
    let advice = Solver::default().advise(&after(&board, guess("AABB"), feedback(0, 0))).unwrap();
    assert!(matches!(advice.objective(), Objective::MostFound { found: Some(111), turns: 3, .. }));
    assert_eq!(advice.basis(), Basis::Proved);
    for wasted in 1..10 {
        let advice = Solver::default().advise(&classic(&vec![("AAAA", 0, 0); wasted])).unwrap();
        assert_eq!(advice.basis(), Basis::Proved, "{wasted}");
    }
}

#[test]
fn a_choice_between_openings_that_are_all_alike_takes_no_work() {
    for (pegs, colours) in [(4, 10), (16, 32)] {
        let solver = Solver::default().watch(|_| panic!("no work is to be reported"));
        let rules = sized(pegs, colours, Repeats::Never).without_turn_limit();
        let advice = solver.advise(&Board::new(rules)).unwrap();
        assert_eq!(
            (advice.guess(), advice.basis()),
            (Guess::from_indices(0..pegs).unwrap(), Basis::Proved)
        );
    }
}

#[test]
fn own_rows_are_checked() {
    let board = Board::default();
    let rows = [code("AABB"), code("ABCD")];
    let error = |solver: Solver| solver.advise(&board).unwrap_err();
    assert_eq!(error(Solver::default().secrets([])), SolveError::EmptyBatch);
    let short = SolveError::Illegal(IllegalRow::WrongLength { found: 2, needed: 4 });
    assert_eq!(error(Solver::default().secrets([code("AB")])), short);
    assert_eq!(error(Solver::default().secrets(rows).guesses([code("AB")])), short);
    let lacking = error(Solver::default().secrets(rows).guesses([rows[0]]));
    assert!(matches!(lacking, SolveError::Unplayable { code, .. } if code == rows[1]));
    let solver = Solver::default().secrets(rows);
    assert_eq!(solver.advise(&classic(&[("AAAA", 0, 0)])), Err(SolveError::NoCodeFits));
    assert!(solver.possible(&classic(&[("AAAA", 1, 0)])).unwrap().iter().eq([rows[1]]));
}

#[test]
fn own_rows_too_many_to_rate_in_full_are_sampled_and_kept_to() {
    let rules = sized(9, 26, Repeats::Allowed);
    let words: Vec<_> = (0..60_000).map(|seed| Code::seeded(rules, seed)).collect();
    let solver = Solver::default().secrets(words.clone()).guesses(words.clone());
    let advice = solver.advise(&Board::new(rules)).unwrap();
    assert_eq!((advice.basis(), advice.remaining()), (Basis::Sampled, Some(60_000)));
    assert!(words.contains(&advice.guess().try_into().unwrap()));
}

#[test]
fn hard_mode_binds_an_opening_and_a_rule_of_ones_own() {
    let rules = Rules::builder().hard(true).blanks(true).build().unwrap();
    let blank = Guess::new([Colour::BLANK; 4]).unwrap();
    let opened = Solver::new(Method::Knuth).opening(blank).strategy(&Board::new(rules));
    assert_eq!(opened, Err(SolveError::RuledOut));
    assert_eq!(
        Strategy::from_fn(&Board::new(rules), |_, _| guess("AABB")),
        Err(SolveError::RuledOut)
    );
}

#[test]
fn a_batch_scores_splits_and_narrows_by_its_rules() {
    for rules in every_variant(&[(3, 4), (9, 2)]) {
        let batch = Batch::possible(&Board::new(rules)).unwrap();
        for guess in rules.guesses().step_by(rules.guess_count().div_ceil(7) as usize) {
            let scores: Vec<_> =
                batch.iter().map(|code| rules.score(code, guess).unwrap()).collect();
            assert_eq!(batch.score(guess).unwrap(), scores);
            for feedback in rules.feedbacks() {
                let fitting = possible(&after(&Board::new(rules), guess, feedback));
                assert_eq!(batch.split(guess).unwrap().count(feedback), fitting.len());
                let narrowed = batch.narrow(guess, feedback).map(|left| left.iter().collect());
                assert_eq!(
                    narrowed,
                    if fitting.is_empty() { Err(SolveError::NoCodeFits) } else { Ok(fitting) }
                );
            }
        }
    }
}
