//! Parsing the arguments, with the layout of `--help` and its examples.

use std::env;
use std::process::ExitCode;

use clap::{Arg, Command, CommandFactory, FromArgMatches};
use clap_complete::Shell;

use super::cli::{Cli, PROGRAM};
use crate::problem::{note, printable};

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

const GROUPS: [(&str, &[&str]); 3] = [
    ("Playing", &["play", "daily", "puzzle", "assist", "review", "explain"]),
    ("Analysis", &["score", "solve", "strategy", "verify"]),
    ("Set-up", &["completions"]),
];

/// The arguments of this process. Otherwise help or an error has been shown.
pub fn from_env() -> Result<Cli, ExitCode> {
    let parsed = laid_out().try_get_matches().and_then(|args| Cli::from_arg_matches(&args));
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

/// The whole command line. `clap` has one list of subcommands, so the groups are laid out here.
/// The rules are only named, and each command explains them.
fn laid_out() -> Command {
    let command = Cli::command().mut_subcommands(with_own_help);
    let (heading, literal) =
        (command.get_styles().get_header(), command.get_styles().get_literal());
    let mut commands = String::new();
    for (group, names) in GROUPS {
        commands += &format!("\n{heading}{group}:{heading:#}\n");
        for name in names {
            let about = command.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            commands += &format!("  {literal}{name:<12}{literal:#} {about}\n");
        }
    }
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{{before-help}}\
         {heading}Options:{heading:#}\n{{options}}{{after-help}}"
    );
    let is_rule = |flag: &Arg| flag.get_help_heading().is_some();
    let rules = command.get_arguments().filter(|flag| is_rule(flag)).filter_map(Arg::get_long);
    let rules = Vec::from_iter(rules.map(|flag| format!("--{flag}"))).join(" ");
    let rules = format!("{heading}Rules and notation:{heading:#}\n  {literal}{rules}{literal:#}");
    let hide_rules = |flag: Arg| if is_rule(&flag) { flag.hide(true) } else { flag };
    command
        .help_template(template)
        .before_help(commands.trim().to_owned())
        .after_help(format!("{rules}\n\n{}", examples(MAIN_EXAMPLES.iter())))
        .mut_args(hide_rules)
        .max_term_width(80)
}

fn with_own_help(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let idle = IDLE_RULES.iter().filter(|(_, commands)| commands.contains(&&*name));
    idle.fold(command, |command, (rule, _)| command.mut_arg(rule, |flag| flag.hide(true)))
        .after_help(examples(EXAMPLES.iter().filter(|call| call.starts_with(&name))))
}

fn examples(calls: impl Iterator<Item = &'static &'static str>) -> String {
    calls.fold("Examples:".into(), |text, call| text + format!("\n  {PROGRAM} {call}").trim_end())
}
