//! Whole strategies. Each run must reach the known result, so a fast wrong answer cannot pass.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use mastermind_core::solver::{Method, Optimal, Solver, WorstCase};
use mastermind_core::{Board, Guess, Preset, Rules};

fn size(pegs: usize, colours: usize) -> Rules {
    Rules::builder().pegs(pegs).colours(colours).build().unwrap()
}

fn strategies(criterion: &mut Criterion) {
    let alone = |method| Solver::new(method).threads(1);
    let optimal = alone(Optimal::new().into());
    let squares = Solver::weighted(|size| (size as f64).powi(2)).threads(1);
    let aabbc = Guess::from_indices([0, 0, 1, 1, 2]).unwrap();
    let cases = [
        ("knuth/4x6", size(4, 6), alone(Method::Knuth), 5801),
        ("entropy/4x6", size(4, 6), alone(Method::Entropy), 5722),
        ("knuth/5x8", size(5, 8), alone(Method::Knuth).opening(aabbc), 183_775),
        ("expected-size/5x8", size(5, 8), alone(Method::ExpectedSize), 180_287),
        ("own-weights/5x8", size(5, 8), squares, 180_287),
        ("most-parts/5x8", size(5, 8), alone(Method::MostParts), 181_834),
        ("most-parts/6x8/2-threads", size(6, 8), alone(Method::MostParts).threads(2), 1_586_668),
        ("optimal/4x6", size(4, 6), optimal.clone(), 5625),
        ("optimal/4x7", size(4, 7), optimal.clone(), 11_228),
        ("optimal/bulls-and-cows", Preset::BullsAndCows.rules(), optimal, 26_274),
    ];
    let mut group = criterion.benchmark_group("strategy");
    group.sampling_mode(SamplingMode::Flat);
    for (name, rules, solver, total) in cases {
        let board = Board::new(rules);
        group.bench_function(name, |b| {
            b.iter(|| assert_eq!(solver.strategy(&board).unwrap().total(), total));
        });
    }
}

fn worst_cases(criterion: &mut Criterion) {
    let solver = Solver::new(WorstCase::new()).threads(1);
    let mut group = criterion.benchmark_group("worst-case");
    group.sampling_mode(SamplingMode::Flat);
    for (name, rules, worst) in [
        ("4x8", size(4, 8), 6),
        ("4x10", size(4, 10), 7),
        ("5x6", size(5, 6), 6),
        ("bulls-and-cows", Preset::BullsAndCows.rules(), 7),
    ] {
        let board = Board::new(rules);
        group.bench_function(name, |b| {
            b.iter(|| assert_eq!(solver.strategy(&board).unwrap().least_worst(), Some(worst)));
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1));
    targets = strategies, worst_cases
}
criterion_main!(benches);
