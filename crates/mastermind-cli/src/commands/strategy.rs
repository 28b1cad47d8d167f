//! `solve`, `strategy` and `verify`: the computer breaks one code, or plans for them all.

use std::num::NonZeroUsize;
use std::sync::Arc;

use mastermind_core::referee::{self, Event, Secret, Setup};
use mastermind_core::solver::{Method, SavedStrategy, Solver};

use crate::args::{SearchArgs, SolveArgs, StrategyArgs, VerifyArgs};
use crate::failure::{Failure, Outcome, quoted};
use crate::files::{self, Limit, Output, OutputKind};
use crate::progress::ProgressBar;
use crate::view::Printer;

const JSON: OutputKind =
    OutputKind { endings: &["json"], signature: r#"{"format":"mastermind-strategy","# };
const GRAPHVIZ: OutputKind =
    OutputKind { endings: &["dot", "gv"], signature: "digraph strategy {\n  rankdir=LR;\n" };

pub fn solve(args: &SolveArgs, printer: Printer) -> Outcome {
    let setup = &args.rules.setup(None)?;
    let secret = match (&args.code, args.seed) {
        (Some(text), _) => {
            Secret::Code(setup.read_code(text).map_err(Failure::in_argument("the secret"))?)
        }
        (None, Some(seed)) => Secret::Seed(seed),
        (None, None) => Secret::Random,
    };
    let method = args.advisor.strategy.unwrap_or_default();
    let progress_bar = Arc::new(ProgressBar::new());
    let solver = Solver::new(method).watch(progress_bar.watcher(method, setup.rules()));
    let solved = referee::solve(setup, secret, &solver, |event| {
        progress_bar.reset();
        printer.show(setup, &event)
    });
    solved.map_err(|failure| match failure {
        Failure::Failed(problem) => Failure::of_work(problem),
        other => other,
    })
}

pub fn strategy(args: &StrategyArgs, printer: Printer) -> Outcome {
    let setup = &args.rules.setup(None)?;
    let method = with_options(args.name, &args.search)?;
    let progress_bar = Arc::new(ProgressBar::for_search(args.search.width.is_some()));
    let mut solver = Solver::new(method)
        .watch(progress_bar.watcher(method, setup.rules()))
        .threads(args.threads.map_or(0, NonZeroUsize::get));
    if let Some(text) = &args.opening {
        solver =
            solver.opening(setup.read_guess(text).map_err(Failure::in_argument("the opening"))?);
    }
    let output = args.output.as_deref().map(|path| Output::check(path, &[JSON, GRAPHVIZ]));
    let output = output.transpose()?;
    let strategy = solver.strategy(setup.board()).map_err(Failure::of_work)?;
    progress_bar.reset();

    let is_restricted = args.opening.is_some() || method != args.name;
    let summary = Event::summary(setup, &strategy, method, is_restricted);
    let Some(output) = output else { return printer.show(setup, &summary) };
    let saved = SavedStrategy::new(strategy, setup.palette().clone()).map_err(Failure::usage)?;
    // The result is worth showing even if the file cannot be written.
    let written = write(&output, &saved);
    let shown = printer.show(setup, &summary);
    written.and(shown)?;
    printer.say([String::new(), format!("Written to {}.", quoted(output.path))])
}

pub fn verify(args: &VerifyArgs, printer: Printer) -> Outcome {
    let path = &args.file;
    let bytes = files::read(path, Limit::STRATEGY);
    let bytes = bytes.map_err(|error| files::cannot("read", path, &error))?;
    // Loading replays every secret through the tree.
    let saved: SavedStrategy = files::parse_json(path, &bytes, "strategy")?;
    let strategy = saved.strategy();
    let setup = Setup::new(strategy.board().rules(), saved.palette().clone());
    let setup = &setup.map_err(Failure::usage)?;
    printer.show(setup, &Event::summary_of_file(setup, strategy, &quoted(path)))
}

fn with_options(method: Method, flags: &SearchArgs) -> Outcome<Method> {
    match (method, flags) {
        (Method::Optimal(mut options), _) => {
            if let Some(cap) = flags.max_guesses {
                options = options.max_guesses(cap.get());
            }
            if let Some(width) = flags.width {
                options = options.width(width.get());
            }
            Ok(if flags.only_possible { options.only_possible() } else { options }.into())
        }
        (_, SearchArgs { max_guesses: Some(_), .. } | SearchArgs { width: Some(_), .. }) => {
            Err(Failure::usage("--max-guesses and --width are only for 'strategy optimal'"))
        }
        (_, SearchArgs { only_possible: false, .. }) => Ok(method),
        (Method::WorstCase(options), _) => Ok(options.only_possible().into()),
        _ => Err(Failure::usage(
            "--only-possible is only for 'strategy optimal' and 'strategy worst-case'",
        )),
    }
}

fn write(output: &Output<'_>, saved: &SavedStrategy) -> Outcome {
    if output.kind == GRAPHVIZ {
        return output
            .write(None, |file| write!(file, "{}", saved.strategy().graphviz(saved.palette())));
    }
    output.write(Some(Limit::STRATEGY), |file| {
        serde_json::to_writer(&mut *file, saved)?;
        writeln!(file)
    })
}
