//! The rounds of a match, and the moves of a person who is the codemaker.

use super::command::Command;
use super::event::Event;
use super::help::no;
use super::problem::{ErrorKind, Problem};
use super::question::Role;
use super::referee::{Help, Referee, Reply, Stage};
use super::setup::Secret;
use crate::analysis::{Assistant, Outlook};
use crate::game::{Code, Game, counted};
use crate::matches::round_seed;
use crate::saved_game::Kind;
use crate::solver::engine::Budget;
use crate::solver::{Method, Opponent, SolveError};

impl Referee {
    /// The number of the current round, from 0. Once a match is over, it is that of the last.
    fn round(&self) -> usize {
        match &self.kind {
            Kind::Match { rounds, score, .. } => score.rounds().min(rounds.saturating_sub(1)),
            _ => 0,
        }
    }

    /// The seed of the current round, or of a lone game.
    pub(super) fn round_seed(&self) -> Option<u64> {
        match self.kind {
            Kind::Match { .. } => Some(round_seed(self.seed?, self.round())),
            _ => self.seed,
        }
    }

    /// The computer's side, if it is the codebreaker in this round: the first, the third and so on.
    pub(super) fn opponent(&self) -> Option<Opponent> {
        let Kind::Match { opponent: Some(level), .. } = self.kind else { return None };
        let seed = self.round_seed()?;
        self.round().is_multiple_of(2).then(|| Opponent::new(level, seed))
    }

    /// Scores a round that has ended, and starts the next if there is one.
    pub(super) fn next_round(&mut self) -> Vec<Event> {
        let (Kind::Match { rounds, score, .. }, Stage::Guessing(game)) =
            (&mut self.kind, &self.stage)
        else {
            return Vec::new();
        };
        let is_last = score.add_game(game).is_err() || score.rounds() == *rounds;
        let mut events = Vec::from_iter(self.score_event());
        if is_last {
            return events;
        }
        self.help = Help::default();
        events.extend(self.heading());
        let computers_secret =
            self.round_seed().and_then(|seed| self.setup.code_of(Secret::Seed(seed)));
        if self.opponent().is_some() {
            self.stage = Stage::Defending(Assistant::new(self.setup.board().clone()));
            events.extend(self.open_defence());
        } else if let Some(secret) = computers_secret {
            self.stage = Stage::Guessing(self.setup.game(secret));
            events.extend(self.open_game());
        } else {
            self.stage = Stage::Hiding;
        }
        events
    }

    pub(super) fn score_event(&self) -> Option<Event> {
        let Kind::Match { rounds, opponent, score } = self.kind.clone() else { return None };
        Some(Event::Match { score, rounds, against_computer: opponent.is_some() })
    }

    /// Introduces a round in which the computer guesses, or shows how far it has got.
    pub(super) fn open_defence(&mut self) -> Vec<Event> {
        let awaited = self.awaited_guess();
        let mut events = Vec::from_iter(self.has_defence_started().then(|| self.defence_start()));
        events.push(self.rules_event());
        match awaited {
            None if !self.has_defence_started() => events.push(self.secret_request()),
            None => events.extend(self.next_guess()),
            Some(guess) => events.extend([
                Event::position(&self.setup, self.board(), false),
                Event::Guess { guess: self.setup.written(guess) },
            ]),
        }
        events
    }

    fn secret_request(&self) -> Event {
        let noun = self.setup.palette().peg_noun();
        Event::remark(format!(
            "Choose a secret row of {}, and type it. \
             Or press Enter, keep it in your head, and answer each guess yourself.",
            counted(self.setup.rules().pegs(), noun)
        ))
    }

    /// Takes the codemaker's secret. If the computer is the codebreaker, it plays to the end.
    pub(super) fn take_secret(&mut self, secret: Code) -> Reply {
        let setup = &self.setup;
        let Some(opponent) = self.opponent() else {
            setup.check_code(secret).map_err(|problem| setup.discreet(problem))?;
            self.stage = Stage::Guessing(setup.game(secret));
            return Ok(self.open_game());
        };
        setup.check_code(secret)?;
        let board = self.board();
        if !board.admits(secret) {
            let slips = board.turns().filter(|turn| !turn.fits(&secret));
            return Ok(vec![Event::misfit(setup, secret, slips, Role::Codemaker)]);
        }
        let mut game = Game::on_board(board.clone(), secret);
        let solver = self.solver(Method::Auto);
        let budget = Budget::new(self.front_end.watcher.clone());
        while !game.is_over() {
            // A weak opponent does no long work, so the watcher is given its turn here.
            budget.spend(0).map_err(SolveError::from)?;
            let guess = opponent.guess_with(&solver, game.board()).map_err(no("guess"))?;
            game.guess(guess).map_err(|error| setup.refused_guess(error))?;
        }
        Ok(self.end_defence(game))
    }

    /// Whether the computer has begun to guess in this round.
    fn has_defence_started(&self) -> bool {
        !self.board().is_empty() || self.awaited_guess().is_some()
    }

    /// The `start` event of a round in which the computer guesses. The person is the codemaker, so
    /// the round is not evasive even if the others are.
    fn defence_start(&self) -> Event {
        Event::start(&self.setup.clone().without_evasion(), Role::Codemaker)
    }

    /// The `start` event of a round in which the computer guesses, unless it has been given.
    fn start_defence(&self) -> Vec<Event> {
        if self.has_defence_started() { Vec::new() } else { vec![self.defence_start()] }
    }

    /// Reports a whole round that the computer has guessed in, and moves on.
    fn end_defence(&mut self, game: Game) -> Vec<Event> {
        let mut events = self.start_defence();
        events.extend(Event::turns(&self.setup, game.board().turns()));
        events.push(Event::position(&self.setup, game.board(), true));
        self.stage = Stage::Guessing(game);
        events.extend(self.end_if_over());
        events
    }

    /// The moves of a codemaker who keeps the secret in their head.
    pub(super) fn defend(&mut self, command: Command) -> Reply {
        match (command, &self.stage) {
            (Command::KeepSecret, Stage::Defending(_)) => {
                return Ok([self.start_defence(), self.next_guess()].concat());
            }
            (Command::Feedback(_) | Command::Fix(..) | Command::Undo, Stage::Defending(_)) => {
                self.tell_assistant(command)?;
            }
            (Command::Guess(_) | Command::Turn(..), _) => {
                return Err(Problem::new(ErrorKind::BadTurn, "the codemaker does not guess"));
            }
            _ => return Err(self.not_here()),
        }
        Ok(self.next_guess())
    }

    fn next_guess(&mut self) -> Vec<Event> {
        let opponent = self.opponent();
        let (Some(opponent), Stage::Defending(assistant)) = (opponent, &mut self.stage) else {
            return Vec::new();
        };
        let outlook = assistant.play(&opponent);
        let board = self.board();
        let news = match outlook {
            Ok(Outlook::Guess { guess }) => Event::Guess { guess: self.setup.written(guess) },
            Ok(Outlook::Contradiction { contradiction }) => {
                Event::contradiction_for(board, contradiction, Some(Role::Codemaker))
            }
            Ok(Outlook::Found { turn }) => {
                let secret = Code::collect(turn.guess());
                return self.end_defence(Game::on_board(board.clone(), secret));
            }
            Ok(Outlook::Lost | Outlook::Advice { .. }) => {
                Event::remark("The computer has no turns left. Show it your secret.")
            }
            Err(error) => no("guess")(error).into(),
        };
        vec![Event::position(&self.setup, board, false), news]
    }
}
