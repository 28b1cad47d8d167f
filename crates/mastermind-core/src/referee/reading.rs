//! Reads and checks rows under a [`Setup`], and says in its words what is wrong with them.

use super::problem::{ErrorKind, Problem, Remedy};
use super::setup::Setup;
use crate::analysis::AssistError;
use crate::game::{Code, Guess, GuessError, IllegalRow, RowError, Rules};
use crate::notation::{Entry, ParsePairError, ParseRowError, ParseTurnError, is_number};

impl Setup {
    /// Reads a row that may be a guess on an empty board, hard mode aside.
    ///
    /// # Errors
    /// If the text is not a row, or the rules or the list of words do not allow it.
    pub fn read_guess(&self, text: &str) -> Result<Guess, Problem> {
        let guess = self.reader().parse_guess(text).map_err(|error| self.unreadable(&error))?;
        self.check_guess(guess)?;
        Ok(guess)
    }

    /// Reads a row that may be the secret.
    ///
    /// # Errors
    /// If the text is not a row, or the rules or the list of words do not allow it. The message
    /// may quote the text, so show it only to the codemaker.
    pub fn read_code(&self, text: &str) -> Result<Code, Problem> {
        let code = self.reader().parse_code(text).map_err(|error| self.unreadable(&error))?;
        self.check_code(code)?;
        Ok(code)
    }

    /// Reads a secret and then a guess from one line.
    ///
    /// # Errors
    /// With the row that is at fault.
    pub fn read_pair(&self, line: &str) -> Result<(Code, Guess), Problem> {
        self.reader().parse_pair(line).map_err(|error| match &error {
            ParsePairError::Secret { error } => self.bad_turn(error).within("the secret"),
            ParsePairError::Guess { error } => self.bad_turn(error).within("the guess"),
            ParsePairError::NoGuess => Problem::new(ErrorKind::WrongLength, &error),
        })
    }

    /// Reads a line at a prompt, which may have what a file has around a row: `2. rgby # hmm`.
    pub(super) fn read_line_as_guess(&self, line: &str) -> Result<Guess, Problem> {
        self.read_guess(line).or_else(|problem| match self.reader().parse_entry(line) {
            Ok(Entry::Guess(guess)) => self.check_listed(guess).map(|()| guess),
            _ => Err(problem),
        })
    }

    pub(super) fn check_guess(&self, guess: Guess) -> Result<(), Problem> {
        self.check_listed(guess)?;
        self.rules().check_guess(guess).map_err(|error| self.illegal(error))
    }

    pub(super) fn check_code(&self, code: Code) -> Result<(), Problem> {
        self.check_listed(code.into())?;
        self.rules().check_code(code).map_err(|error| self.illegal(error))
    }

    fn check_listed(&self, row: Guess) -> Result<(), Problem> {
        if self.board().lists(row) { Ok(()) } else { Err(not_a_word()) }
    }

    /// Why a game refuses a guess that has passed [`check_guess`](Self::check_guess).
    pub(super) fn refused_guess(&self, error: GuessError) -> Problem {
        let why = match error {
            GuessError::Unlisted => return not_a_word(),
            GuessError::GameOver(_) => return Problem::usage(error),
            GuessError::Illegal(row) => row.display(self.palette()).to_string(),
            GuessError::RuledOut { turn, would_score } => format!(
                "turn {turn} rules that out, since it would have scored {}",
                self.keys().display(would_score)
            ),
        };
        let rule = "in hard mode every guess must be a possible secret";
        Problem::new(ErrorKind::RuledOut, why).within(rule)
    }

    pub(super) fn refused_entry(&self, error: &AssistError) -> Problem {
        let kind = match error {
            AssistError::Unreadable { error } => return self.bad_turn(error),
            AssistError::NoGuess | AssistError::Doubtful { .. } => ErrorKind::NeedsGuess,
            AssistError::Unlisted => ErrorKind::NotAWord,
            _ => ErrorKind::BadTurn,
        };
        Problem::new(kind, error.display(self.palette()))
    }

    pub(super) fn bad_turn(&self, error: &ParseTurnError) -> Problem {
        match error {
            ParseTurnError::Row(error) => self.not_a_row(error),
            ParseTurnError::Illegal(error) => self.illegal(*error),
            ParseTurnError::Feedback(error) => {
                Problem::new(ErrorKind::BadFeedback, error).with_remedy(Remedy::for_feedback(error))
            }
            _ => Problem::new(ErrorKind::AmbiguousRow, error.display(self.palette())),
        }
    }

    /// Rewords a problem so that it does not echo a mistyped secret, since the codebreaker may be
    /// looking.
    pub(super) fn discreet(&self, problem: Problem) -> Problem {
        let palette = self.palette();
        let noun = palette.colour_noun();
        let message = match problem.kind() {
            ErrorKind::UnknownColour => {
                format!("not all of that is {noun}s; the {noun}s are {palette}")
            }
            ErrorKind::RepeatedColour => {
                format!("a {noun} is repeated; use each {noun} once at most")
            }
            ErrorKind::AmbiguousRow => {
                "that can be read in more than one way; put spaces between the pegs".into()
            }
            _ => return problem,
        };
        Problem::new(problem.kind(), message)
    }

    fn illegal(&self, error: IllegalRow) -> Problem {
        let kind = match error {
            IllegalRow::WrongLength { .. } => ErrorKind::WrongLength,
            IllegalRow::UnknownColour { .. } => ErrorKind::UnknownColour,
            IllegalRow::Repeated { .. } => ErrorKind::RepeatedColour,
            IllegalRow::Blank { .. } => ErrorKind::Blank,
            IllegalRow::LeadingZero => ErrorKind::LeadingZero,
        };
        Problem::new(kind, error.display(self.palette()))
    }

    /// Why text is not a row. Where only a word of the list will do, any other text is simply not
    /// one.
    fn unreadable(&self, error: &ParseRowError) -> Problem {
        if self.board().list().is_some() { not_a_word() } else { self.not_a_row(error) }
    }

    fn not_a_row(&self, error: &ParseRowError) -> Problem {
        let palette = self.palette();
        let pegs = self.rules().pegs();

        match error {
            ParseRowError::Length(RowError::Empty) => {
                Problem::new(ErrorKind::WrongLength, format!("type {pegs} of {palette}, or help"))
            }
            ParseRowError::Length(RowError::Blank { .. }) => Problem::new(ErrorKind::Blank, error),
            ParseRowError::Length(_) => {
                let most = format!("{} {}s", Rules::MAX_PEGS, palette.peg_noun());
                let message = format!("that is more than {most}, and this game needs {pegs}");
                Problem::new(ErrorKind::WrongLength, message)
            }
            ParseRowError::Ambiguous(_) | ParseRowError::SharedPrefix { .. } => {
                Problem::new(ErrorKind::AmbiguousRow, error)
            }
            ParseRowError::Unknown { word, position, .. } => {
                let has_digits = palette.iter().any(|(_, symbol)| is_number(symbol));
                let wants_digits = *position == 0 && is_number(word) && !has_digits;
                Problem::new(ErrorKind::UnknownColour, error)
                    .with_remedy(wants_digits.then_some(Remedy::Digits))
            }
        }
    }
}

fn not_a_word() -> Problem {
    Problem::new(ErrorKind::NotAWord, "that is not a word of the list")
}
