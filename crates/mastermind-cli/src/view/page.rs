//! A sheet of puzzles as one web page, to print. `maud` escapes all text.
//!
//! Every peg shows its symbol and every score is also in words, so colour is never needed.

use mastermind_core::analysis::{Explanation, Step};
use mastermind_core::referee::{English, Role, Setup};
use mastermind_core::{Colour, Feedback, Guess, Puzzle};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::paint::Painter;

/// How every worksheet starts, in every release. It tells one from a user's own page.
pub const SIGNATURE: &str = "<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\">\
    <meta name=\"viewport\" content=\"width=device-width\"><title>Mastermind puzzles</title>";

const STYLE: &str = include_str!("page.css");

/// A puzzle takes the width of the page if its row has more characters than this, or its palette.
const HALF_PAGE_ROW: usize = 5;
const HALF_PAGE_PALETTE: usize = 20;

/// The page for `puzzles`, each of which comes with its seed. `replay` is the command that makes
/// them again.
pub fn worksheet(setup: &Setup, puzzles: &[(u64, Puzzle)], replay: &str) -> String {
    let painter = Painter { setup, has_colour: false };
    let is_wide = setup.rules().pegs() * painter.widest_symbol() > HALF_PAGE_ROW
        || setup.rules().colours() * painter.widest_symbol() > HALF_PAGE_PALETTE;
    let numbered = || (1..).zip(puzzles.iter().map(|(_, puzzle)| puzzle));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { "Mastermind puzzles" }
                style { (PreEscaped(STYLE)) }
            }
            body {
                h1 { "Mastermind puzzles" }
                (rules(painter))
                main.wide[is_wide] { @for (number, puzzle) in numbered() { (card(painter, number, puzzle)) } }
                section.answers {
                    h1 { "Answers" }
                    div.solutions.wide[is_wide] { @for (number, puzzle) in numbered() { (solution(painter, number, puzzle)) } }
                    footer { "To make these again: " code.in-order { (replay) } }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn rules(painter: Painter<'_>) -> Markup {
    let setup = painter.setup;
    let rules = setup.rules();
    let palette = setup.palette();
    let keys = setup.keys();
    let english = English::plain(setup);
    let noun = palette.colour_noun();
    html! {
        section.rules {
            p {
                (english.title(Role::PuzzleSolver)) " Each clue is a guess, with what it scored. "
                (english.restrictions(Role::PuzzleSolver).join(" "))
            }
            p {
                span.noun { (noun) "s: " }
                @for (colour, _) in palette.iter() {
                    span.named { (peg(painter, colour)) (palette.name(colour).unwrap_or_default()) } " "
                }
            }
            p {
                span.named { i.black {} b { (keys.black()) } ": a right " (noun) " in the right place. " } " "
                @if !rules.black_only() {
                    span.named { i.white {} b { (keys.white()) } ": a right " (noun) " in the wrong place. " } " "
                }
                "A score does not say which " (palette.peg_noun()) "s earned it."
            }
        }
    }
}

fn card(painter: Painter<'_>, number: usize, puzzle: &Puzzle) -> Markup {
    let setup = painter.setup;
    let rules = setup.rules();
    let palette = setup.palette();
    let keys = setup.keys();
    html! {
        article {
            h2 { "Puzzle " (number) small { (puzzle.difficulty()) } }
            table {
                @for turn in puzzle.board().turns() {
                    tr {
                        th { (turn.number()) }
                        @for colour in turn.guess() { td { (peg(painter, colour)) } }
                        td.score { span { (key_pegs(turn.feedback())) } " " bdi { (keys.display(turn.feedback())) } }
                    }
                }
                tr.answer {
                    th { "?" }
                    @for _ in 0..rules.pegs() { td { span.box {} } }
                    td.score { "your answer" }
                }
            }
            div.notes {
                @for position in 1..=rules.pegs() {
                    p {
                        b.noun { (palette.peg_noun()) " " (position) ":" }
                        @for (_, symbol) in palette.iter() { " " bdi { (symbol) } }
                    }
                }
            }
        }
    }
}

fn solution(painter: Painter<'_>, number: usize, puzzle: &Puzzle) -> Markup {
    let explanation = Explanation::of(puzzle.board());
    let steps: &[Step] = explanation.as_ref().map_or(&[], Explanation::steps);
    html! {
        article {
            h2 { "Puzzle " (number) @for colour in Guess::from(puzzle.reveal_secret()) { (peg(painter, colour)) } }
            ol { @for step in steps { li { div { (reasoning(painter, step)) (code_so_far(painter, step)) } } } }
        }
    }
}

fn reasoning(painter: Painter<'_>, step: &Step) -> Markup {
    let palette = painter.setup.palette();
    // A row of Hebrew letters is no word, so it must not be turned round.
    let has_letters = palette.iter().all(|(_, symbol)| symbol.chars().count() == 1);
    html! {
        div.in-order[has_letters] {
            @if let Some((opening, conclusion)) = step.opening(palette).zip(step.conclusion(palette)) {
                (sentences(opening))
                ul { @for case in step.cases() { li { (sentences(case.display(palette))) } } }
                (sentences(conclusion))
            } @else {
                (sentences(step.display(palette)))
            }
        }
    }
}

/// Text in which a code such as `G?G?` stays whole. A browser would break the line after a question
/// mark.
fn sentences(text: impl ToString) -> Markup {
    html! {
        @for word in text.to_string().split_inclusive(' ') {
            @if word.contains('?') { span.whole { (word.trim_end()) } " " } @else { (word) }
        }
    }
}

fn code_so_far(painter: Painter<'_>, step: &Step) -> Markup {
    html! {
        span.so-far {
            @for colour in step.code_so_far() {
                @if let Some(colour) = colour { (peg(painter, colour)) } @else { span.peg.open { "?" } }
            }
        }
    }
}

fn peg(painter: Painter<'_>, colour: Colour) -> Markup {
    let tint = painter.tint(colour).map(|tint| format!("--tint: {tint}"));
    html! { bdi.peg style=[tint] { (painter.setup.palette().symbol(colour).unwrap_or_default()) } }
}

fn key_pegs(feedback: Feedback) -> Markup {
    html! {
        @for _ in 0..feedback.black() { i.black {} }
        @for _ in 0..feedback.white() { i.white {} }
    }
}
