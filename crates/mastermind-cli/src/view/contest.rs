//! What is said between the rounds of a match, and while the computer guesses in one.

use mastermind_core::{Board, Feedback, Game, Match, Player, Turn};

use super::Pen;
use super::board::{self, Rows};
use super::json::{self, event};
use super::phrases::{bare, capitalised, count};
use super::rules::{self, Menu, Prompt};
use super::wrap::unbroken;
use crate::problem::Outcome;

#[derive(Clone, Copy)]
pub enum Sides {
    TwoPeople,
    YouAndComputer,
}

impl Sides {
    /// A player with a verb, of which the forms are for "you" and for anyone else.
    fn clause(self, player: Player, [yours, theirs]: [&str; 2]) -> String {
        match (self, player) {
            (Self::TwoPeople, _) => format!("{} {theirs}", unbroken(&player.to_string())),
            (Self::YouAndComputer, Player::First) => format!("you {yours}"),
            (Self::YouAndComputer, Player::Second) => format!("the computer {theirs}"),
        }
    }
}

pub fn round_start(pen: Pen<'_>, sides: Sides, score: &Match, rounds: usize) -> Outcome {
    let round = pen.bold(format_args!("Round {} of {rounds}", score.rounds() + 1));
    let makes = sides.clause(score.codemaker(), ["make", "makes"]);
    let breaks = sides.clause(score.codebreaker(), ["break", "breaks"]);
    pen.say([format!("{round}: {makes} the code, and {breaks} it.")])
}

pub fn round_end(pen: Pen<'_>, sides: Sides, score: &Match, rounds: usize) -> Outcome {
    if pen.view.is_json() {
        let round = event("match").with("round", score.rounds());
        return pen.view.emit(round.with("points", score.points()));
    }
    let has = |player| sides.clause(player, ["have", "has"]);
    let [first, second] = score.points();
    let points = format!(
        "{} {}, and {} {second}.",
        has(Player::First),
        count(first, "point"),
        has(Player::Second)
    );
    let verdict = match score.leader() {
        _ if score.rounds() < rounds => String::new(),
        Some(winner) => {
            pen.bold(capitalised(&sides.clause(winner, ["win", "wins"])) + " the match!")
        }
        None => pen.bold("The match is drawn."),
    };
    pen.say([String::new(), capitalised(&points), verdict])
}

pub fn replayable(pen: Pen<'_>, replay: &str) -> Outcome {
    pen.say([pen.view.command("To replay this match:", replay)])
}

/// Asks the player for a secret, which a person may keep to themselves.
pub fn hide(pen: Pen<'_>, may_keep_it: bool) -> Outcome {
    let request = format!("Choose a secret row of {}, and type it.", rules::row_length(pen.setup));
    let choice = if may_keep_it {
        " Or press Enter, keep it in your head, and answer each guess yourself."
    } else {
        ""
    };
    pen.say(rules::legend(pen, Prompt::Defence))?;
    pen.say([request + choice, String::new()])
}

/// The player will answer each guess.
pub fn answer(pen: Pen<'_>, menu: &Menu) -> Outcome {
    pen.say([rules::invitation(pen, menu)])
}

/// The computer starts on a secret that has been typed.
pub fn attacked(pen: Pen<'_>) -> Outcome {
    if pen.view.is_json() {
        return pen.view.emit(rules::start_event(pen.setup));
    }
    pen.say([String::new()])
}

/// The computer has added a turn.
pub fn guessed(pen: Pen<'_>, board: &Board) -> Outcome {
    if pen.view.is_json() {
        return board::played(pen, board);
    }
    pen.say(board.turns().next_back().map(|turn| Rows::new(pen, board.len()).line(turn)))
}

/// The computer has stopped guessing at a secret that was typed.
pub fn defended(pen: Pen<'_>, game: &Game) -> Outcome {
    if pen.view.is_json() {
        let end = json::end(game.status(), game.board().len(), Some(pen.row(game.reveal_secret())));
        return pen.view.emit(end.with("hints", 0).with("replay", ()));
    }
    pen.say([String::new()])?;
    verdict(pen, game.board())
}

pub fn verdict(pen: Pen<'_>, board: &Board) -> Outcome {
    let found = if board.is_solved() { "found" } else { "did not find" };
    pen.say([
        pen.bold(format_args!("The computer {found} your code in {}.", count(board.len(), "turn")))
    ])
}

pub fn reveal(pen: Pen<'_>) -> Outcome {
    pen.say(["The computer has no turns left. Show it your secret.".into()])
}

/// The secret that was shown would have `earned` other feedback on this turn.
pub fn slipped(pen: Pen<'_>, turn: Turn, earned: Feedback) -> Outcome {
    let (number, guess, keys) = (turn.number(), pen.row(turn.guess()), &pen.setup.keys);
    let fix = unbroken(&format!("{} {number} {}", pen.setup.spelling("fix"), bare(earned)));
    pen.say([format!(
        "Against that secret, turn {number}, {guess}, scores {}. Correct it with '{fix}', or type another secret.",
        keys.display(earned)
    )])
}
