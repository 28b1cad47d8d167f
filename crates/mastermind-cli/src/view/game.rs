//! What is said before, during and after a game.

use std::path::Path;

use mastermind_core::{Board, Day, Game, SavedGame, Status};

use super::json::{self, event};
use super::phrases::{all, count};
use super::rules::{Menu, Prompt};
use super::wrap::unbroken;
use super::{Pen, board, rules};
use crate::problem::Outcome;

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Hint,
    Clue,
    Why,
    Notes,
    Codes,
}

pub fn today(pen: Pen<'_>, day: Day) -> Outcome {
    pen.say([pen.bold(format_args!("The daily code for {day}"))])
}

/// A game starts, or is resumed.
pub fn welcome(pen: Pen<'_>, game: &Game, menu: &Menu) -> Outcome {
    let board = game.board();
    if pen.view.is_json() {
        pen.view.emit(rules::start_event(pen.setup))?;
        let turn = |turn| event("turn").with_turn(turn, &pen.setup.palette);
        return board.turns().map(turn).try_for_each(|turn| pen.view.emit(turn));
    }
    if game.is_over() {
        return pen.say([vec!["This game is over.".into()], board::lines(pen, board)].concat());
    }
    let limit = match game.rules().max_turns() {
        Some(turns) => format!(" in {}", count(turns, "turn")),
        None => ", with no limit on turns".into(),
    };
    let (title, pegs) = (pen.bold("Mastermind"), rules::row_length(pen.setup));
    let mut lines = vec![format!("{title}: find the secret row of {pegs}{limit}.")];
    lines.extend(rules::legend(pen, menu.prompt));
    lines.push(rules::invitation(pen, menu));
    lines.extend(board::lines(pen, board));
    if !board.is_empty() {
        let left = board::turns_left(board).map(|left| format!(" {left}")).unwrap_or_default();
        lines.push(format!("Resumed after {}.{left}", count(board.len(), "turn")));
    }
    pen.say(lines)
}

pub fn saved(pen: Pen<'_>, path: &Path, resume: &str) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(json::saved(path));
    }
    pen.say([pen.view.command("Saved. To carry on another time:", resume)])
}

/// The player has left a game that `resume` carries on, so its secret is kept.
pub fn paused(pen: Pen<'_>, saved: &SavedGame, resume: &str) -> Outcome {
    if pen.view.is_json() {
        return emit_end(pen, saved, None);
    }
    pen.say([pen.view.command("The game is saved. To carry on:", resume)])
}

pub fn end(
    pen: Pen<'_>,
    saved: &SavedGame,
    help: &[Help],
    replay: &str,
    prompt: Prompt,
) -> Outcome {
    if pen.view.is_json() {
        return emit_end(pen, saved, Some(replay));
    }
    let (game, hints) = (saved.game(), saved.hints());
    let turns = count(game.board().len(), "turn");
    let verdict = pen.bold(match game.status() {
        Status::Won => format!("Congratulations, you won in {turns}!"),
        Status::Lost if game.is_evasive() => "You lost: there are no turns left.".into(),
        Status::Lost => "Bad luck, you lost: there are no turns left.".into(),
        Status::Resigned => format!("You resigned after {turns}."),
        Status::InProgress => "The game is unfinished.".into(),
    });
    let secret = pen.row(game.reveal_secret());
    let mut lines = vec![match game.is_evasive() && game.status() != Status::Won {
        true => format!("{verdict} {secret} fits every answer."),
        false => format!("{verdict} {} {secret}.", unbroken("The secret was")),
    }];
    lines.extend((hints > 0).then(|| format!("You used {}.", help_used(help, hints as usize))));
    lines
        .extend((prompt == Prompt::Play).then(|| pen.view.command("To replay this game:", replay)));
    pen.say(lines)
}

/// `total` includes what was given before the game was resumed.
fn help_used(help: &[Help], total: usize) -> String {
    let kinds = [
        (Help::Hint, "hint", ""),
        (Help::Clue, "clue", ""),
        (Help::Why, "explanation", ""),
        (Help::Notes, "grid", " of notes"),
        (Help::Codes, "list", " of codes"),
    ];
    let used = kinds.into_iter().filter_map(|(kind, noun, of_what)| {
        let times = help.iter().filter(|&&it| it == kind).count();
        (times > 0).then(|| count(times, noun) + of_what)
    });
    let earlier = total.saturating_sub(help.len());
    all(used
        .chain((earlier > 0).then(|| format!("help {} before resuming", count(earlier, "time")))))
}

fn emit_end(pen: Pen<'_>, saved: &SavedGame, replay: Option<&str>) -> Outcome {
    let game = saved.game();
    let secret = replay.map(|_| pen.row(game.reveal_secret()));
    let end = json::end(game.status(), game.board().len(), secret);
    pen.view.emit(end.with("hints", saved.hints()).with("replay", replay))
}

/// The games that have ended since the program started.
pub fn tally(pen: Pen<'_>, games: &[Game]) -> Outcome {
    let wins =
        Vec::from_iter(games.iter().map(Game::board).filter(|it| it.is_solved()).map(Board::len));
    let mean = wins.iter().sum::<usize>() as f64 / wins.len() as f64;
    let mean =
        if wins.len() > 1 { format!(", in {mean:.1} turns on average") } else { String::new() };
    pen.say([format!(
        "So far you have won {} of {}{mean}.",
        wins.len(),
        count(games.len(), "game")
    )])
}

/// How to review a game that is over.
pub fn reviewable(pen: Pen<'_>, is_saved: bool, review: &str) -> Outcome {
    let label = if is_saved {
        "To review it:"
    } else {
        "To review a game, play with --save FILE, then run:"
    };
    pen.say([pen.view.command(label, review)])
}

/// For someone who has given no flag, and may know of none.
pub fn more_ways(pen: Pen<'_>) -> Outcome {
    let (daily, contest) =
        (unbroken("mastermind daily,"), unbroken("mastermind --rounds 2 --opponent fair"));
    pen.say([format!("Also try {daily} or a match: {contest}")])
}
