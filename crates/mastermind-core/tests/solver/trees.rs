//! Strategies as trees: their figures, a player's own rule, and Graphviz.

use mastermind_core::solver::{MAX_GUESSES, Method, Node, SolveError, Solver, Strategy};
use mastermind_core::{Board, Code, Guess, IllegalRow, Palette};

use crate::boards::{
    after, assert_close, cases, classic, empty, misses, possible, random_position,
};
use crate::common::{feedback, guess};

/// Shows `visit` each node with the codes that reach it and its depth from 0. On the way, it
/// checks that each node has a reply for every miss and for nothing else.
pub fn walk(strategy: &Strategy, visit: &mut dyn FnMut(&Node, &[Code], usize)) {
    walk_among(strategy, possible(strategy.board()), visit);
}

/// Walks and checks a strategy that is to find just these codes.
pub fn walk_among(
    strategy: &Strategy,
    codes: Vec<Code>,
    visit: &mut dyn FnMut(&Node, &[Code], usize),
) {
    let mut stack = vec![(strategy.root(), codes, 0)];
    while let Some((node, codes, depth)) = stack.pop() {
        visit(node, &codes, depth);
        let parts = misses(strategy.board().rules(), &codes, node.guess());
        assert!(node.replies().map(|reply| reply.0).eq(parts.keys().copied()), "{strategy:?}");
        for (feedback, part) in parts {
            stack.push((node.reply(feedback).unwrap(), part, depth + 1));
        }
    }
}

pub fn could_win(node: &Node, codes: &[Code]) -> bool {
    codes.iter().any(|&code| Guess::from(code) == node.guess())
}

/// Checks that `strategy` plays legally, finds every code, and gives its true figures.
pub fn audit(strategy: &Strategy) {
    let mut turns = Vec::new();
    walk(strategy, &mut |node, codes, depth| {
        assert_eq!(strategy.board().rules().check_guess(node.guess()), Ok(()));
        assert!(!strategy.board().rules().hard() || could_win(node, codes));
        turns.extend(could_win(node, codes).then_some(depth + 1));
    });
    let codes = turns.len() as u64;
    let total = turns.iter().sum::<usize>() as u64;
    let worst = *turns.iter().max().unwrap();
    let found = (1..=worst).map(|turn| turns.iter().filter(|&&won| won == turn).count() as u64);
    assert_eq!((strategy.code_count(), strategy.total(), strategy.worst()), (codes, total, worst));
    assert!(strategy.found().eq(found), "{strategy:?}");
    assert_close(strategy.average(), total as f64 / codes as f64);
}

#[test]
fn a_rule_of_ones_own_sees_each_board_with_the_codes_that_fit_it() {
    for (rules, seed) in cases(&[(1, 1), (1, 5), (3, 3), (4, 5)], 3) {
        let board = random_position(rules, seed, 150);
        let own = Strategy::from_fn(&board, |board, codes| {
            assert!(codes.iter().eq(possible(board)), "{board:?}");
            codes.first().into()
        });
        assert_eq!(own, Solver::new(Method::Simple).strategy(&board));
    }
}

#[test]
fn a_rule_of_ones_own_must_be_legal_and_must_end() {
    let always = |row| Strategy::from_fn(&Board::default(), |_, _| guess(row));
    assert_eq!(always("AABB"), Err(SolveError::Endless));
    assert_eq!(always("AAB"), Err(IllegalRow::WrongLength { found: 3, needed: 4 }.into()));
}

/// A strategy for one peg of two colours, which repeats `A` until it has made `guesses - 1`.
fn dawdle(guesses: usize) -> Result<Strategy, SolveError> {
    Strategy::from_fn(&empty(1, 2), |board, _| {
        guess(if board.len() + 1 < guesses { "A" } else { "B" })
    })
}

#[test]
fn a_strategy_may_take_just_the_stated_number_of_guesses() {
    assert_eq!(dawdle(MAX_GUESSES).unwrap().worst(), MAX_GUESSES);
    assert_eq!(dawdle(MAX_GUESSES + 1), Err(SolveError::Endless));
}

#[test]
fn a_strategy_ignores_the_turn_limit() {
    let unlimited = classic(&[("AABB", 1, 0)]).without_turn_limit();
    let one_turn = Board::new(unlimited.rules().to_builder().turns(1).build().unwrap());
    let full = after(&one_turn, guess("AABB"), feedback(1, 0));
    for &method in Method::ALL {
        let solver = Solver::new(method).threads(1);
        let strategy = solver.strategy(&full);
        let free = solver.strategy(&unlimited);
        assert_eq!(strategy.unwrap().root(), free.unwrap().root(), "{method}");
    }
}

#[test]
fn graphviz_marks_the_guesses_that_can_win() {
    let board = empty(1, 3);
    let rows = ["A", "A", "B", "C"];
    let strategy = Strategy::from_fn(&board, |board, _| guess(rows[board.len()])).unwrap();
    let expected = r#"digraph strategy {
  rankdir=LR;
  node [shape=box, fontname=monospace];
  n0 [label="A", peripheries=2];
  n0 -> n1 [label="0,0"];
  n1 [label="A"];
  n1 -> n2 [label="0,0"];
  n2 [label="B", peripheries=2];
  n2 -> n3 [label="0,0"];
  n3 [label="C", peripheries=2];
}
"#;
    assert_eq!(strategy.graphviz(&Palette::letters(board.rules())).to_string(), expected);
}
