//! The rules of a game, and what may be typed at its prompt.

use mastermind_core::{Feedback, Guess, Repeats};

use super::Lines;
use super::paint::{BLACK_PEG, Painter, WHITE_PEG};
use super::phrases::{bare, count, either};
use super::screen::{HANG, padded, unbroken, width};
use crate::setup::Setup;
use crate::words::{Prompt, Word};

/// The colours, the rules and the key pegs.
pub fn legend(painter: &Painter<'_>, prompt: Prompt) -> Lines {
    let Setup { rules, palette, keys, has_words, .. } = painter.setup;
    let has_names = palette.iter().all(|(colour, _)| palette.name(colour).is_some());
    let colours = palette.iter().map(|(colour, _)| match palette.name(colour) {
        Some(name) => unbroken(&format!("{} {name}", painter.symbol(colour))),
        None => painter.symbol(colour),
    });
    let colours = Vec::from_iter(colours).join(if has_names { ", " } else { " " });
    let repeats = match rules.repeats() {
        _ if *has_words => "The secret is a word of the list.",
        Repeats::Allowed => "A colour may appear more than once.",
        Repeats::InGuesses => "No colour appears twice in the secret, but a guess may repeat one.",
        Repeats::Never => "No colour may appear twice, in the secret or in a guess.",
    };
    let mut lines = vec![format!("Colours: {HANG}{colours}"), repeats.into()];
    let first = palette.iter().next().filter(|_| rules.no_leading_zero());
    lines
        .extend(first.map(|(colour, _)| format!("No row starts with {}.", painter.symbol(colour))));
    let is_hard = rules.hard() && prompt == Prompt::Play;
    let has_blanks = rules.blanks() && !is_hard;
    lines.extend(has_blanks.then(|| "A guess may leave holes empty, written _.".into()));
    lines
        .extend(is_hard.then(|| "Hard mode: every guess must fit all the feedback so far.".into()));

    let room = width(keys.black()).max(width(keys.white())) + 1;
    let key = |peg, name, place| {
        let (peg, name) = (painter.key(peg), padded(&format!("{name}:"), room));
        format!(
            "  {} {HANG}a right colour in the {place} place",
            unbroken(&format!("{peg} {name}"))
        )
    };
    lines.push(key(BLACK_PEG, keys.black(), "right"));
    lines.extend((!rules.black_only()).then(|| key(WHITE_PEG, keys.white(), "wrong")));
    lines
}

/// What to type, and the words that may be typed instead.
pub fn invitation(painter: &Painter<'_>, prompt: Prompt) -> String {
    let words = either(prompt.words().iter().map(|word| word.spelling(painter.setup)));
    format!("{} You can also type {words}.", what_to_type(painter, prompt))
}

pub fn assisting(painter: &Painter<'_>) -> Lines {
    let (title, pegs) = (painter.bold("Mastermind"), count(painter.setup.rules.pegs(), "peg"));
    let mut lines = vec![format!("{title}: I will help you find a secret row of {pegs}.")];
    lines.extend(legend(painter, Prompt::Assist));
    lines.push(invitation(painter, Prompt::Assist));
    lines
}

pub fn help(painter: &Painter<'_>, prompt: Prompt) -> Lines {
    let (setup, feedback) = (painter.setup, example_feedback(painter.setup));
    let mut lines = legend(painter, prompt);
    lines.push(
        what_to_type(painter, prompt)
            + &match prompt {
                Prompt::Assist => format!(" Words will do too: {}.", setup.keys.display(feedback)),
                _ => " Case and spaces do not matter.".into(),
            },
    );
    let (fixed, fix) = (format!(" 2 {}", bare(feedback)), "correct turn 2; a guess may come first");
    lines.extend(prompt.words().iter().map(|&word| {
        let (argument, meaning) = match (word, prompt) {
            (Word::Clue, _) => ("", "tell one fact that follows from the board"),
            (Word::Hint, _) => ("", "suggest a guess; it costs no turn"),
            (Word::Board, _) => ("", "show the board again"),
            (Word::Codes, _) => ("", "list the codes that are left"),
            (Word::Save, Prompt::Assist) => (" FILE", "write the turns to FILE"),
            (Word::Save, _) => (" FILE", "keep the game in FILE from now on"),
            (Word::Resign, _) => ("", "give up, and see the secret"),
            (Word::Undo, _) => ("", "take back the last turn"),
            (Word::Fix, _) => (fixed.as_str(), fix),
            (Word::Help, _) => ("", "show this"),
            (Word::Quit, _) => ("", "leave"),
        };
        format!("  {:<11}{HANG}{meaning}", word.spelling(setup) + argument)
    }));
    lines
}

fn what_to_type(painter: &Painter<'_>, prompt: Prompt) -> String {
    let Setup { rules, palette, keys, has_words, .. } = painter.setup;
    // Colours in order are a row that any rules allow, if it starts in the right place.
    let colours =
        palette.iter().map(|(colour, _)| colour).cycle().skip(rules.no_leading_zero().into());
    let row = Guess::new(colours.take(rules.pegs())).map(|it| painter.row(it)).unwrap_or_default();
    let feedback = unbroken(&bare(example_feedback(painter.setup)));
    let order = if rules.black_only() {
        String::new()
    } else {
        format!(" {} then {},", keys.black(), keys.white())
    };
    match prompt {
        Prompt::Play | Prompt::Daily => format!("Type a guess, such as {row}."),
        // Any example could happen to be the answer.
        Prompt::Puzzle => format!("Type your answer, a row of {}.", count(rules.pegs(), "peg")),
        Prompt::Assist if *has_words => format!(
            "Play my guess and type its feedback,{order} such as {feedback}. \
             If you play another word, type that first."
        ),
        Prompt::Assist => format!(
            "Play my guess and type its feedback,{order} such as {feedback}. \
             If you play another guess, type that first: {row} {feedback}."
        ),
    }
}

pub fn example_feedback(setup: &Setup) -> Feedback {
    setup.rules.feedbacks().find(|it| (it.black(), it.white()) == (1, 0)).unwrap_or_default()
}
