//! The commands, and their flags.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use mastermind_core::analysis::Difficulty;
use mastermind_core::solver::{Level, Method};
use mastermind_core::{Day, Preset};

use super::rules::{RulesArgs, one_of};
use crate::failure::{Failure, Outcome};
use crate::signals::CtrlC;

pub const PROGRAM: &str = "mastermind";

/// Play Mastermind: find a hidden row of coloured pegs
#[derive(Parser)]
#[command(name = PROGRAM, bin_name = PROGRAM, version, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Write one JSON object per line, with no prompts
    #[arg(long, global = true, display_order = usize::MAX)]
    pub json: bool,
    #[command(flatten)]
    play: PlayArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game (the default)
    Play(PlayArgs),
    /// Play today's code, and keep up a streak
    Daily(DailyArgs),
    /// Work out the one code that fits some clues
    Puzzle(PuzzleArgs),
    /// Get help with a code that this program cannot see
    Assist(AssistArgs),
    /// See what each guess of a game was worth
    Review(ReviewArgs),
    /// Show step by step what follows from a board
    Explain(ExplainArgs),
    /// Score a guess against a secret
    Score(ScoreArgs),
    /// Watch the computer break a code
    Solve(SolveArgs),
    /// Play a strategy against every secret
    Strategy(StrategyArgs),
    /// Replay every secret through a strategy file
    Verify(VerifyArgs),
    /// Write a completion script for a shell
    Completions(CompletionsArgs),
}

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// Fix the secret by a number: the same in every release
    #[arg(long, value_name = "N", group = "codemaker")]
    pub seed: Option<u64>,
    /// Fix the secret
    #[arg(long, value_name = "CODE", group = "codemaker")]
    pub secret: Option<String>,
    /// Ask a second player for the secret
    #[arg(long, groups = ["codemaker", "rival"])]
    pub two_player: bool,
    /// Play a match of N rounds, swapping roles
    #[arg(long, value_name = "N", requires = "rival", value_parser = at_least_one)]
    #[arg(conflicts_with = "secret")]
    pub rounds: Option<NonZeroUsize>,
    /// Play the match against the computer
    #[arg(long, value_name = "LEVEL", group = "rival", requires = "rounds", ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL))]
    pub opponent: Option<Level>,
    /// Let the secret dodge: each answer leaves the most codes
    #[arg(long, conflicts_with = "two_player")]
    pub evasive: bool,
    #[command(flatten)]
    pub list: WordsArgs,
    /// Keep the game in FILE; if FILE exists, resume the game in it, of any kind
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct DailyArgs {
    /// A named game, each with its own record
    #[arg(long, value_name = "NAME", default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Preset::ALL))]
    pub preset: Preset,
    /// Play another day than today
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Day>,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Fix the puzzle by a number: the same in every release
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print a sheet of N puzzles, with the answers at the end
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub count: Option<NonZeroUsize>,
    /// Make only puzzles of this grade
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    pub difficulty: Option<Difficulty>,
    /// Write the sheet to FILE.html, with worked solutions
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct AssistArgs {
    /// The turns so far: a saved game, or notes, CSV or TSV with one turn to a line
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub list: WordsArgs,
    #[command(flatten)]
    pub advisor: Advisor,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct ExplainArgs {
    /// A saved game, or a file with one turn to a line [default: standard input]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub list: WordsArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args, Default, PartialEq)]
pub struct WordsArgs {
    /// The secret and the guesses are among the words in FILE, of as many letters as --pegs
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["preset", "colours", "palette", "symbols"])]
    pub words: Option<PathBuf>,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// A saved game, or a file with one turn to a line
    pub file: PathBuf,
    #[command(flatten)]
    pub list: WordsArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct ScoreArgs {
    /// The hidden row. Without it, each line of input is a secret and a guess
    #[arg(requires = "guess")]
    pub secret: Option<String>,
    /// The played row
    pub guess: Option<String>,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct SolveArgs {
    /// The secret [default: a random one]
    pub code: Option<String>,
    /// Fix the secret by a number, as in play
    #[arg(long, value_name = "N", conflicts_with = "code")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub advisor: Advisor,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
pub struct Advisor {
    /// How guesses are chosen [default: auto]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Method::ALL))]
    pub strategy: Option<Method>,
}

#[derive(Args)]
pub struct StrategyArgs {
    /// How guesses are chosen
    #[arg(ignore_case = true, value_parser = one_of(Method::ALL.iter().filter(|&&method| method != Method::Auto)))]
    pub name: Method,
    /// Fix the first guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    /// Write the tree to FILE.json, or to FILE.dot for Graphviz
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub rules: RulesArgs,
}

#[derive(Args)]
#[command(next_help_heading = "For optimal")]
pub struct SearchArgs {
    /// Find every secret within this many guesses
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub max_guesses: Option<NonZeroUsize>,
    /// Play only codes that could still be the secret; also for worst-case
    #[arg(long)]
    pub only_possible: bool,
    /// Try only the N most promising guesses in each position: quick, but no proof
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub width: Option<NonZeroUsize>,
}

#[derive(Args)]
pub struct VerifyArgs {
    /// A file written by 'strategy --output FILE.json'
    pub file: PathBuf,
}

#[derive(Args)]
pub struct CompletionsArgs {
    /// The shell that will load the script
    pub shell: Shell,
}

impl Cli {
    pub fn into_command(self) -> Outcome<Command> {
        match self.command {
            None => Ok(Command::Play(self.play)),
            Some(command) if self.play == PlayArgs::default() => Ok(command),
            Some(_) => Err(Failure::usage("flags go after the command: mastermind COMMAND FLAGS")),
        }
    }
}

impl Command {
    /// How the command wants signals watched, if it has a prompt or a file to leave tidy.
    pub fn ctrl_c(&self) -> Option<CtrlC> {
        match self {
            Self::Play(_) | Self::Daily(_) => Some(CtrlC::Asks),
            Self::Strategy(StrategyArgs {
                name: Method::Optimal(_) | Method::WorstCase(_),
                ..
            }) => Some(CtrlC::Asks),
            Self::Strategy(_) | Self::Assist(_) | Self::Puzzle(_) => Some(CtrlC::Ends),
            _ => None,
        }
    }
}

fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number, 1 or more")
}
