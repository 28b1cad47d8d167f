//! A referee as a saved game, and what may be changed when one is resumed.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::problem::Problem;
use super::referee::{Help, Referee, Stage};
use super::setup::{Secret, Setup};
use crate::analysis::{Assistant, Tutor};
use crate::daily::Day;
use crate::game::{Board, Game, Status};
use crate::notation::{Keys, Preset, Words};
use crate::saved::puzzle_of;
use crate::saved_game::{Contents, Details, HelpGiven, Kind};

impl Referee {
    /// Gives the key pegs other names from now on.
    pub fn rename_keys(&mut self, keys: Keys) {
        self.setup = self.setup.clone().with_keys(keys);
    }

    /// Makes this a game over `words`, unless it is one already. A game of words that an older
    /// release stored has no list, and takes this one if its secret and its guesses are in it.
    ///
    /// # Errors
    /// If the game has another list, or could not have been played over this one. Nothing changes.
    pub fn adopt_words(&mut self, words: &Words) -> Result<(), Problem> {
        let misfit = || Problem::usage("the game is not over that list of words");
        let listed = Setup::of_words(self.setup.rules(), words).map_err(|_| misfit())?;
        if (listed.rules(), listed.palette()) != (self.setup.rules(), self.setup.palette()) {
            return Err(misfit());
        }
        if listed.board() == self.setup.board() {
            return Ok(());
        }
        let is_listless_play = self.kind == Kind::Play && self.setup.board().list().is_none();
        let game = self.game().filter(|_| is_listless_play).ok_or_else(misfit)?;
        let game = game.clone().among(words.codes()).map_err(|_| misfit())?;
        if let Some(turn) = game.board().turns().find(|turn| !game.board().lists(turn.guess())) {
            return Err(Problem::usage(format!("guess {} is not in the list", turn.number())));
        }
        self.setup = self.setup.clone().with_words_of(listed);
        self.stage = Stage::Guessing(game);
        // Among words, the seed would give another secret.
        self.seed = None;
        Ok(())
    }

    /// This game as the daily game of `day`, if it has the rules and the secret of that. An older
    /// release stored a daily game as any other.
    pub fn into_daily(self, preset: Preset, day: Day) -> Option<Self> {
        let daily = Self::daily(preset, day);
        let is_the_same = (self.kind == Kind::Play || self.kind == daily.kind)
            && self.setup.board() == daily.setup.board()
            && !self.setup.is_evasive()
            && self.has_secret(Secret::Seed(day.seed()));
        is_the_same.then_some(Self { kind: daily.kind, seed: daily.seed, ..self })
    }

    fn load(contents: Contents) -> Result<Self, String> {
        let Details { kind, keys, help, .. } = contents.details.clone();
        let mut setup = Setup::of_board(&contents.board, contents.palette.clone());
        if let Some(keys) = keys {
            setup = setup.with_keys(keys);
        }
        if contents.evasive {
            setup = setup.evasive();
        }
        if setup.board().list().is_some_and(<[_]>::is_empty) {
            return Err("its list of words is empty".into());
        }
        let mut referee = Self::new(setup, kind, contents.seed, Stage::Hiding);
        referee.stage = referee.load_stage(&contents)?;
        referee.check_kind()?;
        referee.help = Help {
            total: contents.hints,
            counts: help.counts,
            tutor: Tutor::new().having_told(help.told),
            last_clue: help.last_clue,
        };
        Ok(referee)
    }

    fn load_stage(&self, contents: &Contents) -> Result<Stage, String> {
        let board = contents.board.clone();
        let is_assist = matches!(self.kind, Kind::Assist { .. });
        let computer_guesses = self.opponent().is_some();
        match (contents.secret, contents.details.assistant.clone()) {
            // The computer may have guessed on feedback that was corrected later, so hard mode
            // does not bind its turns.
            (Some(secret), None) if computer_guesses && board.admits(secret) => {
                Ok(Stage::Guessing(Game::on_board(board, secret)))
            }
            (Some(_), None) if !is_assist => contents.game().map(Stage::Guessing),
            (None, Some(state)) if is_assist || computer_guesses => {
                let assistant =
                    Assistant::resumed(board, state).map_err(|error| error.to_string())?;
                Ok(if is_assist {
                    Stage::Assisting(assistant)
                } else {
                    Stage::Defending(assistant)
                })
            }
            (None, None) if board.is_empty() && self.asks_for_secrets() => Ok(Stage::Hiding),
            _ => Err("its secret and its turns do not suit its kind of game".into()),
        }
    }

    fn asks_for_secrets(&self) -> bool {
        self.seed.is_none() && matches!(self.kind, Kind::Play | Kind::Match { opponent: None, .. })
    }

    /// Refuses a state that live play of this kind of game could not reach.
    fn check_kind(&self) -> Result<(), String> {
        let rules = self.setup.rules();
        let is_open_ended = rules.max_turns().is_none() && !self.setup.is_evasive();
        let is_sound = match &self.kind {
            Kind::Play => true,
            Kind::Daily { preset, day } => self.clone().into_daily(*preset, *day).is_some(),
            Kind::Puzzle { .. } => {
                puzzle_of(&rows_of(self.board()))?;
                is_open_ended && !rules.hard() && self.board().list().is_none()
            }
            Kind::Assist { .. } => is_open_ended,
            Kind::Match { rounds, opponent, score } => {
                let is_over = self.game().is_some_and(Game::is_over);
                let has_running_defence = self.opponent().is_some() && self.game().is_some();
                opponent.is_some() == self.seed.is_some()
                    && if is_over {
                        score.rounds() == *rounds
                    } else {
                        score.rounds() < *rounds && !has_running_defence
                    }
            }
        };
        if is_sound { Ok(()) } else { Err("no game of its kind could stand as it does".into()) }
    }
}

/// The board of a puzzle, without the answer if that has been given.
fn rows_of(board: &Board) -> Board {
    let mut rows = board.clone();
    if rows.is_solved() {
        rows.pop();
    }
    rows
}

impl Serialize for Referee {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // The list is stored whole, and the words that were struck from it beside it.
        let mut board = self.setup.board().clone();
        self.board().turns().for_each(|turn| board.record(turn.guess(), turn.feedback()));
        let help = HelpGiven {
            counts: self.help.counts,
            told: self.help.tutor.told().to_vec(),
            last_clue: self.help.last_clue,
        };
        let contents = Contents {
            board,
            palette: self.setup.palette().clone(),
            secret: self.game().map(Game::reveal_secret),
            resigned: self.game().is_some_and(|game| game.status() == Status::Resigned),
            hints: self.help.total,
            evasive: self.setup.is_evasive(),
            seed: self.seed,
            details: Details {
                kind: self.kind.clone(),
                keys: self.setup.reader().keys().cloned(),
                help,
                assistant: self.assistant().map(|assistant| assistant.state().clone()),
            },
        };
        contents.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Referee {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::load(Contents::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
