//! What the loop needs of a game, and the words that work alike in all.

use mastermind_core::Board;
use mastermind_core::analysis::{Explanation, Tutor};
use mastermind_core::solver::{self, Batch, SolveError, Solver};

use crate::problem::{Failure, Kind, Outcome, Problem};
use crate::setup::Setup;
use crate::view::game::Help;
use crate::view::rules::{Menu, Prompt};
use crate::view::{Pen, advice, board, reasoning, rules};

/// The word `codes` lists at most this many.
const LISTED_ON_REQUEST: usize = 2000;

pub trait Dialogue {
    fn board(&self) -> &Board;

    /// The only secrets, if there is a list of words.
    fn words(&self, setup: &Setup) -> Option<Batch> {
        setup.words()
    }

    /// Says what comes before the first question.
    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome;

    /// What to ask, or `None` once there is nothing more to ask.
    fn question(&self, talk: &Talk<'_>) -> Option<String>;

    /// Takes a line that is no word of the prompt.
    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome;

    /// Notes that the player is about to be given help.
    fn count_help(&mut self, _: Help) -> Outcome {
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
    let clue = talk.tutor.clue(dialogue.board()).map_err(refusal("no clue"))?;
    let is_complete = talk.tutor.explanation(dialogue.board()).is_ok_and(Explanation::is_complete);
    if clue.is_some() {
        dialogue.count_help(Help::Clue)?;
    }
    reasoning::clue(talk.pen, clue.as_ref(), is_complete, talk.menu.prompt)
}

pub fn why(dialogue: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    let Some(clue) = talk.tutor.last_clue(dialogue.board()) else {
        let message =
            format!("there is no clue to explain; type {} first", talk.pen.setup.spelling("clue"));
        return Err(Failure::refusal(Kind::NoClue, message));
    };
    dialogue.count_help(Help::Why)?;
    reasoning::steps(talk.pen, clue.steps())
}

pub fn notes(dialogue: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    let notes = match talk.menu.prompt {
        // All that follows from a puzzle is its answer.
        Prompt::Puzzle => talk.tutor.notes(dialogue.board()),
        _ => talk.tutor.explanation(dialogue.board()).map(Explanation::notes),
    };
    let notes = notes.map_err(refusal("no notes"))?;
    dialogue.count_help(Help::Notes)?;
    reasoning::notes(talk.pen, &notes, talk.menu.prompt)
}

pub fn codes(dialogue: &mut impl Dialogue, talk: &mut Talk<'_>, _: &str) -> Outcome {
    let solver = dialogue.words(talk.pen.setup).iter().fold(Solver::default(), Solver::among);
    let (remaining, codes) = match solver.possible(dialogue.board()) {
        Ok(all) if all.len() > LISTED_ON_REQUEST => (Some(all.len() as u128), Vec::new()),
        Ok(all) => (Some(all.len() as u128), all.iter().collect()),
        Err(error @ SolveError::NoCodeFits) => return Err(Failure::Refused(error.into())),
        Err(_) => (solver::remaining(dialogue.board()), Vec::new()),
    };
    dialogue.count_help(Help::Codes)?;
    advice::codes(talk.pen, remaining, &codes)
}

pub fn refusal(lack: &str) -> impl Fn(SolveError) -> Failure {
    move |error| Failure::Refused(Problem::from(error).within(lack))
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
