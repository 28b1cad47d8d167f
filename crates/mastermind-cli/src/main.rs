//! The `mastermind` program: flags, lines, files and the terminal. Every decision about a game is
//! made by `mastermind-core`.

mod args;
mod commands;
mod dialogue;
mod failure;
mod files;
mod input;
mod progress;
mod signals;
mod view;

use std::process::ExitCode;

use args::{Cli, Command};
use failure::{Failure, Outcome};
use view::Printer;

fn main() -> ExitCode {
    let cli = match args::from_env() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let printer = Printer::stdout(cli.json);
    let interrupted = ExitCode::from(signals::INTERRUPTED_STATUS);
    let (problem, status) = match run(cli, printer) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Interrupted) => return interrupted,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Failed(problem)) if signals::interrupted() => (problem, interrupted),
        Err(Failure::Failed(problem)) => (problem, ExitCode::FAILURE),
        Err(Failure::WrongCall(problem)) => (problem, ExitCode::from(args::WRONG_CALL)),
    };
    printer.fail(&problem);
    status
}

fn run(cli: Cli, printer: Printer) -> Outcome {
    let command = cli.into_command()?;
    if let Some(ctrl_c) = command.ctrl_c() {
        signals::watch(ctrl_c);
    }
    match command {
        Command::Play(args) => commands::play(&args, printer),
        Command::Daily(args) => commands::daily(&args, printer),
        Command::Puzzle(args) => commands::puzzle(&args, printer),
        Command::Assist(args) => commands::assist(&args, printer),
        Command::Review(args) => commands::review(&args, printer),
        Command::Explain(args) => commands::explain(&args, printer),
        Command::Score(args) => commands::score(&args, printer),
        Command::Solve(args) => commands::solve(&args, printer),
        Command::Strategy(args) => commands::strategy(&args, printer),
        Command::Verify(args) => commands::verify(&args, printer),
        Command::Completions(args) => printer.write(&args::completions(args.shell)),
    }
}
