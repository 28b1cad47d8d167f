//! `assist`: the computer breaks a code that it cannot see.

use mastermind_core::analysis::{Contradiction, Tutor};
use mastermind_core::solver::{self, Batch, Method, SolveError, Solver};
use mastermind_core::{Board, Code, Entry, Guess, ParseTurnError, Words};

use crate::args::{self, AssistArgs};
use crate::event::Event;
use crate::files::{Position, SaveFile, read_words, typed_path};
use crate::input::Keyboard;
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::view::View;
use crate::words::{Prompt, Word};

/// Advice lists the codes that are left when there are at most this many.
const LISTED_WITH_ADVICE: usize = 12;
/// The word `codes` lists at most this many.
const LISTED_ON_REQUEST: usize = 2000;

struct Helper {
    setup: Setup,
    view: View,
    method: Method,
    /// The only secrets and guesses, if there is a list of words.
    words: Option<Batch>,
    board: Board,
    awaited: Awaited,
    /// Whether another guess has just been refused, for which the next feedback may be meant.
    is_in_doubt: bool,
    tutor: Tutor,
    file: Option<SaveFile>,
}

/// The guess that feedback alone belongs to.
#[derive(Clone, Copy)]
enum Awaited {
    Nothing,
    Advised(Guess),
    /// The only code left. Its feedback is taken, but not asked for.
    Answer(Guess),
    /// The user typed it, so it is what `undo` takes back.
    Typed(Guess),
}

pub fn assist(args: &AssistArgs, view: View) -> Outcome {
    let words = args.words.as_deref().map(read_words).transpose()?;
    let flags = args.rules.for_words(words.as_ref());
    let Position { setup, board, pending, .. } = match &args.file {
        Some(path) => Position::read(path, &flags)?,
        None => Position::empty(flags.resolve()?),
    };
    let words = words.map(|words| batch_of(&words, &setup)).transpose()?;
    let mut helper = Helper {
        setup: Setup {
            rules: board.rules().without_turn_limit(),
            has_words: words.is_some(),
            ..setup
        },
        view,
        method: args.advisor.strategy,
        tutor: words.clone().map_or_else(Tutor::new, Tutor::among),
        words,
        board: board.without_turn_limit(),
        awaited: Awaited::Nothing,
        is_in_doubt: false,
        file: None,
    };
    let mut input = Keyboard::new(view);
    view.show(&helper.setup, Event::Assisting)?;
    let mut done = helper.advise().and_then(|()| {
        pending.map_or(Ok(()), |guess| Err(Failure::Refused(helper.await_typed(guess))))
    });
    while view.carries_on(&helper.setup, done)? {
        let Some(line) = input.ask(&helper.prompt())? else { break };
        done = line.map_err(Failure::Refused).and_then(|line| helper.obey(&line));
    }
    Ok(())
}

/// Refuses a word that the rules do not allow.
fn batch_of(words: &Words, setup: &Setup) -> Outcome<Batch> {
    for word in words.codes() {
        setup.rules.check_code(word).map_err(|error| {
            let place = format!("the word {}", setup.palette.display(word));
            Failure::WrongCall(Problem::of_row(error, setup).within(place))
        })?;
    }
    Ok(Batch::new(setup.rules, words.codes())?)
}

impl Helper {
    fn advise(&mut self) -> Outcome {
        let (board, setup, view) = (&self.board, &self.setup, self.view);
        (self.awaited, self.is_in_doubt) = (Awaited::Nothing, false);
        view.show(setup, Event::Known(board))?;
        let contradiction = match &self.words {
            Some(words) => Contradiction::among(board, words.iter()),
            None => Contradiction::find(board),
        };
        if let Some(contradiction) = &contradiction {
            return view.show(setup, Event::Contradiction { board, contradiction, can_fix: true });
        }
        if let Some(last) = board.turns().next_back().filter(|_| board.is_solved()) {
            return view.show(setup, Event::Found(last)).and(Err(Failure::Left));
        }
        let advice = self.solver().advise(board).map_err(|error| match error {
            SolveError::TooLarge { .. } => error.into(),
            _ => Failure::Refused(Problem::from(error).within("no advice")),
        })?;
        let are_few = advice.remaining().is_some_and(|codes| codes <= LISTED_WITH_ADVICE as u128);
        let codes =
            if are_few { self.solver().possible(board)?.iter().collect() } else { Vec::new() };
        let awaited =
            if codes.len() == 1 && advice.could_win() { Awaited::Answer } else { Awaited::Advised };
        self.awaited = awaited(advice.guess());
        view.show(setup, Event::Advice { board, advice, codes: &codes })
    }

    fn solver(&self) -> Solver {
        let solver = Meter::solver(self.method, self.setup.rules, false);
        match &self.words {
            Some(words) => solver.secrets(words.iter()).guesses(words.iter()),
            None => solver,
        }
    }

    fn prompt(&self) -> String {
        match self.awaited {
            _ if self.is_in_doubt => "Guess and feedback> ".into(),
            Awaited::Advised(guess) | Awaited::Typed(guess) => {
                format!("Feedback for {}> ", self.setup.palette.display(guess))
            }
            Awaited::Nothing | Awaited::Answer(_) => "> ".into(),
        }
    }

    fn obey(&mut self, line: &str) -> Outcome {
        let (view, refuse) = (self.view, |error: SolveError| Failure::Refused(error.into()));
        match Prompt::Assist.read(line, &self.setup).map_err(Failure::Refused)? {
            None => self.enter(line),
            Some((Word::Hint, _)) => Ok(()),
            Some((Word::Undo, _)) if matches!(self.awaited, Awaited::Typed(_)) => Ok(()),
            Some((Word::Undo, _)) => self
                .board
                .pop()
                .map(drop)
                .ok_or_else(|| Problem::new(Kind::BadTurn, "there is no turn to undo")),
            Some((Word::Fix, rest)) => self.fix(rest),
            Some((Word::Clue, _)) => {
                let clue = self.tutor.clue(&self.board).map_err(refuse)?;
                return view.show(&self.setup, Event::Clue(clue.as_ref(), Prompt::Assist));
            }
            Some((Word::Codes, _)) => return self.list_codes(),
            Some((Word::Board, _)) => return view.show(&self.setup, Event::Board(&self.board)),
            Some((Word::Save, name)) => return self.save(name),
            Some((Word::Quit, _)) => return Err(Failure::Left),
            Some(_) => return view.show(&self.setup, Event::Help(Prompt::Assist)),
        }
        .map_err(Failure::Refused)?;
        self.advise()
    }

    fn enter(&mut self, line: &str) -> Result<(), Problem> {
        let reader = self.setup.reader();
        let awaited = match self.awaited {
            Awaited::Nothing => None,
            Awaited::Advised(it) | Awaited::Answer(it) | Awaited::Typed(it) => Some(it),
        };
        if line.trim().is_empty() {
            let message = "type the feedback, or a guess and its feedback; help shows how";
            return Err(Problem::new(Kind::NeedsFeedback, message));
        }
        match (reader.parse_entry(line), awaited) {
            (Ok(Entry::Turn(guess, feedback)), _) => Ok(self.board.push(guess, feedback)?),
            (Ok(Entry::Guess(guess)), _) => Err(self.await_typed(guess)),
            (Ok(Entry::Feedback(_)), None) => {
                Err(Problem::new(Kind::NeedsGuess, "type the guess before its feedback"))
            }
            (Ok(Entry::Feedback(_)), Some(guess)) if self.is_in_doubt => {
                self.is_in_doubt = false;
                let message = format!(
                    "your last guess was refused, so type it again with its feedback; \
                     or, if you played {}, type the feedback again",
                    self.setup.palette.display(guess)
                );
                Err(Problem::new(Kind::NeedsGuess, message))
            }
            (Ok(Entry::Feedback(feedback)), Some(guess)) => Ok(self.board.push(guess, feedback)?),
            (Err(error), _) => {
                // A line that fails in the same way as feedback alone held no guess.
                let as_feedback = reader.parse_feedback(line).map_err(ParseTurnError::from);
                self.is_in_doubt |= awaited.is_some() && as_feedback.as_ref() != Err(&error);
                Err(Problem::of_turn(&error, &self.setup))
            }
        }
    }

    fn await_typed(&mut self, guess: Guess) -> Problem {
        (self.awaited, self.is_in_doubt) = (Awaited::Typed(guess), false);
        let request = format!("now type the feedback for {}", self.setup.palette.display(guess));
        Problem::new(Kind::NeedsFeedback, request)
    }

    fn fix(&mut self, text: &str) -> Result<(), Problem> {
        let parts = text.split_once(|c: char| !c.is_ascii_digit());
        let Some((Ok(turn), rest)) = parts.map(|(turn, rest)| (turn.parse(), rest)) else {
            return Err(Problem::new(
                Kind::BadTurn,
                "give the number of the turn, then its feedback; help shows how",
            ));
        };
        let reader = self.setup.reader();
        match (reader.parse_feedback(rest), reader.parse_entry(rest)) {
            (Ok(feedback), _) => Ok(self.board.correct(turn, feedback)?),
            (_, Ok(Entry::Turn(guess, feedback))) => {
                Ok(self.board.replace(turn, guess, feedback)?)
            }
            (Err(error), _) => Err(Problem::of_turn(&error.into(), &self.setup)),
        }
    }

    fn list_codes(&self) -> Outcome {
        let (remaining, codes): (_, Vec<Code>) = match self.solver().possible(&self.board) {
            Ok(all) if all.len() <= LISTED_ON_REQUEST => {
                (Some(all.len() as u128), all.iter().collect())
            }
            Ok(all) => (Some(all.len() as u128), Vec::new()),
            Err(error @ SolveError::NoCodeFits) => return Err(Failure::Refused(error.into())),
            Err(_) => (solver::remaining(&self.board), Vec::new()),
        };
        self.view.show(&self.setup, Event::Codes { remaining, codes: &codes })
    }

    /// Writes a file of rows, over no file but the one that it wrote last.
    fn save(&mut self, name: &str) -> Outcome {
        let path = typed_path(name, self.file.as_ref()).map_err(Failure::Refused)?;
        if self.board.is_empty() {
            return Err(Failure::Refused(Problem::new(Kind::BadTurn, "there is no turn to save")));
        }
        let rows = self.board.turns().map(|turn| {
            let guess = self.setup.palette.display(turn.guess());
            format!("{}.  {guess}  {}\n", turn.number(), turn.feedback())
        });
        let mut other = SaveFile::new(path.clone());
        match &mut self.file {
            Some(file) if file.path == path => file.store(rows.collect()),
            kept => other.store(rows.collect()).map(|()| *kept = Some(other)),
        }
        .map_err(Failure::Refused)?;
        let resume = args::command("mastermind assist", &self.setup, &quoted(&path));
        let resume = self.words.is_none().then_some(resume.as_str());
        self.view.show(&self.setup, Event::Saved { path: &path, resume })
    }
}
