//! Every task, on every set of instructions that the machine has, against a naive scorer.

use super::measures::rough_log2;
use super::*;
use crate::game::{Code, MAX_PEGS, Rng, Rules};

fn naive(a: Code, b: Code) -> Feedback {
    let black = a.iter().zip(b.iter()).filter(|(a, b)| a == b).count();
    let mut unmatched: Vec<_> = b.iter().collect();
    for colour in a.iter() {
        if let Some(index) = unmatched.iter().position(|&other| other == colour) {
            unmatched.remove(index);
        }
    }
    Feedback::from_hits(black, a.pegs() - unmatched.len())
}

fn class(feedback: Feedback) -> usize {
    class_of(feedback.black(), feedback.hits())
}

struct Case {
    kernel: Kernel,
    rules: Rules,
    in_lanes: Vec<Code>,
    planes: Planes,
    probing: Vec<Code>,
    probes: Probes,
}

impl Case {
    /// `probing` has no row twice, like the codes of a real position, and shares some with
    /// `in_lanes`.
    fn new(kernel: Kernel, colours: usize, [lanes, probes]: [usize; 2], by_slot: bool) -> Self {
        let rules = Rules::builder()
            .pegs(kernel.pegs)
            .colours(colours)
            .black_only(!by_slot && (lanes + kernel.pegs).is_multiple_of(5))
            .build()
            .unwrap();
        let mut rng = Rng::seeded((lanes * probes) as u64);
        let in_lanes: Vec<_> = (0..lanes).map(|_| rng.code(rules)).collect();
        let mut probing: Vec<_> = (0..probes)
            .map(|i| if i % 3 == 0 { in_lanes[i % lanes] } else { rng.code(rules) })
            .collect();
        probing.sort_by_key(|code| (code.colour_counts(), *code));
        probing.dedup();

        let layout = Layout::of(rules);
        let mut planes = Planes::new(layout, lanes);
        for (index, row) in in_lanes.iter().enumerate() {
            let lane = if by_slot { lane_of_slot(index % LANES) } else { index % LANES };
            planes.insert(index / LANES, lane, row.iter());
        }
        let mut probes = Probes::default();
        if by_slot {
            probes.load(layout, probing.iter().map(|row| row.iter()));
        } else {
            probes.load_renamed(layout, probing.iter(), |colour| colour);
        }
        Self { kernel, rules, in_lanes, planes, probing, probes }
    }

    /// The size of each part but the win, and whether there is a win.
    fn parts(&self, block: usize, lane: usize) -> Option<(Vec<usize>, bool)> {
        let guess = *self.in_lanes.get(block * LANES + lane)?;
        let mut sizes = vec![0; self.kernel.classes()];
        self.probing
            .iter()
            .for_each(|&code| sizes[class(self.rules.tell(naive(code, guess)))] += 1);
        let possible = sizes.pop() == Some(1);
        Some((sizes.into_iter().filter(|&size| size > 0).collect(), possible))
    }
}

fn kernels() -> impl Iterator<Item = Kernel> {
    Processor::available()
        .flat_map(|processor| (1..=MAX_PEGS).map(move |pegs| Kernel { processor, pegs }))
}

/// Numbers of probes on both sides of each group size, and of one byte.
fn cases() -> impl Iterator<Item = Case> {
    let sizes = [[1, 1], [700, 3], [65, 4], [40, 15], [512, 16], [513, 23], [9, 256], [20, 700]];
    kernels().flat_map(move |kernel| {
        let colours = [2, 32, 3, 6, 17].into_iter().cycle().skip(kernel.pegs);
        sizes
            .into_iter()
            .zip(colours)
            .map(move |(size, colours)| Case::new(kernel, colours, size, false))
    })
}

fn check_batch(kernel: Kernel, colours: usize, len: usize) {
    let case = Case::new(kernel, colours, [len, 1], true);
    let expected: Vec<_> = case.in_lanes.iter().map(|&code| naive(code, case.probing[0])).collect();
    let mut feedback = vec![Feedback::default(); len];
    kernel.score_all(&case.planes, &case.probes, &mut feedback);
    assert_eq!(feedback, expected, "{kernel:?}");

    let mut counts = vec![0; kernel.classes()];
    expected.iter().for_each(|&feedback| counts[class(feedback)] += 1);
    assert_eq!(kernel.count_classes(&case.planes, &case.probes), counts, "{kernel:?}");
}

#[test]
fn batches_agree_at_every_size() {
    for kernel in kernels() {
        (1..=32).for_each(|colours| check_batch(kernel, colours, 500 + colours));
    }
}

#[test]
fn batches_agree_at_every_tail_length() {
    for processor in Processor::available() {
        (1..=LANES + 1).for_each(|len| check_batch(Kernel { processor, pegs: 5 }, 8, len));
    }
}

#[test]
fn gains_agree() {
    for case in cases() {
        let gain = |block, lane| {
            case.parts(block, lane).map(|(parts, win)| parts.len() + 2 * usize::from(win))
        };
        let last = case.planes.block_count() - 1;
        let best = (0..LANES).filter_map(|lane| gain(last, lane)).max().unwrap();
        let above = |bar| {
            let mut ranking = Ranking::default();
            let blocks = last..last + 1;
            let any = case.kernel.find_gains(&case.planes, blocks, &case.probes, bar, &mut ranking);
            any.then_some(ranking)
        };
        assert!(above(best).is_none());
        for bar in [0, best - 1] {
            let ranking = above(bar).unwrap();
            for lane in 0..LANES {
                let found = ranking.passed.has(lane).then(|| ranking.value(lane));
                assert_eq!(found, gain(last, lane).filter(|&gain| gain > bar), "{:?}", case.kernel);
            }
            assert_eq!(
                ranking.highest(ranking.passed),
                (0..LANES).find(|&lane| gain(last, lane) == Some(best))
            );
        }
    }
}

#[test]
fn measures_agree() {
    let mut sizes = Sizes::default();
    let mut ranking = Ranking::default();
    let mut forecast = Forecast::default();
    let squares: Vec<_> = (0..=700).map(|size| f64::from(size * size)).collect();
    for case in cases() {
        let kernel = case.kernel;
        for block in case.planes.blocks_from(0) {
            let bar = case.probing.len() / 2;
            let mut sums = [0.0; LANES];
            kernel.count_sizes(block, &case.probes, &mut sizes);
            kernel.rank_largest(&sizes, bar, &mut ranking);
            kernel.weigh(&sizes, &squares, &mut sums);
            kernel.forecast(&sizes, [1, 3, 9, 300], &mut forecast);
            let filled = (0..LANES).filter(|&slot| block.filled().has(lane_of_slot(slot)));
            let least = filled.map(|slot| forecast.lower_bound[slot] as u32).min().unwrap();
            let reaches = |bar| kernel.lower_bounds_reach(&sizes, [1, 3, 9, 300], bar);
            assert!(!reaches(least + 1), "{kernel:?}");
            assert!(reaches(least) || case.probing.len() > 9, "{kernel:?}");
            for (slot, lane) in (0..LANES).map(lane_of_slot).enumerate() {
                let Some((parts, possible)) = case.parts(block.number, lane) else {
                    assert!(!ranking.passed.has(lane));
                    continue;
                };
                let sum = |weight: fn(f64) -> f64| {
                    parts.iter().map(|&size| weight(size as f64)).sum::<f64>()
                };
                let largest = parts.iter().copied().max().unwrap_or(0);
                let lower_bound = |size: f64| {
                    [0.0, 1.0, 3.0, 9.0, 300.0].map(|t| (size - t).max(0.0)).iter().sum()
                };
                assert_eq!(sizes.possible().has(lane), possible, "{kernel:?}");
                assert_eq!(
                    ranking.passed.has(lane).then(|| ranking.value(lane)),
                    (largest <= bar).then_some(largest)
                );
                assert_eq!(sums[slot], sum(|size| size * size), "{kernel:?}");
                assert_eq!(f64::from(forecast.lower_bound[slot]), sum(lower_bound), "{kernel:?}");
                let error = f64::from(forecast.estimate[slot])
                    - sum(lower_bound)
                    - sum(|size| size * size.log2());
                assert!(error.abs() <= 0.01 * case.probing.len() as f64, "{kernel:?}");
            }
        }
    }
}

/// The last case has more codes than fit in one lot.
#[test]
fn a_rival_drops_exactly_the_guesses_that_cannot_beat_it() {
    let long = Processor::available()
        .map(|processor| Case::new(Kernel { processor, pegs: 5 }, 8, [200, 2000], false));
    let mut sizes = Sizes::default();
    let mut ranking = Ranking::default();
    for case in cases().step_by(3).chain(long) {
        let block = case.planes.blocks_from(0).next().unwrap();
        let rate = |lane| {
            case.parts(0, lane).map(|(parts, win)| (parts.into_iter().max().unwrap_or(0), !win))
        };
        let ratings: Vec<_> = (0..LANES).map(rate).collect();
        let least = ratings.iter().flatten().min().unwrap().0;
        for rival in [least.saturating_sub(1), least, least + 1, least + 20] {
            let any = case.kernel.count_sizes_against(Some(rival), block, &case.probes, &mut sizes)
                && case.kernel.rank_largest(&sizes, rival, &mut ranking);
            for (lane, rating) in ratings.iter().enumerate() {
                let found = (any && ranking.passed.has(lane)).then(|| ranking.value(lane));
                let wanted = rating.filter(|&rating| rating < (rival, true)).map(|rating| rating.0);
                assert_eq!(found, wanted, "{:?}, rival {rival}", case.kernel);
            }
        }
    }
}

#[test]
fn the_rough_logarithm_is_as_close_as_it_claims() {
    assert!((1..100_000).map(|n| n as f32).all(|n| (rough_log2(n) - n.log2()).abs() < 0.008));
}

#[test]
fn classes_number_the_feedback_in_order() {
    assert!(feedbacks(MAX_PEGS).map(class).eq(0..class_count(MAX_PEGS)));
}
