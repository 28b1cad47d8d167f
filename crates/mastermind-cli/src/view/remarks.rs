//! What a review says in words.

use std::cmp::Ordering;

use mastermind_core::analysis::{Luck, Skill, Verdict};

use super::Pen;
use super::phrases::{all, count};
use super::wrap::Lines;

/// So many guesses that could not have won are named.
const NAMED_MISSES: usize = 10;

pub fn on_game(pen: Pen<'_>, verdicts: &[Verdict]) -> Lines {
    let mut misses = verdicts.iter().filter_map(|&verdict| miss(pen, verdict));
    let mut lines = Lines::from_iter(misses.by_ref().take(NAMED_MISSES));
    let more = misses.count();
    lines.extend((more > 0).then(|| format!("Nor could {}.", count(more, "later guess"))));
    lines.extend(certainty(pen, verdicts));
    // These name rows, and must not be taken for turns if the review is read as a board.
    lines.iter().flat_map(|line| pen.comment(line, "")).chain([conclusion(verdicts)]).collect()
}

fn miss(pen: Pen<'_>, verdict: Verdict) -> Option<String> {
    let (turn, earlier) = (verdict.turn(), verdict.ruled_out_by()?);
    let outcome = match verdict.skill() {
        _ if verdict.before().is_some() && verdict.before() == verdict.after() => "was wasted",
        Some(Skill::Strong) => "was a useful test, but could not win",
        _ => "could not win",
    };
    let (number, guess) = (turn.number(), pen.row(turn.guess()));
    Some(format!("Turn {number}, {guess}, {outcome}: it contradicts turn {earlier}."))
}

/// When the code could have been known. A verdict names it only if that gives no game away.
fn certainty(pen: Pen<'_>, verdicts: &[Verdict]) -> Option<String> {
    let known = verdicts.iter().position(|it| it.after() == Some(1))?;
    let (verdict, number) = (verdicts[known], verdicts[known].turn().number());
    if verdict.turn().is_win() {
        let codes = verdict.before().filter(|&codes| codes > 1)?;
        return Some(format!(
            "The code could not have been known before the win: {codes} still fitted."
        ));
    }
    let named = verdicts.get(known + 1).and_then(|next| next.best());
    let code = named.map_or("one code".into(), |best| pen.row(best.guess()));
    Some(format!("The code could have been known after turn {number}: only {code} fitted."))
}

fn conclusion(verdicts: &[Verdict]) -> String {
    let grades = ["strong", "fair", "weak", FORCED, "unrated"].map(|grade| {
        let guesses =
            verdicts.iter().filter(|&&it| grade_of(it).unwrap_or("unrated") == grade).count();
        (guesses > 0).then(|| format!("{guesses} {grade}"))
    });
    let with = |luck| verdicts.iter().filter(|it| it.luck() == Some(luck)).count();
    let luck = match with(Luck::Lucky).cmp(&with(Luck::Unlucky)) {
        _ if verdicts.iter().all(|it| it.luck().is_none()) => "",
        Ordering::Greater => "; luck was with you",
        Ordering::Equal => "; luck was even",
        Ordering::Less => "; luck was against you",
    };
    format!(
        "In all, {}: {}{luck}.",
        count(verdicts.len(), "guess"),
        all(grades.into_iter().flatten())
    )
}

const FORCED: &str = "forced";

fn grade_of(verdict: Verdict) -> Option<&'static str> {
    if verdict.is_forced() { Some(FORCED) } else { verdict.skill().map(skill_name) }
}

pub fn judgement(verdict: Verdict) -> String {
    let skill = grade_of(verdict);
    let luck = verdict.luck().filter(|&luck| luck != Luck::Ordinary).map(luck_name);
    Vec::from_iter(skill.into_iter().chain(luck)).join(", ")
}

pub fn skill_name(skill: Skill) -> &'static str {
    match skill {
        Skill::Weak => "weak",
        Skill::Fair => "fair",
        Skill::Strong => "strong",
    }
}

pub fn luck_name(luck: Luck) -> &'static str {
    match luck {
        Luck::Unlucky => "unlucky",
        Luck::Ordinary => "ordinary",
        Luck::Lucky => "lucky",
    }
}
