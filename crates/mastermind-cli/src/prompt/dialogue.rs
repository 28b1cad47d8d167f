//! What the loop needs of a game, and the words that work alike in all.

use mastermind_core::Board;
use mastermind_core::analysis::Tutor;

use crate::problem::{Failure, Outcome, Problem};
use crate::view::rules::Menu;
use crate::view::{Pen, advice, board, rules};

pub trait Dialogue {
    fn board(&self) -> &Board;

    /// Says what comes before the first question.
    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome;

    /// What to ask, or `None` once there is nothing more to ask.
    fn question(&self, talk: &Talk<'_>) -> Option<String>;

    /// Takes a line that is no word of the prompt.
    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome;

    /// Notes that the player is about to be given help.
    fn count_help(&mut self) -> Outcome {
        Ok(())
    }

    /// Says the last word, however the dialogue ended.
    fn close(&mut self, _: &Talk<'_>) -> Outcome {
        Ok(())
    }
}

/// What every dialogue has for as long as it lasts.
pub struct Talk<'a> {
    pub pen: Pen<'a>,
    pub menu: Menu,
    pub tutor: Tutor,
}

pub fn clue(dialogue: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    let clue = talk.tutor.clue(dialogue.board());
    let clue = clue.map_err(|error| Failure::Refused(Problem::from(error).within("no clue")))?;
    if clue.is_some() {
        dialogue.count_help()?;
    }
    advice::clue(talk.pen, clue.as_ref(), talk.menu.prompt)
}

pub fn show_board(dialogue: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    board::whole(talk.pen, dialogue.board())
}

pub fn help(_: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    rules::help(talk.pen, &talk.menu)
}

pub fn quit(_: &mut impl Dialogue, _: &mut Talk<'_>, _: &str) -> Outcome {
    Err(Failure::Left)
}
