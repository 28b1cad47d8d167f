//! What the computer says as a codebreaker: advice, slips in the feedback, and whole strategies.

use super::writer::{English, Lines};
use crate::analysis::Contradiction;
use crate::game::capitalised;
use crate::game::{Code, Turn, counted, list};
use crate::referee::command::Word;
use crate::referee::question::Role;
use crate::referee::written::{Summary, Written};
use crate::solver::{Advice, Basis, Objective};

impl English<'_> {
    /// Says how many codes are left, with no full stop.
    pub fn codes_left(remaining: Option<u128>) -> String {
        match remaining {
            Some(codes) => format!("{} left", counted(codes, "code")),
            None => "Too many codes left to count".into(),
        }
    }

    /// Says how `advice` was chosen, unless that is as for the `earlier` or there was no choice.
    pub fn grounds_heading(advice: Advice, earlier: Option<Advice>) -> Option<String> {
        if advice.remaining() == Some(1) || grounds(advice) == earlier.and_then(grounds) {
            return None;
        }
        Some(capitalised(&grounds(advice).unwrap_or("a good guess".into())) + ":")
    }

    /// Puts advice in words. `listed` are the codes that are left, if they are to be shown.
    pub(super) fn suggestion(self, advice: Advice, listed: Option<&[Written<Code>]>) -> Lines {
        let guess = self.row(advice.guess());
        if advice.remaining() == Some(1) && advice.could_win() {
            return vec![format!("1 code left: the answer is {guess}.")];
        }
        let advised = match grounds(advice) {
            Some(grounds) => format!("Try {guess} ({grounds})."),
            None => format!("Try {guess}."),
        };
        let mut lines = match listed {
            Some(_) => vec![self.codes(advice.remaining(), listed), advised],
            None => vec![format!("{}. {advised}", Self::codes_left(advice.remaining()))],
        };
        if advice.basis() == Basis::Nearest {
            let doubt = "was found in time, though there may be one";
            lines.push(format!("No code that fits all the feedback {doubt}."));
        } else if let Some(merit) = advice.merit() {
            lines.push(format!("It cannot be the secret, but {merit}."));
        }
        lines
    }

    pub(super) fn codes(self, remaining: Option<u128>, listed: Option<&[Written<Code>]>) -> String {
        let left = Self::codes_left(remaining);
        match (listed, remaining) {
            (Some(codes), _) => {
                let rows = Vec::from_iter(codes.iter().map(|code| self.row(**code)));
                format!("{left}: {}", rows.join(", "))
            }
            (None, Some(_)) => format!("{left}, which is too many to list."),
            (None, None) => format!("{left}."),
        }
    }

    pub(super) fn contradiction(
        self,
        contradiction: &Contradiction,
        suspects: &[Turn],
        role: Option<Role>,
    ) -> Lines {
        let keys = self.setup.keys();
        let order = if self.setup.rules().black_only() {
            String::new()
        } else {
            format!(" (counts are {}, then {})", keys.black(), keys.white())
        };
        let cause = match (suspects, contradiction.is_complete()) {
            ([], true) => {
                "No single turn explains it: at least two are wrong, or the rules differ.".into()
            }
            ([], false) => "This game is too large to find the turn at fault.".into(),
            (_, true) => format!("If just one turn is wrong{order}:"),
            (_, false) => format!("These corrections would mend it{order}; there may be more:"),
        };
        let mut lines = vec![self.strong("No code fits all the feedback."), cause];
        for turn in suspects {
            let number = turn.number();
            let guess = self.row(turn.guess());
            let corrections = contradiction.corrections().filter(|&(turn, _)| turn == number);
            let options = list(corrections.map(|(_, feedback)| self.counts(feedback)), "or");
            lines.push(format!("  turn {number}, {guess}, could have scored {options}"));
        }
        if let Some(role) = role {
            let first = contradiction.corrections().next();
            let (turn, feedback) = first.unwrap_or((1, self.example_feedback()));
            let fix = self.fix_command(turn, feedback, role);
            let undo = role.spelling(Word::Undo, self.setup);
            lines.push(format!(
                "Correct a turn, as in '{fix}', or take back the last with '{undo}'."
            ));
        }
        if role == Some(Role::Codemaker) {
            lines.push("Or type your secret, and I will find the slip.".into());
        }
        lines
    }

    pub(super) fn summary(self, summary: &Summary) -> Lines {
        let Summary { codes, total, worst, .. } = *summary;
        let scope = if summary.is_restricted { " for these options" } else { "" };
        let (of_total, of_worst) = match (summary.proved, summary.least_worst) {
            (None, _) => (String::new(), String::new()),
            (Some(true), None) => (format!(", proved optimal{scope}"), String::new()),
            (Some(false), None) => (", the best found; not proved optimal".into(), String::new()),
            (Some(true), Some(_)) => (String::new(), format!(", proved least{scope}")),
            (Some(false), Some(least)) => {
                (String::new(), format!(", the best found; proved to be at least {least}{scope}"))
            }
        };
        let name = self.strong(self.style.unbroken(&summary.name));
        let rules = self.setup.rules().without_turn_limit();
        vec![
            format!("{name} finds all {} ({rules}).", counted(codes, "secret")),
            String::new(),
            format!("opening  {}", self.row(*summary.opening)),
            format!("total    {}{of_total}", counted(total, "guess")),
            format!("average  {:.4}", total as f64 / codes as f64),
            format!("worst    {worst}{of_worst}"),
        ]
    }
}

/// What stands behind a guess, in words that a child knows. Only what was proved is called the best
/// without more.
fn grounds(advice: Advice) -> Option<String> {
    let is_proved = advice.basis() == Basis::Proved;
    Some(match (advice.basis(), advice.objective()) {
        (Basis::Nearest, _) => "the nearest I could find".into(),
        (Basis::Sampled, _) => "the best of those I tried".into(),
        (_, Objective::MostFound { turns, found }) => {
            let best = if is_proved { "the best chance" } else { "the best chance I found" };
            let odds = found.zip(advice.remaining());
            let odds = odds.map(|(found, codes)| format!(": {found} in {codes}"));
            format!("{best} of a win within {}{}", counted(turns, "turn"), odds.unwrap_or_default())
        }
        _ if !is_proved => return None,
        (_, Objective::FewestGuesses) => "the quickest way to win".into(),
        (_, Objective::SureWin { .. }) => "the quickest way to be sure of winning".into(),
        (_, Objective::WorstCase { guesses }) => {
            format!("sure to win within {}; nothing is sure sooner", counted(guesses, "guess"))
        }
    })
}
