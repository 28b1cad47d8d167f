//! The layout of `--help`, and its examples.

use clap::{Arg, Command, CommandFactory};

use super::Cli;

const MAIN: &str = "Examples:
  mastermind
  mastermind daily
  mastermind --preset super
  mastermind play --help";

pub const PLAY: &str = "Examples:
  mastermind play --preset rgb
  mastermind play --preset abcdef --two-player --rounds 4
  mastermind play --colours 8 --save game.json";

pub const DAILY: &str = "Examples:
  mastermind daily
  mastermind daily --preset super";

pub const PUZZLE: &str = "Examples:
  mastermind puzzle --preset lock
  mastermind puzzle --count 10 > sheet.txt";

pub const ASSIST: &str = "Examples:
  mastermind assist
  mastermind assist --preset bulls-and-cows
  mastermind assist rows.txt";

pub const REVIEW: &str = "Examples:
  mastermind review game.json
  mastermind review --colours 8 rows.txt";

pub const SCORE: &str = "Examples:
  mastermind score RGBY RRGG
  echo 1122 1234 | mastermind score --palette digits";

pub const SOLVE: &str = "Examples:
  mastermind solve RGBY
  mastermind solve --palette digits --strategy knuth 3632";

pub const STRATEGY: &str = "Examples:
  mastermind strategy knuth --output knuth.json
  mastermind strategy optimal --max-guesses 5
  mastermind strategy optimal --preset super --width 1";

pub const VERIFY: &str = "Example:
  mastermind verify knuth.json";

pub const COMPLETIONS: &str = "Example:
  mastermind completions bash > mastermind.bash";

const GROUPS: [(&str, &[&str]); 3] = [
    ("Playing", &["play", "daily", "puzzle", "assist", "review"]),
    ("Analysis", &["score", "solve", "strategy", "verify"]),
    ("Set-up", &["completions"]),
];

/// The whole command line. `clap` has one list of subcommands, so the groups are laid out here.
/// The rules are only named, and each command explains them.
pub fn command() -> Command {
    let command = Cli::command();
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
    let rules =
        format!("{heading}Rules and notation:{heading:#}\n  {literal}{rules}{literal:#}\n\n{MAIN}");
    let hide_rules = |flag: Arg| if is_rule(&flag) { flag.hide(true) } else { flag };
    command
        .help_template(template)
        .before_help(commands.trim().to_owned())
        .after_help(rules)
        .mut_args(hide_rules)
        .max_term_width(80)
}
