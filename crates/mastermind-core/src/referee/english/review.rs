//! What a review says in words.

use std::cmp::Ordering;

use super::writer::{English, Lines};
use crate::analysis::{Luck, Skill, Verdict};
use crate::game::capitalised;
use crate::game::{counted, list};

/// So many guesses that could not have won are named.
const NAMED_MISSES: usize = 10;

impl English<'_> {
    /// The grades of a turn in a word or two, such as "strong, lucky". It may have none.
    pub fn judgement(verdict: Verdict) -> String {
        let luck = match verdict.luck() {
            Some(Luck::Lucky) => Some("lucky"),
            Some(Luck::Unlucky) => Some("unlucky"),
            Some(Luck::Ordinary) | None => None,
        };
        Vec::from_iter(grade(verdict).into_iter().chain(luck)).join(", ")
    }

    /// What a turn left, its grades and any better guess, in a few short sentences.
    pub fn opinion(self, verdict: Verdict) -> String {
        let codes =
            |codes: Option<u128>| codes.map_or("countless".into(), |codes| codes.to_string());
        let before = codes(verdict.before());
        let after = codes(verdict.after());
        let mut sentences = vec![format!("Codes left: {before} → {after}.")];
        let judgement = Self::judgement(verdict);
        if !judgement.is_empty() {
            sentences.push(capitalised(&judgement) + ".");
        }
        if let Some(best) = verdict.best().filter(|best| best.guess() != verdict.turn().guess()) {
            sentences.push(format!("Best was {}.", self.row(best.guess())));
        }
        sentences.join(" ")
    }

    pub(super) fn conclusions(self, verdicts: &[Verdict]) -> Lines {
        if verdicts.is_empty() {
            return vec!["There are no turns to review.".into()];
        }
        let mut misses = verdicts.iter().filter_map(|&verdict| self.miss(verdict));
        let mut lines = Lines::from_iter(misses.by_ref().take(NAMED_MISSES));
        let more = misses.count();
        if more > 0 {
            lines.push(format!("Nor could {}.", counted(more, "later guess")));
        }
        lines.extend(self.certainty(verdicts));
        lines.push(overall(verdicts));
        lines
    }

    /// Says why a guess could not have won, if an earlier turn had shown that.
    fn miss(self, verdict: Verdict) -> Option<String> {
        let earlier = verdict.ruled_out_by()?;
        let outcome = match verdict.skill() {
            _ if verdict.before().is_some() && verdict.before() == verdict.after() => "was wasted",
            Some(Skill::Strong) => "was a useful test, but could not win",
            _ => "could not win",
        };
        let number = verdict.turn().number();
        let guess = self.row(verdict.turn().guess());
        Some(format!("Turn {number}, {guess}, {outcome}: it contradicts turn {earlier}."))
    }

    /// Says when the code could have been known. It names the code only if a verdict does, since
    /// those give no unfinished game away.
    fn certainty(self, verdicts: &[Verdict]) -> Option<String> {
        let known = verdicts.iter().position(|verdict| verdict.after() == Some(1))?;
        let turn = verdicts[known].turn();
        if turn.is_win() {
            let codes = verdicts[known].before().filter(|&codes| codes > 1)?;
            return Some(format!(
                "The code could not have been known before the win: {codes} still fitted."
            ));
        }
        let named = verdicts.get(known + 1).and_then(|next| next.best());
        let code = named.map_or("one code".into(), |best| self.row(best.guess()));
        let number = turn.number();
        Some(format!("The code could have been known after turn {number}: only {code} fitted."))
    }
}

/// Counts the guesses of each grade, and weighs the luck.
fn overall(verdicts: &[Verdict]) -> String {
    let grades = ["strong", "fair", "weak", "forced", "unrated"].into_iter().filter_map(|name| {
        let has_it = |&&verdict: &&Verdict| grade(verdict).unwrap_or("unrated") == name;
        let guesses = verdicts.iter().filter(has_it).count();
        (guesses > 0).then(|| format!("{guesses} {name}"))
    });
    let with = |luck| verdicts.iter().filter(|verdict| verdict.luck() == luck).count();
    let luck = match with(Some(Luck::Lucky)).cmp(&with(Some(Luck::Unlucky))) {
        _ if with(None) == verdicts.len() => "",
        Ordering::Greater => "; luck was with you",
        Ordering::Equal => "; luck was even",
        Ordering::Less => "; luck was against you",
    };
    format!("In all, {}: {}{luck}.", counted(verdicts.len(), "guess"), list(grades, "and"))
}

fn grade(verdict: Verdict) -> Option<&'static str> {
    Some(match verdict.skill() {
        _ if verdict.is_forced() => "forced",
        Some(Skill::Strong) => "strong",
        Some(Skill::Fair) => "fair",
        Some(Skill::Weak) => "weak",
        None => return None,
    })
}
