//! One thread takes the signals that end a process, tidies up, and lets them take their course.
//!
//! They are blocked and waited for, not handled. So a signal that the caller chose to ignore, as
//! `nohup` does, is still ignored when it is raised again.

use std::io::{self, IsTerminal};
use std::{fs, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use nix::sys::termios::{SetArg, Termios, tcgetattr, tcsetattr};
use nix::unistd::{getpgrp, tcgetpgrp, write};

use super::state::{CtrlC, postpone};

const BRACKETED_PASTE_OFF: &[u8] = b"\x1b[?2004l\n";

/// Starts the thread that takes signals. It returns the terminal as it is now, unless the thread
/// could not be started.
pub fn watch(ctrl_c: CtrlC) -> Option<Terminal> {
    let terminal = Terminal::now();
    let ignored = ignored().unwrap_or(SigSet::empty());
    let mut signals = Signal::SIGTERM | Signal::SIGHUP | Signal::SIGQUIT;
    // The line editor would handle even an ignored SIGINT, if that were not blocked.
    if ctrl_c == CtrlC::Ends || ignored.contains(Signal::SIGINT) {
        signals.add(Signal::SIGINT);
    }
    let at_start = terminal.clone();
    let wait = move || {
        while let Ok(signal) = signals.wait() {
            if !ignored.contains(signal) {
                let _idle = postpone();
                let at_prompt = Terminal::now();
                at_start.restore();
                let only = SigSet::from(signal);
                let _ = only.thread_unblock().and_then(|()| raise(signal)).and(only.thread_block());
                // The process lives, so the signal was ignored after all.
                at_prompt.restore();
            }
        }
    };
    // Threads that start later inherit the block.
    let is_watched = signals.thread_block().is_ok() && thread::Builder::new().spawn(wait).is_ok();
    if !is_watched {
        let _ = signals.thread_unblock();
    }
    is_watched.then_some(terminal)
}

/// The signals that the caller chose to ignore. Only Linux tells that to safe code.
fn ignored() -> Option<SigSet> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(Signal::iterator().filter(|&signal| mask >> (signal as u32 - 1) & 1 == 1).collect())
}

/// The modes that the terminal had at some moment, if there is one.
#[derive(Clone)]
pub struct Terminal(Option<Termios>);

impl Terminal {
    fn now() -> Self {
        Self(tcgetattr(io::stdin()).ok())
    }

    /// Undoes what a prompt did. In the background, the terminal's modes are another program's.
    pub fn restore(&self) {
        let (Some(modes), Some(now)) = (&self.0, Self::now().0) else { return };
        if tcgetpgrp(io::stdin()) == Ok(getpgrp()) && now.local_flags != modes.local_flags {
            let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, modes);
            let _ = io::stdout().is_terminal().then(|| write(io::stdout(), BRACKETED_PASTE_OFF));
        }
    }
}
