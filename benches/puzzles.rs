//! A thousand classic puzzles. They are checked first, so a fast wrong answer cannot pass.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use mastermind_core::{Puzzle, Rules};

fn puzzles(criterion: &mut Criterion) {
    let rules = Rules::default();
    let make = || (0..1000).map(|seed| Puzzle::seeded(rules, seed).unwrap()).collect::<Vec<_>>();
    let checked = make();
    for puzzle in &checked {
        let solutions = rules.codes().filter(|&code| puzzle.board().admits(code));
        assert!(solutions.eq([puzzle.reveal_secret()]));
    }
    let mut group = criterion.benchmark_group("puzzles");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("1000/4x6", |b| b.iter(|| assert!(make() == checked)));
}

criterion_group!(benches, puzzles);
criterion_main!(benches);
