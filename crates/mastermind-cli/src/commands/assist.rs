//! `assist`: the computer breaks a code that it cannot see.

use mastermind_core::analysis::Contradiction;
use mastermind_core::solver::{Batch, Method, SolveError};
use mastermind_core::{Board, Entry, Feedback, Guess};

use crate::args::AssistArgs;
use crate::event::Event;
use crate::files::Record;
use crate::input::Keyboard;
use crate::problem::{Kind, Outcome, Problem};
use crate::progress::Meter;
use crate::setup::{Setup, Word};
use crate::view::View;

/// The codes that are left are listed when there are at most this many.
const MAX_LISTED: u128 = 12;

struct Helper<'a> {
    setup: &'a Setup,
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

pub fn assist(args: &AssistArgs, view: View) -> Outcome {
    let (setup, board) = &match &args.file {
        Some(path) => Record::read(path, &args.rules).map(|it| (it.setup, it.board))?,
        None => args.rules.resolve().map(|setup| (setup.clone(), Board::new(setup.rules)))?,
    };
    let (board, mut input) = (board.without_turn_limit(), Keyboard::new(view));
    let mut helper =
        Helper { setup, method: args.advisor.strategy, board, pending: None, is_half_typed: false };
    view.show(setup, Event::Assisting)?;
    let mut next = Next::Advise;
    loop {
        next = match next {
            Next::Advise => helper.advise(view)?,
            Next::Help => view.show(setup, Event::Help(Word::OF_ASSIST)).map(|()| Next::Ask)?,
            Next::Stop => return Ok(()),
            Next::Ask => match input.ask(&helper.prompt())? {
                None => Next::Stop,
                Some(line) => line
                    .and_then(|line| helper.obey(&line))
                    .or_else(|problem| view.refuse(&problem).map(|()| Next::Ask))?,
            },
        };
    }
}

impl Helper<'_> {
    fn advise(&mut self, view: View) -> Outcome<Next> {
        let (board, setup) = (&self.board, self.setup);
        (self.pending, self.is_half_typed) = (None, false);
        view.show(setup, Event::Known(board))?;
        if let Some(contradiction) = &Contradiction::find(board) {
            view.show(setup, Event::Contradiction { board, contradiction, can_fix: true })?;
            return Ok(Next::Ask);
        }
        if let Some(last) = board.turns().next_back().filter(|_| board.is_solved()) {
            return view.show(setup, Event::Found(last)).map(|()| Next::Stop);
        }
        let advice = Meter::solver(self.method, setup.rules, false).advise(board);
        match advice {
            Ok(advice) => {
                let are_few = advice.remaining().is_some_and(|codes| codes <= MAX_LISTED);
                let batch = are_few.then(|| Batch::possible(board)).transpose()?;
                let codes: Vec<_> = batch.iter().flat_map(Batch::iter).collect();
                self.pending = Some(advice.guess());
                view.show(setup, Event::Advice { board, advice, codes: &codes })?;
            }
            Err(error @ SolveError::TooLarge { .. }) => return Err(error.into()),
            Err(error) => view.refuse(&Problem::from(error).within("no advice"))?,
        }
        Ok(Next::Ask)
    }

    fn prompt(&self) -> String {
        match self.pending {
            Some(guess) => format!("Feedback for {}> ", self.setup.palette.display(guess)),
            None => "> ".into(),
        }
    }

    fn obey(&mut self, line: &str) -> Result<Next, Problem> {
        match self.setup.word(line, Word::OF_ASSIST)? {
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
        let &Setup { rules, ref palette } = self.setup;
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
        let &Setup { rules, ref palette } = self.setup;
        match (Feedback::parse(rules, rest), palette.parse_entry(rules, rest)) {
            (Ok(feedback), _) => Ok(self.board.correct(turn, feedback)?),
            (_, Ok(Entry::Turn(guess, feedback))) => {
                Ok(self.board.replace(turn, guess, feedback)?)
            }
            (Err(error), _) => Err(Problem::new(Kind::BadFeedback, error)),
        }
    }
}
