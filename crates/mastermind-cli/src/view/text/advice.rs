//! What the codebreaker says: in hints, clues, `solve` and `assist`.

use mastermind_core::analysis::{Clue, Contradiction};
use mastermind_core::solver::{Advice, Basis, Method, Objective};
use mastermind_core::{Board, Code, Game, Turn};

use super::Lines;
use super::board::Rows;
use super::paint::Painter;
use super::phrases::{all, bare, capitalised, clauses, codes_left, count, either};
use super::rules::example_feedback;
use super::screen::{HANG, unbroken, width};
use crate::words::{Prompt, Word};

/// `listed` are the codes that remain, if they are to be shown.
pub fn suggestion(painter: &Painter<'_>, advice: Advice, listed: &[Code]) -> Lines {
    let guess = painter.row(advice.guess());
    if advice.remaining() == Some(1) && advice.could_win() {
        return vec![format!("1 code left: the answer is {guess}.")];
    }
    let grounds = grounds(advice).map(|grounds| format!(" ({grounds})")).unwrap_or_default();
    let (left, advised) =
        (left(painter, advice.remaining(), listed), format!("Try {guess}{grounds}."));
    let mut lines =
        if listed.is_empty() { vec![format!("{left}. {advised}")] } else { vec![left, advised] };
    lines.extend(match advice.basis() {
        Basis::Nearest => Some(
            "No code that fits all the feedback was found in time, though there may be one.".into(),
        ),
        _ => advice.merit().map(|merit| format!("It cannot be the secret, but {merit}.")),
    });
    lines
}

/// What stands behind a guess. Only the objective that was proved is said to be.
fn grounds(advice: Advice) -> Option<String> {
    let aim = match advice.objective() {
        Objective::SureWin { .. } => "a sure win".into(),
        Objective::MostFound { turns, .. } => format!("a win within {}", count(turns, "turn")),
        _ => "the fewest guesses".into(),
    };
    let share = match (advice.objective(), advice.remaining()) {
        (Objective::MostFound { found: Some(found), .. }, Some(codes)) => {
            format!(": it finds {found} of the {codes}")
        }
        _ => String::new(),
    };
    match (advice.basis(), advice.objective()) {
        (Basis::Proved, _) => Some(format!("proved best for {aim}{share}")),
        (Basis::Nearest, _) => Some("only the nearest fit".into()),
        (Basis::Sampled, _) => Some("best of a sample".into()),
        (_, Objective::MostFound { .. }) => Some(format!("best found for {aim}{share}")),
        _ => None,
    }
}

pub fn codes(painter: &Painter<'_>, remaining: Option<u128>, listed: &[Code]) -> Lines {
    let ending = match remaining {
        _ if !listed.is_empty() => "",
        Some(_) => ", which is too many to list.",
        None => ".",
    };
    vec![left(painter, remaining, listed) + ending]
}

fn left(painter: &Painter<'_>, remaining: Option<u128>, listed: &[Code]) -> String {
    let left = capitalised(&codes_left(remaining));
    let codes = Vec::from_iter(listed.iter().map(|&code| painter.row(code))).join(", ");
    if listed.is_empty() { left } else { format!("{left}: {codes}") }
}

pub fn clue(painter: &Painter<'_>, clue: Option<&Clue>, prompt: Prompt) -> Lines {
    let Some(clue) = clue else {
        let next = if prompt == Prompt::Puzzle { "" } else { " Another guess will tell more." };
        return vec![format!("Nothing new follows from the board.{next}")];
    };
    let row = if prompt == Prompt::Puzzle { "clue" } else { "turn" };
    let rows =
        format!("{row}{} {}", if clue.turns().len() > 1 { "s" } else { "" }, all(clue.turns()));
    vec![format!("{}. See {rows}.", clue.fact().display(&painter.setup.palette))]
}

pub fn solving(painter: &Painter<'_>, method: Method) -> Lines {
    let rules = painter.setup.rules;
    let codes = count(rules.code_count(), "code");
    vec![format!("{}: {codes}. Strategy: {method}.", clauses(rules)), String::new()]
}

/// A turn of `solve`, after its grounds if they are not those of the turn before.
pub fn solved(
    painter: &Painter<'_>,
    turn: Turn,
    advice: Advice,
    earlier: Option<Advice>,
    remaining: Option<u128>,
) -> Lines {
    let is_forced = advice.remaining() == Some(1);
    let is_new = !is_forced && grounds(advice) != earlier.and_then(grounds);
    let heading = is_new
        .then(|| format!("{}:", capitalised(&grounds(advice).unwrap_or("not proved best".into()))));
    let (row, left) = (Rows::new(painter, turn.number()).line(turn), codes_left(remaining));
    let whole = unbroken(&format!("{row}   {left}"));
    let mut lines = Lines::from_iter(heading);
    match width(&whole) <= painter.screen.columns() {
        _ if turn.is_win() => lines.push(row),
        true => lines.push(whole),
        false => lines.extend([row].into_iter().chain(painter.comment(&left, "  "))),
    }
    lines
}

pub fn solve_end(painter: &Painter<'_>, game: &Game) -> Lines {
    let verdict = if game.board().is_solved() { "Found" } else { "Not found" };
    let (turns, secret) = (count(game.board().len(), "turn"), painter.row(game.reveal_secret()));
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
    let setup = painter.setup;
    let order = match setup.rules.black_only() {
        true => String::new(),
        false => format!(" (counts are {}, then {})", setup.keys.black(), setup.keys.white()),
    };
    let cause = match (contradiction.corrections().len(), contradiction.is_complete()) {
        (0, true) => {
            "No single turn explains it: at least two are wrong, or the rules differ.".into()
        }
        (0, false) => "This game is too large to find the turn at fault.".into(),
        (_, true) => format!("If just one turn is wrong{order}:"),
        (_, false) => format!("These corrections would mend it{order}; there may be more:"),
    };
    let mut lines = vec![painter.bold("No code fits all the feedback."), cause];
    for turn in contradiction.suspects().filter_map(|number| board.turn(number)) {
        let of_turn = contradiction.corrections().filter(|&(number, _)| number == turn.number());
        let options = either(of_turn.map(|(_, feedback)| unbroken(&bare(feedback))));
        let (number, guess) = (turn.number(), painter.row(turn.guess()));
        lines.push(format!("  turn {HANG}{number}, {guess}, could have scored {options}"));
    }
    if can_fix {
        let (turn, feedback) =
            contradiction.corrections().next().unwrap_or((1, example_feedback(setup)));
        let fix = unbroken(&format!("{} {turn} {}", Word::Fix.spelling(setup), bare(feedback)));
        let undo = Word::Undo.spelling(setup);
        lines.push(format!("Correct a turn, as in '{fix}', or take back the last with '{undo}'."));
    }
    lines
}
