//! One thread takes the signals that end a process, tidies up, and lets them take their course.
//!
//! They are blocked and waited for, not handled. So a signal that the caller chose to ignore, as
//! `nohup` does, is still ignored when it is raised again.

use std::io::{self, IsTerminal};
use std::thread;

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, tcgetpgrp, write};

use super::{CtrlC, postpone};

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\n";

/// Returns whether the thread could be started.
pub fn watch(ctrl_c: CtrlC) -> bool {
    let mut signals = Signal::SIGTERM | Signal::SIGHUP | Signal::SIGQUIT;
    signals.extend((ctrl_c == CtrlC::Ends).then_some(Signal::SIGINT));
    let modes = tcgetattr(io::stdin()).ok();
    let wait = move || {
        while let Ok(signal) = signals.wait() {
            let _idle = postpone();
            modes.iter().for_each(restore_terminal);
            let only = SigSet::from(signal);
            let _ = only.thread_unblock().and_then(|()| raise(signal)).and(only.thread_block());
        }
    };
    // Threads that start later inherit the block.
    let is_watched = signals.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_ok();
    if !is_watched {
        let _ = signals.thread_unblock();
    }
    is_watched
}

/// Undoes what a prompt did. In the background, the terminal's modes are another program's.
fn restore_terminal(modes: &Termios) {
    let is_ours = tcgetpgrp(io::stdin()) == Ok(getpgrp());
    if is_ours && tcgetattr(io::stdin()).is_ok_and(|now| now.local_flags != modes.local_flags) {
        let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, modes);
        let _ = io::stdout().is_terminal().then(|| write(io::stdout(), BRACKETED_PASTE_OFF));
    }
}
