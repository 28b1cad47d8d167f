//! Asking for lines, at a terminal or from a pipe.

mod lines;

use std::collections::VecDeque;
use std::env;
use std::io::{self, IsTerminal};

use mastermind_core::referee::{Question, Setup};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, DefaultEditor, Event, EventContext, EventHandler, KeyEvent,
    Movement, RepeatCount,
};

pub use self::lines::LineReader;
use self::lines::{Line, MAX_LINE_BYTES, long_line, refuse_or_fail};
use crate::failure::{Failure, Outcome};
use crate::signals;
use crate::view::Printer;

/// On these terminals the editor would only read plain lines, and be deaf to Ctrl-C.
const DUMB: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Standard input, with line editing where a terminal allows it.
pub struct Keyboard {
    printer: Printer,
    is_terminal: bool,
    editor: Option<DefaultEditor>,
    /// The rest of a paste of several lines.
    pasted: VecDeque<String>,
    /// The input where there is no editor.
    lines: LineReader,
}

impl Keyboard {
    pub fn new(printer: Printer) -> Self {
        let is_terminal = io::stdin().is_terminal();
        let is_dumb = env::var("TERM").is_ok_and(|term| DUMB.contains(&&*term.to_lowercase()));
        let can_edit = is_terminal && io::stdout().is_terminal() && !is_dumb && !printer.is_json();
        let mut editor = can_edit.then(DefaultEditor::new).and_then(Result::ok);
        if let Some(editor) = &mut editor {
            editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(Clear)));
        }
        Self { printer, is_terminal, editor, pasted: VecDeque::new(), lines: LineReader::new() }
    }

    /// Whether a question may be asked that no script expects.
    pub fn has_person(&self) -> bool {
        self.is_terminal && !self.printer.is_json()
    }

    /// Whether a person is typing, who can be asked again.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn printer(&self) -> Printer {
        self.printer
    }

    /// Asks the referee's question. `None` is the end of the input, or Ctrl-C.
    pub fn ask(&mut self, question: Question, setup: &Setup) -> Outcome<Option<Line>> {
        let label = question.display(setup);
        match question {
            Question::HiddenSecret => self.read_secretly(&format!("{label}: ")),
            _ => self.read(&format!("{label}> ")),
        }
    }

    /// Asks `question` until the answer is one of `choices`, or its first letter.
    pub fn choose<'a>(&mut self, question: &str, choices: &[&'a str]) -> Outcome<Option<&'a str>> {
        self.forget_typed_ahead();
        let initials = Vec::from_iter(choices.iter().map(|choice| &choice[..1])).join("/");
        let question = format!("{question} [{initials}] ");
        self.printer.prompt("\n")?;
        while let Some(line) = self.read(&question)? {
            let answer = line.unwrap_or_default().trim().to_lowercase();
            if let Some(choice) =
                choices.iter().find(|&&choice| answer == choice || answer == choice[..1])
            {
                return Ok(Some(choice));
            }
            self.printer
                .say([format!("The game is over, so type one of {}.", choices.join(", "))])?;
        }
        Ok(None)
    }

    fn read(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        if signals::interrupted() {
            return Ok(None);
        }
        let Some(editor) = &mut self.editor else {
            self.printer.prompt(prompt)?;
            let line = self.lines.read()?;
            if !self.is_terminal || line.is_none() {
                self.printer
                    .echo(line.as_ref().and_then(|line| line.as_deref().ok()).unwrap_or(""))?;
            }
            return Ok(line);
        };
        if self.pasted.is_empty() {
            match editor.readline(prompt) {
                Ok(text) if text.len() > MAX_LINE_BYTES => return Ok(Some(Err(long_line()))),
                Ok(text) => {
                    let lines = text.lines().filter(|line| !line.trim().is_empty());
                    self.pasted.extend(lines.map(String::from));
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) => return refuse_or_fail(&error),
                Err(error) => return Err(Failure::of_input(error)),
            }
        }
        let line = self.pasted.pop_front().unwrap_or_default();
        editor.add_history_entry(&line).map_err(Failure::of_input)?;
        Ok(Some(Ok(line)))
    }

    /// Reads a line that never shows.
    fn read_secretly(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        self.printer.prompt(prompt)?;
        if self.is_terminal {
            return match rpassword::read_password() {
                Ok(text) => Ok(Some(Ok(text))),
                Err(error) => self.printer.prompt("\n").and(refuse_or_fail(&error)),
            };
        }
        self.printer.echo("")?;
        self.lines.read()
    }

    /// Drops whatever a person has pasted or typed ahead, which was not meant for what comes next.
    pub fn forget_typed_ahead(&mut self) {
        if self.is_terminal {
            #[cfg(unix)]
            let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
            // The editor has a buffer of its own, and only one editor may exist at a time.
            self.editor = None;
            *self = Self::new(self.printer);
        }
    }
}

/// Makes Ctrl-C clear a half-typed line. On an empty line it still leaves.
struct Clear;

impl ConditionalEventHandler for Clear {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, typed: &EventContext) -> Option<Cmd> {
        (!typed.line().is_empty()).then_some(Cmd::Kill(Movement::WholeBuffer))
    }
}
