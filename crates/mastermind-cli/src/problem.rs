//! What went wrong, in words for people and as a kind for scripts.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use mastermind_core::solver::SolveError;
use os_display::Quotable;
use serde::Serialize;

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped early.
#[derive(Debug)]
pub enum Failure {
    WrongCall(Problem),
    Failed(Problem),
    /// A line at a prompt was refused, and the dialogue can go on.
    Refused(Problem),
    /// It failed, and the output has said why.
    Reported,
    /// Nobody is reading any more, which is no fault.
    ClosedPipe,
    /// The dialogue is over, which is no fault either.
    Left,
    /// Ctrl-C stopped it, and the output has said all there is to say.
    Interrupted,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::WrongCall(Problem::new(Kind::Usage, message))
    }

    pub fn refusal(kind: Kind, message: impl Display) -> Self {
        Self::Refused(Problem::new(kind, message))
    }

    pub fn of_output(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Problem::new(Kind::Io, format_args!("cannot write the output: {error}")).into(),
        }
    }

    pub fn of_input(error: impl Display) -> Self {
        Problem::new(Kind::Io, format_args!("cannot read the input: {error}")).into()
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::TooLarge { .. } => Self::WrongCall(error.into()),
            _ => Self::Failed(error.into()),
        }
    }
}

/// The `kind` of a JSON error. `docs/formats.md` lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    WrongLength,
    UnknownColour,
    RepeatedColour,
    Blank,
    LeadingZero,
    RuledOut,
    NotAWord,
    AmbiguousRow,
    BadFeedback,
    NeedsFeedback,
    NeedsGuess,
    BadTurn,
    UnknownCommand,
    LongLine,
    NotUtf8,
    TooLarge,
    NoPuzzle,
    NoClue,
    NoStrategy,
    Cancelled,
    Contradiction,
    BadFile,
    Conflict,
    Io,
    Usage,
}

#[derive(Clone, Debug)]
pub struct Problem {
    kind: Kind,
    message: String,
}

impl Problem {
    pub fn new(kind: Kind, message: impl Display) -> Self {
        Self { kind, message: printable(&message.to_string()) }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// Says where the problem lies.
    pub fn within(self, place: impl Display) -> Self {
        Self::new(self.kind, format_args!("{place}: {}", self.message))
    }
}

impl From<SolveError> for Problem {
    fn from(error: SolveError) -> Self {
        let kind = match error {
            SolveError::TooLarge { .. } | SolveError::TooManyCodes | SolveError::OutOfWork => {
                Kind::TooLarge
            }
            SolveError::NoCodeFits => Kind::Contradiction,
            SolveError::Cancelled => Kind::Cancelled,
            _ => Kind::NoStrategy,
        };
        Self::new(kind, error)
    }
}

/// A line on standard error. One that cannot be shown is no reason to stop.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Text that may come from a user, cut short and escaped so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    const SHOWN: usize = 2000;
    // Line separators, and marks that change the direction of text.
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::new();
    for c in text.chars().take(SHOWN) {
        if c.is_control() || steers(c) { shown.extend(c.escape_debug()) } else { shown.push(c) }
    }
    shown.extend(text.chars().nth(SHOWN).map(|_| '…'));
    shown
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
