//! Bar charts of the guesses that games took: for a strategy, and for the daily record.

use mastermind_core::solver::{Method, Strategy};
use mastermind_core::{Game, Record};

use super::Lines;
use super::paint::Painter;
use super::phrases::{clauses, count};
use super::screen::{HANG, unbroken};
use crate::event::Source;
use crate::problem::quoted;

const LONGEST_BAR: u64 = 40;

pub fn strategy(painter: &Painter<'_>, strategy: &Strategy, source: Source<'_>) -> Lines {
    let name = match source {
        Source::Made { method, .. } => method.to_string(),
        Source::Verified(path) => unbroken(&quoted(path)),
    };
    let (secrets, rules) =
        (count(strategy.code_count(), "secret"), clauses(painter.setup.rules.without_turn_limit()));
    let mut lines = vec![
        format!("{} finds all {secrets} ({rules}).", painter.bold(name)),
        String::new(),
        format!("opening  {HANG}{}", painter.row(strategy.root().guess())),
        format!(
            "total    {HANG}{}{}",
            count(strategy.total(), "guess"),
            standing(strategy, source)
        ),
        format!("average  {:.4}", strategy.average()),
        format!("worst    {}", strategy.worst()),
        String::new(),
        "guesses  secrets".into(),
    ];
    let bars = bars(painter, &Vec::from_iter(strategy.found()), 18);
    lines.extend(bars.into_iter().zip(1..).map(|((secrets, bar), guesses)| {
        unbroken(format!("{guesses:>7}  {secrets:>7}  {bar}").trim_end())
    }));
    if let Source::Made { output: Some(path), .. } = source {
        lines.extend([String::new(), format!("Written to {}.", unbroken(&quoted(path)))]);
    }
    lines
}

/// The end of a daily game: its grid to share, and the record with this game's bar marked.
pub fn record(painter: &Painter<'_>, record: &Record, game: &Game, share: &str) -> Lines {
    let mut lines = vec![String::new()];
    lines.extend(share.lines().map(String::from));
    let (played, won) = (record.played(), record.won());
    let (streak, best) = (record.streak(), record.best_streak());
    let streak =
        painter.bold(unbroken(&format!("Streak: {} (best {best}).", count(streak, "day"))));
    lines.extend([String::new(), format!("Played {played}, won {won}. {streak}")]);
    lines.extend((won > 0).then(|| "turns  wins".into()));
    let bars = bars(painter, &Vec::from_iter(record.found().map(|wins| wins as u64)), 24);
    let from_first_win = bars.into_iter().zip(1..).skip_while(|((wins, _), _)| *wins == 0);
    lines.extend(from_first_win.map(|((wins, bar), turns)| {
        let is_today = game.board().is_solved() && game.board().len() == turns;
        let mark = if is_today { " ← this one" } else { "" };
        unbroken(format!("{turns:>5}  {wins:>4}  {bar}{mark}").trim_end())
    }));
    lines
}

/// Each count with its bar, on a line that needs `taken` columns for the rest.
fn bars(painter: &Painter<'_>, counts: &[u64], taken: usize) -> Vec<(u64, String)> {
    let room = LONGEST_BAR.min(painter.screen.columns().saturating_sub(taken) as u64);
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
