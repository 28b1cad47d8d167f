//! One puzzle at the prompt.

use mastermind_core::{Board, Puzzle};

use super::dialogue::{Dialogue, Talk};
use crate::problem::{Failure, Outcome};
use crate::view::puzzle;

pub struct Riddle {
    pub puzzle: Puzzle,
    /// The command that sets it again.
    pub replay: String,
}

impl Dialogue for Riddle {
    fn board(&self) -> &Board {
        self.puzzle.board()
    }

    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome {
        puzzle::posed(talk.pen, &self.puzzle, &talk.menu)
    }

    fn question(&self, _: &Talk<'_>) -> Option<String> {
        Some("Answer> ".into())
    }

    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome {
        let setup = talk.pen.setup;
        let answer = setup.code(&setup.bare_row(line)).map_err(Failure::Refused)?;
        let Some(clue) = self.puzzle.broken_by(answer).map_err(Failure::usage)? else {
            return puzzle::answer(talk.pen, answer, true).and(Err(Failure::Left));
        };
        let earned = setup.rules.score(answer, clue.guess()).map_err(Failure::usage)?;
        puzzle::wrong(talk.pen, answer, clue, earned)
    }

    fn close(&mut self, talk: &Talk<'_>) -> Outcome {
        puzzle::end(talk.pen, &self.replay)
    }
}

impl Riddle {
    pub(super) fn resign(&mut self, talk: &mut Talk<'_>, _: &str) -> Outcome {
        puzzle::solution(talk.pen, talk.tutor.explanation(self.board())?.steps())?;
        puzzle::answer(talk.pen, self.puzzle.reveal_secret(), false).and(Err(Failure::Left))
    }
}
