//! `assist`: the computer breaks a code that it cannot see.

use std::io::Write;

use mastermind_core::analysis::Contradiction;
use mastermind_core::solver::{Batch, Method, SolveError};
use mastermind_core::{Board, Entry, Feedback, Guess};

use crate::args::AssistArgs;
use crate::event::{Event, Scene};
use crate::files::Record;
use crate::input::Input;
use crate::problem::{Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::view::View;
use crate::words::{Table, Word};

/// This many codes, or fewer, are listed.
const FEW: u128 = 12;

struct Helper<'a> {
    table: Table<'a>,
    method: Method,
    board: Board,
    /// The guess that feedback alone belongs to.
    pending: Option<Guess>,
    /// Whether the user typed that guess, so that it is what `undo` takes back.
    is_half_typed: bool,
}

enum Next {
    Ask,
    Advise,
    Help,
    Stop,
}

pub fn assist(args: &AssistArgs, mut input: impl Input, view: &mut View<impl Write>) -> Outcome {
    let record = match &args.file {
        Some(path) => Record::read(path, &args.rules)?,
        None => {
            args.rules.resolve().map(|(rules, palette)| Record::Rows(Board::new(rules), palette))?
        }
    };
    let board = record.board().without_turn_limit();
    let table = Table { rules: board.rules(), palette: record.palette() };
    let mut helper =
        Helper { table, method: args.advisor.strategy, board, pending: None, is_half_typed: false };
    view.show(Scene::Assisting.at(table))?;
    let mut next = Next::Advise;
    loop {
        next = match next {
            Next::Advise => helper.advise(view)?,
            Next::Help => view.show(Scene::Help(Word::OF_ASSIST).at(table)).map(|()| Next::Ask)?,
            Next::Stop => return Ok(()),
            Next::Ask => match input.ask(&helper.prompt(), view)? {
                None => Next::Stop,
                Some(line) => line
                    .and_then(|line| helper.obey(&line))
                    .or_else(|problem| view.show(Event::Refused(&problem)).map(|()| Next::Ask))?,
            },
        };
    }
}

impl Helper<'_> {
    fn advise(&mut self, view: &mut View<impl Write>) -> Outcome<Next> {
        let (board, table) = (&self.board, self.table);
        (self.pending, self.is_half_typed) = (None, false);
        view.show(Scene::Known(board).at(table))?;
        if let Some(contradiction) = &Contradiction::find(board) {
            view.show(Scene::Contradiction { board, contradiction, can_fix: true }.at(table))?;
            return Ok(Next::Ask);
        }
        if let Some(last) = board.turns().next_back().filter(|_| board.is_solved()) {
            return view.show(Scene::Found(last).at(table)).map(|()| Next::Stop);
        }
        let advice = Meter::solver(self.method, table.rules, false).advise(board);
        match advice {
            Ok(advice) => {
                let are_few = advice.remaining().is_some_and(|codes| codes <= FEW);
                let batch = are_few.then(|| Batch::possible(board)).transpose()?;
                let codes: Vec<_> = batch.iter().flat_map(Batch::iter).collect();
                self.pending = Some(advice.guess());
                view.show(Scene::Advice { board, advice, codes: &codes }.at(table))?;
            }
            Err(error @ SolveError::TooLarge { .. }) => return Err(error.into()),
            Err(error) => view.show(Event::Refused(&Problem::from(error).within("no advice")))?,
        }
        Ok(Next::Ask)
    }

    fn prompt(&self) -> String {
        match self.pending {
            Some(guess) => format!("Feedback for {}> ", self.table.palette.display(guess)),
            None => "> ".into(),
        }
    }

    fn obey(&mut self, line: &str) -> Result<Next, Problem> {
        match self.table.word(line, Word::OF_ASSIST)? {
            Some((Word::Quit, _)) => return Ok(Next::Stop),
            Some((Word::Undo, _)) if self.is_half_typed => {}
            Some((Word::Undo, _)) => {
                self.board
                    .pop()
                    .ok_or_else(|| Problem::new(Kind::BadTurn, "there is no turn to undo"))?;
            }
            Some((Word::Fix, rest)) => self.fix(rest)?,
            Some(_) => return Ok(Next::Help),
            None => self.enter(line)?,
        }
        Ok(Next::Advise)
    }

    fn enter(&mut self, line: &str) -> Result<(), Problem> {
        let Table { rules, palette } = self.table;
        if line.trim().is_empty() {
            return Err(Problem::new(
                Kind::NeedsFeedback,
                "type the black and white counts, such as 1 0",
            ));
        }
        match palette.parse_entry(rules, line).map_err(|e| Problem::of_turn(&e, rules, palette))? {
            Entry::Turn(guess, feedback) => Ok(self.board.push(guess, feedback)?),
            Entry::Feedback(feedback) => {
                let missing =
                    || Problem::new(Kind::NeedsGuess, "type the guess before its feedback");
                Ok(self.board.push(self.pending.ok_or_else(missing)?, feedback)?)
            }
            Entry::Guess(guess) => {
                (self.pending, self.is_half_typed) = (Some(guess), true);
                let request = format!("now type the feedback for {}", palette.display(guess));
                Err(Problem::new(Kind::NeedsFeedback, request))
            }
        }
    }

    fn fix(&mut self, text: &str) -> Result<(), Problem> {
        let parts = text.trim().split_once(|c: char| !c.is_ascii_digit());
        let Some((Ok(turn), rest)) = parts.map(|(turn, rest)| (turn.parse(), rest)) else {
            return Err(Problem::new(Kind::BadTurn, "give the turn, then its feedback: fix 2 1 0"));
        };
        let Table { rules, palette } = self.table;
        match (Feedback::parse(rules, rest), palette.parse_entry(rules, rest)) {
            (Ok(feedback), _) => Ok(self.board.correct(turn, feedback)?),
            (_, Ok(Entry::Turn(guess, feedback))) => {
                Ok(self.board.replace(turn, guess, feedback)?)
            }
            (Err(error), _) => Err(Problem::new(Kind::BadFeedback, error)),
        }
    }
}
