//! The review of a game, as one table if that fits a screen.

use mastermind_core::analysis::{Luck, Verdict};
use mastermind_core::solver::Basis;

use super::Lines;
use super::paint::{Painter, width};
use super::phrases::{SCREEN, unbroken, wrap};
use crate::view::{luck_name, skill_name};

const COLUMNS: usize = 8;
const HEADINGS: [&str; COLUMNS] =
    ["", "guess", "", "codes left", "possible?", "expect", "best guess", "verdict"];
const UNKNOWN: &str = "?";

pub fn review(painter: &Painter<'_>, verdicts: &[Verdict]) -> Lines {
    if verdicts.is_empty() {
        return vec!["There are no turns to review.".into()];
    }
    let rows =
        |shows_keys| verdicts.iter().map(move |&verdict| cells(painter, verdict, shows_keys));
    let headings = [HEADINGS.map(|heading| painter.bold(heading))];
    let tables = [true, false]
        .map(|shows_keys| table(&Vec::from_iter(headings.iter().cloned().chain(rows(shows_keys)))));
    let fitting = tables.into_iter().find(|lines| lines.iter().all(|line| width(line) <= SCREEN));
    let mut lines = fitting.unwrap_or_else(|| rows(true).flat_map(paragraph).collect());
    lines.extend([
        String::new(),
        "possible?  Could the guess have been the secret? If not, the turn that said so.".into(),
        "expect     The codes that it leaves on average. Far fewer than that is luck.".into(),
    ]);
    lines.extend(wrap(&format!("best guess {}", about_best(verdicts)), &" ".repeat(11)));
    lines
}

fn about_best(verdicts: &[Verdict]) -> String {
    let is_proved =
        verdicts.iter().filter_map(|it| it.best()).all(|best| best.basis() == Basis::Proved);
    let is_hidden = verdicts.iter().any(|it| it.best().is_none() && it.best_expected().is_some());
    let is_vast = verdicts.iter().any(|it| it.after().is_none() || it.best_expected().is_none());
    [
        if is_proved && !is_vast { "Proved" } else { "Thought" },
        " to end the game soonest; then what it leaves on average.",
        if is_hidden {
            " It is hidden where it could be the secret of this unfinished game."
        } else {
            ""
        },
        if is_vast { " ? stands for a figure that would take too long to find." } else { "" },
    ]
    .concat()
}

fn cells(painter: &Painter<'_>, verdict: Verdict, shows_keys: bool) -> [String; COLUMNS] {
    let turn = verdict.turn();
    let codes = |codes: Option<u128>| codes.map_or(UNKNOWN.into(), |codes| codes.to_string());
    let keys = if shows_keys { painter.keys(turn.feedback()) + " " } else { String::new() };
    let possible = match verdict.ruled_out_by() {
        Some(earlier) => format!("no: turn {earlier}"),
        None if verdict.could_win() => "yes".into(),
        None => "no: repeat".into(),
    };
    let best = match (verdict.best(), verdict.best_expected()) {
        (Some(best), expected) => format!("{} {}", painter.row(best.guess()), mean(expected)),
        (None, None) => UNKNOWN.into(),
        (None, expected) => format!("hidden {}", mean(expected)),
    };
    [
        format!("{:>2}", turn.number()),
        painter.row(turn.guess()),
        format!("{keys}{} {}", turn.feedback().black(), turn.feedback().white()),
        format!("{} → {}", codes(verdict.before()), codes(verdict.after())),
        possible,
        mean(verdict.expected()),
        best,
        judgement(verdict),
    ]
}

/// One turn of a game that is too wide for the table.
fn paragraph(cells: [String; COLUMNS]) -> Lines {
    let [number, guess, feedback, codes, possible, expected, best, verdict] = cells;
    let facts = [
        format!("    codes left {codes};"),
        format!("possible? {possible};"),
        format!("expect {expected};"),
        format!("best guess {best}"),
    ];
    let first = format!("{number}  {guess}  {feedback}  {verdict}").trim_end().to_owned();
    [vec![first], wrap(&facts.map(|fact| unbroken(&fact)).join(" "), "    ")].concat()
}

fn mean(codes: Option<f64>) -> String {
    match codes {
        None => UNKNOWN.into(),
        Some(codes @ ..10.0) => format!("{codes:.1}"),
        Some(codes) => format!("{codes:.0}"),
    }
}

fn judgement(verdict: Verdict) -> String {
    let skill = verdict.skill().map(skill_name);
    let luck = verdict.luck().filter(|&luck| luck != Luck::Ordinary).map(luck_name);
    Vec::from_iter(skill.into_iter().chain(luck)).join(", ")
}

fn table(rows: &[[String; COLUMNS]]) -> Lines {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    let line = |row: &[String; COLUMNS]| {
        let padded = row
            .iter()
            .zip(widths)
            .map(|(cell, room)| cell.clone() + &" ".repeat(room - width(cell)));
        Vec::from_iter(padded).join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
