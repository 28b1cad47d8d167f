//! What a strategy costs, with a bar chart.

use mastermind_core::solver::{Method, Strategy};

use super::Lines;
use super::paint::Painter;
use super::phrases::count;
use crate::event::Source;
use crate::problem::quoted;

const LONGEST_BAR: u64 = 40;

pub fn summary(painter: &Painter<'_>, strategy: &Strategy, source: Source<'_>) -> Lines {
    let name = match source {
        Source::Made { method, .. } => method.to_string(),
        Source::Verified(path) => quoted(path),
    };
    let (secrets, rules) =
        (count(strategy.code_count(), "secret"), painter.setup.rules.without_turn_limit());
    let mut lines = vec![
        format!("{} finds all {secrets} ({rules}).", painter.bold(name)),
        String::new(),
        format!("opening  {}", painter.row(strategy.root().guess())),
        format!("total    {}{}", count(strategy.total(), "guess"), standing(strategy, source)),
        format!("average  {:.4}", strategy.average()),
        format!("worst    {}", strategy.worst()),
        String::new(),
        "guesses  secrets".into(),
    ];
    let most = strategy.found().max().unwrap_or(1);
    lines.extend(strategy.found().zip(1..).map(|(secrets, guesses)| {
        let bar = "█".repeat((secrets * LONGEST_BAR).div_ceil(most) as usize);
        format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end().to_owned()
    }));
    if let Source::Made { output: Some(path), .. } = source {
        lines.extend([String::new(), format!("Written to {}.", quoted(path))]);
    }
    lines
}

fn standing(strategy: &Strategy, source: Source<'_>) -> &'static str {
    match (source, strategy.is_proved_optimal()) {
        (Source::Made { is_restricted: true, .. }, true) => ", proved optimal for these options",
        (_, true) => ", proved optimal",
        (Source::Made { method: Method::Optimal(_), .. }, false) => {
            ", the best found; not proved optimal"
        }
        _ => "",
    }
}
