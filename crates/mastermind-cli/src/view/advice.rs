//! What the codebreaker says: in hints, `solve` and `assist`.

use mastermind_core::analysis::Contradiction;
use mastermind_core::solver::{Advice, Basis, Method, Objective};
use mastermind_core::{Board, Code, Game, Status, Turn};

use super::Pen;
use super::board::Rows;
use super::json::{self, Object, event};
use super::phrases::{bare, capitalised, clauses, codes_left, count, either};
use super::rules::{example_feedback, start_event};
use super::wrap::{HANG, Lines, unbroken, width};
use crate::problem::Outcome;

pub fn hint(pen: Pen<'_>, advice: Advice) -> Outcome {
    if pen.view.is_json() {
        let hint = event("hint")
            .with("guess", pen.row(advice.guess()))
            .with("remaining", advice.remaining())
            .with("possible", advice.could_win());
        return pen.view.emit(with_grounds(hint, advice));
    }
    pen.say(suggestion(pen, advice, &[]))
}

/// The next guess in `assist`. `listed` are the codes that remain, if they are few.
pub fn next_guess(pen: Pen<'_>, board: &Board, advice: Advice, listed: &[Code]) -> Outcome {
    if pen.view.is_json() {
        let next = event("advice")
            .with("remaining", advice.remaining())
            .with("guess", pen.row(advice.guess()))
            .with("possible", advice.could_win());
        let next = with_grounds(next, advice).with("turns", board.len());
        return pen.view.emit(next.with("codes", rows(pen, listed)));
    }
    pen.say(suggestion(pen, advice, listed))
}

fn suggestion(pen: Pen<'_>, advice: Advice, listed: &[Code]) -> Lines {
    let guess = pen.row(advice.guess());
    if advice.remaining() == Some(1) && advice.could_win() {
        return vec![format!("1 code left: the answer is {guess}.")];
    }
    let grounds = grounds(advice).map(|grounds| format!(" ({grounds})")).unwrap_or_default();
    let (left, advised) = (left(pen, advice.remaining(), listed), format!("Try {guess}{grounds}."));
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
        Objective::WorstCase { guesses, .. } => {
            format!("the worst case, {}", count(guesses, "guess"))
        }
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

fn with_grounds(event: Object, advice: Advice) -> Object {
    let (objective, finds) = match advice.objective() {
        Objective::SureWin { .. } => ("sure-win", None),
        Objective::MostFound { found, .. } => ("most-found", found),
        Objective::WorstCase { .. } => ("worst-case", None),
        _ => ("fewest-guesses", None),
    };
    event
        .with("basis", basis_name(advice.basis()))
        .with("objective", objective)
        .with("finds", finds)
}

pub(super) fn basis_name(basis: Basis) -> &'static str {
    match basis {
        Basis::Proved => "proved",
        Basis::Searched => "searched",
        Basis::Sampled => "sampled",
        Basis::Nearest => "nearest",
        _ => "rated",
    }
}

/// `listed` is empty if too many remain to list.
pub fn codes(pen: Pen<'_>, remaining: Option<u128>, listed: &[Code]) -> Outcome {
    if pen.view.is_json() {
        let codes = event("codes").with("remaining", remaining);
        return pen.view.emit(codes.with("codes", rows(pen, listed)));
    }
    let ending = match remaining {
        _ if !listed.is_empty() => "",
        Some(_) => ", which is too many to list.",
        None => ".",
    };
    pen.say([left(pen, remaining, listed) + ending])
}

fn left(pen: Pen<'_>, remaining: Option<u128>, listed: &[Code]) -> String {
    let left = capitalised(&codes_left(remaining));
    rows(pen, listed).map(|codes| format!("{left}: {}", codes.join(", "))).unwrap_or(left)
}

fn rows(pen: Pen<'_>, codes: &[Code]) -> Option<Vec<String>> {
    (!codes.is_empty()).then(|| codes.iter().map(|&code| pen.row(code)).collect())
}

pub fn solving(pen: Pen<'_>, method: Method) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(start_event(pen.setup));
    }
    let rules = pen.setup.rules;
    let codes = count(rules.code_count(), "code");
    pen.say([format!("{}: {codes}. Strategy: {method}.", clauses(rules)), String::new()])
}

/// A turn of `solve`, after the grounds of its `advice` if they are not those of the `earlier`.
pub fn solved(
    pen: Pen<'_>,
    turn: Turn,
    advice: Advice,
    earlier: Option<Advice>,
    remaining: Option<u128>,
) -> Outcome {
    if pen.view.is_json() {
        let turn = event("turn").with_turn(turn, &pen.setup.palette);
        return pen.view.emit(with_grounds(turn.with("remaining", remaining), advice));
    }
    let is_forced = advice.remaining() == Some(1);
    let is_new = !is_forced && grounds(advice) != earlier.and_then(grounds);
    let heading = is_new
        .then(|| format!("{}:", capitalised(&grounds(advice).unwrap_or("not proved best".into()))));
    let (row, left) = (Rows::new(pen, turn.number()).line(turn), codes_left(remaining));
    let whole = unbroken(&format!("{row}   {left}"));
    let mut lines = Lines::from_iter(heading);
    match width(&whole) <= pen.view.columns() {
        _ if turn.is_win() => lines.push(row),
        true => lines.push(whole),
        false => lines.extend([row].into_iter().chain(pen.comment(&left, "  "))),
    }
    pen.say(lines)
}

pub fn solve_end(pen: Pen<'_>, game: &Game) -> Outcome {
    let (turns, secret) = (game.board().len(), pen.row(game.reveal_secret()));
    if pen.view.is_json() {
        return pen.view.emit(json::end(game.status(), turns, Some(secret)));
    }
    let verdict = if game.board().is_solved() { "Found" } else { "Not found" };
    let turns = count(turns, "turn");
    pen.say([String::new(), format!("{verdict} in {turns}. The secret was {secret}.")])
}

pub fn found(pen: Pen<'_>, turn: Turn) -> Outcome {
    let (turns, secret) = (turn.number(), pen.row(turn.guess()));
    if pen.view.is_json() {
        return pen.view.emit(json::end(Status::Won, turns, Some(secret)));
    }
    pen.say([format!("Found in {}. The secret is {secret}.", count(turns, "turn"))])
}

pub fn contradiction(pen: Pen<'_>, board: &Board, contradiction: &Contradiction) -> Outcome {
    if pen.view.is_json() {
        let correction = |(turn, it)| Object::default().with("turn", turn).with_counts(it);
        return pen.view.emit(
            event("contradiction")
                .with_list("suspects", contradiction.suspects())
                .with_list("corrections", contradiction.corrections().map(correction))
                .with("complete", contradiction.is_complete()),
        );
    }
    let setup = pen.setup;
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
    let mut lines = vec![pen.bold("No code fits all the feedback."), cause];
    for turn in contradiction.suspects().filter_map(|number| board.turn(number)) {
        let of_turn = contradiction.corrections().filter(|&(number, _)| number == turn.number());
        let options = either(of_turn.map(|(_, feedback)| unbroken(&bare(feedback))));
        let (number, guess) = (turn.number(), pen.row(turn.guess()));
        lines.push(format!("  turn {HANG}{number}, {guess}, could have scored {options}"));
    }
    pen.say(lines)
}

pub fn how_to_fix(pen: Pen<'_>, contradiction: &Contradiction) -> Outcome {
    let setup = pen.setup;
    let (turn, feedback) =
        contradiction.corrections().next().unwrap_or((1, example_feedback(setup)));
    let fix = unbroken(&format!("{} {turn} {}", setup.spelling("fix"), bare(feedback)));
    let undo = setup.spelling("undo");
    pen.say([format!("Correct a turn, as in '{fix}', or take back the last with '{undo}'.")])
}
