//! `strategy`: a plan for every secret, and what it costs.

use std::num::NonZeroUsize;

use mastermind_core::Board;
use mastermind_core::solver::{Method, SavedStrategy};

use crate::args::{SearchArgs, StrategyArgs};
use crate::files::{Limit, Output};
use crate::problem::{Failure, Outcome, Problem};
use crate::progress::Meter;
use crate::view::summary::{self, Source};
use crate::view::{Pen, View};

pub fn strategy(args: &StrategyArgs, view: View) -> Outcome {
    let setup = &args.rules.resolve()?;
    let method = with_options(args.name, &args.search)?;
    let mut solver = Meter::solver(method, setup.rules, args.search.width.is_some())
        .threads(args.threads.map_or(0, NonZeroUsize::get));
    if let Some(text) = &args.opening {
        let illegal = |problem: Problem| Failure::WrongCall(problem.within("the opening"));
        solver = solver.opening(setup.guess(text).map_err(illegal)?);
    }
    let check = |path| Output::check(path, &["json", "dot", "gv"], ".json or .dot");
    let output = args.output.as_deref().map(check).transpose()?;
    let strategy = solver.strategy(&Board::new(setup.rules))?;
    drop(solver);

    let saved = SavedStrategy::new(strategy, setup.palette.clone()).map_err(Failure::usage)?;
    // The result is worth showing even if the file cannot be written.
    let written = output.map(|output| write(&output, &saved)).transpose();
    let is_restricted = args.opening.is_some() || method != args.name;
    let output = args.output.as_deref().filter(|_| written.is_ok());
    let source = Source::Made { method, is_restricted, output };
    let shown = summary::strategy(Pen { view, setup }, saved.strategy(), source);
    written.and(shown)
}

fn with_options(method: Method, flags: &SearchArgs) -> Outcome<Method> {
    match (method, flags) {
        (Method::Optimal(mut options), _) => {
            options = flags.max_guesses.map_or(options, |cap| options.max_guesses(cap.get()));
            options = flags.width.map_or(options, |width| options.width(width.get()));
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
    if output.ending != "json" {
        return output
            .write(None, |file| write!(file, "{}", saved.strategy().graphviz(saved.palette())));
    }
    output.write(Some(Limit::STRATEGY), |file| {
        serde_json::to_writer(&mut *file, saved)?;
        writeln!(file)
    })
}
