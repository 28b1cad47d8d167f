//! Progress and warnings on standard error, for work that turns out to be long.

use std::ops::ControlFlow;
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mastermind_core::Rules;
use mastermind_core::solver::{Method, Solver};

use crate::problem::note;
use crate::signals;

/// Quicker work shows nothing.
const QUIET: Duration = Duration::from_millis(500);
/// An exact search gets its warning at once above this many codes, and otherwise after this long.
const MANY_CODES: u128 = 7000;
const LONG: Duration = Duration::from_secs(20);
const STEPS: u64 = 1000;

/// A bar that appears once the work has taken a while, and goes when it is dropped.
pub struct Meter {
    bar: ProgressBar,
    started: Instant,
    /// What was last said of the best so far.
    standing: Mutex<String>,
}

impl Meter {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {elapsed}  {msg}");
        let bar = ProgressBar::new(STEPS)
            .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, started: Instant::now(), standing: Mutex::default() }
    }

    /// A solver that shows its progress for as long as it lives.
    pub fn solver(method: Method, rules: Rules, is_narrowed: bool) -> Solver {
        let meter = Self::new();
        let is_search = matches!(method, Method::Optimal(_));
        let is_exact = is_search && !is_narrowed;
        let is_large = rules.code_count() >= MANY_CODES;
        Solver::new(method).watch(move |progress| {
            if is_exact && (is_large || meter.started.elapsed() > LONG) {
                meter.warn();
            }
            meter.advance(progress.fraction());
            // The totals that `auto` passes through mean nothing to a player.
            if let Some(total) = progress.best_total().filter(|_| is_search) {
                meter.report(format!("best total so far: {total}"));
            }
            if let Some((least, most)) = progress.worst_case().map(|bounds| bounds.into_inner()) {
                meter.report(format!("worst case so far: at least {least}, at most {most}"));
            }
            if signals::interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    pub fn advance(&self, fraction: f64) {
        if self.started.elapsed() > QUIET {
            self.bar.set_position((fraction * STEPS as f64) as u64);
        }
    }

    fn report(&self, message: String) {
        let mut standing = self.standing.lock().expect("no thread panics");
        if self.started.elapsed() > QUIET && *standing != message {
            standing.clone_from(&message);
            if self.bar.is_hidden() { self.say(&message) } else { self.bar.set_message(message) }
        }
    }

    fn warn(&self) {
        static WARNED: Once = Once::new();
        WARNED.call_once(|| {
            self.say(
                "warning: an exact search of this game may take hours; \
                 'strategy optimal --width 10' is far quicker, and nearly as good",
            );
        });
    }

    fn say(&self, line: &str) {
        self.bar.suspend(|| note(line));
    }
}
