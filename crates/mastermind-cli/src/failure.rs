//! Why a command stopped early, and notes on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use mastermind_core::referee::{ErrorKind, Problem};
use os_display::Quotable;

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped early. Each has its exit status.
#[derive(Debug)]
pub enum Failure {
    WrongCall(Problem),
    Failed(Problem),
    /// It failed, and the output has said why.
    Reported,
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
    /// Ctrl-C stopped it, and the output has said all there is to say.
    Interrupted,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::WrongCall(Problem::new(ErrorKind::Usage, message))
    }

    /// The failure of a search or a puzzle. Asking for a game past a limit is a wrong call.
    pub fn of_work(problem: impl Into<Problem>) -> Self {
        let problem = problem.into();
        match problem.kind() {
            ErrorKind::TooLarge => Self::WrongCall(problem),
            _ => Self::Failed(problem),
        }
    }

    pub fn of_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Problem::new(ErrorKind::Io, format!("cannot write the output: {error}")).into(),
        }
    }

    pub fn of_input(error: impl Display) -> Self {
        Problem::new(ErrorKind::Io, format!("cannot read the input: {error}")).into()
    }

    /// Blames a wrong call on the argument that is called `place`.
    pub fn in_argument(place: &str) -> impl Fn(Problem) -> Self {
        move |problem| Self::WrongCall(problem.within(place))
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

/// Writes a line on standard error. One that cannot be shown is no reason to stop.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A file name as one word of a shell command, which is also safe to show.
pub fn quoted(path: &Path) -> String {
    let looks_like_flag = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = Path::new(if looks_like_flag { "." } else { "" }).join(path);
    match path.to_str() {
        // An interactive shell expands `!` anywhere but between single quotes.
        Some(name) if cfg!(unix) && name.contains('!') => {
            Vec::from_iter(name.split('\'').map(|part| part.quote().to_string())).join("\\'")
        }
        _ => path.maybe_quote().to_string(),
    }
}
