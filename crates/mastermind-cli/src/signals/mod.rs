//! Ending well when a signal asks: with the terminal as it was, and no draft of a file left behind.

#[cfg(unix)]
mod unix;

use std::process;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The exit status after Ctrl-C.
pub const INTERRUPTED_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static BUSY: Mutex<()> = Mutex::new(());

/// What the first Ctrl-C does. A second always ends the process.
#[derive(Clone, Copy, PartialEq)]
pub enum CtrlC {
    Ends,
    /// The command watches [`interrupted`], and has something to say before it stops.
    Asks,
}

/// Call this once, before any thread starts. Where no thread can start, signals do as they always do.
pub fn watch(ctrl_c: CtrlC) {
    #[cfg(unix)]
    if !unix::watch(ctrl_c) {
        return;
    }
    if ctrl_c == CtrlC::Asks {
        let _ = ctrlc::set_handler(|| {
            if INTERRUPTED.swap(true, Relaxed) {
                let _idle = postpone();
                process::exit(INTERRUPTED_STATUS.into());
            }
        });
    }
}

pub fn interrupted() -> bool {
    INTERRUPTED.load(Relaxed)
}

/// No watched signal ends the process until the result is dropped.
pub fn postpone() -> MutexGuard<'static, ()> {
    BUSY.lock().unwrap_or_else(PoisonError::into_inner)
}
