//! Asking for lines, at a terminal or from a pipe.

mod lines;

use std::collections::VecDeque;
use std::env;
use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, DefaultEditor, Event, EventContext, EventHandler, KeyEvent,
    Movement, RepeatCount,
};

pub use self::lines::LineReader;
use self::lines::{Line, MAX_LINE_BYTES, long_line, refuse_or_fail};
use crate::problem::{Failure, Outcome};
use crate::signals;
use crate::view::{View, capitalised, either};

/// On these terminals the editor would only read plain lines, and be deaf to Ctrl-C.
const DUMB: [&str; 3] = ["dumb", "cons25", "emacs"];

/// Standard input, with line editing where a terminal allows it.
pub struct Keyboard {
    pub view: View,
    /// Whether a person is typing, who can be asked again.
    pub is_terminal: bool,
    editor: Option<DefaultEditor>,
    /// The rest of a paste of several lines.
    pasted: VecDeque<String>,
    /// The input where there is no editor.
    lines: LineReader,
}

impl Keyboard {
    pub fn new(view: View) -> Self {
        let is_terminal = io::stdin().is_terminal();
        let is_dumb = env::var("TERM").is_ok_and(|term| DUMB.contains(&&*term.to_lowercase()));
        let can_edit = is_terminal && io::stdout().is_terminal() && !is_dumb && !view.is_json();
        let mut editor = can_edit.then(DefaultEditor::new).and_then(Result::ok);
        if let Some(editor) = &mut editor {
            editor.bind_sequence(KeyEvent::ctrl('C'), EventHandler::Conditional(Box::new(Clear)));
        }
        Self { view, is_terminal, editor, pasted: VecDeque::new(), lines: LineReader::new() }
    }

    /// Whether a question may be asked that no script expects.
    pub fn has_person(&self) -> bool {
        self.is_terminal && !self.view.is_json()
    }

    /// Asks until the answer is one of `choices`, or its first letter.
    pub fn choose<'a>(&mut self, choices: &[&'a str]) -> Outcome<Option<&'a str>> {
        self.forget_typed_ahead();
        let initials = Vec::from_iter(choices.iter().map(|choice| &choice[..1])).join("/");
        let question = format!("{}? [{initials}] ", capitalised(&either(choices)));
        self.view.prompt("\n")?;
        while let Some(line) = self.ask(&question)? {
            let answer = line.unwrap_or_default().trim().to_lowercase();
            if let Some(choice) = choices.iter().find(|&&it| answer == it || answer == it[..1]) {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }

    /// `None` is the end of the input, or Ctrl-C.
    pub fn ask(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        if signals::interrupted() {
            return Ok(None);
        }
        let Some(editor) = &mut self.editor else {
            self.view.prompt(prompt)?;
            let line = self.lines.read()?;
            if !self.is_terminal || line.is_none() {
                self.view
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

    /// The same, but the answer never shows.
    pub fn ask_secretly(&mut self, prompt: &str) -> Outcome<Option<Line>> {
        self.view.prompt(prompt)?;
        if self.is_terminal {
            return match rpassword::read_password() {
                Ok(text) => Ok(Some(Ok(text))),
                Err(error) => self.view.prompt("\n").and(refuse_or_fail(&error)),
            };
        }
        self.view.echo("")?;
        self.lines.read()
    }

    /// Drops whatever a person has pasted or typed ahead, which was not meant for what comes next.
    pub fn forget_typed_ahead(&mut self) {
        if self.is_terminal {
            #[cfg(unix)]
            let _ = nix::sys::termios::tcflush(io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
            // The editor has a buffer of its own, and only one editor may exist at a time.
            self.editor = None;
            *self = Self::new(self.view);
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
