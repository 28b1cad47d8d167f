//! A round of a match in which the computer guesses, and the player is the codemaker.

use mastermind_core::analysis::{Assistant, Outlook, Question};
use mastermind_core::solver::Opponent;
use mastermind_core::{Board, Code, Entry};

use super::dialogue::{Dialogue, Talk};
use super::helper::{self, refusal};
use crate::args::Secret;
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::setup::Setup;
use crate::signals;
use crate::view::{advice, board, contest};

pub struct Defence {
    opponent: Opponent,
    assistant: Assistant,
    stage: Stage,
    /// Whether a refused secret can be asked for again, and whether it may stay unsaid.
    is_terminal: bool,
    has_person: bool,
}

enum Stage {
    Hiding,
    /// The secret is in the player's head.
    Answering,
    /// It was not found, so the player must show that it fits their answers.
    Revealing,
    Over(Board),
}

impl Dialogue for Defence {
    fn board(&self) -> &Board {
        self.assistant.board()
    }

    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome {
        contest::hide(talk.pen, self.has_person)
    }

    fn question(&self, talk: &Talk<'_>) -> Option<String> {
        Some(match (&self.stage, self.assistant.question()) {
            (Stage::Over(_), _) => return None,
            (Stage::Hiding | Stage::Revealing, _) => "Your secret> ".into(),
            (_, Some(Question::Feedback { guess, .. })) => {
                format!("Feedback for {}> ", talk.pen.setup.palette.display(guess))
            }
            _ => "> ".into(),
        })
    }

    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome {
        let setup = talk.pen.setup;
        match self.stage {
            Stage::Hiding if self.has_person && line.trim().is_empty() => {
                contest::answer(talk.pen, &talk.menu)?;
                self.next_guess(talk)
            }
            Stage::Hiding => {
                self.play_out(talk, setup.code(line).map_err(|it| self.bad_secret(it))?)
            }
            Stage::Revealing => self.reveal(talk, setup.code(line).map_err(Failure::Refused)?),
            _ if self.assistant.question().is_none() => {
                Err(Failure::refusal(Kind::BadTurn, "first correct a turn, or take one back"))
            }
            _ => {
                let feedback = setup.reader().parse_feedback(line);
                let feedback = feedback
                    .map_err(|error| Failure::Refused(setup.turn_problem(&error.into())))?;
                self.assistant
                    .enter(Entry::Feedback(feedback))
                    .map_err(|error| refusal(&error, setup))?;
                self.next_guess(talk)
            }
        }
    }

    fn close(&mut self, _: &Talk<'_>) -> Outcome {
        if signals::interrupted() { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

impl Defence {
    pub fn new(opponent: Opponent, setup: &Setup, input: &Keyboard) -> Self {
        let assistant = Assistant::new(Board::new(setup.rules));
        Self {
            opponent: setup.words().into_iter().fold(opponent, Opponent::among),
            assistant: setup.words().into_iter().fold(assistant, Assistant::among),
            stage: Stage::Hiding,
            is_terminal: input.is_terminal,
            has_person: input.has_person(),
        }
    }

    /// The board of the round, if it was played to its end.
    pub fn finished(&self) -> Option<&Board> {
        if let Stage::Over(board) = &self.stage { Some(board) } else { None }
    }

    pub(super) fn undo(&mut self, talk: &mut Talk<'_>, _: &str) -> Outcome {
        self.assistant.undo().map_err(|error| refusal(&error, talk.pen.setup))?;
        self.next_guess(talk)
    }

    pub(super) fn fix(&mut self, talk: &mut Talk<'_>, text: &str) -> Outcome {
        helper::fix(&mut self.assistant, talk.pen.setup, text)?;
        self.next_guess(talk)
    }

    /// In a pipe, the lines that follow were meant for the next round.
    fn bad_secret(&self, problem: Problem) -> Failure {
        match self.is_terminal {
            true => Failure::Refused(problem),
            false => Failure::WrongCall(problem.within("the secret")),
        }
    }

    fn play_out(&mut self, talk: &Talk<'_>, secret: Code) -> Outcome {
        let mut game = Secret::Code(secret).game(talk.pen.setup)?;
        contest::attacked(talk.pen)?;
        while !game.is_over() && !signals::interrupted() {
            let guess = self.opponent.guess(game.board())?;
            game.guess(guess).map_err(|error| Problem::new(Kind::BadTurn, error))?;
            contest::guessed(talk.pen, game.board())?;
        }
        contest::defended(talk.pen, &game)?;
        self.stage = if game.is_over() { Stage::Over(game.board().clone()) } else { Stage::Hiding };
        Ok(())
    }

    fn next_guess(&mut self, talk: &Talk<'_>) -> Outcome {
        let (pen, outlook) = (talk.pen, self.assistant.play(&self.opponent)?);
        board::latest(pen, self.board())?;
        self.stage = Stage::Answering;
        match outlook {
            Outlook::Contradiction { contradiction, .. } => {
                advice::contradiction(pen, self.board(), &contradiction)?;
                advice::how_to_fix(pen, &contradiction)
            }
            Outlook::Lost => {
                self.stage = Stage::Revealing;
                contest::reveal(pen)
            }
            Outlook::Found { .. } => self.end(talk),
            _ => Ok(()),
        }
    }

    fn reveal(&mut self, talk: &Talk<'_>, secret: Code) -> Outcome {
        let Some(turn) = self.board().ruled_out_by(secret.into()) else { return self.end(talk) };
        let earned = talk.pen.setup.rules.score(secret, turn.guess()).map_err(Failure::usage)?;
        contest::slipped(talk.pen, turn, earned)
    }

    fn end(&mut self, talk: &Talk<'_>) -> Outcome {
        self.stage = Stage::Over(self.board().clone());
        contest::verdict(talk.pen, self.board())
    }
}
