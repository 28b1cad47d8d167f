//! Starting a game of each kind, and what is said before its first question.

use std::num::NonZeroUsize;

use super::event::Event;
use super::problem::{ErrorKind, Problem};
use super::question::Role;
use super::referee::{FrontEnd, Help, Referee, Stage};
use super::setup::{Secret, Setup};
use crate::analysis::{Assistant, Difficulty};
use crate::daily::Day;
use crate::game::{Game, Turn, counted};
use crate::matches::Match;
use crate::notation::Preset;
use crate::puzzle::Puzzle;
use crate::saved_game::Kind;
use crate::solver::{Level, Method};

impl Referee {
    /// A game in which a person breaks one code.
    ///
    /// # Errors
    /// If the setup does not allow the secret.
    pub fn play(setup: Setup, secret: Secret) -> Result<Self, Problem> {
        let secret = setup.fixed(secret);
        let stage = match setup.code_of(secret) {
            Some(code) => Stage::Guessing(setup.check_code(code).map(|()| setup.game(code))?),
            None => Stage::Hiding,
        };
        let seed = if let Secret::Seed(seed) = secret { Some(seed) } else { None };
        Ok(Self::new(setup, Kind::Play, seed, stage))
    }

    /// The daily game of `day`, whose secret is the same for everyone.
    pub fn daily(preset: Preset, day: Day) -> Self {
        let stage = Stage::Guessing(Game::seeded(preset.rules(), day.seed()));
        Self::new(preset.into(), Kind::Daily { preset, day }, Some(day.seed()), stage)
    }

    /// The first puzzle of the [series](Puzzle::series) that starts at `seed`. The turn limit, hard
    /// mode and an evasive codemaker have no effect on it.
    ///
    /// # Errors
    /// If the game has a list of words, is too large, or has no puzzle of that difficulty.
    pub fn puzzle(
        setup: Setup,
        seed: u64,
        difficulty: Option<Difficulty>,
    ) -> Result<Self, Problem> {
        if setup.board().list().is_some() {
            return Err(Problem::usage("a puzzle cannot have a list of words"));
        }
        let builder = setup.rules().to_builder().hard(false).unlimited_turns();
        let setup = setup.open_ended().with_rules(builder.build().map_err(Problem::usage)?);
        let no_seeds = || Problem::new(ErrorKind::NoPuzzle, "the seeds ran out before a puzzle");
        let (seed, puzzle) =
            Puzzle::series(setup.rules(), seed, difficulty).next().ok_or_else(no_seeds)??;
        let game = Game::on_board(puzzle.board().clone(), puzzle.reveal_secret());
        Ok(Self::new(setup, Kind::Puzzle { difficulty }, Some(seed), Stage::Guessing(game)))
    }

    /// Help with a code that the referee cannot see, starting from `turns`. It has no turn limit.
    ///
    /// # Errors
    /// If the setup does not allow one of the turns. A `strategy` is stored by its name, so it may
    /// not be a search with options of its own.
    pub fn assist(
        setup: Setup,
        turns: impl IntoIterator<Item = Turn>,
        strategy: Method,
    ) -> Result<Self, Problem> {
        if !Method::ALL.contains(&strategy) {
            return Err(Problem::usage("a referee takes a strategy only with its usual options"));
        }
        let setup = setup.open_ended();
        let mut board = setup.board().clone();
        for turn in turns {
            let pushed = board.push(turn.guess(), turn.feedback());
            pushed.map_err(|error| setup.refused_entry(&error.into()))?;
        }
        let stage = Stage::Assisting(Assistant::new(board));
        Ok(Self::new(setup, Kind::Assist { strategy }, None, stage))
    }

    /// A [`Match`] of two people, who swap roles each round.
    pub fn two_player_match(setup: Setup, rounds: NonZeroUsize) -> Self {
        let kind = Kind::Match { rounds: rounds.get(), opponent: None, score: Match::new() };
        Self::new(setup, kind, None, Stage::Hiding)
    }

    /// A [`Match`] against the computer, in which the person makes the first code. `seed` fixes the
    /// computer's secrets and guesses, within a release.
    pub fn computer_match(setup: Setup, rounds: NonZeroUsize, level: Level, seed: u64) -> Self {
        let kind = Kind::Match { rounds: rounds.get(), opponent: Some(level), score: Match::new() };
        let stage = Stage::Defending(Assistant::new(setup.board().clone()));
        Self::new(setup, kind, Some(seed), stage)
    }

    pub(super) fn new(setup: Setup, kind: Kind, seed: Option<u64>, stage: Stage) -> Self {
        Self { setup, kind, seed, stage, help: Help::default(), front_end: FrontEnd::default() }
    }

    /// What to show before the first question: the rules, and the game so far.
    ///
    /// At a real board this also gives the first advice, which then awaits its feedback. So store
    /// the referee afterwards, as after a line.
    ///
    /// # Errors
    /// If the game is too large for the strategy that it is to be advised by.
    pub fn welcome(&mut self) -> Result<Vec<Event>, Problem> {
        let mut events = Vec::new();
        if let Kind::Match { score, rounds, .. } = &self.kind
            && (1..*rounds).contains(&score.rounds())
        {
            events.extend(self.score_event());
        }
        events.extend(self.heading());
        match self.stage {
            Stage::Hiding => {}
            Stage::Guessing(_) => events.extend(self.open_game()),
            Stage::Assisting(_) => events.extend(self.open_assist()?),
            Stage::Defending(_) => events.extend(self.open_defence()),
        }
        Ok(events)
    }

    /// The [`welcome`](Referee::welcome) for a player who has seen the rules before, in a game that
    /// is resumed or played again. It has a line or two in their place.
    ///
    /// # Errors
    /// If the game is too large for the strategy that it is to be advised by.
    pub fn recap(&mut self) -> Result<Vec<Event>, Problem> {
        self.front_end.has_shown_rules = true;
        self.welcome()
    }

    /// The event that names the day or the round.
    pub(super) fn heading(&self) -> Option<Event> {
        match &self.kind {
            Kind::Daily { day, .. } => Some(Event::Daily { date: *day }),
            Kind::Match { rounds, opponent, score } if score.rounds() < *rounds => {
                let against_computer = opponent.is_some();
                Some(Event::Round { score: score.clone(), rounds: *rounds, against_computer })
            }
            _ => None,
        }
    }

    /// The rules in full, unless this is a later round or the front end has shown them.
    pub(super) fn rules_event(&self) -> Event {
        let is_later_round = matches!(&self.kind, Kind::Match { score, .. } if score.rounds() > 0);
        let is_brief = is_later_round || self.front_end.has_shown_rules;
        Event::Rules { commands: self.menu(), is_brief }
    }

    /// Introduces a game whose secret the referee knows.
    pub(super) fn open_game(&self) -> Vec<Event> {
        let Some(game) = self.game() else { return Vec::new() };
        let board = game.board();
        let mut events = vec![Event::start(&self.setup, self.role())];
        if game.is_over() {
            events.push(Event::remark("This game is over."));
        } else {
            events.push(self.rules_event());
        }
        if self.role() == Role::PuzzleSolver {
            events.push(Event::remark(format!("Difficulty: {}.", self.grade(game))));
        } else if !game.is_over() && !board.is_empty() {
            events.push(Event::remark(format!("Resumed after {}.", counted(board.len(), "turn"))));
        }
        events.extend(Event::turns(&self.setup, board.turns()));
        events.push(Event::position(&self.setup, board, game.is_over()));
        if game.is_over() {
            events.push(self.end_event(game, self.role()));
            events.extend(self.score_event());
        }
        events
    }

    /// The grade of a puzzle's clues, which are the turns of `game` but for any winning one.
    fn grade(&self, game: &Game) -> Difficulty {
        let rows = game.board().turns().filter(|turn| !turn.is_win()).map(Turn::guess);
        Puzzle::of_rows(game.rules(), game.reveal_secret(), rows).difficulty()
    }

    /// Whether `secret` is what this game or round started from, or what this match's seed is.
    pub fn has_secret(&self, secret: Secret) -> bool {
        if matches!((&self.kind, secret), (Kind::Match { .. }, Secret::Seed(_))) {
            return self.seed.is_some_and(|seed| secret == Secret::Seed(seed));
        }
        let start = self.setup.code_of(secret).filter(|&code| self.setup.board().admits(code));
        let (Some(game), Some(start)) = (self.game(), start) else { return false };
        // An evasive secret has moved since the start, so the guesses are played again.
        let mut again = self.setup.game(start);
        game.board().turns().all(|turn| again.guess(turn.guess()) == Ok(turn.feedback()))
            && again.reveal_secret() == game.reveal_secret()
    }
}
