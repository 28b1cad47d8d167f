//! A sheet of puzzles as one web page, to print. `maud` escapes all text.
//!
//! Every peg shows its symbol and every score is also in words, so colour is never needed.

use mastermind_core::analysis::{Explanation, Step};
use mastermind_core::{Colour, Feedback, Guess, Puzzle};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::phrases::capitalised;
use super::rules::{Prompt, restrictions, row_length};
use super::{Pen, View};
use crate::setup::Setup;

const STYLE: &str = include_str!("page.css");

/// A puzzle takes the width of the page if its row has more characters than this, or its palette.
const HALF_PAGE_ROW: usize = 6;
const HALF_PAGE_PALETTE: usize = 20;

/// Each puzzle comes with its seed. `replay` is the command that makes them again.
pub fn worksheet(setup: &Setup, puzzles: &[(u64, Puzzle)], replay: &str) -> String {
    let pen = Pen { view: View::Text, setup };
    let is_wide = setup.rules.pegs() * pen.widest_symbol() > HALF_PAGE_ROW
        || setup.rules.colours() * pen.widest_symbol() > HALF_PAGE_PALETTE;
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
                (rules(pen))
                main.wide[is_wide] { @for (number, puzzle) in numbered() { (card(pen, number, puzzle)) } }
                section.answers {
                    h1 { "Answers" }
                    @for (number, puzzle) in numbered() { (solution(pen, number, puzzle)) }
                    footer { "To make these again: " code { (replay) } }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn rules(pen: Pen<'_>) -> Markup {
    let Setup { rules, palette, keys, .. } = pen.setup;
    let noun = palette.colour_noun();
    html! {
        section.rules {
            p {
                "In each puzzle, just one secret row of " (row_length(pen.setup)) " fits all the clues. "
                "Each clue is a guess, with what it scored. " (restrictions(pen, Prompt::Puzzle).join(" "))
            }
            p {
                (capitalised(noun)) "s: "
                @for (colour, _) in palette.iter() {
                    span.named { (peg(pen, colour)) (palette.name(colour).unwrap_or_default()) } " "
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

fn card(pen: Pen<'_>, number: usize, puzzle: &Puzzle) -> Markup {
    let Setup { rules, palette, keys, .. } = pen.setup;
    html! {
        article {
            h2 { "Puzzle " (number) small { (puzzle.difficulty()) } }
            table {
                @for turn in puzzle.board().turns() {
                    tr {
                        th { (turn.number()) }
                        @for colour in turn.guess() { td { (peg(pen, colour)) } }
                        td.keys { (key_pegs(turn.feedback())) }
                        td.score { (keys.display(turn.feedback())) }
                    }
                }
                tr.answer {
                    th { "?" }
                    @for _ in 0..rules.pegs() { td { span.box {} } }
                    td.score colspan="2" { "your answer" }
                }
            }
            div.notes {
                @for position in 1..=rules.pegs() {
                    p {
                        b { (capitalised(palette.peg_noun())) " " (position) ":" }
                        @for (_, symbol) in palette.iter() { " " bdi { (symbol) } }
                    }
                }
            }
        }
    }
}

fn solution(pen: Pen<'_>, number: usize, puzzle: &Puzzle) -> Markup {
    let explanation = Explanation::of(puzzle.board());
    let steps: &[Step] = explanation.as_ref().map_or(&[], Explanation::steps);
    html! {
        article {
            h2 { "Puzzle " (number) @for colour in Guess::from(puzzle.reveal_secret()) { (peg(pen, colour)) } }
            ol { @for step in steps { li { (step.display(&pen.setup.palette)) } } }
        }
    }
}

fn peg(pen: Pen<'_>, colour: Colour) -> Markup {
    let tint = pen.tint(colour).map(|tint| format!("--tint: {tint}"));
    html! { bdi.peg style=[tint] { (pen.symbol(colour)) } }
}

fn key_pegs(feedback: Feedback) -> Markup {
    html! {
        @for _ in 0..feedback.black() { i.black {} }
        @for _ in 0..feedback.white() { i.white {} }
    }
}
