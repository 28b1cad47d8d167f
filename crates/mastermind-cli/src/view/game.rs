//! What is said before, during and after a game, and between the rounds of a match.

use std::path::Path;

use mastermind_core::{Board, Day, Game, Match, Player, SavedGame, Status};

use super::json::{self, event};
use super::phrases::{all, count};
use super::rules::{Menu, Prompt};
use super::wrap::unbroken;
use super::{Pen, board, rules};
use crate::problem::{Outcome, quoted};

#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Hint,
    Clue,
    Why,
    Notes,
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

pub fn saved(pen: Pen<'_>, path: &Path, resume: Option<&str>) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(event("saved").with("file", path.display().to_string()));
    }
    pen.say([match resume {
        Some(resume) => pen.view.command("Saved. To carry on another time:", resume),
        None => format!("Saved in {}.", unbroken(&quoted(path))),
    }])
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
        Status::Lost => "Bad luck, you lost: there are no turns left.".into(),
        Status::Resigned => format!("You resigned after {turns}."),
        Status::InProgress => "The game is unfinished.".into(),
    });
    let secret = unbroken("The secret was") + " " + &pen.row(game.reveal_secret());
    let mut lines = vec![format!("{verdict} {secret}.")];
    lines.extend((hints > 0).then(|| format!("You used {}.", help_used(help, hints as usize))));
    lines
        .extend((prompt == Prompt::Play).then(|| pen.view.command("To replay this game:", replay)));
    pen.say(lines)
}

/// `total` includes what was given before the game was resumed.
fn help_used(help: &[Help], total: usize) -> String {
    let kinds = [
        (Help::Hint, "hint"),
        (Help::Clue, "clue"),
        (Help::Why, "explanation"),
        (Help::Notes, "grid"),
    ];
    let used = kinds.into_iter().filter_map(|(kind, noun)| {
        let times = help.iter().filter(|&&it| it == kind).count();
        (times > 0).then(|| count(times, noun) + if kind == Help::Notes { " of notes" } else { "" })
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

/// How to review a game that is over, which may be in a file.
pub fn reviewable(pen: Pen<'_>, path: Option<&Path>) -> Outcome {
    let (label, file) = match path {
        Some(path) => ("To review it:", quoted(path)),
        None => ("To review a game, play with --save FILE, then run:", "FILE".into()),
    };
    pen.say([pen.view.command(label, &format!("mastermind review {file}"))])
}

pub fn round_start(pen: Pen<'_>, contest: &Match, rounds: usize) -> Outcome {
    let round = pen.bold(format_args!("Round {} of {rounds}", contest.rounds() + 1));
    let (maker, breaker) = (name(contest.codemaker()), name(contest.codebreaker()));
    pen.say([format!("{round}: {maker} makes the code, and {breaker} breaks it.")])
}

pub fn round_end(pen: Pen<'_>, contest: &Match, rounds: usize) -> Outcome {
    if pen.view.is_json() {
        let round = event("match").with("round", contest.rounds());
        return pen.view.emit(round.with("points", contest.points()));
    }
    let [first, second] = contest.points();
    let score = format!(
        "{} has {}, and {} has {second}.",
        name(Player::First),
        count(first, "point"),
        name(Player::Second)
    );
    let verdict = match contest.leader() {
        _ if contest.rounds() < rounds => String::new(),
        Some(winner) => pen.bold(format_args!("{} wins the match!", name(winner))),
        None => pen.bold("The match is drawn."),
    };
    pen.say([String::new(), score, verdict])
}

fn name(player: Player) -> String {
    unbroken(&player.to_string())
}
