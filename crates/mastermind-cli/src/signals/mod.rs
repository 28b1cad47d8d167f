//! Ending well when a signal asks: with the terminal as it was, and no draft of a file left behind.

mod state;
#[cfg(unix)]
mod unix;

use std::process;

pub use self::state::{CtrlC, interrupted, postpone};

/// The exit status after Ctrl-C.
pub const INTERRUPTED_STATUS: u8 = 130;

/// Starts to watch for signals. Call it once, before any thread starts. Where no thread can start,
/// signals do as they always do.
pub fn watch(ctrl_c: CtrlC) {
    #[cfg(unix)]
    let Some(terminal) = unix::watch(ctrl_c) else { return };
    if ctrl_c == CtrlC::Asks {
        // This leaves the signal alone if the caller chose to ignore it.
        let _ = ctrlc::try_set_handler(move || {
            if state::interrupt() {
                let _idle = postpone();
                #[cfg(unix)]
                terminal.restore();
                process::exit(INTERRUPTED_STATUS.into());
            }
        });
    }
}
