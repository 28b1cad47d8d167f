//! The `mastermind` program: arguments, lines and files. The game itself is `mastermind-core`.

mod args;
mod commands;
mod files;
mod input;
mod problem;
mod progress;
mod prompt;
mod setup;
mod signals;
mod view;

use std::process::ExitCode;

use args::{Cli, Command};
use problem::{Failure, Outcome};
use view::View;

fn main() -> ExitCode {
    let cli = match args::from_env() {
        Ok(cli) => cli,
        Err(status) => return status,
    };
    let view = View::stdout(cli.json);
    let outcome = run(cli, view);
    let interrupted = ExitCode::from(signals::INTERRUPTED_STATUS);
    let (problem, status) = match outcome {
        Err(Failure::Interrupted) => return interrupted,
        Err(Failure::Left) if signals::interrupted() => return interrupted,
        Err(Failure::Failed(problem)) if signals::interrupted() => (problem, interrupted),
        Ok(()) | Err(Failure::ClosedPipe | Failure::Left) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Failed(problem) | Failure::Refused(problem)) => (problem, ExitCode::FAILURE),
        Err(Failure::WrongCall(problem)) => (problem, ExitCode::from(args::WRONG_CALL)),
    };
    view.fail(&problem);
    status
}

fn run(cli: Cli, view: View) -> Outcome {
    let command = cli.into_command()?;
    command.ctrl_c().into_iter().for_each(signals::watch);
    match command {
        Command::Play(args) => commands::play(&args, view),
        Command::Daily(args) => commands::daily(&args, view),
        Command::Puzzle(args) => commands::puzzle(&args, view),
        Command::Assist(args) => commands::assist(&args, view),
        Command::Review(args) => commands::review(&args, view),
        Command::Explain(args) => commands::explain(&args, view),
        Command::Score(args) => commands::score(&args, view),
        Command::Solve(args) => commands::solve(&args, view),
        Command::Strategy(args) => commands::strategy(&args, view),
        Command::Verify(args) => commands::verify(&args, view),
        Command::Completions(args) => view.write(&args::completions(args.shell)),
    }
}
