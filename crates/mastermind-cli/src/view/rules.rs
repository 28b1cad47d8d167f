//! The rules of a game, and what may be typed at its prompt.

use mastermind_core::{Feedback, Guess, Repeats};

use super::Pen;
use super::json::{Object, event};
use super::paint::{BLACK_PEG, WHITE_PEG};
use super::phrases::{bare, capitalised, count, either};
use super::wrap::{HANG, Lines, padded, unbroken, width};
use crate::problem::Outcome;
use crate::setup::{Setup, WordList};

/// A list of up to this many words is shown with the rules.
const SHOWN_WORDS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Play,
    Daily,
    Puzzle,
    Assist,
    /// The player answers the computer in a match.
    Defence,
}

/// The words that a prompt offers, in the order in which people are told of them.
pub struct Menu {
    pub prompt: Prompt,
    pub items: Vec<MenuItem>,
}

pub struct MenuItem {
    /// What to type for it in this game.
    pub spelling: String,
    pub argument: &'static str,
    pub meaning: &'static str,
    /// Its place in the `help` event.
    pub seniority: u8,
}

pub(super) fn start_event(setup: &Setup) -> Object {
    let Setup { rules, palette, .. } = setup;
    event("start")
        .with("pegs", rules.pegs())
        .with("colours", rules.colours())
        .with("max_turns", rules.max_turns())
        .with("repeats", rules.repeats())
        .with_list("symbols", palette.iter().map(|(_, symbol)| symbol))
        .with("blanks", rules.blanks())
        .with("black_only", rules.black_only())
        .with("no_leading_zero", rules.no_leading_zero())
        .with("hard", rules.hard())
        .with("evasive", setup.is_evasive)
}

/// "4 pegs", or "3 digits".
pub(super) fn row_length(setup: &Setup) -> String {
    count(setup.rules.pegs(), setup.palette.peg_noun())
}

/// The colours, the rules and the key pegs.
pub(super) fn legend(pen: Pen<'_>, prompt: Prompt) -> Lines {
    let Setup { rules, palette, keys, .. } = pen.setup;
    let has_names = palette.iter().all(|(colour, _)| palette.name(colour).is_some());
    let colours = palette.iter().map(|(colour, _)| match palette.name(colour) {
        Some(name) => unbroken(&format!("{} {name}", pen.symbol(colour))),
        None => pen.symbol(colour),
    });
    let colours = Vec::from_iter(colours).join(if has_names { ", " } else { " " });
    let noun = palette.colour_noun();
    let mut lines = vec![format!("{}s: {HANG}{colours}", capitalised(noun))];
    lines.extend(restrictions(pen, prompt));

    let room = width(keys.black()).max(width(keys.white())) + 1;
    let key = |peg, name, place| {
        let (peg, name) = (pen.key(peg), padded(&format!("{name}:"), room));
        format!(
            "  {} {HANG}a right {noun} in the {place} place",
            unbroken(&format!("{peg} {name}"))
        )
    };
    lines.push(key(BLACK_PEG, keys.black(), "right"));
    lines.extend((!rules.black_only()).then(|| key(WHITE_PEG, keys.white(), "wrong")));
    lines
}

/// A sentence for each rule on what a row may be.
pub(super) fn restrictions(pen: Pen<'_>, prompt: Prompt) -> Lines {
    let Setup { rules, palette, list, is_evasive, .. } = pen.setup;
    let noun = palette.colour_noun();
    let mut lines = vec![match (list, rules.repeats()) {
        (Some(WordList { words, is_binding: true, .. }), _)
            if words.codes().len() <= SHOWN_WORDS =>
        {
            format!("The secret is {}.", either(words.codes().map(|word| pen.row(word))))
        }
        (Some(_), _) => "The secret is a word of the list.".into(),
        (_, Repeats::Allowed) => format!("A {noun} may appear more than once."),
        (_, Repeats::InGuesses) => {
            format!("No {noun} appears twice in the secret, but a guess may repeat one.")
        }
        (_, Repeats::Never) => format!("No {noun} may appear twice, in the secret or in a guess."),
    }];
    let first = palette.iter().next().filter(|_| rules.no_leading_zero());
    lines.extend(first.map(|(colour, _)| format!("No row starts with {}.", pen.symbol(colour))));
    let is_hard = rules.hard() && prompt == Prompt::Play;
    let has_blanks = rules.blanks() && !is_hard;
    lines.extend(has_blanks.then(|| "A guess may leave holes empty, written _.".into()));
    lines
        .extend(is_hard.then(|| "Hard mode: every guess must fit all the feedback so far.".into()));
    lines.extend(is_evasive.then(|| {
        "This game is evasive: the secret may change, as long as it fits every answer so far."
            .into()
    }));
    lines
}

/// What to type, and the words that may be typed instead.
pub(super) fn invitation(pen: Pen<'_>, menu: &Menu) -> String {
    let words = either(menu.items.iter().map(|item| &item.spelling));
    format!("{} You can also type {words}.", what_to_type(pen, menu.prompt))
}

pub fn assisting(pen: Pen<'_>, menu: &Menu) -> Outcome {
    let (title, pegs) = (pen.bold("Mastermind"), row_length(pen.setup));
    pen.say([format!("{title}: I will help you find a secret row of {pegs}.")])?;
    pen.say(legend(pen, menu.prompt))?;
    pen.say([invitation(pen, menu)])
}

pub fn help(pen: Pen<'_>, menu: &Menu) -> Outcome {
    if pen.view.is_json() {
        let mut items = Vec::from_iter(&menu.items);
        items.sort_by_key(|item| item.seniority);
        let spellings = items.iter().map(|item| &item.spelling);
        return pen.view.emit(event("help").with_list("commands", spellings));
    }
    let feedback = pen.setup.keys.display(example_feedback(pen.setup));
    let freedom = match menu.prompt {
        Prompt::Assist | Prompt::Defence => format!("Words will do too: {feedback}."),
        _ => "Case and spaces do not matter.".into(),
    };
    let usage = |item: &MenuItem| unbroken(&format!("{} {}", item.spelling, item.argument));
    let room = menu.items.iter().map(|item| width(&usage(item)) + 2).max().unwrap_or(0);
    let line = |item| format!("  {}{HANG}{}", padded(&usage(item), room), item.meaning);
    pen.say(legend(pen, menu.prompt))?;
    pen.say([format!("{} {freedom}", what_to_type(pen, menu.prompt))])?;
    pen.say(menu.items.iter().map(line))
}

fn what_to_type(pen: Pen<'_>, prompt: Prompt) -> String {
    let Setup { rules, palette, keys, list, .. } = pen.setup;
    // Colours in order are a row that any rules allow, if it starts in the right place.
    let colours =
        palette.iter().map(|(colour, _)| colour).cycle().skip(rules.no_leading_zero().into());
    let row = Guess::new(colours.take(rules.pegs())).map(|it| pen.row(it)).unwrap_or_default();
    let feedback = unbroken(&bare(example_feedback(pen.setup)));
    let order = if rules.black_only() {
        String::new()
    } else {
        format!(" {} then {},", keys.black(), keys.white())
    };
    match prompt {
        Prompt::Play if list.is_some() => "Type a word of the list.".into(),
        Prompt::Play | Prompt::Daily => format!("Type a guess, such as {row}."),
        // Any example could happen to be the answer.
        Prompt::Puzzle => format!("Type your answer, a row of {}.", row_length(pen.setup)),
        Prompt::Defence => format!("Type the feedback for each guess,{order} such as {feedback}."),
        Prompt::Assist if list.is_some() => format!(
            "Play my guess and type its feedback,{order} such as {feedback}. \
             If you play another word, type that first."
        ),
        Prompt::Assist => format!(
            "Play my guess and type its feedback,{order} such as {feedback}. \
             If you play another guess, type that first: {row} {feedback}."
        ),
    }
}

pub(super) fn example_feedback(setup: &Setup) -> Feedback {
    setup.rules.feedbacks().find(|it| (it.black(), it.white()) == (1, 0)).unwrap_or_default()
}
