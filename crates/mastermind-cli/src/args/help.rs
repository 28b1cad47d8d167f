//! Parsing the arguments, and the examples under `--help`.

use std::env;
use std::process::ExitCode;

use clap::{Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;
use mastermind_core::referee::printable;

use super::cli::{Cli, PROGRAM};
use crate::failure::note;

pub const WRONG_CALL: u8 = 2;

const MAIN_EXAMPLES: &[&str] = &["", "daily", "--preset super", "play --help"];

/// Each is the arguments of a call, which start with the command whose help shows it.
const EXAMPLES: &[&str] = &[
    "play --preset rgb",
    "play --two-player --rounds 4",
    "play --rounds 2 --opponent fair",
    "play --evasive",
    "play --words words.txt",
    "play --colours 8 --save game.json",
    "daily",
    "daily --preset super",
    "puzzle --preset lock",
    "puzzle --difficulty hard",
    "puzzle --count 12 --output sheet.html",
    "assist",
    "assist --preset bulls-and-cows",
    "assist rows.txt",
    "review game.json",
    "review --colours 8 rows.txt",
    "explain rows.txt",
    "explain game.json",
    "score RGBY RRGG",
    "score --palette digits 1122 1234",
    "solve RGBY",
    "solve --palette digits --strategy knuth 3632",
    "strategy knuth --output knuth.json",
    "strategy optimal --max-guesses 5",
    "strategy optimal --preset super --width 1",
    "strategy worst-case --colours 8",
    "verify knuth.json",
    "completions bash > mastermind.bash",
];

/// Rules that these commands accept and do not offer, since they make no difference there.
const IDLE_RULES: [(&str, &[&str]); 2] = [
    ("turns", &["puzzle", "assist", "review", "explain", "score", "strategy"]),
    ("hard", &["puzzle", "explain", "score"]),
];

/// The arguments of this process. Otherwise help or an error has been shown.
pub fn from_env() -> Result<Cli, ExitCode> {
    let command = Cli::command().mut_subcommands(with_own_help).after_help(examples(MAIN_EXAMPLES));
    let parsed = command.try_get_matches().and_then(|args| Cli::from_arg_matches(&args));
    parsed.map_err(|error| {
        let is_odd = |arg: &str| printable(arg) != arg;
        // The error repeats an argument as it was typed.
        if error.use_stderr() && env::args_os().any(|arg| is_odd(&arg.to_string_lossy())) {
            error.to_string().lines().map(printable).for_each(note);
        } else {
            let _ = error.print();
        }
        ExitCode::from(if error.use_stderr() { WRONG_CALL } else { 0 })
    })
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), PROGRAM, &mut script);
    script
}

/// Gives a subcommand its examples, and hides the rules that do nothing in it.
fn with_own_help(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    for (rule, commands) in IDLE_RULES {
        if commands.contains(&name.as_str()) {
            command = command.mut_arg(rule, |flag| flag.hide(true));
        }
    }
    let calls = Vec::from_iter(EXAMPLES.iter().copied().filter(|call| call.starts_with(&name)));
    command.after_help(examples(&calls))
}

fn examples(calls: &[&str]) -> String {
    let lines = calls.iter().map(|call| format!("\n  {PROGRAM} {call}").trim_end().to_owned());
    format!("Examples:{}", String::from_iter(lines))
}
