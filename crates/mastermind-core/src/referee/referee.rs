//! The state of a game, and the way from a line to its events.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::command::{Command, Word};
use super::event::Event;
use super::problem::{ErrorKind, Problem};
use super::question::{Question, Role};
use super::setup::Setup;
use super::written::Menu;
use crate::analysis::{self, Assistant, Contradiction, Tutor, parse_correction};
use crate::game::{Board, Game, Guess};
use crate::saved_game::{ClueMark, HelpCounts, Kind};
use crate::solver::engine::Watcher;
use crate::solver::{Method, Progress, Solver};

/// Runs one game of any [`Kind`]. The [module](super) has the loop that drives it.
///
/// It goes through `serde` whole, as the file that `mastermind --save` writes. **That contains the
/// secret**, hidden from a glance but not from a program, so keep it from the codebreaker.
#[derive(Clone)]
pub struct Referee {
    pub(super) setup: Setup,
    pub(super) kind: Kind,
    /// The seed of the secret, the puzzle or the match, if it has one.
    pub(super) seed: Option<u64>,
    pub(super) stage: Stage,
    pub(super) help: Help,
    pub(super) front_end: FrontEnd,
}

/// How the game stands, or the current round of a match.
#[derive(Clone)]
pub(super) enum Stage {
    /// A person is to give a secret for another to find.
    Hiding,
    /// A person guesses at a secret that the referee knows. A puzzle is such a game, with its clues
    /// already played. The last round of a match ends here too, whoever guessed.
    Guessing(Game),
    /// The computer advises someone at a real board.
    Assisting(Assistant),
    /// The computer guesses in a match, and has not been told the secret.
    Defending(Assistant),
}

/// The help that has been given in this game or round.
#[derive(Clone, Default)]
pub(super) struct Help {
    /// All the help that was used. An old save stored only this, so it may exceed the sum of
    /// `counts`.
    pub total: u32,
    pub counts: HelpCounts,
    pub tutor: Tutor,
    pub last_clue: Option<ClueMark>,
}

/// What the front end has asked for. It is not stored.
#[derive(Clone, Default)]
pub(super) struct FrontEnd {
    pub watcher: Option<Watcher>,
    pub has_save_and_quit: bool,
    pub has_shown_rules: bool,
}

/// The answer to a command. A refusal changes nothing.
pub(super) type Reply = Result<Vec<Event>, Problem>;

impl Referee {
    /// The game that is being played.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The kind of game.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// The turns of the game, or of the current round. It is safe to show to the codebreaker.
    pub fn board(&self) -> &Board {
        match &self.stage {
            Stage::Hiding => self.setup.board(),
            Stage::Guessing(game) => game.board(),
            Stage::Assisting(assistant) | Stage::Defending(assistant) => assistant.board(),
        }
    }

    /// The game or the current round, if the referee knows its secret.
    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Guessing(game) => Some(game),
            _ => None,
        }
    }

    /// The seed of the secret, the puzzle or the match, if it has one. It gives the secret away.
    pub fn reveal_seed(&self) -> Option<u64> {
        self.seed
    }

    /// Reports long work to `watcher`, which may cancel it, as in [`Solver::watch`].
    pub fn watch(&mut self, watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) {
        self.front_end.watcher = Some(Arc::new(watcher));
    }

    /// Adds `save` and `quit` to the words that are offered. Those are for the front end to obey,
    /// so it must look for them with [`word_in`](Referee::word_in) before it enters a line.
    pub fn offer_save_and_quit(&mut self) {
        self.front_end.has_save_and_quit = true;
    }

    /// What it wants next, or `None` once the game is over.
    pub fn question(&self) -> Option<Question> {
        let board = self.board();
        Some(match &self.stage {
            Stage::Hiding => Question::HiddenSecret,
            Stage::Guessing(game) if game.is_over() => return None,
            Stage::Guessing(_) if self.role() == Role::PuzzleSolver => Question::Answer,
            Stage::Guessing(_) => Question::Guess { turn: board.len() + 1 },
            Stage::Assisting(_) if board.is_solved() && Contradiction::find(board).is_none() => {
                return None;
            }
            Stage::Assisting(assistant) => match assistant.question() {
                Some(analysis::Question::Feedback { guess }) => Question::Feedback { guess },
                Some(analysis::Question::Turn) => Question::Turn,
                None => Question::Open,
            },
            Stage::Defending(assistant) => match assistant.awaited() {
                Some(guess) => Question::Feedback { guess },
                None => Question::Secret,
            },
        })
    }

    /// Takes a line as a player types it: a word of the prompt, or the answer to the question.
    ///
    /// A line that is refused costs no turn, and its answer is an [`Event::Error`].
    ///
    /// # Errors
    /// If the game is over, or the [watcher](Referee::watch) cancels the work. Nothing changes.
    pub fn enter(&mut self, line: &str) -> Result<Vec<Event>, Problem> {
        self.run_move(|referee| match referee.word_in(line) {
            Some((word, argument)) => referee.obey(referee.command_of(word, argument)?),
            None if trimmed(line).starts_with('/') => Err(referee.not_here()),
            None => referee.take_answer(line),
        })
    }

    /// Takes a command, as [`enter`](Referee::enter) takes a line.
    ///
    /// # Errors
    /// If the game is over, or the [watcher](Referee::watch) cancels the work. Nothing changes.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Problem> {
        self.run_move(|referee| referee.obey(command))
    }

    /// The word of the prompt that `line` starts with, and the rest of the line. A line that is
    /// also a legal guess or turn is that instead, unless it starts with a slash.
    pub fn word_in<'l>(&self, line: &'l str) -> Option<(Word, &'l str)> {
        let line = trimmed(line);
        if let Some(forced) = line.strip_prefix('/') {
            return Word::starting(forced);
        }
        let found = Word::starting(line)?;
        let first = line.split_whitespace().next()?;
        let is_row = |text| self.role().takes_as_row(text, &self.setup);
        let is_turn = is_row(first) && self.setup.reader().parse_entry(line).is_ok();
        // Where Q is a colour, `q` is more likely a slip than a wish to quit.
        let is_peg = first.len() == 1 && self.setup.palette().colour(first).is_some();
        (!is_row(line) && !is_turn && !is_peg).then_some(found)
    }

    /// Runs a move, and turns its refusal into an event.
    fn run_move(&mut self, make_move: impl FnOnce(&mut Self) -> Reply) -> Reply {
        if self.question().is_none() {
            return Err(Problem::usage("the game is over"));
        }
        match make_move(self) {
            Err(problem) if problem.kind() != ErrorKind::Cancelled => Ok(vec![problem.into()]),
            reply => reply,
        }
    }

    /// Takes a line that is no word of the prompt.
    fn take_answer(&mut self, line: &str) -> Reply {
        let setup = &self.setup;
        let command = match &self.stage {
            Stage::Hiding => {
                Command::Secret(setup.read_code(line).map_err(|problem| setup.discreet(problem))?)
            }
            Stage::Guessing(_) => Command::Guess(setup.read_line_as_guess(line)?),
            Stage::Assisting(_) => return self.report_line(line),
            Stage::Defending(assistant) if assistant.awaited().is_some() => {
                let feedback = setup.reader().parse_feedback(line);
                Command::Feedback(feedback.map_err(|error| setup.bad_turn(&error.into()))?)
            }
            Stage::Defending(_) if trimmed(line).is_empty() && self.board().is_empty() => {
                Command::KeepSecret
            }
            Stage::Defending(_) => Command::Secret(setup.read_code(line)?),
        };
        self.obey(command)
    }

    fn command_of(&self, word: Word, argument: &str) -> Result<Command, Problem> {
        Ok(match word {
            Word::Fix if self.offers(word) => self.read_fix(argument)?,
            Word::Drop if self.offers(word) => Command::Drop(self.setup.read_code(argument)?),
            Word::Fix | Word::Drop | Word::Save | Word::Quit => return Err(self.not_here()),
            Word::Undo => Command::Undo,
            Word::Clue => Command::Clue,
            Word::Why => Command::Why,
            Word::Notes => Command::Notes,
            Word::Hint => Command::Hint,
            Word::Codes => Command::Codes,
            Word::Board => Command::Board,
            Word::Resign => Command::Resign,
            Word::Help => Command::Help,
        })
    }

    /// Reads the number of a turn, and then its correction.
    fn read_fix(&self, text: &str) -> Result<Command, Problem> {
        let parts = text.split_once(|c: char| !c.is_ascii_digit());
        let Some((Ok(turn), rest)) = parts.map(|(turn, rest)| (turn.parse(), rest)) else {
            let message = "give the number of the turn, then its feedback; help shows how";
            return Err(Problem::new(ErrorKind::BadTurn, message));
        };
        let correction = parse_correction(self.setup.reader(), rest);
        let (guess, feedback) = correction.map_err(|error| self.setup.bad_turn(&error))?;
        Ok(Command::Fix(turn, guess, feedback))
    }

    /// Says which commands each kind of game takes, and what they do there.
    fn obey(&mut self, command: Command) -> Reply {
        use Role::{Codebreaker, Codemaker, PuzzleSolver, Reporter};

        match (command, self.role()) {
            (Command::Help, _) => Ok(vec![Event::Help { commands: self.menu() }]),
            (Command::Board, _) => Ok(vec![Event::board(&self.setup, self.board())]),
            (Command::Secret(secret), Codemaker) => self.take_secret(secret),
            (command, Codemaker) => self.defend(command),

            (Command::Clue, _) | (Command::Hint, PuzzleSolver) => self.clue(),
            (Command::Why, _) => self.why(),
            (Command::Notes, _) => self.notes(),
            (Command::Codes, _) if self.offers(Word::Codes) => self.codes(),
            (command, Reporter) => self.report(command),

            (Command::Guess(guess), Codebreaker) => self.guess(guess),
            (Command::Guess(answer), PuzzleSolver) => self.answer_puzzle(answer),
            (Command::Hint, Codebreaker) => self.hint(),
            (Command::Resign, _) => self.resign(),
            (Command::Undo, Codebreaker) => {
                Err(self.unknown_command("a guess cannot be taken back once it has its feedback"))
            }
            _ => Err(self.not_here()),
        }
    }

    /// Whether the help lists `word`.
    fn offers(&self, word: Word) -> bool {
        let role = self.role();
        let has_list = self.setup.board().list().is_some();
        match word {
            Word::Undo | Word::Fix => {
                matches!(self.stage, Stage::Assisting(_) | Stage::Defending(_))
            }
            Word::Clue | Word::Why | Word::Notes => role != Role::Codemaker,
            Word::Hint => role == Role::Codebreaker,
            Word::Codes => role == Role::Reporter || role == Role::Codebreaker && has_list,
            Word::Drop => role == Role::Reporter && has_list,
            Word::Resign => matches!(role, Role::Codebreaker | Role::PuzzleSolver),
            Word::Save | Word::Quit => self.front_end.has_save_and_quit,
            Word::Board | Word::Help => true,
        }
    }

    pub(super) fn menu(&self) -> Menu {
        let role = self.role();
        let offered = Word::ALL.into_iter().filter(|&word| self.offers(word));
        Menu { role, words: offered.map(|word| (word, role.spelling(word, &self.setup))).collect() }
    }

    pub(super) fn not_here(&self) -> Problem {
        self.unknown_command("that is not a command here")
    }

    fn unknown_command(&self, why: &str) -> Problem {
        let words = Vec::from_iter(self.menu().words.into_iter().map(|(_, spelling)| spelling));
        let message = format!("{why}; the commands are {}", words.join(", "));
        Problem::new(ErrorKind::UnknownCommand, message)
    }

    pub(super) fn role(&self) -> Role {
        match (&self.stage, &self.kind) {
            (Stage::Hiding | Stage::Defending(_), _) => Role::Codemaker,
            (Stage::Assisting(_), _) => Role::Reporter,
            (Stage::Guessing(_), Kind::Puzzle { .. }) => Role::PuzzleSolver,
            // The match has ended with a round in which the computer guessed.
            (Stage::Guessing(_), _) if self.opponent().is_some() => Role::Codemaker,
            (Stage::Guessing(_), _) => Role::Codebreaker,
        }
    }

    /// A solver that reports to the front end's watcher.
    pub(super) fn solver(&self, method: Method) -> Solver {
        match self.front_end.watcher.clone() {
            Some(watcher) => Solver::new(method).watch(move |progress| watcher(progress)),
            None => Solver::new(method),
        }
    }

    /// Asks for the feedback of a guess that came without any.
    pub(super) fn feedback_request(&self, guess: Guess) -> Event {
        let request = format!("now type the feedback for {}", self.setup.palette().display(guess));
        Problem::new(ErrorKind::NeedsFeedback, request).into()
    }
}

/// A line without the space around it, or the byte-order mark that a piped file may start with.
fn trimmed(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// It shows neither the secret nor the seed.
impl fmt::Debug for Referee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Referee")
            .field("kind", &self.kind)
            .field("board", self.board())
            .finish_non_exhaustive()
    }
}
