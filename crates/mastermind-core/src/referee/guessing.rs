//! The moves of a person who guesses at a secret or answers a puzzle, and how that ends.

use super::event::Event;
use super::problem::{ErrorKind, Problem};
use super::question::Role;
use super::referee::{Referee, Reply, Stage};
use super::setup::Secret;
use super::written::Ending;
use crate::analysis::{Contradiction, Review};
use crate::daily::{Day, Record};
use crate::game::{Code, Game, Guess, Status};
use crate::notation::Preset;
use crate::saved_game::Kind;

impl Referee {
    pub(super) fn guess(&mut self, guess: Guess) -> Reply {
        let Stage::Guessing(game) = &mut self.stage else { return Err(self.not_here()) };
        self.setup.check_guess(guess)?;
        game.guess(guess).map_err(|error| self.setup.refused_guess(error))?;
        let board = game.board();
        let mut events = Event::turns(&self.setup, board.turns().next_back());
        events.push(Event::position(&self.setup, board, false));
        events.extend(self.end_if_over());
        Ok(events)
    }

    /// Checks the answer to a puzzle. A wrong one is told the first row that it breaks, and is not
    /// kept.
    pub(super) fn answer_puzzle(&mut self, answer: Guess) -> Reply {
        let Stage::Guessing(game) = &mut self.stage else { return Err(self.not_here()) };
        let code = Code::try_from(answer).map_err(|error| Problem::new(ErrorKind::Blank, error))?;
        self.setup.check_code(code)?;
        if let Some(row) = game.board().ruled_out_by(answer) {
            return Ok(vec![Event::misfit(&self.setup, code, [row], Role::PuzzleSolver)]);
        }
        game.guess(answer).map_err(|error| self.setup.refused_guess(error))?;
        Ok(self.end_if_over())
    }

    /// Gives up. A puzzle then shows its worked solution.
    pub(super) fn resign(&mut self) -> Reply {
        let mut events = match self.role() {
            Role::PuzzleSolver => self.whole_explanation()?,
            _ => Vec::new(),
        };
        if let Stage::Guessing(game) = &mut self.stage {
            game.resign();
        }
        events.extend(self.end_if_over());
        Ok(events)
    }

    /// If the game has just ended, says how. A match then scores it, and moves on.
    pub(super) fn end_if_over(&mut self) -> Vec<Event> {
        let Some(game) = self.game().filter(|game| game.is_over()) else { return Vec::new() };
        let mut events = vec![self.end_event(game, self.role())];
        events.extend(self.next_round());
        events
    }

    pub(super) fn end_event(&self, game: &Game, role: Role) -> Event {
        let secret = game.reveal_secret();
        let source = self.round_seed().map_or(Secret::Code(secret), Secret::Seed);
        let source = (role == Role::Codebreaker).then_some(source);
        Event::End { ending: self.ending(game.status(), Some(secret)), replay: None, source }
    }

    pub(super) fn ending(&self, status: Status, secret: Option<Code>) -> Ending {
        Ending {
            status,
            turns: self.board().len(),
            secret: secret.map(|secret| self.setup.written(secret)),
            hints: self.help.total,
            help: self.help.counts,
            role: self.role(),
        }
    }

    /// The last word to a codebreaker who leaves a game that is stored. It keeps the secret.
    pub fn pause(&self) -> Option<Event> {
        self.unfinished_game()?;
        let ending = self.ending(Status::InProgress, None);
        Some(Event::End { ending, replay: None, source: None })
    }

    /// The last word to a codebreaker who leaves a game for good. It shows the secret.
    pub fn abandon(&self) -> Option<Event> {
        Some(self.end_event(self.unfinished_game()?, Role::Codebreaker))
    }

    fn unfinished_game(&self) -> Option<&Game> {
        self.game().filter(|game| !game.is_over() && self.role() == Role::Codebreaker)
    }

    /// Reviews the game, or the current round. It gives no unfinished game away.
    ///
    /// # Errors
    /// If the turns that were reported from a real board contradict each other.
    pub fn review(&self) -> Result<Review, Contradiction> {
        match self.game() {
            Some(game) => Ok(Review::of_game(game)),
            None => Review::of_board(self.board()),
        }
    }

    /// The grid to share and the player's [`Record`], once a daily game is over. `others` are the
    /// player's games of the same preset on other days.
    pub fn record<'a>(
        &'a self,
        others: impl IntoIterator<Item = (Day, &'a Game)>,
    ) -> Option<Event> {
        let Kind::Daily { preset, day } = self.kind else { return None };
        let game = self.game().filter(|game| game.is_over())?;
        let title = match preset {
            Preset::Classic => "Mastermind".into(),
            _ => format!("Mastermind {preset}"),
        };
        Some(Event::Record {
            date: day,
            record: Record::new(day, [(day, game)].into_iter().chain(others)),
            share: day.share(&title, game, self.help.total).to_string(),
            guesses: game.board().is_solved().then_some(game.board().len()),
        })
    }
}
