//! What the codebreaker says: in hints, `solve` and `assist`.

use mastermind_core::analysis::Contradiction;
use mastermind_core::solver::{Advice, Basis, Method};
use mastermind_core::{Board, Code, Status, Turn};

use super::paint::Painter;
use super::phrases::{capitalised, codes_left, count, either, unbroken, wrap};
use super::{Lines, board};
use crate::setup::Word;

pub fn suggestion(painter: &Painter<'_>, advice: Advice, codes: &[Code]) -> Lines {
    let guess = painter.row(advice.guess());
    if advice.remaining() == Some(1) && advice.could_win() {
        return vec![format!("1 code left: it must be {guess}.")];
    }
    let left = capitalised(&codes_left(advice.remaining()));
    let basis = grounds(advice.basis()).map(|grounds| format!(" ({grounds})")).unwrap_or_default();
    let mut lines = if codes.is_empty() {
        wrap(&format!("{left}. Try {guess}{basis}."), "")
    } else {
        let codes: Vec<_> = codes.iter().map(|&code| painter.row(code)).collect();
        let mut lines = wrap(&format!("{left}: {}", codes.join(", ")), "  ");
        lines.push(format!("Try {guess}{basis}."));
        lines
    };
    if let Some(merit) = advice.merit() {
        lines.extend(wrap(&format!("It cannot be the secret, but {merit}."), ""));
    }
    lines
}

fn grounds(basis: Basis) -> Option<&'static str> {
    match basis {
        Basis::Proved => Some("proved best"),
        Basis::Sampled => Some("best of a sample"),
        _ => None,
    }
}

pub fn solving(painter: &Painter<'_>, method: Method) -> Lines {
    let rules = painter.setup.rules;
    let codes = count(rules.code_count(), "code");
    vec![format!("{rules}: {codes}. Strategy: {method}."), String::new()]
}

pub fn solved(painter: &Painter<'_>, turn: Turn, basis: Basis, remaining: Option<u128>) -> Lines {
    let line = board::line(painter, turn, turn.number());
    if turn.is_win() {
        return vec![line];
    }
    let basis = grounds(basis).map(|grounds| format!(" (guess {grounds})")).unwrap_or_default();
    vec![format!("{line}   {}{basis}", codes_left(remaining))]
}

pub fn solve_end(painter: &Painter<'_>, board: &Board, status: Status, secret: Code) -> Lines {
    let verdict = if status == Status::Won { "Found" } else { "Not found" };
    let (turns, secret) = (count(board.len(), "turn"), painter.row(secret));
    vec![String::new(), format!("{verdict} in {turns}. The secret was {secret}.")]
}

pub fn found(painter: &Painter<'_>, turn: Turn) -> Lines {
    let (turns, secret) = (count(turn.number(), "turn"), painter.row(turn.guess()));
    vec![format!("Found in {turns}. The secret is {secret}.")]
}

pub fn contradiction(
    painter: &Painter<'_>,
    board: &Board,
    contradiction: &Contradiction,
    can_fix: bool,
) -> Lines {
    let cause = match (contradiction.corrections().len(), contradiction.is_complete()) {
        (0, true) => "No single turn explains it: at least two are wrong, or the rules differ.",
        (0, false) => "This game is too large to find the turn at fault.",
        (_, true) => "If just one turn is wrong (counts are black, then white):",
        (_, false) => "These corrections (black, then white) would mend it; there may be more:",
    };
    let mut lines = vec![painter.bold("No code fits all the feedback."), cause.into()];
    for turn in contradiction.suspects().filter_map(|number| board.turn(number)) {
        let of_turn = contradiction.corrections().filter(|&(number, _)| number == turn.number());
        let options = of_turn.map(|(_, it)| unbroken(&format!("{} {}", it.black(), it.white())));
        let (number, guess) = (turn.number(), painter.row(turn.guess()));
        let text = format!("  turn {number}, {guess}, could have scored {}", either(options));
        lines.extend(wrap(&text, "    "));
    }
    if can_fix {
        let (fix, undo) = (painter.setup.spell(Word::Fix), painter.setup.spell(Word::Undo));
        let example = contradiction.corrections().next();
        let (turn, black, white) =
            example.map_or((1, 1, 0), |(turn, it)| (turn, it.black(), it.white()));
        lines.push(format!(
            "Correct a turn, as in '{fix} {turn} {black} {white}', or take back the last with '{undo}'."
        ));
    }
    lines
}
