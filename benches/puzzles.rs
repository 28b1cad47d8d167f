//! Making and explaining puzzles. They are checked first, so a fast wrong answer cannot pass.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use mastermind_core::analysis::{Difficulty, Explanation};
use mastermind_core::{Preset, Puzzle};

fn check(puzzle: &Puzzle) {
    let board = puzzle.board();
    assert!(board.rules().codes().filter(|&code| board.admits(code)).eq([puzzle.reveal_secret()]));
}

fn plain(criterion: &mut Criterion) {
    let rules = Preset::Classic.rules();
    let make = || Vec::from_iter((0..1000).map(|seed| Puzzle::seeded(rules, seed).unwrap()));
    let checked = make();
    checked.iter().for_each(check);
    let mut group = criterion.benchmark_group("puzzles");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function("1000/4x6", |b| b.iter(|| assert!(make() == checked)));
}

/// Prints the average puzzle of each grade, and the slowest explanation.
fn graded(_: &mut Criterion) {
    println!("game     grade   to make  to explain  slowest  steps  by cases");
    for (preset, seeds) in [(Preset::Lock, 200), (Preset::Classic, 200), (Preset::Super, 30)] {
        for &grade in Difficulty::ALL {
            let (mut making, mut explaining, mut steps) = (Vec::new(), Vec::new(), Vec::new());
            for seed in 1..=seeds {
                let puzzle =
                    timed(&mut making, || Puzzle::graded(preset.rules(), seed, grade).unwrap());
                let explanation =
                    timed(&mut explaining, || Explanation::of(puzzle.board()).unwrap());
                check(&puzzle);
                assert_eq!(explanation.difficulty(), Some(grade));
                steps.extend(explanation.steps().iter().map(|step| step.is_by_cases()));
            }
            let mean = |times: &[f64]| times.iter().sum::<f64>() / seeds as f64;
            println!(
                "{preset:<8} {grade:<6} {:>5.1} ms {:>8.1} ms {:>5.0} ms {:>6.1} {:>8.1}%",
                mean(&making),
                mean(&explaining),
                explaining.iter().copied().fold(0.0, f64::max),
                steps.len() as f64 / seeds as f64,
                100.0 * steps.iter().filter(|&&it| it).count() as f64 / steps.len() as f64,
            );
        }
    }
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let (start, result) = (std::time::Instant::now(), work());
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

criterion_group!(benches, plain, graded);
criterion_main!(benches);
