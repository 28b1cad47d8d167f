//! Single scores and batches, each beside a naive scorer that also checks the answers:
//! `cargo bench --bench scoring`.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group};
use mastermind_core::solver::Batch;
use mastermind_core::{Board, Code, Feedback, Guess, Rules};

/// Few enough to stay in the first cache, so that scoring is timed and not memory.
const PAIRS: u64 = 256;
const GUESSES: u64 = 16;

const SIZES: [(usize, usize); 6] = [(4, 6), (5, 8), (10, 10), (8, 26), (16, 6), (16, 32)];

/// A row as the naive scorer takes it.
type Indices = Vec<usize>;

fn naive_score(code: &[usize], guess: &[usize]) -> (usize, usize) {
    let mut counts = [[0; 2]; Rules::MAX_COLOURS];
    let mut black = 0;
    for (&hidden, &played) in code.iter().zip(guess) {
        black += usize::from(hidden == played);
        counts[hidden][0] += 1;
        counts[played][1] += 1;
    }
    let hits: u8 = counts.iter().map(|&[hidden, played]| u8::min(hidden, played)).sum();
    (black, usize::from(hits) - black)
}

fn indices(row: impl Into<Guess>) -> Indices {
    row.into().iter().map(|colour| colour.index()).collect()
}

fn counts(feedback: Feedback) -> (usize, usize) {
    (feedback.black(), feedback.white())
}

fn rules(pegs: usize, colours: usize) -> Rules {
    Rules::builder().pegs(pegs).colours(colours).build().unwrap()
}

/// The same pairs of rows, as our scorer and the naive one take them.
struct Pairs {
    ours: Vec<(Code, Guess)>,
    naive: Vec<(Indices, Indices)>,
}

impl Pairs {
    /// It checks that both scorers agree on them.
    fn new(rules: Rules) -> Self {
        let pair = |seed| (Code::seeded(rules, seed), Code::seeded(rules, PAIRS + seed).into());
        let ours: Vec<(Code, Guess)> = (0..PAIRS).map(pair).collect();
        let naive =
            Vec::from_iter(ours.iter().map(|&(code, guess)| (indices(code), indices(guess))));
        assert!(
            ours.iter().map(our_score).eq(naive.iter().map(|pair| naive_score(&pair.0, &pair.1)))
        );
        Self { ours, naive }
    }

    fn time_ours(&self, scores: u64) -> Duration {
        time(scores, &self.ours, our_score)
    }

    fn time_naive(&self, scores: u64) -> Duration {
        time(scores, &self.naive, |(code, guess)| naive_score(code, guess))
    }
}

fn our_score(&(code, guess): &(Code, Guess)) -> (usize, usize) {
    counts(code.score(guess).unwrap())
}

/// The time of so many scores. Both counts of each are stored, so that neither can be skipped.
fn time<P>(wanted: u64, pairs: &[P], score: impl Fn(&P) -> (usize, usize)) -> Duration {
    let mut scores = vec![(0, 0); pairs.len()];
    let rounds = wanted.div_ceil(PAIRS);
    let start = Instant::now();
    for _ in 0..rounds {
        for (pair, place) in black_box(pairs).iter().zip(black_box(&mut scores[..])) {
            *place = score(pair);
        }
    }
    start.elapsed().mul_f64(wanted as f64 / (rounds * PAIRS) as f64)
}

fn single_scores(criterion: &mut Criterion) {
    for (pegs, colours) in SIZES {
        let pairs = Pairs::new(rules(pegs, colours));
        let mut group = criterion.benchmark_group(format!("score/{pegs}x{colours}"));
        group.bench_function("ours", |b| b.iter_custom(|scores| pairs.time_ours(scores)));
        group.bench_function("naive", |b| b.iter_custom(|scores| pairs.time_naive(scores)));
    }
}

/// Times the two scorers in turn, and prints the quickest run of each.
fn print_table() {
    const RUNS: usize = 15;
    const SCORES: u64 = 250_000;
    println!("\none score      ours     naive  ratio");
    for (pegs, colours) in SIZES {
        let pairs = Pairs::new(rules(pegs, colours));
        let mut ours = Duration::MAX;
        let mut naive = Duration::MAX;
        for _ in 0..RUNS {
            ours = ours.min(pairs.time_ours(SCORES));
            naive = naive.min(pairs.time_naive(SCORES));
        }
        let [ours, naive] = [ours, naive].map(|time| time.as_secs_f64() * 1e9 / SCORES as f64);
        println!("{pegs:>4}×{colours:<4} {ours:>6.1} ns {naive:>6.1} ns {:>5.1}×", naive / ours);
    }
}

fn batches(criterion: &mut Criterion) {
    for (pegs, colours) in [(4, 6), (5, 8), (6, 8)] {
        let rules = rules(pegs, colours);
        let batch = Batch::possible(&Board::new(rules)).unwrap();
        let plain: Vec<_> = batch.iter().map(indices).collect();
        let guesses: Vec<_> =
            (0..GUESSES).map(|seed| Guess::from(Code::seeded(rules, seed))).collect();
        let naive = |guess: Guess, scores: &mut Vec<_>| {
            let guess = indices(guess);
            scores.clear();
            scores.extend(plain.iter().map(|code| naive_score(code, &guess)));
        };
        let mut written = Vec::new();
        let mut expected = Vec::new();
        for &guess in &guesses {
            naive(guess, &mut expected);
            check(&batch, guess, &expected);
        }

        let mut turns = guesses.iter().copied().cycle();
        let mut next = || black_box(turns.next().unwrap());
        let mut group = criterion.benchmark_group(format!("batch/{pegs}x{colours}"));
        group.throughput(Throughput::Elements(batch.len() as u64));
        group.bench_function("written", |b| {
            b.iter(|| batch.score_into(next(), black_box(&mut written)))
        });
        group.bench_function("counted", |b| b.iter(|| batch.split(next())));
        group.bench_function("naive", |b| b.iter(|| naive(next(), black_box(&mut expected))));
    }
}

fn check(batch: &Batch, guess: Guess, expected: &[(usize, usize)]) {
    assert!(batch.score(guess).unwrap().into_iter().map(counts).eq(expected.iter().copied()));
    let mut sizes = BTreeMap::new();
    expected.iter().for_each(|&score| *sizes.entry(score).or_insert(0) += 1);
    let split = batch.split(guess).unwrap();
    assert!(split.parts().map(|(feedback, size)| (counts(feedback), size)).eq(sizes));
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(30)
        .warm_up_time(Duration::from_millis(200))
        .nresamples(2000)
        .measurement_time(Duration::from_millis(600));
    targets = single_scores, batches
}

fn main() {
    benches();
    print_table();
}
