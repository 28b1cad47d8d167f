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

/// The first seed that is explained. The search was tuned on those below 1,000.
const FIRST_SEED: u64 = 10_001;

/// Prints the average puzzle of each grade, the slowest explanation, and their lengths in words.
fn graded(_: &mut Criterion) {
    println!(
        "game     grade   to make  to explain  slowest  steps  searched  median words  longest  over 400"
    );
    for (preset, count) in [(Preset::Lock, 200), (Preset::Classic, 200), (Preset::Super, 30)] {
        let palette = preset.palette();
        for &grade in Difficulty::ALL {
            let mut making = Vec::new();
            let mut explaining = Vec::new();
            let mut steps = Vec::new();
            let mut words = Vec::new();
            for seed in (FIRST_SEED..).take(count) {
                let puzzle =
                    timed(&mut making, || Puzzle::graded(preset.rules(), seed, grade).unwrap());
                let explanation =
                    timed(&mut explaining, || Explanation::of(puzzle.board()).unwrap());
                check(&puzzle);
                assert!(explanation.is_complete() && explanation.difficulty() == Some(grade));
                let texts =
                    explanation.steps().iter().map(|step| step.display(&palette).to_string());
                words.push(texts.map(|text| text.split_whitespace().count()).sum::<usize>());
                steps.extend(explanation.steps().iter().map(|step| step.is_by_cases()));
            }
            words.sort_unstable();
            let mean = |times: &[f64]| times.iter().sum::<f64>() / count as f64;
            println!(
                "{preset:<8} {grade:<6} {:>5.1} ms {:>8.1} ms {:>5.0} ms {:>6.1} {:>9} {:>13} {:>8} {:>9}",
                mean(&making),
                mean(&explaining),
                explaining.iter().copied().fold(0.0, f64::max),
                steps.len() as f64 / count as f64,
                steps.iter().filter(|&&is_searched| is_searched).count(),
                words[count / 2],
                words[count - 1],
                words.iter().filter(|&&length| length > 400).count(),
            );
        }
    }
}

fn timed<T>(milliseconds: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let start = std::time::Instant::now();
    let result = work();
    milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    result
}

criterion_group!(benches, plain, graded);
criterion_main!(benches);
