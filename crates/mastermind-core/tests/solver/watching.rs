//! Progress and cancelling.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use mastermind_core::Board;
use mastermind_core::solver::{Basis, Method, Optimal, Progress, SolveError, Solver};

use crate::boards::{ONE_STEP, empty};
use crate::trees::audit;

/// The total of a strategy, and what its watcher was told.
fn reports(method: Method, board: &Board) -> (u64, Vec<Progress>) {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&seen);
    let solver = Solver::new(method).threads(1).watch(move |progress| {
        log.lock().unwrap().push(progress);
        ControlFlow::Continue(())
    });
    (solver.strategy(board).unwrap().total(), seen.lock().unwrap().clone())
}

/// A solver whose watcher breaks just once, as one that takes a message from a channel would.
fn breaking_once(method: Method, threads: usize) -> Solver {
    let calls = AtomicUsize::new(0);
    Solver::new(method).threads(threads).watch(move |_| match calls.fetch_add(1, Relaxed) {
        0 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    })
}

#[test]
fn progress_rises_in_steps_to_the_whole() {
    for (method, board) in [(Method::Knuth, empty(5, 7)), (Optimal::new().into(), empty(4, 6))] {
        let fractions: Vec<_> =
            reports(method, &board).1.into_iter().map(Progress::fraction).collect();
        assert!(fractions.is_sorted(), "{method}: {fractions:?}");
        assert!(fractions.iter().any(|part| (0.1..0.9).contains(part)), "{method}: {fractions:?}");
        assert!((0.999..=1.0).contains(fractions.last().unwrap()), "{method}: {fractions:?}");
    }
}

#[test]
fn the_best_total_falls_to_the_result() {
    let (total, reports) = reports(Optimal::new().into(), &Board::default());
    let mut totals: Vec<_> = reports.into_iter().filter_map(Progress::best_total).collect();
    totals.dedup();
    assert!(totals.len() > 1 && totals.iter().rev().is_sorted(), "{totals:?}");
    assert_eq!(totals.last(), Some(&total));
}

#[test]
fn one_break_cancels_a_strategy() {
    for &method in Method::ALL {
        for threads in [1, 2] {
            let outcome = breaking_once(method, threads).strategy(&empty(6, 6));
            assert_eq!(outcome, Err(SolveError::Cancelled), "{method}");
        }
    }
}

#[test]
fn one_break_cancels_advice() {
    let searches = [Method::Auto, Optimal::new().into()];
    for &method in ONE_STEP[1..].iter().chain(&searches) {
        let outcome = breaking_once(method, 1).advise(&empty(6, 7));
        assert_eq!(outcome, Err(SolveError::Cancelled), "{method}");
    }
}

#[test]
fn a_cancelled_search_keeps_its_best_strategy_and_claims_no_proof() {
    for threads in [1, 2] {
        let solver = Solver::new(Optimal::new()).threads(threads).watch(|progress| {
            progress.best_total().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        });
        let strategy = solver.strategy(&empty(5, 6)).unwrap();
        audit(&strategy);
        assert!(!strategy.is_proved_optimal());
        assert_eq!(solver.advise(&empty(5, 6)).unwrap().basis(), Basis::Searched);
    }
}
