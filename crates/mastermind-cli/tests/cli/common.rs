use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

/// A folder in which the program runs.
pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A program that is still running with `--json`.
pub struct Dialogue {
    pub child: Child,
    events: BufReader<ChildStdout>,
}

/// Runs the program in an empty folder. `args` are split at spaces.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    Desk::new().run(args, input)
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mastermind"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("CLICOLOR").env_remove("NO_COLOR");
        command.env_remove("COLUMNS").env("MASTERMIND_HOME", self.path("home"));
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(args), input.as_ref())
    }

    pub fn start(&self, args: &str) -> Dialogue {
        Dialogue::start(self.command(args).arg("--json"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// Gives the programs that this thread starts the usual signals, even under `nohup`. They would
/// inherit an ignored signal, but not a handler.
#[cfg(unix)]
pub fn reset_signals() {
    use std::sync::{Arc, Once};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    static HANDLED: Once = Once::new();
    HANDLED.call_once(|| {
        for (signal, ends_tests) in [(SIGHUP, false), (SIGINT, true), (SIGTERM, true)] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(ends_tests.into()))
                .unwrap();
        }
    });
    nix::sys::signal::SigSet::all().thread_unblock().unwrap();
}

pub fn spawn(command: &mut Command) -> Child {
    #[cfg(unix)]
    reset_signals();
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = spawn(command);
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may end before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// Checks that it did its job quietly.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!((self.status, self.err.as_str()), (Some(0), ""), "{}", self.out);
        self
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert!(
            self.status == Some(status) && self.err.contains(cause),
            "no {cause:?} in {self:?}"
        );
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in:\n{}", self.out);
        self
    }

    pub fn events(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each event with this name.
    pub fn all(&self, event: &str, field: &str) -> Value {
        let named = self.events().into_iter().filter(|object| object["event"] == event);
        named.map(|object| object[field].clone()).collect()
    }

    pub fn last(&self) -> Value {
        self.events().pop().unwrap()
    }
}

impl Dialogue {
    pub fn start(command: &mut Command) -> Self {
        let mut child = spawn(command);
        Self { events: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn event(&mut self) -> Value {
        let mut line = String::new();
        self.events.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    /// Kills it, and returns what it had printed that has not been read.
    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(&mut self.events).unwrap()
    }

    pub fn say(&mut self, line: &str) -> Value {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.event()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}
