//! Progress and warnings on standard error, for work that turns out to be long.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressFinish, ProgressStyle};
use mastermind_core::Rules;
use mastermind_core::solver::{Method, Progress};

use crate::failure::note;
use crate::signals;

/// Quicker work shows nothing.
const QUIET: Duration = Duration::from_millis(500);
/// An exact search gets its warning at once above this many codes, and otherwise after this long.
const MANY_CODES: u128 = 7000;
const LONG: Duration = Duration::from_secs(20);
const STEPS: u64 = 1000;

/// A bar that appears once the work has taken a while, and goes when it is reset or dropped.
pub struct ProgressBar {
    job: Mutex<Job>,
    /// Whether a search tries only some guesses, and so needs no warning.
    is_narrowed: bool,
}

struct Job {
    started: Instant,
    bar: Option<indicatif::ProgressBar>,
    /// What was last said of the best so far.
    standing: String,
}

impl ProgressBar {
    pub fn new() -> Self {
        Self::for_search(false)
    }

    pub fn for_search(is_narrowed: bool) -> Self {
        Self { job: Mutex::new(Job::new()), is_narrowed }
    }

    /// Clears the bar, and starts to time the next piece of work.
    pub fn reset(&self) {
        *self.job() = Job::new();
    }

    pub fn advance(&self, fraction: f64) {
        if let Some(bar) = self.job().bar() {
            bar.set_position((fraction * STEPS as f64) as u64);
        }
    }

    /// A watcher for a solver. It shows the progress, and cancels the work after Ctrl-C.
    pub fn watcher(
        self: &Arc<Self>,
        method: Method,
        rules: Rules,
    ) -> impl Fn(Progress) -> ControlFlow<()> + use<> {
        let progress_bar = self.clone();
        let is_search = matches!(method, Method::Optimal(_));
        let is_large = rules.code_count() >= MANY_CODES;
        move |progress| {
            progress_bar.advance(progress.fraction());
            let mut job = progress_bar.job();
            if is_search && !progress_bar.is_narrowed && (is_large || job.started.elapsed() > LONG)
            {
                job.warn();
            }
            // The totals that `auto` passes through mean nothing to a player.
            if let Some(total) = progress.best_total().filter(|_| is_search) {
                job.report(format!("best total so far: {total}"));
            }
            if let Some((least, most)) = progress.worst_case().map(|bounds| bounds.into_inner()) {
                job.report(format!("worst case so far: at least {least}, at most {most}"));
            }
            if signals::interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }

    fn job(&self) -> MutexGuard<'_, Job> {
        self.job.lock().expect("no thread panics")
    }
}

impl Job {
    fn new() -> Self {
        Self { started: Instant::now(), bar: None, standing: String::new() }
    }

    /// The bar, once the work has taken long enough to have one.
    fn bar(&mut self) -> Option<&indicatif::ProgressBar> {
        if self.bar.is_none() && self.started.elapsed() > QUIET {
            let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {elapsed}  {msg}");
            let bar = indicatif::ProgressBar::new(STEPS)
                .with_style(style.expect("the template is sound"));
            self.bar = Some(bar.with_elapsed(QUIET).with_finish(ProgressFinish::AndClear));
        }
        self.bar.as_ref()
    }

    /// Shows the best so far beside the bar, or on a line of its own where there is no terminal.
    fn report(&mut self, message: String) {
        let Some(bar) = self.bar.as_ref().filter(|_| self.standing != message) else { return };
        self.standing.clone_from(&message);
        if bar.is_hidden() { note(message) } else { bar.set_message(message) }
    }

    fn warn(&self) {
        static WARNED: Once = Once::new();
        let warning = "warning: an exact search of this game may take hours; \
                       'strategy optimal --width 10' is far quicker, and nearly as good";
        WARNED.call_once(|| match &self.bar {
            Some(bar) => bar.suspend(|| note(warning)),
            None => note(warning),
        });
    }
}
