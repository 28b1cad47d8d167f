//! Counting work, reporting progress, and stopping.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::Work;
use crate::solver::SolveError;

/// How far some long work has got. See [`Solver::watch`](crate::solver::Solver::watch).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    fraction: f64,
    best_total: Option<u64>,
}

impl Progress {
    /// The share that is done, from 0 to 1. In an optimal search it is a rough guide.
    pub fn fraction(self) -> f64 {
        self.fraction
    }

    /// The total of the best whole strategy that an optimal search has so far.
    pub fn best_total(self) -> Option<u64> {
        self.best_total
    }
}

pub(crate) type Watcher = Arc<dyn Fn(Progress) -> ControlFlow<()> + Send + Sync>;

/// The watcher cancelled the work, or its budget ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::Cancelled
    }
}

/// What the threads of one job share.
pub(crate) struct Effort {
    watcher: Option<Watcher>,
    budget: Work,
    spent: AtomicU64,
    /// In units of `1 / WHOLE`.
    done: AtomicU64,
    /// 0 until there is one.
    best_total: AtomicU64,
    cancelled: AtomicBool,
}

const WHOLE: f64 = (1_u64 << 48) as f64;

impl Effort {
    pub fn new(watcher: Option<Watcher>, budget: Work) -> Self {
        Self {
            watcher,
            budget,
            spent: 0.into(),
            done: 0.into(),
            best_total: 0.into(),
            cancelled: false.into(),
        }
    }

    pub fn spend(&self, work: Work) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(work, Relaxed) + work;
        if let Some(watcher) = &self.watcher
            && watcher(self.progress()).is_break()
        {
            self.cancelled.store(true, Relaxed);
        }
        if spent > self.budget || self.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }

    /// Leaves just this much of the budget.
    pub fn allow(&self, work: Work) {
        self.spent.store(self.budget.saturating_sub(work), Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub fn record_best(&self, total: u64) {
        self.best_total.store(total, Relaxed);
    }

    /// A share of the whole job.
    pub fn share(&self, fraction: f64) -> Share<'_> {
        Share { effort: self, fraction }
    }

    fn progress(&self) -> Progress {
        let best_total = Some(self.best_total.load(Relaxed)).filter(|&total| total > 0);
        Progress { fraction: (self.done.load(Relaxed) as f64 / WHOLE).min(1.0), best_total }
    }
}

/// A part of the progress bar. Whatever has not been handed on is done when it is dropped.
pub(crate) struct Share<'a> {
    effort: &'a Effort,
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
        Self { effort: self.effort, fraction }
    }
}

impl Drop for Share<'_> {
    #[inline]
    fn drop(&mut self) {
        if self.fraction > 0.0 {
            self.effort.done.fetch_add((self.fraction * WHOLE) as u64, Relaxed);
        }
    }
}
