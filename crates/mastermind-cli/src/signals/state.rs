//! What the program shares with the threads that take its signals.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static BUSY: Mutex<()> = Mutex::new(());

/// What the first Ctrl-C does. A second always ends the process.
#[derive(Clone, Copy, PartialEq)]
pub enum CtrlC {
    Ends,
    /// The command watches [`interrupted`], and has something to say before it stops.
    Asks,
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// Notes a Ctrl-C, and returns whether there had been one before.
pub(super) fn interrupt() -> bool {
    INTERRUPTED.swap(true, Relaxed)
}

/// Holds off every watched signal until the result is dropped.
pub fn postpone() -> MutexGuard<'static, ()> {
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}
