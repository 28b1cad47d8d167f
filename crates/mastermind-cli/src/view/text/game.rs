//! What is said before, during and after a game, and between the rounds of a match.

use std::path::Path;

use mastermind_core::{Board, Game, Match, Player, SavedGame, Status};

use super::paint::Painter;
use super::phrases::count;
use super::screen::unbroken;
use super::{Lines, board, rules};
use crate::problem::quoted;
use crate::words::Prompt;

pub fn welcome(painter: &Painter<'_>, game: &Game, prompt: Prompt) -> Lines {
    let (board, rules) = (game.board(), game.rules());
    if game.is_over() {
        return [vec!["This game is over.".into()], board::board(painter, board)].concat();
    }
    let limit = rules
        .max_turns()
        .map_or(", with no limit on turns".into(), |turns| format!(" in {}", count(turns, "turn")));
    let title = painter.bold("Mastermind");
    let mut lines =
        vec![format!("{title}: find the secret row of {}{limit}.", count(rules.pegs(), "peg"))];
    lines.extend(rules::legend(painter, prompt));
    lines.push(rules::invitation(painter, prompt));
    lines.extend(board::board(painter, board));
    if !board.is_empty() {
        let resumed = format!("Resumed after {}.", count(board.len(), "turn"));
        lines.push([vec![resumed], turns_left(board)].concat().join(" "));
    }
    lines
}

pub fn turns_left(board: &Board) -> Lines {
    let left = board.turns_left().filter(|&left| left > 0 && !board.is_solved());
    Lines::from_iter(left.map(|left| format!("{} left.", count(left, "turn"))))
}

pub fn saved(painter: &Painter<'_>, path: &Path, resume: Option<&str>) -> Lines {
    vec![match resume {
        Some(resume) => painter.screen.command("Saved. To carry on another time:", resume),
        None => format!("Saved in {}.", unbroken(&quoted(path))),
    }]
}

pub fn end(painter: &Painter<'_>, saved: &SavedGame, replay: &str, prompt: Prompt) -> Lines {
    let (game, hints) = (saved.game(), saved.hints());
    let turns = count(game.board().len(), "turn");
    let verdict = painter.bold(match game.status() {
        Status::Won => format!("Congratulations, you won in {turns}!"),
        Status::Lost => "Bad luck, you lost: there are no turns left.".into(),
        Status::Resigned => format!("You resigned after {turns}."),
        Status::InProgress => "The game is unfinished.".into(),
    });
    let secret = unbroken("The secret was") + " " + &painter.row(game.reveal_secret());
    let mut lines = vec![format!("{verdict} {secret}.")];
    lines.extend((hints > 0).then(|| format!("You used {}.", count(hints, "hint"))));
    lines.extend(
        (prompt == Prompt::Play).then(|| painter.screen.command("To replay this game:", replay)),
    );
    lines
}

pub fn tally(games: &[Game]) -> Lines {
    let wins =
        Vec::from_iter(games.iter().map(Game::board).filter(|it| it.is_solved()).map(Board::len));
    let mean = wins.iter().sum::<usize>() as f64 / wins.len() as f64;
    let mean =
        if wins.len() > 1 { format!(", in {mean:.1} turns on average") } else { String::new() };
    vec![format!("So far you have won {} of {}{mean}.", wins.len(), count(games.len(), "game"))]
}

pub fn reviewable(painter: &Painter<'_>, path: Option<&Path>) -> Lines {
    let (label, file) = match path {
        Some(path) => ("To review it:", quoted(path)),
        None => ("To review a game, play with --save FILE, then run:", "FILE".into()),
    };
    vec![painter.screen.command(label, &format!("mastermind review {file}"))]
}

pub fn round_start(painter: &Painter<'_>, contest: &Match, rounds: usize) -> Lines {
    let round = painter.bold(format_args!("Round {} of {rounds}", contest.rounds() + 1));
    let (maker, breaker) = (name(contest.codemaker()), name(contest.codebreaker()));
    vec![format!("{round}: {maker} makes the code, and {breaker} breaks it.")]
}

pub fn round_end(painter: &Painter<'_>, contest: &Match, rounds: usize) -> Lines {
    let [first, second] = contest.points();
    let score = format!(
        "{} has {}, and {} has {second}.",
        name(Player::First),
        count(first, "point"),
        name(Player::Second)
    );
    let verdict = match contest.leader() {
        _ if contest.rounds() < rounds => String::new(),
        Some(winner) => painter.bold(format_args!("{} wins the match!", name(winner))),
        None => painter.bold("The match is drawn."),
    };
    vec![String::new(), score, verdict]
}

fn name(player: Player) -> String {
    unbroken(&player.to_string())
}
