//! The review of a game, as one table if that fits the screen.

use mastermind_core::analysis::Verdict;
use mastermind_core::solver::Basis;

use super::Pen;
use super::advice::basis_name;
use super::board::Rows;
use super::json::{Object, event};
use super::phrases::{bare, capitalised};
use super::remarks::{self, judgement, luck_name, skill_name};
use super::wrap::{HANG, Lines, padded, unbroken, width};
use crate::problem::Outcome;

const COLUMNS: usize = 8;
const HEADINGS: [&str; COLUMNS] =
    ["", "guess", "", "codes left", "possible?", "avg", "best (avg)", "verdict"];
const UNKNOWN: &str = "?";
/// Stands for the average of a best guess that is higher than that of the guess played.
const FAR_SIGHTED: &str = "*";

pub fn review(pen: Pen<'_>, verdicts: &[Verdict]) -> Outcome {
    if pen.view.is_json() {
        return verdicts.iter().try_for_each(|&verdict| pen.view.emit(turn_event(pen, verdict)));
    }
    if verdicts.is_empty() {
        return pen.say(["There are no turns to review.".into()]);
    }
    let tabled = |shows_counts| {
        let rows = verdicts.iter().map(|&verdict| cells(pen, verdict, shows_counts));
        table(&Vec::from_iter([HEADINGS.map(|heading| pen.bold(heading))].into_iter().chain(rows)))
    };
    let fits = |lines: &Lines| lines.iter().all(|line| width(line) <= pen.view.columns());
    let mut lines = match [true, false].into_iter().map(tabled).find(fits) {
        Some(table) => [table, vec![String::new()], key(verdicts), vec![String::new()]].concat(),
        None => {
            let rows = Rows::new(pen, verdicts.len());
            let with_row =
                |&it: &Verdict| [vec![rows.line(it.turn())], paragraph(pen, it)].concat();
            verdicts.iter().flat_map(with_row).collect()
        }
    };
    lines.extend(remarks::on_game(pen, verdicts));
    pen.say(lines)
}

fn turn_event(pen: Pen<'_>, verdict: Verdict) -> Object {
    event("turn")
        .with_turn(verdict.turn(), &pen.setup.palette)
        .with("before", verdict.before())
        .with("after", verdict.after())
        .with("possible", verdict.could_win())
        .with("best", verdict.best().map(|best| pen.row(best.guess())))
        .with("ruled_out_by", verdict.ruled_out_by())
        .with("expected", verdict.expected())
        .with("best_expected", verdict.best_expected())
        .with("basis", verdict.best().map(|best| basis_name(best.basis())))
        .with("skill", verdict.skill().map(skill_name))
        .with("luck", verdict.luck().map(luck_name))
        .with("forced", verdict.is_forced())
}

/// What the headings and marks mean.
fn key(verdicts: &[Verdict]) -> Lines {
    let any = |has: fn(Verdict) -> bool| verdicts.iter().copied().any(has);
    let is_vast = any(|it| it.after().is_none() || it.best_expected().is_none());
    let is_proved = !is_vast && !any(|it| it.best().is_some_and(|it| it.basis() != Basis::Proved));
    let best = format!(
        "{} to end the game soonest on average.",
        if is_proved { "Proved" } else { "Thought" }
    );
    let luck = if any(|it| it.luck().is_some()) { " Far fewer is luck." } else { "" };
    let average = format!("The codes that a guess leaves on average.{luck}");
    [
        ("possible?", true, "Could it have been the secret? If not, the turn that said so."),
        ("avg", true, &average),
        ("best", true, &best),
        (
            FAR_SIGHTED,
            any(is_far_sighted),
            "It leaves more codes, but is best for the game as a whole.",
        ),
        (
            "hidden",
            any(|it| it.best().is_none() && it.best_expected().is_some()),
            "It could be the secret of this unfinished game.",
        ),
        (UNKNOWN, is_vast, "A figure that would take too long to find."),
    ]
    .iter()
    .filter(|(_, is_used, _)| *is_used)
    .map(|(term, _, meaning)| format!("{term:<11}{HANG}{meaning}"))
    .collect()
}

/// Whether the average alone would make the best guess look worse than the one played.
fn is_far_sighted(verdict: Verdict) -> bool {
    verdict
        .expected()
        .zip(verdict.best_expected())
        .is_some_and(|(own, best)| own < best && mean(Some(own)) != mean(Some(best)))
}

fn is_best(verdict: Verdict) -> bool {
    verdict.best().is_some_and(|best| best.guess() == verdict.turn().guess())
}

fn cells(pen: Pen<'_>, verdict: Verdict, shows_counts: bool) -> [String; COLUMNS] {
    let turn = verdict.turn();
    let codes = |codes: Option<u128>| codes.map_or(UNKNOWN.into(), |codes| codes.to_string());
    let counts = if shows_counts { format!(" {}", bare(turn.feedback())) } else { String::new() };
    let possible = match verdict.ruled_out_by() {
        Some(earlier) => format!("no: turn {earlier}"),
        None if verdict.could_win() => "yes".into(),
        None => "no: rules".into(),
    };
    let figure = match is_far_sighted(verdict) {
        true => FAR_SIGHTED.into(),
        false => format!("({})", mean(verdict.best_expected())),
    };
    let best = match (verdict.best(), verdict.best_expected()) {
        _ if is_best(verdict) => "yours".into(),
        (Some(best), _) => format!("{} {figure}", pen.row(best.guess())),
        (None, None) => UNKNOWN.into(),
        (None, Some(_)) => format!("hidden {figure}"),
    };
    [
        format!("{:>2}", turn.number()),
        pen.row(turn.guess()),
        pen.keys(turn.feedback()) + &counts,
        format!("{} → {}", codes(verdict.before()), codes(verdict.after())),
        possible,
        mean(verdict.expected()),
        best,
        judgement(verdict),
    ]
}

/// The main points of the table, one to a line, to go below the row of a turn.
fn paragraph(pen: Pen<'_>, verdict: Verdict) -> Lines {
    let codes = |codes: Option<u128>| codes.map_or("countless".into(), |codes| codes.to_string());
    let left = format!("Codes left: {} → {}.", codes(verdict.before()), codes(verdict.after()));
    let judged =
        Some(judgement(verdict)).filter(|it| !it.is_empty()).map(|it| capitalised(&it) + ".");
    let best = verdict.best().filter(|_| !is_best(verdict));
    let best = best.map(|best| format!("Best was {}.", pen.row(best.guess())));
    let opinion = Vec::from_iter(judged.into_iter().chain(best)).join(" ");
    let said = [left, opinion].into_iter().filter(|line| !line.is_empty());
    said.flat_map(|line| pen.comment(&line, "    ")).chain([String::new()]).collect()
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
