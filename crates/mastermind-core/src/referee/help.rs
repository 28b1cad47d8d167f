//! The words that help a player: `hint`, `clue`, `why`, `notes` and `codes`.

use super::command::Word;
use super::event::Event;
use super::problem::{ErrorKind, Problem};
use super::question::Role;
use super::referee::{Referee, Reply};
use crate::analysis::{Explanation, Tutor};
use crate::game::Board;
use crate::saved_game::{ClueMark, HelpCounts};
use crate::solver::{self, Batch, Method, SolveError};

/// The word `codes` lists at most this many.
const MOST_LISTED: u128 = 2000;

impl Referee {
    pub(super) fn hint(&mut self) -> Reply {
        let advice = self.solver(Method::Auto).advise(self.board()).map_err(no("hint"))?;
        self.count_help(|counts| &mut counts.hint);
        Ok(vec![Event::Hint { advice: self.setup.written(advice) }])
    }

    pub(super) fn clue(&mut self) -> Reply {
        let board = &self.board().clone();
        let tutor = &mut self.help.tutor;
        let told_before = tutor.told().to_vec();
        let clue = tutor.clue(board).map_err(no("clue"))?;
        let complete = tutor.explanation(board).is_ok_and(Explanation::is_complete);
        if clue.is_some() {
            // The tutor has forgotten any facts that no longer follow, so it is asked again.
            let told = tutor.told().iter().take_while(|fact| told_before.contains(fact)).count();
            self.help.last_clue = Some(ClueMark { turns: board.len(), told });
            self.count_help(|counts| &mut counts.clue);
        }
        Ok(vec![Event::Clue { clue: self.setup.written(clue), complete, role: self.role() }])
    }

    /// The steps behind the last clue. At a real board with one code left, and no clue so far, they
    /// are the steps to that code.
    pub(super) fn why(&mut self) -> Reply {
        let has_answer =
            || self.role() == Role::Reporter && solver::remaining(self.board()) == Some(1);
        let events = match self.help.last_clue {
            Some(mark) => self.steps_of_clue(mark)?,
            None if has_answer() => self.whole_explanation()?,
            None => return Err(self.no_clue()),
        };
        self.count_help(|counts| &mut counts.why);
        Ok(events)
    }

    /// Works a clue out again from where the game stood, so that its steps need not be stored.
    fn steps_of_clue(&self, mark: ClueMark) -> Reply {
        let mut board = self.board().clone();
        while board.len() > mark.turns {
            board.pop();
        }
        let told = self.help.tutor.told().iter().copied().take(mark.told);
        let clue = Tutor::new().having_told(told).clue(&board).map_err(no("clue"))?;
        Ok(Event::steps(&self.setup, clue.ok_or_else(|| self.no_clue())?.steps()))
    }

    fn no_clue(&self) -> Problem {
        let clue = self.role().spelling(Word::Clue, &self.setup);
        Problem::new(ErrorKind::NoClue, format!("there is no clue to explain; type {clue} first"))
    }

    pub(super) fn whole_explanation(&mut self) -> Reply {
        let board = &self.board().clone();
        let explanation = self.help.tutor.explanation(board).map_err(no("explanation"))?;
        Ok(Event::steps(&self.setup, explanation.steps()))
    }

    pub(super) fn notes(&mut self) -> Reply {
        let board = &self.board().clone();
        let role = self.role();
        let notes = match role {
            // All that follows from a puzzle is its answer, so its notes are only what was told.
            Role::PuzzleSolver => self.help.tutor.notes(board),
            _ => self.help.tutor.explanation(board).map(Explanation::notes),
        };
        let notes = self.setup.written(notes.map_err(no("notes"))?);
        self.count_help(|counts| &mut counts.notes);
        Ok(vec![Event::Notes { notes, role }])
    }

    pub(super) fn codes(&mut self) -> Reply {
        let remaining = solver::remaining(self.board());
        if remaining == Some(0) {
            return Err(SolveError::NoCodeFits.into());
        }
        let codes = few_codes(self.board(), remaining, MOST_LISTED);
        let codes = codes.map(|codes| self.setup.all_written(codes.iter()));
        self.count_help(|counts| &mut counts.codes);
        Ok(vec![Event::Codes { remaining, codes }])
    }

    /// Counts one more answer, of the kind that `counter` picks.
    fn count_help(&mut self, counter: fn(&mut HelpCounts) -> &mut u32) {
        for count in [counter(&mut self.help.counts), &mut self.help.total] {
            *count = count.saturating_add(1);
        }
    }
}

/// The codes that fit `board`, if `remaining` says that there are at most `most`.
pub(super) fn few_codes(board: &Board, remaining: Option<u128>, most: u128) -> Option<Batch> {
    remaining.filter(|&count| count <= most).and_then(|_| Batch::possible(board).ok())
}

/// Turns an error into the reason why there is no `help`.
pub(super) fn no(help: &'static str) -> impl Fn(SolveError) -> Problem {
    move |error| Problem::from(error).within(format_args!("no {help}"))
}
