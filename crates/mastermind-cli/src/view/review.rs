//! Draws a review: as one table if that fits the screen, or else a turn at a time.

use mastermind_core::analysis::Verdict;
use mastermind_core::referee::{English, Style};
use mastermind_core::solver::Basis;

use super::board::Rows;
use super::paint::Painter;
use super::wrap::{Lines, comment, padded, unbroken, width};

const COLUMNS: usize = 8;
const HEADINGS: [&str; COLUMNS] =
    ["", "guess", "", "codes left", "possible?", "avg", "best (avg)", "verdict"];
const UNKNOWN: &str = "?";
/// Stands for the average of a best guess that is higher than that of the guess played.
const FAR_SIGHTED: &str = "*";

pub fn draw(painter: Painter<'_>, verdicts: &[Verdict], columns: usize) -> Lines {
    let mut rows = vec![HEADINGS.map(|heading| painter.strong(heading))];
    rows.extend(verdicts.iter().map(|&verdict| cells(painter, verdict)));
    let table = table(&rows);
    if table.iter().all(|line| width(line) <= columns) {
        return [table, vec![String::new()], key(verdicts), vec![String::new()]].concat();
    }
    let board = Rows::new(painter, verdicts.len(), columns);
    let paragraph = |&verdict: &Verdict| {
        let opinion = comment(&painter.english().opinion(verdict), columns);
        [vec![board.line(verdict.turn())], opinion, vec![String::new()]].concat()
    };
    verdicts.iter().flat_map(paragraph).collect()
}

/// What the headings and marks mean.
fn key(verdicts: &[Verdict]) -> Lines {
    let any = |has: fn(Verdict) -> bool| verdicts.iter().copied().any(has);
    let is_vast = any(|turn| turn.after().is_none() || turn.best_expected().is_none());
    let is_unproved = any(|turn| turn.best().is_some_and(|best| best.basis() != Basis::Proved));
    let claim = if is_vast || is_unproved { "Thought" } else { "Proved" };
    let luck = if any(|turn| turn.luck().is_some()) { " Far fewer is luck." } else { "" };
    let entry = |term: &str, meaning: &str| format!("{term:<11}{meaning}");
    let mut lines = vec![
        entry("possible?", "Could it have been the secret? If not, the turn that said so."),
        entry("avg", &format!("The codes that a guess leaves on average.{luck}")),
        entry("best", &format!("{claim} to end the game soonest on average.")),
    ];
    if any(is_far_sighted) {
        lines
            .push(entry(FAR_SIGHTED, "It leaves more codes, but is best for the game as a whole."));
    }
    if any(|turn| turn.best().is_none() && turn.best_expected().is_some()) {
        lines.push(entry("hidden", "It could be the secret of this unfinished game."));
    }
    if is_vast {
        lines.push(entry(UNKNOWN, "A figure that would take too long to find."));
    }
    lines
}

/// Whether the average alone would make the best guess look worse than the one played.
fn is_far_sighted(verdict: Verdict) -> bool {
    let own = verdict.expected();
    let best = verdict.best_expected();
    own.is_some() && own < best && mean(own) != mean(best)
}

fn cells(painter: Painter<'_>, verdict: Verdict) -> [String; COLUMNS] {
    let english = painter.english();
    let turn = verdict.turn();
    let codes = |codes: Option<u128>| codes.map_or(UNKNOWN.into(), |codes| codes.to_string());
    let possible = match verdict.ruled_out_by() {
        Some(earlier) => format!("no: turn {earlier}"),
        None if verdict.could_win() => "yes".into(),
        None => "no: rules".into(),
    };
    let figure = if is_far_sighted(verdict) {
        FAR_SIGHTED.into()
    } else {
        format!("({})", mean(verdict.best_expected()))
    };
    let best = match (verdict.best(), verdict.best_expected()) {
        (Some(best), _) if best.guess() == turn.guess() => "yours".into(),
        (Some(best), _) => format!("{} {figure}", english.row(best.guess())),
        (None, None) => UNKNOWN.into(),
        (None, Some(_)) => format!("hidden {figure}"),
    };
    [
        format!("{:>2}", turn.number()),
        english.row(turn.guess()),
        format!("{} {}", painter.key_pegs(turn.feedback()), english.counts(turn.feedback())),
        format!("{} → {}", codes(verdict.before()), codes(verdict.after())),
        possible,
        mean(verdict.expected()),
        best,
        English::judgement(verdict),
    ]
}

fn mean(codes: Option<f64>) -> String {
    match codes {
        None => UNKNOWN.into(),
        Some(codes @ ..10.0) => format!("{codes:.1}"),
        Some(codes) => format!("{codes:.0}"),
    }
}

fn table(rows: &[[String; COLUMNS]]) -> Lines {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |row: &[String; COLUMNS]| {
        let cells = row.iter().zip(widths).map(|(cell, room)| padded(cell, room));
        unbroken(Vec::from_iter(cells).join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
