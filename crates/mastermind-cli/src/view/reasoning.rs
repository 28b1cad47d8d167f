//! What follows from a board, and why: clues, steps and notes.

use mastermind_core::analysis::{Clue, Difficulty, Explanation, Fact, Notes, Step};
use mastermind_core::{Board, Palette};

use super::json::{Object, event};
use super::phrases::{capitalised, count};
use super::rules::Prompt;
use super::wrap::{HANG, Lines, padded, unbroken, width};
use super::{Pen, board};
use crate::problem::Outcome;

const RULED_OUT: &str = "·";
const STOPPED: &str = "This is too large to work out in full, so more may follow.";

/// `clue` is `None` if no new fact follows from the board, or none was found in time.
pub fn clue(pen: Pen<'_>, clue: Option<&Clue>, is_complete: bool, prompt: Prompt) -> Outcome {
    let palette = &pen.setup.palette;
    let reason = clue.map(|clue| clue.reason().display(palette).to_string());
    if pen.view.is_json() {
        let told = with_fact(event("clue"), clue.map(Clue::fact), palette);
        let told = told.with_list("turns", clue.into_iter().flat_map(Clue::turns));
        return pen.view.emit(told.with("reason", reason).with("complete", is_complete));
    }
    let Some((clue, reason)) = clue.zip(reason) else {
        let nothing = if is_complete { "Nothing new follows from the board." } else { STOPPED };
        let next = if prompt == Prompt::Puzzle { "" } else { " Another guess will tell more." };
        return pen.say([format!("{nothing}{next}")]);
    };
    pen.say([pen.bold(format_args!("{}.", clue.fact().display(palette))), format!("  {reason}")])
}

pub fn steps(pen: Pen<'_>, steps: &[Step]) -> Outcome {
    let palette = &pen.setup.palette;
    if pen.view.is_json() {
        return steps.iter().try_for_each(|step| {
            let facts = step.facts().map(|fact| with_fact(Object::default(), Some(fact), palette));
            let cited = event("step").with("step", step.number()).with_list("turns", step.turns());
            let found = cited.with_list("uses", step.uses()).with_list("facts", facts);
            pen.view.emit(found.with("reason", step.display(palette).to_string()))
        });
    }
    let digits = steps.len().to_string().len();
    pen.say(steps.iter().map(|step| {
        let number = unbroken(&format!("{:>digits$}. ", step.number()));
        format!("{number}{HANG}{}", step.display(palette))
    }))
}

pub fn explained(pen: Pen<'_>, board: &Board, explanation: &Explanation) -> Outcome {
    let (remaining, secret) = (explanation.remaining(), explanation.secret().map(|it| pen.row(it)));
    pen.say(board::lines(pen, board).into_iter().skip(1))?;
    steps(pen, explanation.steps())?;
    if pen.view.is_json() {
        let end = event("explained").with("remaining", remaining).with("secret", secret);
        let end = end.with("difficulty", explanation.difficulty().map(Difficulty::name));
        return pen.view.emit(end.with("complete", explanation.is_complete()));
    }
    let mut lines = Lines::from_iter((!explanation.steps().is_empty()).then(String::new));
    lines.extend((!explanation.is_complete()).then(|| STOPPED.into()));
    if let Some(secret) = secret {
        let grade = explanation.difficulty().map(|it| format!(" Difficulty: {it}."));
        lines.push(format!("The code is {secret}.{}", grade.unwrap_or_default()));
        return pen.say(lines);
    }
    let codes = remaining.map_or("Too many codes to count".into(), |it| count(it, "code"));
    let ending = match explanation.steps() {
        _ if !explanation.is_complete() => "",
        [] => ", and no single fact follows from the board",
        _ => ", and no other fact follows",
    };
    lines.push(format!("{codes} fit{ending}."));
    pen.say(lines.into_iter().chain(grid(pen, &explanation.notes())))
}

pub fn notes(pen: Pen<'_>, notes: &Notes, prompt: Prompt) -> Outcome {
    let (palette, pegs) = (&pen.setup.palette, 0..pen.setup.rules.pegs());
    if pen.view.is_json() {
        let symbols = |at| Vec::from_iter(notes.colours(at).filter_map(|it| palette.symbol(it)));
        let event = event("notes").with_list("pegs", pegs.map(symbols));
        return pen.view.emit(event.with("complete", notes.is_complete()));
    }
    let heading = match prompt {
        Prompt::Puzzle => format!("What '{}' has left open so far:", pen.setup.spelling("clue")),
        _ => format!("What each {} can still be:", palette.peg_noun()),
    };
    let warning = (!notes.is_complete()).then(|| STOPPED.into());
    pen.say([heading].into_iter().chain(grid(pen, notes)).chain(warning))
}

/// A line for each peg. The colours stand in columns, if there is room.
fn grid(pen: Pen<'_>, notes: &Notes) -> Lines {
    let (palette, pegs) = (&pen.setup.palette, pen.setup.rules.pegs());
    let (noun, digits) = (capitalised(palette.peg_noun()), pegs.to_string().len());
    let label = |at: usize| format!("{noun} {:>digits$}: ", at + 1);
    let in_columns = |gap| {
        let cell = |at, (colour, symbol)| match notes.colours(at).any(|it| it == colour) {
            true => pen.symbol(colour),
            false => padded(RULED_OUT, width(symbol)),
        };
        let cells = |at| Vec::from_iter(palette.iter().map(|it| cell(at, it))).join(gap);
        Lines::from_iter((0..pegs).map(|at| unbroken((label(at) + &cells(at)).trim_end())))
    };
    let fits = |lines: &Lines| lines.iter().all(|line| width(line) <= pen.view.columns());
    let gaps = if pen.is_spaced() { &[" "][..] } else { &[" ", ""] };
    gaps.iter().copied().map(in_columns).find(fits).unwrap_or_else(|| {
        let left = |at| Vec::from_iter(notes.colours(at).map(|it| pen.symbol(it))).join(" ");
        (0..pegs).map(|at| format!("{}{HANG}{}", unbroken(&label(at)), left(at))).collect()
    })
}

fn with_fact(object: Object, fact: Option<Fact>, palette: &Palette) -> Object {
    object
        .with("kind", fact.map_or("none", Fact::kind))
        .with("colour", fact.and_then(|fact| palette.symbol(fact.colour()?)))
        .with("peg", fact.and_then(Fact::position).map(|position| position + 1))
        .with("count", fact.and_then(Fact::count))
}
