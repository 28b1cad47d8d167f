//! What is said before, during and after a game.

use mastermind_core::{Board, Guess, Repeats, Status};

use super::Lines;
use super::board::board as board_lines;
use super::paint::{BLACK_PEG, Painter, WHITE_PEG};
use super::phrases::{count, either, unbroken, wrap};
use crate::event::Ending;
use crate::problem::quoted;
use crate::setup::{Setup, Word};

pub fn welcome(painter: &Painter<'_>, board: &Board, is_over: bool) -> Lines {
    if is_over {
        return [vec!["This game is over.".into()], board_lines(painter, board)].concat();
    }
    let rules = board.rules();
    let limit = rules
        .max_turns()
        .map_or(", with no limit on turns".into(), |turns| format!(" in {}", count(turns, "turn")));
    let title = painter.bold("Mastermind");
    let mut lines =
        vec![format!("{title}: find the secret row of {}{limit}.", count(rules.pegs(), "peg"))];
    lines.extend(key(painter));
    let words = either(Word::OF_PLAY.iter().map(|&word| painter.setup.spell(word)));
    lines.extend(wrap(
        &format!("Type a guess, such as {}. You can also type {words}.", example(painter)),
        "",
    ));
    lines.extend(board_lines(painter, board));
    if !board.is_empty() {
        lines.push(format!("Resumed after {}.{}", count(board.len(), "turn"), turns_left(board)));
    }
    lines
}

pub fn assisting(painter: &Painter<'_>) -> Lines {
    let (title, pegs) = (painter.bold("Mastermind"), count(painter.setup.rules.pegs(), "peg"));
    let words = either(Word::OF_ASSIST.iter().map(|&word| painter.setup.spell(word)));
    let mut lines = vec![format!("{title}: I will help you find a secret row of {pegs}.")];
    lines.extend(key(painter));
    lines.extend(wrap(&format!("{} You can also type {words}.", how_to_answer(painter)), ""));
    lines
}

pub fn help(painter: &Painter<'_>, words: &[Word]) -> Lines {
    let mut lines = key(painter);
    let usage = match words.contains(&Word::Fix) {
        true => how_to_answer(painter) + " Feedback can also be written 1b 2w, BWW or 1A2B.",
        false => {
            format!("Type a guess, such as {}. Case and spaces do not matter.", example(painter))
        }
    };
    lines.extend(wrap(&usage, ""));
    lines.extend(words.iter().map(|&word| {
        let (argument, meaning) = match word {
            Word::Hint => ("", "suggest a guess; it costs no turn"),
            Word::Resign => ("", "give up, and see the secret"),
            Word::Undo => ("", "take back the last turn"),
            Word::Fix => (" 2 1 0", "correct turn 2 to 1 black, 0 white; a guess may come first"),
            Word::Help => ("", "show this"),
            Word::Quit => ("", "leave"),
        };
        format!("  {:<12}{meaning}", painter.setup.spell(word) + argument)
    }));
    lines
}

pub fn played(painter: &Painter<'_>, board: &Board) -> Lines {
    let mut lines = board_lines(painter, board);
    lines.extend(board.turns().next_back().map(|turn| {
        let exact = count(turn.feedback().black(), "exact match");
        format!("{exact}, {}.{}", count(turn.feedback().white(), "near miss"), turns_left(board))
    }));
    lines
}

pub fn end(painter: &Painter<'_>, ending: Ending<'_>) -> Lines {
    let Some((secret, replay)) = ending.revealed else {
        let file = ending.file.map(quoted).unwrap_or_default();
        return vec![format!("The game is saved. To carry on: mastermind --save {file}")];
    };
    let turns = count(ending.turns, "turn");
    let verdict = painter.bold(match ending.status {
        Status::Won => format!("Congratulations, you won in {turns}!"),
        Status::Lost => "Bad luck, you lost: there are no turns left.".into(),
        Status::Resigned => format!("You resigned after {turns}."),
        Status::InProgress => "The game is unfinished.".into(),
    });
    let mut lines = vec![format!("{verdict} The secret was {}.", painter.row(secret))];
    lines.extend((ending.hints > 0).then(|| format!("You used {}.", count(ending.hints, "hint"))));
    lines.push(format!("To replay this game: {replay}"));
    lines
}

/// The colours, the repeat rule and the key pegs.
fn key(painter: &Painter<'_>) -> Lines {
    let Setup { rules, palette } = painter.setup;
    let has_names = palette.iter().all(|(colour, _)| palette.name(colour).is_some());
    let colours = palette.iter().map(|(colour, _)| match palette.name(colour) {
        Some(name) => unbroken(&format!("{} {name}", painter.symbol(colour))),
        None => painter.symbol(colour),
    });
    let colours = Vec::from_iter(colours).join(if has_names { ", " } else { " " });
    let repeats = match rules.repeats() {
        Repeats::Allowed => "A colour may appear more than once.",
        Repeats::InGuesses => "No colour appears twice in the secret, but a guess may repeat one.",
        Repeats::Never => "No colour may appear twice, in the secret or in a guess.",
    };
    let mut lines = wrap(&format!("Colours: {colours}"), "  ");
    lines.extend([
        repeats.into(),
        format!("  {} black = exact: a right colour in the right place", painter.key(BLACK_PEG)),
        format!("  {} white = near:  a right colour in the wrong place", painter.key(WHITE_PEG)),
    ]);
    lines
}

fn how_to_answer(painter: &Painter<'_>) -> String {
    format!(
        "Play my guess and type its feedback, black then white, such as 1 0. \
         If you play another guess, type that first: {} 1 0.",
        example(painter)
    )
}

/// The first colours in order, which any rules allow.
fn example(painter: &Painter<'_>) -> String {
    let Setup { rules, palette } = painter.setup;
    let colours = palette.iter().map(|(colour, _)| colour).cycle().take(rules.pegs());
    Guess::new(colours).map(|guess| painter.row(guess)).unwrap_or_default()
}

fn turns_left(board: &Board) -> String {
    let left = board.turns_left().filter(|&left| left > 0 && !board.is_solved());
    left.map(|left| format!(" {} left.", count(left, "turn"))).unwrap_or_default()
}
