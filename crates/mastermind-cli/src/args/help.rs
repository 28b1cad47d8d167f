//! The layout of `--help`, and its examples.

use clap::{Command, CommandFactory};

use super::Cli;

pub const MAIN: &str = "Examples:
  mastermind                     the classic game
  mastermind --preset super      5 pegs of 8 colours
  mastermind assist              break a code on a real board
  mastermind strategy --help     the flags of one command";

pub const PLAY: &str = "Examples:
  mastermind play --preset rgb
  mastermind play --preset abcdef --two-player
  mastermind play --colours 8 --save game.json";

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
    ("Playing", &["play", "assist", "review"]),
    ("Analysis", &["score", "solve", "strategy", "verify"]),
    ("Set-up", &["completions"]),
];

/// The whole command line. `clap` has one list of subcommands, so the groups are laid out here.
pub fn command() -> Command {
    let command = Cli::command();
    let (heading, literal) =
        (command.get_styles().get_header(), command.get_styles().get_literal());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (group, names) in GROUPS {
        template += &format!("\n{heading}{group}:{heading:#}\n");
        for name in names {
            let about = command.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            template += &format!("  {literal}{name:<12}{literal:#} {about}\n");
        }
    }
    template += &format!("\n{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}
