//! What is said as a game or a match goes on, and when it ends.

use super::writer::{English, Lines};
use crate::daily::Record;
use crate::game::capitalised;
use crate::game::{Code, Feedback, Status, Turn, counted, list};
use crate::matches::{Match, Player};
use crate::referee::command::Word;
use crate::referee::question::Role;
use crate::referee::written::{Ending, Written};

pub(super) fn position(turns_left: Option<usize>, repeats: Option<usize>) -> Lines {
    let repeat = repeats.map(|turn| format!("That was also the guess on turn {turn}."));
    let left = turns_left.map(|left| format!("{} left.", counted(left, "turn")));
    repeat.into_iter().chain(left).collect()
}

impl English<'_> {
    pub(super) fn turn(self, turn: Turn) -> String {
        let number = turn.number();
        let guess = self.row(turn.guess());
        format!("{number}. {guess}: {}.", self.feedback(turn.feedback()))
    }

    /// Says which turns `code` breaks. Each of `turns` has the feedback that `code` would have
    /// given it.
    pub(super) fn misfit(self, code: Code, turns: &[Written<Turn>], role: Role) -> Lines {
        let mut lines = Lines::new();
        for turn in turns {
            let number = turn.number();
            let earned = self.feedback(turn.feedback());
            lines.push(if role == Role::PuzzleSolver {
                format!("{} breaks clue {number}, which would have earned {earned}.", self.row(code))
            } else {
                format!(
                    "Against that secret, turn {number}, {}, scores {earned}. Correct it with '{}'.",
                    self.row(turn.guess()),
                    self.fix_command(number, turn.feedback(), role)
                )
            });
        }
        if role == Role::PuzzleSolver {
            let resign = role.spelling(Word::Resign, self.setup);
            lines.push(format!("Try again, or type '{resign}' for the worked solution."));
        }
        lines
    }

    /// What to type to give a turn this feedback.
    pub(super) fn fix_command(self, turn: usize, feedback: Feedback, role: Role) -> String {
        let fix = role.spelling(Word::Fix, self.setup);
        self.style.unbroken(&format!("{fix} {turn} {}", self.counts(feedback)))
    }

    pub(super) fn ending(self, ending: &Ending) -> Lines {
        let Some(secret) = ending.secret().map(|secret| self.row(secret)) else {
            return Lines::new();
        };
        let turns = counted(ending.turns, "turn");
        let is_won = ending.status == Status::Won;
        let line = match ending.role {
            Role::Codebreaker => return self.codebreakers_ending(ending, &secret),
            Role::PuzzleSolver if is_won => {
                format!("{} The answer is {secret}.", self.strong("Solved!"))
            }
            Role::PuzzleSolver => format!("The answer is {secret}."),
            Role::Reporter => format!("Found in {turns}. The secret is {secret}."),
            Role::Codemaker if is_won => {
                self.strong(format!("The computer found your code in {turns}."))
            }
            Role::Codemaker => {
                self.strong(format!("The computer did not find your code in {turns}."))
            }
            Role::Spectator if is_won => format!("Found in {turns}. The secret was {secret}."),
            Role::Spectator => format!("Not found in {turns}. The secret was {secret}."),
        };
        vec![line]
    }

    fn codebreakers_ending(self, ending: &Ending, secret: &str) -> Lines {
        let turns = counted(ending.turns, "turn");
        let is_evasive = self.setup.is_evasive();
        let verdict = self.strong(match ending.status {
            Status::Won => format!("Congratulations, you won in {turns}!"),
            Status::Lost if is_evasive => "You lost: there are no turns left.".into(),
            Status::Lost => "Bad luck, you lost: there are no turns left.".into(),
            Status::Resigned => format!("You resigned after {turns}."),
            Status::InProgress => "The game is unfinished.".into(),
        });
        let mut lines = vec![if is_evasive && ending.status != Status::Won {
            format!("{verdict} {secret} fits every answer.")
        } else {
            format!("{verdict} The secret was {secret}.")
        }];
        if ending.hints > 0 {
            lines.push(format!("You used {}.", help_used(ending)));
        }
        lines
    }

    pub(super) fn round(self, score: &Match, rounds: usize, against_computer: bool) -> Lines {
        let round = self.strong(format!("Round {} of {rounds}", score.rounds() + 1));
        let makes = clause(score.codemaker(), ["make", "makes"], against_computer);
        let breaks = clause(score.codebreaker(), ["break", "breaks"], against_computer);
        let mut lines = vec![format!("{round}: {makes} the code, and {breaks} it.")];
        if score.rounds() == 0 {
            let rule = "a point for each guess, and one more if the code is not broken";
            lines.push(format!("The codemaker scores {rule}. Most points wins."));
        }
        lines
    }

    pub(super) fn score(self, score: &Match, rounds: usize, against_computer: bool) -> Lines {
        let has = |player| clause(player, ["have", "has"], against_computer);
        let [first, second] = score.points();
        let first = format!("{} {}", has(Player::First), counted(first, "point"));
        let mut lines =
            vec![format!("{}, and {} {second}.", capitalised(&first), has(Player::Second))];
        if score.rounds() >= rounds {
            lines.push(self.strong(match score.leader() {
                Some(winner) => {
                    capitalised(&clause(winner, ["win", "wins"], against_computer)) + " the match!"
                }
                None => "The match is drawn.".into(),
            }));
        }
        lines
    }

    pub(super) fn record(self, record: &Record, share: &str) -> Lines {
        let played = record.played();
        let won = record.won();
        let streak =
            format!("Streak: {} (best {}).", counted(record.streak(), "day"), record.best_streak());
        let streak = self.strong(self.style.unbroken(&streak));
        let mut lines = Lines::from_iter(share.lines().map(String::from));
        lines.extend([String::new(), format!("Played {played}, won {won}. {streak}")]);
        lines
    }
}

/// A player with a verb, whose two forms are for "you" and for anyone else.
fn clause(player: Player, [yours, theirs]: [&str; 2], against_computer: bool) -> String {
    match player {
        Player::First if against_computer => format!("you {yours}"),
        Player::Second if against_computer => format!("the computer {theirs}"),
        _ => format!("{player} {theirs}"),
    }
}

/// Lists the help, as in "2 clues and 1 grid of notes".
fn help_used(ending: &Ending) -> String {
    let help = ending.help;
    let kinds = [
        (help.hint, "hint", ""),
        (help.clue, "clue", ""),
        (help.why, "explanation", ""),
        (help.notes, "grid", " of notes"),
        (help.codes, "list", " of codes"),
    ];
    // An old file kept only the total.
    let unknown = kinds.iter().fold(ending.hints, |left, (count, ..)| left.saturating_sub(*count));
    let used = kinds.into_iter().chain([(unknown, "piece", " of earlier help")]);
    let used = used.filter(|(count, ..)| *count > 0);
    list(used.map(|(count, noun, of_what)| format!("{}{of_what}", counted(count, noun))), "and")
}
