//! The assistant for a real board: it advises a guess, and is told the feedback.

use std::fmt::Display;

use thiserror::Error;

use super::Contradiction;
use crate::game::{Board, BoardError, Code, Feedback, Guess, Turn, display_with};
use crate::notation::{Entry, Palette, ParseTurnError, Reader};
use crate::solver::{Advice, Opponent, SolveError, Solver};

/// Breaks a code that it cannot see, with someone who plays the guesses and reports the feedback.
///
/// It keeps the board and the guess that awaits its feedback, so a front end only passes lines in
/// and words what comes out. Call [`advise`](Assistant::advise) at the start and after each change.
///
/// ```
/// use mastermind_core::analysis::{Assistant, Outlook};
/// use mastermind_core::solver::Solver;
/// use mastermind_core::{Board, Palette, Reader, Rules};
///
/// let (rules, solver) = (Rules::default(), Solver::default());
/// let palette = Palette::for_rules(rules);
/// let mut assistant = Assistant::new(Board::new(rules));
/// assert!(matches!(assistant.advise(&solver)?, Outlook::Advice { .. }));
/// assistant.read(Reader::new(rules, &palette), "4 black")?;
/// assert!(matches!(assistant.advise(&solver)?, Outlook::Found { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assistant {
    board: Board,
    state: AssistantState,
}

/// What an assistant keeps beside its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct AssistantState {
    /// The guess that feedback alone belongs to.
    awaited: Option<(Guess, Origin)>,
    /// Whether another guess has just been refused, for which the next feedback may be meant.
    in_doubt: bool,
    /// The codes that were struck from the board's list, each with the number of turns at the time.
    struck: Vec<(Code, usize)>,
}

/// Where the guess that awaits feedback came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
enum Origin {
    Advised,
    /// It is the only code left. Its feedback is taken, but not asked for.
    Answer,
    /// The player gave it, so it is what `undo` takes back.
    Given,
}

/// What follows from the board of an [`Assistant`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outlook {
    /// The game goes on.
    #[non_exhaustive]
    Advice {
        /// The guess to play, which now awaits its feedback.
        advice: Advice,
    },
    /// The game goes on, with a guess of an [`Opponent`].
    #[non_exhaustive]
    Guess {
        /// It now awaits its feedback.
        guess: Guess,
    },
    /// An [`Opponent`] has used up its turns.
    Lost,
    /// No code fits, so a turn must be [fixed](Assistant::fix) or [undone](Assistant::undo).
    #[non_exhaustive]
    Contradiction {
        /// The slips that would explain it.
        contradiction: Contradiction,
    },
    /// The code has been found.
    #[non_exhaustive]
    Found {
        /// The winning turn.
        turn: Turn,
    },
}

/// What an [`Assistant`] wants to be told next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The feedback for this guess. Another guess may come with its own.
    #[non_exhaustive]
    Feedback {
        /// The guess that was advised, or given alone.
        guess: Guess,
    },
    /// A guess with its feedback, since the last guess was refused.
    Turn,
}

/// Why an [`Assistant`] refuses what it is told. The board is unchanged.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum AssistError {
    /// The line is not a guess, feedback or both.
    #[error(transparent)]
    #[non_exhaustive]
    Unreadable {
        /// What is wrong with it.
        #[from]
        error: ParseTurnError,
    },
    /// The board cannot be changed in that way.
    #[error(transparent)]
    #[non_exhaustive]
    Refused {
        /// Why not.
        #[from]
        error: BoardError,
    },
    /// Feedback came alone, and no guess awaits any.
    #[error("give the guess before its feedback")]
    NoGuess,
    /// Feedback came alone just after a guess was refused, so it may be meant for that one. The
    /// next feedback is taken.
    #[error(
        "the last guess was refused, so give it again with its feedback; \
         or, if the feedback is for the guess before, give it again"
    )]
    #[non_exhaustive]
    Doubtful {
        /// The guess that awaits feedback.
        awaited: Guess,
    },
    /// There is no turn or guess to take back.
    #[error("there is no turn to undo")]
    NothingToUndo,
    /// The row to be struck is not in the list, or there is no list.
    #[error("that is not in the list")]
    Unlisted,
    /// The row to be struck is the last in the list.
    #[error("that is all that is left of the list")]
    LastListed,
}

impl Assistant {
    /// Starts from the turns on `board`. Its turn limit binds the advice and the number of turns,
    /// so [take that off](Board::without_turn_limit) for play that goes on until the code is found.
    pub fn new(board: Board) -> Self {
        Self { board, state: AssistantState::default() }
    }

    /// A stored assistant. The list of `board` still has the codes that were struck.
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(board: Board, state: AssistantState) -> Result<Self, AssistError> {
        let mut assistant = Self::new(board);
        for &(code, _) in &state.struck {
            assistant.strike(code)?;
        }
        if let Some((guess, _)) = state.awaited {
            assistant.enter(Entry::Guess(guess))?;
        }
        Ok(Self { state, ..assistant })
    }

    #[cfg(feature = "serde")]
    pub(crate) fn state(&self) -> &AssistantState {
        &self.state
    }

    /// The guess that feedback alone would be taken for.
    #[cfg(feature = "serde")]
    pub(crate) fn awaited(&self) -> Option<Guess> {
        self.state.awaited.map(|(guess, _)| guess)
    }

    /// Takes a code off the board's [list](Board::among), because it is known not to be the secret.
    ///
    /// # Errors
    /// If it is not in the list, or nothing else is.
    pub fn strike(&mut self, code: Code) -> Result<(), AssistError> {
        let list = self.board.list().filter(|_| self.board.lists(code));
        let mut list = list.ok_or(AssistError::Unlisted)?.to_vec();
        list.retain(|&listed| listed != code);
        if list.is_empty() {
            return Err(AssistError::LastListed);
        }
        self.set_list(list);
        self.state.struck.push((code, self.board.len()));
        self.set_awaited(None);
        Ok(())
    }

    /// The turns so far.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What to ask for. There is nothing to ask while no code fits, or once only one does.
    pub fn question(&self) -> Option<Question> {
        match self.state.awaited? {
            _ if self.state.in_doubt => Some(Question::Turn),
            (guess, Origin::Advised | Origin::Given) => Some(Question::Feedback { guess }),
            (_, Origin::Answer) => None,
        }
    }

    /// What follows from the board. The guess that it advises then awaits its feedback, unless the
    /// player has given another that still does.
    ///
    /// # Errors
    /// If the solver has no advice. Turns can still be entered.
    pub fn advise(&mut self, solver: &Solver) -> Result<Outlook, SolveError> {
        if let Some(ending) = self.ending(solver.secrets_on(&self.board)?.as_deref()) {
            return Ok(ending);
        }
        let advice = solver.advise(&self.board)?;
        let is_answer = advice.remaining() == Some(1) && advice.could_win();
        self.offer(advice.guess(), if is_answer { Origin::Answer } else { Origin::Advised });
        Ok(Outlook::Advice { advice })
    }

    /// Gives the next guess of `opponent`, in a match where a person keeps the secret in their
    /// head. A slip in their feedback is caught as soon as no code fits, whatever the level.
    ///
    /// # Errors
    /// If the opponent has no guess.
    pub fn play(&mut self, opponent: &Opponent) -> Result<Outlook, SolveError> {
        if let Some(ending) = self.ending(None) {
            return Ok(ending);
        }
        if self.board.turns_left() == Some(0) {
            return Ok(Outlook::Lost);
        }
        let guess = opponent.guess(&self.board)?;
        self.offer(guess, Origin::Advised);
        Ok(Outlook::Guess { guess })
    }

    /// Lets the assistant's own `guess` await feedback, unless one of the player's does.
    fn offer(&mut self, guess: Guess, origin: Origin) {
        if !self.has_given_guess() {
            self.set_awaited(Some((guess, origin)));
        }
    }

    pub(crate) fn has_given_guess(&self) -> bool {
        matches!(self.state.awaited, Some((_, Origin::Given)))
    }

    /// Withdraws the assistant's last guess, and says if the board leaves nothing to guess.
    fn ending(&mut self, secrets: Option<&[Code]>) -> Option<Outlook> {
        if !self.has_given_guess() {
            self.set_awaited(None);
        }
        let contradiction = match secrets {
            Some(secrets) => Contradiction::for_secrets(&self.board, secrets),
            None => Contradiction::find(&self.board),
        };
        let win = self.board.turns().next_back().filter(|turn| turn.is_win());
        contradiction
            .map(|contradiction| Outlook::Contradiction { contradiction })
            .or(win.map(|turn| Outlook::Found { turn }))
    }

    /// Takes a turn, the feedback for the guess that awaits it, or a guess that will.
    ///
    /// # Errors
    /// If the board refuses the turn, or it is unclear which guess the feedback is for.
    pub fn enter(&mut self, entry: Entry) -> Result<(), AssistError> {
        let (guess, feedback) = match (entry, self.state.awaited) {
            (Entry::Guess(guess), _) => {
                self.board.rules().check_guess(guess).map_err(BoardError::from)?;
                self.set_awaited(Some((guess, Origin::Given)));
                return Ok(());
            }
            (Entry::Feedback(_), None) => return Err(AssistError::NoGuess),
            (Entry::Feedback(_), Some((awaited, _))) if self.state.in_doubt => {
                self.state.in_doubt = false;
                return Err(AssistError::Doubtful { awaited });
            }
            (Entry::Feedback(feedback), Some((guess, _))) | (Entry::Turn(guess, feedback), _) => {
                (guess, feedback)
            }
        };
        self.board.push(guess, feedback)?;
        self.set_awaited(None);
        Ok(())
    }

    /// [Enters](Assistant::enter) what a line says, and returns that. Once one code is left, `yes`
    /// is its win.
    ///
    /// # Errors
    /// If the line cannot be read, the board refuses the turn, or it is unclear which guess the
    /// feedback is for.
    pub fn read(&mut self, reader: Reader<'_>, line: &str) -> Result<Entry, AssistError> {
        let has_answer = matches!(self.state.awaited, Some((_, Origin::Answer)));
        let entry = match reader.parse_entry(line) {
            Ok(entry) => entry,
            Err(_) if has_answer && is_yes(line) => Entry::Feedback(self.board.rules().win()),
            Err(error) => {
                // A line that fails in the same way as feedback alone held no guess.
                let as_feedback = reader.parse_feedback(line).map_err(ParseTurnError::from);
                self.state.in_doubt |=
                    self.state.awaited.is_some() && as_feedback.as_ref() != Err(&error);
                return Err(error.into());
            }
        };
        self.enter(entry).map(|()| entry)
    }

    /// Takes back a guess that was given without its feedback, or else the last turn or
    /// [strike](Assistant::strike).
    ///
    /// # Errors
    /// If there is none of these.
    pub fn undo(&mut self) -> Result<(), AssistError> {
        if !self.has_given_guess() {
            let turns = self.board.len();
            match self.state.struck.pop_if(|(_, after)| *after >= turns) {
                Some((code, _)) => {
                    self.set_list([self.board.list().unwrap_or(&[]), &[code]].concat())
                }
                None => {
                    self.board.pop().ok_or(AssistError::NothingToUndo)?;
                }
            }
        }
        self.set_awaited(None);
        Ok(())
    }

    /// Corrects the turn with this number, counted from 1. `text` is its feedback, or its guess
    /// and its feedback.
    ///
    /// # Errors
    /// If the text is neither, or the board [refuses](Board::correct) the correction.
    pub fn fix(&mut self, turn: usize, reader: Reader<'_>, text: &str) -> Result<(), AssistError> {
        let (guess, feedback) = parse_correction(reader, text)?;
        self.correct(turn, guess, feedback)
    }

    /// Gives a turn other feedback, and perhaps another guess.
    pub(crate) fn correct(
        &mut self,
        turn: usize,
        guess: Option<Guess>,
        feedback: Feedback,
    ) -> Result<(), AssistError> {
        match guess {
            Some(guess) => self.board.replace(turn, guess, feedback)?,
            None => self.board.correct(turn, feedback)?,
        }
        self.set_awaited(None);
        Ok(())
    }

    fn set_list(&mut self, codes: Vec<Code>) {
        self.board = std::mem::take(&mut self.board).among_checked(codes);
    }

    fn set_awaited(&mut self, awaited: Option<(Guess, Origin)>) {
        self.state.awaited = awaited;
        self.state.in_doubt = false;
    }
}

impl AssistError {
    /// The message, with any colour written by `palette`.
    pub fn display(&self, palette: &Palette) -> impl Display {
        display_with(move |f| match self {
            Self::Unreadable { error } => error.display(palette).fmt(f),
            Self::Refused { error } => error.display(palette).fmt(f),
            Self::Doubtful { awaited } => write!(
                f,
                "your last guess was refused, so type it again with its feedback; \
                 or, if you played {}, type the feedback again",
                palette.display(*awaited)
            ),
            _ => self.fmt(f),
        })
    }
}

/// Reads the correction of a turn: its feedback, or its guess and its feedback.
pub(crate) fn parse_correction(
    reader: Reader<'_>,
    text: &str,
) -> Result<(Option<Guess>, Feedback), ParseTurnError> {
    match (reader.parse_feedback(text), reader.parse_entry(text)) {
        (Ok(feedback), _) => Ok((None, feedback)),
        (_, Ok(Entry::Turn(guess, feedback))) => Ok((Some(guess), feedback)),
        (Err(error), _) => Err(error.into()),
    }
}

fn is_yes(line: &str) -> bool {
    let word = line.trim_matches(|c: char| !c.is_alphanumeric());
    ["yes", "y", "yeah", "yep", "right", "correct"].iter().any(|yes| yes.eq_ignore_ascii_case(word))
}
