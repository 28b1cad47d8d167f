//! Rating each guess of a block by the sizes of its parts. The winning part counts for nothing.

use super::digits::{digit_of, exceeds, flatten, store_bytes};
use super::{Kernel, LANES, Plane, Ranking, Sizes};
use crate::vector::{Register, Task};

/// The most codes that 1, 2, 3 and 4 guesses can find. Each code beyond one of these limits costs
/// one more guess.
pub(crate) type Capacities = [u32; 4];

/// Two ratings of each guess, by slot (see [`lane_of_slot`](super::lane_of_slot)).
pub(crate) struct Forecast {
    /// The sum of the lower bounds of the parts. It is a whole number, and exact.
    pub lower_bound: [f32; LANES],
    /// The lower bound, plus about the sum of `size × log2(size)`. The lower it is, the more the
    /// guess tells.
    pub estimate: [f32; LANES],
}

impl Default for Forecast {
    fn default() -> Self {
        Self { lower_bound: [0.0; LANES], estimate: [0.0; LANES] }
    }
}

impl Kernel {
    /// Ranks the guesses by their largest part. Returns whether any has none above `bar`.
    pub fn rank_largest(self, sizes: &Sizes, bar: usize, ranking: &mut Ranking) -> bool {
        self.processor.run(RankLargest { sizes, bar, ranking })
    }

    /// The sum of `weights[size]` over the parts, by slot. An empty part must weigh 0.
    pub fn weigh(self, sizes: &Sizes, weights: &[f64], sums: &mut [f64; LANES]) {
        sums.fill(0.0);
        self.processor.run(Measure { sizes, gauge: Weigh { weights, sums } });
    }

    /// A quick test that can spare a [`forecast`](Kernel::forecast): if it says yes, no guess has
    /// a lower bound below `bar`.
    pub fn lower_bounds_reach(self, sizes: &Sizes, capacities: Capacities, bar: u32) -> bool {
        sizes.digit_count <= 8 && self.processor.run(LowerBoundsReach { sizes, capacities, bar })
    }

    /// Fills `forecast` with both ratings of each guess.
    pub fn forecast(self, sizes: &Sizes, capacities: Capacities, forecast: &mut Forecast) {
        self.processor.run(MakeForecast { sizes, capacities, forecast });
    }
}

struct RankLargest<'a> {
    sizes: &'a Sizes,
    bar: usize,
    ranking: &'a mut Ranking,
}

impl Task for RankLargest<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<W: Register>(self) -> bool {
        let Self { sizes, bar, ranking } = self;
        let bar = bar.min((1 << sizes.digit_count) - 1);
        for slice in 0..W::SLICES {
            let mut passed = W::load(&sizes.filled, slice);
            for class in sizes.open_classes() {
                let mut over = W::zero();
                for (place, digit) in class.iter().enumerate() {
                    over = exceeds(over, W::load(digit, slice), digit_of(bar, place));
                }
                passed = passed & !over;
            }
            passed.store(&mut ranking.passed, slice);
        }
        if ranking.passed.is_empty() {
            return false;
        }
        ranking.block = sizes.block;
        ranking.possible = *sizes.possible();
        ranking.digit_count = sizes.digit_count;
        let largest = &mut ranking.digits[..sizes.digit_count];
        largest.fill(Plane::default());
        for slice in 0..W::SLICES {
            for class in sizes.open_classes() {
                let mut over = W::zero();
                for (digit, held) in class.iter().zip(&*largest) {
                    over = exceeds(over, W::load(digit, slice), W::load(held, slice));
                }
                for (digit, held) in class.iter().zip(&mut *largest) {
                    (W::load(held, slice) & !over)
                        .or_both(over, W::load(digit, slice))
                        .store(held, slice);
                }
            }
        }
        true
    }
}

/// The task of [`Kernel::lower_bounds_reach`]. It works in bytes: with fewer than 256 codes every
/// sum of sizes fits one, unless its guess was dropped.
struct LowerBoundsReach<'a> {
    sizes: &'a Sizes,
    capacities: Capacities,
    bar: u32,
}

impl Task for LowerBoundsReach<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<W: Register>(self) -> bool {
        let mut sums = SmallBounds::new(self.capacities);
        for class in self.sizes.open_classes() {
            sums.add(&bytes::<W>(class));
        }
        let filled = bytes::<W>(std::slice::from_ref(&self.sizes.filled));
        let mut least = u16::MAX;
        for (slot, &filled) in filled.iter().enumerate() {
            least = least.min(if filled == 0 { u16::MAX } else { sums.lower_bound(slot) });
        }
        u32::from(least) >= self.bar
    }
}

/// The sum of the lower bounds of the parts, in bytes, as its terms: the sizes, and their excess
/// over the first three capacities. The fourth is left out, which can only weaken a bound.
struct SmallBounds {
    thresholds: [u8; 4],
    sums: [[u8; LANES]; 4],
}

impl SmallBounds {
    #[inline(always)]
    fn new(capacities: Capacities) -> Self {
        let thresholds = [0, capacities[0], capacities[1], capacities[2]]
            .map(|lower_bound| lower_bound.min(255) as u8);
        Self { thresholds, sums: [[0; LANES]; 4] }
    }

    #[inline(always)]
    fn add(&mut self, sizes: &[u8; LANES]) {
        for (sums, threshold) in self.sums.iter_mut().zip(self.thresholds) {
            if threshold < u8::MAX {
                for (sum, size) in sums.iter_mut().zip(sizes) {
                    *sum = sum.wrapping_add(size.saturating_sub(threshold));
                }
            }
        }
    }

    #[inline(always)]
    fn lower_bound(&self, slot: usize) -> u16 {
        let [a, b, c, d] = &self.sums;
        u16::from(a[slot]) + u16::from(b[slot]) + u16::from(c[slot]) + u16::from(d[slot])
    }
}

struct MakeForecast<'a> {
    sizes: &'a Sizes,
    capacities: Capacities,
    forecast: &'a mut Forecast,
}

impl Task for MakeForecast<'_> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(self) {
        let Self { sizes, capacities, forecast } = self;
        forecast.estimate.fill(0.0);
        if sizes.digit_count > 8 || capacities[3] < 1 << sizes.digit_count {
            forecast.lower_bound.fill(0.0);
            let capacities = capacities.map(|lower_bound| lower_bound as f32);
            return Measure { sizes, gauge: ForecastGauge { capacities, forecast } }.run::<W>();
        }
        let mut sums = SmallBounds::new(capacities);
        for class in sizes.open_classes() {
            let sizes = bytes::<W>(class);
            sums.add(&sizes);
            // Parts of one code or none leave nothing unknown.
            if class[1..].iter().any(|digit| !digit.is_empty()) {
                for (estimate, &size) in forecast.estimate.iter_mut().zip(&sizes) {
                    *estimate += f32::from(size) * rough_log2(f32::from(size));
                }
            }
        }
        for slot in 0..LANES {
            forecast.lower_bound[slot] = f32::from(sums.lower_bound(slot));
            forecast.estimate[slot] += forecast.lower_bound[slot];
        }
    }
}

/// Takes in the size of one part of every guess at a time.
trait Gauge {
    /// The sizes that have only so many digits add nothing.
    fn idle_digits(&self) -> usize {
        0
    }

    fn add<S: Copy + Into<i32>>(&mut self, sizes: &[S; LANES]);
}

struct Measure<'a, M> {
    sizes: &'a Sizes,
    gauge: M,
}

impl<M: Gauge> Task for Measure<'_, M> {
    type Output = ();

    #[inline(always)]
    fn run<W: Register>(mut self) {
        for class in self.sizes.open_classes() {
            if class[self.gauge.idle_digits()..].iter().all(Plane::is_empty) {
                continue;
            }
            if class.len() <= 8 {
                self.gauge.add(&bytes::<W>(class));
                continue;
            }
            let mut sizes = [0_i32; LANES];
            for digits in class.chunks(8).rev() {
                for (size, byte) in sizes.iter_mut().zip(&bytes::<W>(digits)) {
                    *size = *size << 8 | i32::from(*byte);
                }
            }
            self.gauge.add(&sizes);
        }
    }
}

/// The number that up to eight digits spell, by slot.
#[inline(always)]
fn bytes<W: Register>(digits: &[Plane]) -> [u8; LANES] {
    let mut planes = [Plane::default(); 8];
    for slice in 0..W::SLICES {
        let mut words = [W::zero(); 8];
        for (place, word) in words.iter_mut().enumerate() {
            if let Some(digit) = digits.get(place) {
                *word = W::load(digit, slice);
            }
        }
        store_bytes(words, &mut planes, slice);
    }
    flatten(&planes)
}

struct Weigh<'a> {
    weights: &'a [f64],
    sums: &'a mut [f64; LANES],
}

impl Gauge for Weigh<'_> {
    #[inline(always)]
    fn idle_digits(&self) -> usize {
        usize::from(self.weights[1] == 0.0)
    }

    #[inline(always)]
    fn add<S: Copy + Into<i32>>(&mut self, sizes: &[S; LANES]) {
        for (sum, &size) in self.sums.iter_mut().zip(sizes) {
            *sum += self.weights[size.into() as usize];
        }
    }
}

struct ForecastGauge<'a> {
    capacities: [f32; 4],
    forecast: &'a mut Forecast,
}

impl Gauge for ForecastGauge<'_> {
    #[inline(always)]
    fn add<S: Copy + Into<i32>>(&mut self, sizes: &[S; LANES]) {
        let Forecast { lower_bound, estimate } = self.forecast;
        for ((lower_bound, estimate), &size) in lower_bound.iter_mut().zip(estimate).zip(sizes) {
            let size = size.into() as f32;
            let mut least = size;
            for threshold in self.capacities {
                least += if size > threshold { size - threshold } else { 0.0 };
            }
            *lower_bound += least;
            *estimate += least + size * rough_log2(size);
        }
    }
}

/// The logarithm to base 2, within 0.008 and the same on every machine. The bits of a float are its
/// exponent and a linear fraction, which a parabola bends into shape.
#[inline(always)]
pub(super) fn rough_log2(value: f32) -> f32 {
    const ONE: i32 = 1_f32.to_bits() as i32;
    const STEP: i32 = 2_f32.to_bits() as i32 - ONE;
    let bits = value.to_bits() as i32 - ONE;
    let fraction = (bits & (STEP - 1)) as f32;
    (bits as f32 + fraction * (0.3466 - 0.3466 / STEP as f32 * fraction)) / STEP as f32
}
