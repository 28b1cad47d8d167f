//! Plain lines of standard input, of bounded length.

use std::io::{self, BufRead, BufReader, Read};

use mastermind_core::referee::{ErrorKind, Problem};

use crate::failure::{Failure, Outcome};

pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// A line, or why it was refused.
pub type Line = Result<String, Problem>;

pub struct LineReader(BufReader<Stdin>);

impl LineReader {
    pub fn new() -> Self {
        Self(BufReader::new(Stdin))
    }

    /// The next line, of which no more than the limit is ever stored.
    pub fn read(&mut self) -> Outcome<Option<Line>> {
        self.read_bounded().or_else(|error| refuse_or_fail(&error))
    }

    fn read_bounded(&mut self) -> io::Result<Option<Line>> {
        let mut bytes = Vec::new();
        let mut start = self.0.by_ref().take((MAX_LINE_BYTES + "\r\n".len()) as u64);
        if start.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() <= MAX_LINE_BYTES {
            return Ok(Some(String::from_utf8(bytes).map_err(|_| not_utf8())));
        }
        if !is_whole {
            self.0.skip_until(b'\n')?;
        }
        Ok(Some(Err(long_line())))
    }
}

/// Standard input, which Ctrl-C ends even while it is being waited for.
struct Stdin;

impl Read for Stdin {
    #[cfg(unix)]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use std::os::fd::AsFd;

        use nix::errno::Errno;
        use nix::poll::{PollFd, PollFlags, poll};

        const PATIENCE_MS: u8 = 100;
        let stdin = io::stdin();
        while !crate::signals::interrupted() {
            let ready = poll(&mut [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)], PATIENCE_MS);
            if !matches!(ready, Ok(0) | Err(Errno::EINTR)) {
                return Ok(nix::unistd::read(&stdin, buffer)?);
            }
        }
        // Unlike a count of 0, this does not make a whole line of half of one.
        Err(io::ErrorKind::UnexpectedEof.into())
    }

    #[cfg(not(unix))]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}

/// What a failed read means for a dialogue.
pub fn refuse_or_fail(error: &io::Error) -> Outcome<Option<Line>> {
    match error.kind() {
        io::ErrorKind::InvalidData => Ok(Some(Err(not_utf8()))),
        io::ErrorKind::UnexpectedEof => Ok(None),
        io::ErrorKind::Interrupted => Err(Failure::Interrupted),
        _ => Err(Failure::of_input(error)),
    }
}

pub fn long_line() -> Problem {
    Problem::new(
        ErrorKind::LongLine,
        format!("that line is longer than {} KiB", MAX_LINE_BYTES / 1024),
    )
}

fn not_utf8() -> Problem {
    Problem::new(ErrorKind::NotUtf8, "that line is not UTF-8 text")
}
