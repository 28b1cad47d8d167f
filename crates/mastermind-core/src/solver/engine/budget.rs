//! Counting work, reporting progress, and stopping.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU16, AtomicU64};

use super::Work;
use crate::solver::SolveError;

/// How far some long work has got. See [`Solver::watch`](crate::solver::Solver::watch).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    fraction: f64,
    best_total: Option<u64>,
    worst_case: [u8; 2],
}

impl Progress {
    /// The share that is done, from 0 to 1. In a search it is a rough guide.
    pub fn fraction(self) -> f64 {
        self.fraction
    }

    /// The total of the best whole strategy that an optimal search has so far.
    pub fn best_total(self) -> Option<u64> {
        self.best_total
    }

    /// What a [worst-case search](crate::solver::WorstCase) knows once it has a whole strategy:
    /// from the proved lower bound to the best worst case found so far.
    pub fn worst_case(self) -> Option<RangeInclusive<usize>> {
        let [least, most] = self.worst_case.map(usize::from);
        (most > 0).then_some(least..=most)
    }
}

pub(crate) type Watcher = Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>;

/// The watcher cancelled the work, or it reached its limit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

/// Counts the work of one call to the solver, and holds each stage to its limit. All the stages and
/// threads of the call share it.
pub(crate) struct Budget {
    watcher: Option<Watcher>,
    /// What the stage in hand may still take. It is negative once that has taken too much.
    left: AtomicI64,
    /// In units of `1 / WHOLE`.
    done: AtomicU64,
    /// 0 until there is one.
    best_total: AtomicU64,
    /// A byte for each bound, and 0 until there are any.
    worst_case: AtomicU16,
    cancelled: AtomicBool,
}

/// The watcher is told of work in lots of this size, about a millisecond.
pub(crate) const REPORTED_WORK: Work = 1 << 20;

const WHOLE: f64 = (1_u64 << 48) as f64;

impl Budget {
    /// A budget with no limit but those of its [stages](Budget::within).
    pub fn new(watcher: Option<Watcher>) -> Self {
        Self {
            watcher,
            left: i64::MAX.into(),
            done: 0.into(),
            best_total: 0.into(),
            worst_case: 0.into(),
            cancelled: false.into(),
        }
    }

    /// Runs a `stage` that may take this much of what is left.
    pub fn within<T>(&self, limit: Work, stage: impl FnOnce() -> T) -> T {
        let reserved = self.left().saturating_sub(limit) as i64;
        self.left.fetch_sub(reserved, Relaxed);
        let result = stage();
        self.left.fetch_add(reserved, Relaxed);
        result
    }

    pub fn left(&self) -> Work {
        self.left.load(Relaxed).max(0) as Work
    }

    /// Counts work that has been done, without calling the watcher.
    pub fn charge(&self, work: Work) -> Result<(), Stopped> {
        let is_over = self.left.fetch_sub(work as i64, Relaxed) < work as i64;
        if is_over || self.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }

    /// Counts work that has been done, and gives the watcher its turn.
    pub fn spend(&self, work: Work) -> Result<(), Stopped> {
        if let Some(watcher) = &self.watcher
            && watcher(self.progress()).is_break()
        {
            self.cancelled.store(true, Relaxed);
        }
        self.charge(work)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn record_best(&self, total: u64) {
        self.best_total.store(total, Relaxed);
    }

    pub fn record_worst_case(&self, bounds: RangeInclusive<usize>) {
        let bytes = [*bounds.start() as u8, *bounds.end() as u8];
        self.worst_case.store(u16::from_le_bytes(bytes), Relaxed);
    }

    /// A share of the whole job.
    pub fn share(&self, fraction: f64) -> Share<'_> {
        Share { budget: self, fraction }
    }

    fn progress(&self) -> Progress {
        let best_total = Some(self.best_total.load(Relaxed)).filter(|&total| total > 0);
        let fraction = (self.done.load(Relaxed) as f64 / WHOLE).min(1.0);
        Progress { fraction, best_total, worst_case: self.worst_case.load(Relaxed).to_le_bytes() }
    }
}

/// A part of the progress bar. When it is dropped, whatever it has not handed on counts as done.
pub(crate) struct Share<'a> {
    budget: &'a Budget,
    fraction: f64,
}

impl Share<'_> {
    /// Hands on a `portion` of what is left.
    #[inline]
    pub fn take(&mut self, portion: f64) -> Self {
        // Crumbs stay with their parent, which keeps threads off the shared counter.
        const CRUMB: f64 = 1e-4;
        let mut fraction = 0.0;
        if self.fraction > CRUMB {
            fraction = self.fraction * portion;
            self.fraction -= fraction;
        }
        Self { budget: self.budget, fraction }
    }
}

impl Drop for Share<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.fraction > 0.0 {
            self.budget.done.fetch_add((self.fraction * WHOLE) as u64, Relaxed);
        }
    }
}
