//! The core's assistant at the prompt.

use mastermind_core::analysis::{AssistError, Assistant, Outlook, Question, Tutor};
use mastermind_core::solver::{Batch, Method, SolveError, Solver};
use mastermind_core::{Board, Entry, Guess};

use super::dialogue::{Dialogue, Talk};
use crate::args;
use crate::files::{SaveFile, typed_path};
use crate::problem::{Failure, Kind, Outcome, Problem, quoted};
use crate::progress::Meter;
use crate::setup::Setup;
use crate::view::{advice, board, game, rules};

/// Advice lists the codes that are left when there are at most this many.
const LISTED_WITH_ADVICE: u128 = 12;

pub struct Helper {
    pub assistant: Assistant,
    pub method: Method,
    /// The last guess of a file, if it has no feedback.
    pub pending: Option<Guess>,
    pub file: Option<SaveFile>,
}

impl Dialogue for Helper {
    fn board(&self) -> &Board {
        self.assistant.board()
    }

    fn words(&self, _: &Setup) -> Option<Batch> {
        self.assistant.list()
    }

    fn open(&mut self, talk: &mut Talk<'_>) -> Outcome {
        rules::assisting(talk.pen, &talk.menu)?;
        self.advise(talk, "")?;
        let Some(entry) = self.pending.map(Entry::Guess) else { return Ok(()) };
        let entered = self.assistant.enter(entry).map(|()| entry);
        self.reply(talk, entered)
    }

    fn question(&self, talk: &Talk<'_>) -> Option<String> {
        Some(match self.assistant.question() {
            Some(Question::Feedback { guess, .. }) => {
                format!("Feedback for {}> ", talk.pen.setup.palette.display(guess))
            }
            Some(_) => "Guess and feedback> ".into(),
            None => "> ".into(),
        })
    }

    fn answer(&mut self, talk: &mut Talk<'_>, line: &str) -> Outcome {
        if line.trim().is_empty() {
            let message = "type the feedback, or a guess and its feedback; help shows how";
            return Err(Failure::refusal(Kind::NeedsFeedback, message));
        }
        let entered = self.assistant.read(talk.pen.setup.reader(), line);
        self.reply(talk, entered)
    }
}

impl Helper {
    fn reply(&mut self, talk: &mut Talk<'_>, entered: Result<Entry, AssistError>) -> Outcome {
        let setup = talk.pen.setup;
        let Entry::Guess(guess) = entered.map_err(|error| refusal(&error, setup))? else {
            return self.advise(talk, "");
        };
        let request = format!("now type the feedback for {}", setup.palette.display(guess));
        Err(Failure::refusal(Kind::NeedsFeedback, request))
    }

    pub(super) fn advise(&mut self, talk: &mut Talk<'_>, _: &str) -> Outcome {
        let pen = talk.pen;
        board::latest(pen, self.board())?;
        let outlook = self.assistant.advise(&self.solver()).map_err(|error| match error {
            SolveError::TooLarge { .. } => error.into(),
            _ => Failure::Refused(Problem::from(error).within("no advice")),
        })?;
        match outlook {
            Outlook::Advice { advice, .. } => {
                let are_few = advice.remaining().is_some_and(|codes| codes <= LISTED_WITH_ADVICE);
                let codes = are_few.then(|| self.solver().possible(self.board())).transpose()?;
                let codes = Vec::from_iter(codes.iter().flat_map(Batch::iter));
                advice::next_guess(pen, self.board(), advice, &codes)
            }
            Outlook::Contradiction { contradiction, .. } => {
                advice::contradiction(pen, self.board(), &contradiction)?;
                advice::how_to_fix(pen, &contradiction)
            }
            Outlook::Found { turn, .. } => advice::found(pen, turn).and(Err(Failure::Left)),
            _ => Ok(()),
        }
    }

    pub(super) fn undo(&mut self, talk: &mut Talk<'_>, _: &str) -> Outcome {
        self.assistant.undo().map_err(|error| refusal(&error, talk.pen.setup))?;
        self.advise_on_new_list(talk)
    }

    pub(super) fn fix(&mut self, talk: &mut Talk<'_>, text: &str) -> Outcome {
        fix(&mut self.assistant, talk.pen.setup, text)?;
        self.advise(talk, "")
    }

    pub(super) fn strike(&mut self, talk: &mut Talk<'_>, word: &str) -> Outcome {
        let setup = talk.pen.setup;
        let struck =
            setup.code(word).map_or(Err(AssistError::Unlisted), |it| self.assistant.strike(it));
        struck.map_err(|error| refusal(&error, setup))?;
        self.advise_on_new_list(talk)
    }

    fn advise_on_new_list(&mut self, talk: &mut Talk<'_>) -> Outcome {
        if let Some(list) = self.assistant.list() {
            talk.tutor = Tutor::among(list).having_told(talk.tutor.told().iter().copied());
        }
        self.advise(talk, "")
    }

    /// Writes a file of rows, over no file but the one that it wrote last.
    pub(super) fn save(&mut self, talk: &mut Talk<'_>, name: &str) -> Outcome {
        let (setup, board) = (talk.pen.setup, self.assistant.board());
        let path = typed_path(name, self.file.as_ref()).map_err(Failure::Refused)?;
        if board.is_empty() {
            return Err(Failure::refusal(Kind::BadTurn, "there is no turn to save"));
        }
        let rows = board.turns().map(|turn| {
            let guess = setup.palette.display(turn.guess());
            format!("{}.  {guess}  {}\n", turn.number(), turn.feedback())
        });
        let mut other = SaveFile::new(path.clone());
        match &mut self.file {
            Some(file) if file.path == path => file.store(rows.collect()),
            kept => other.store(rows.collect()).map(|()| *kept = Some(other)),
        }
        .map_err(Failure::Refused)?;
        game::saved(talk.pen, &path, &args::command("mastermind assist", setup, &quoted(&path)))
    }

    fn solver(&self) -> Solver {
        let solver = Meter::solver(self.method, self.board().rules(), false);
        self.assistant.list().iter().fold(solver, Solver::among)
    }
}

/// `text` is the number of a turn, and its correction.
pub(super) fn fix(assistant: &mut Assistant, setup: &Setup, text: &str) -> Outcome {
    let parts = text.split_once(|c: char| !c.is_ascii_digit());
    let Some((Ok(turn), rest)) = parts.map(|(turn, rest)| (turn.parse(), rest)) else {
        let message = "give the number of the turn, then its feedback; help shows how";
        return Err(Failure::refusal(Kind::BadTurn, message));
    };
    assistant.fix(turn, setup.reader(), rest).map_err(|error| refusal(&error, setup))
}

pub(super) fn refusal(error: &AssistError, setup: &Setup) -> Failure {
    let kind = match error {
        AssistError::Unreadable { error, .. } => {
            return Failure::Refused(setup.turn_problem(error));
        }
        AssistError::NoGuess | AssistError::Doubtful { .. } => Kind::NeedsGuess,
        AssistError::Unlisted => Kind::NotAWord,
        _ => Kind::BadTurn,
    };
    Failure::refusal(kind, error.display(&setup.palette))
}
