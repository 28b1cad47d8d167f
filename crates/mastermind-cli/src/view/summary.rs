//! Bar charts of the guesses that games took: for a strategy, and for the daily record.

use std::path::Path;

use mastermind_core::solver::{Method, Strategy};
use mastermind_core::{Day, Game, Record};

use super::Pen;
use super::json::event;
use super::phrases::{clauses, count};
use super::wrap::{HANG, unbroken};
use crate::problem::{Outcome, quoted};

const LONGEST_BAR: u64 = 40;

/// Where a strategy comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Made { method: Method, is_restricted: bool, output: Option<&'a Path> },
    Verified(&'a Path),
}

pub fn strategy(pen: Pen<'_>, strategy: &Strategy, source: Source<'_>) -> Outcome {
    if pen.view.is_json() {
        let summary = event("summary")
            .with("codes", strategy.code_count())
            .with("total", strategy.total())
            .with("worst", strategy.worst())
            .with("opening", pen.row(strategy.root().guess()))
            .with_list("found", strategy.found());
        return pen.view.emit(match (source, strategy.least_worst()) {
            (Source::Made { method: Method::Optimal(_), .. }, _) => {
                summary.with("proved", strategy.is_proved_optimal())
            }
            (_, Some(least)) => {
                summary.with("proved", least == strategy.worst()).with("least_worst", least)
            }
            _ => summary,
        });
    }
    let name = match source {
        Source::Made { method, .. } => method.to_string(),
        Source::Verified(path) => unbroken(&quoted(path)),
    };
    let (secrets, rules) =
        (count(strategy.code_count(), "secret"), clauses(pen.setup.rules.without_turn_limit()));
    let mut lines = vec![
        format!("{} finds all {secrets} ({rules}).", pen.bold(name)),
        String::new(),
        format!("opening  {HANG}{}", pen.row(strategy.root().guess())),
        format!(
            "total    {HANG}{}{}",
            count(strategy.total(), "guess"),
            standing(strategy, source)
        ),
        format!("average  {:.4}", strategy.average()),
        format!("worst    {HANG}{}{}", strategy.worst(), worst_standing(strategy, source)),
        String::new(),
        "guesses  secrets".into(),
    ];
    let bars = bars(pen, &Vec::from_iter(strategy.found()), 18);
    lines.extend(bars.into_iter().zip(1..).map(|((secrets, bar), guesses)| {
        unbroken(format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end())
    }));
    if let Source::Made { output: Some(path), .. } = source {
        lines.extend([String::new(), format!("Written to {}.", unbroken(&quoted(path)))]);
    }
    pen.say(lines)
}

/// The end of a daily game: its grid to share, and the record with this game's bar marked.
pub fn record(pen: Pen<'_>, day: Day, record: &Record, game: &Game, share: &str) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(
            event("record")
                .with("date", day.to_string())
                .with("played", record.played())
                .with("won", record.won())
                .with("streak", record.streak())
                .with("best_streak", record.best_streak())
                .with_list("found", record.found())
                .with("share", share),
        );
    }
    let mut lines = vec![String::new()];
    lines.extend(share.lines().map(String::from));
    let (played, won) = (record.played(), record.won());
    let (streak, best) = (record.streak(), record.best_streak());
    let streak = pen.bold(unbroken(&format!("Streak: {} (best {best}).", count(streak, "day"))));
    lines.extend([String::new(), format!("Played {played}, won {won}. {streak}")]);
    lines.extend((won > 0).then(|| "turns  wins".into()));
    let bars = bars(pen, &Vec::from_iter(record.found().map(|wins| wins as u64)), 24);
    let from_first_win = bars.into_iter().zip(1..).skip_while(|((wins, _), _)| *wins == 0);
    lines.extend(from_first_win.map(|((wins, bar), turns)| {
        let is_today = game.board().is_solved() && game.board().len() == turns;
        let mark = if is_today { " ← this one" } else { "" };
        unbroken(format!("{turns:>5}  {wins:>4}  {bar}{mark}").trim_end())
    }));
    pen.say(lines)
}

/// Each count with its bar, on a line that needs `taken` columns for the rest.
fn bars(pen: Pen<'_>, counts: &[u64], taken: usize) -> Vec<(u64, String)> {
    let room = LONGEST_BAR.min(pen.view.columns().saturating_sub(taken) as u64);
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let length = |count: u64| (count * room.min(most)).div_ceil(most) as usize;
    counts.iter().map(|&count| (count, "█".repeat(length(count)))).collect()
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

fn worst_standing(strategy: &Strategy, source: Source<'_>) -> String {
    let is_restricted = matches!(source, Source::Made { is_restricted: true, .. });
    let scope = if is_restricted { " for these options" } else { "" };
    match strategy.least_worst() {
        None => String::new(),
        Some(least) if least == strategy.worst() => format!(", proved least{scope}"),
        Some(least) => format!(", the best found; proved to be at least {least}{scope}"),
    }
}
