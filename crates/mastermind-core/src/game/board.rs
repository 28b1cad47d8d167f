//! The turns of a game, without its secret.

use alloc::vec::Vec;

use super::list::CodeList;
use super::{BoardError, Code, Feedback, Guess, GuessError, IllegalRow, Rules};

/// One guess on a [`Board`], with its feedback.
///
/// ```
/// use mastermind_core::{Game, Guess, Rules};
///
/// let mut game = Game::seeded(Rules::default(), 1);
/// let guess = Guess::from_indices([0, 0, 1, 1])?;
/// let feedback = game.guess(guess)?;
/// let turn = game.board().turns().last().unwrap();
/// assert_eq!((turn.number(), turn.guess(), turn.feedback()), (1, guess, feedback));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    number: usize,
    guess: Guess,
    feedback: Feedback,
}

impl Turn {
    #[cfg(feature = "serde")]
    pub(crate) fn new(number: usize, guess: Guess, feedback: Feedback) -> Self {
        Self { number, guess, feedback }
    }

    /// The number of the turn, counted from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// The row that was played.
    pub fn guess(self) -> Guess {
        self.guess
    }

    /// What it earned.
    pub fn feedback(self) -> Feedback {
        self.feedback
    }

    /// Whether it found the code.
    pub fn is_win(self) -> bool {
        self.feedback.black() == self.guess.pegs()
    }

    #[cfg(feature = "solver")]
    pub(crate) fn with_feedback(self, feedback: Feedback) -> Self {
        Self { feedback, ..self }
    }

    #[cfg(feature = "solver")]
    pub(crate) fn with_guess(self, guess: Guess) -> Self {
        Self { guess, ..self }
    }

    /// Whether a secret of the right length would have given this feedback.
    #[inline]
    pub(crate) fn fits(&self, code: &Code) -> bool {
        let score = code.answer(&self.guess);
        self.feedback == if self.feedback.is_black_only() { score.without_white() } else { score }
    }
}

/// The turns so far, with no secret: all that the codebreaker knows.
///
/// Each turn is legal, but feedback is taken on trust, so turns may contradict each other.
///
/// ```
/// use mastermind_core::{Board, Feedback, Guess, Rules};
///
/// let rules = Rules::default();
/// let mut board = Board::new(rules);
/// board.push(Guess::from_indices([0, 0, 1, 1])?, Feedback::new(1, 0)?)?;
/// assert_eq!(board.turns_left(), Some(9));
/// assert_eq!(rules.codes().filter(|&code| board.admits(code)).count(), 256);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    turns: Vec<Turn>,
    list: Option<CodeList>,
}

impl Board {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, turns: Vec::new(), list: None }
    }

    /// Limits the secret to one of `codes`, such as a list of `Words`. Advice,
    /// counts, clues, explanations, reviews and opponents all keep to a board's list.
    ///
    /// ```
    /// use mastermind_core::{Board, Code};
    ///
    /// let [listed, other] = [Code::from_indices([0, 1, 2, 3])?, Code::from_indices([0; 4])?];
    /// let board = Board::default().among([listed])?;
    /// assert!(board.admits(listed) && !board.admits(other));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules do not allow one of the `codes`.
    #[doc(alias("words", "dictionary"))]
    pub fn among(self, codes: impl IntoIterator<Item = Code>) -> Result<Self, IllegalRow> {
        let codes = Vec::from_iter(codes);
        codes.iter().try_for_each(|&code| self.rules.check_code(code))?;
        Ok(self.among_checked(codes))
    }

    /// Limits the secret to `codes`, which are known to be legal.
    pub(crate) fn among_checked(self, codes: Vec<Code>) -> Self {
        Self { list: Some(CodeList::new(codes)), ..self }
    }

    /// The codes given to [`among`](Board::among), lowest first and each once.
    pub fn list(&self) -> Option<&[Code]> {
        self.list.as_ref().map(CodeList::codes)
    }

    /// Whether `row` is in the list. Without a list, every row is.
    pub(crate) fn lists(&self, row: impl Into<Guess>) -> bool {
        let Some(list) = &self.list else { return true };
        Code::try_from(row.into()).is_ok_and(|code| list.contains(code))
    }

    /// The codes of the list that fit every turn, if there is a list.
    #[cfg(feature = "solver")]
    pub(crate) fn listed_candidates(&self) -> Option<Vec<Code>> {
        let mut codes = self.list()?.to_vec();
        for turn in self.distinct_turns() {
            codes.retain(|code| turn.fits(code));
        }
        Some(codes)
    }

    /// A board with the same rules and list, and no turns.
    #[cfg(feature = "solver")]
    pub(crate) fn cleared(&self) -> Self {
        Self { rules: self.rules, turns: Vec::new(), list: self.list.clone() }
    }

    /// The rules that the turns obey.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The turns, first to last.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + DoubleEndedIterator + Clone {
        self.turns.iter().copied()
    }

    /// The turn with this number, counted from 1.
    pub fn turn(&self, number: usize) -> Option<Turn> {
        self.turns.get(number.checked_sub(1)?).copied()
    }

    /// The number of turns played.
    pub fn len(&self) -> usize {
        self.turns.len()
    }

    /// Whether no turn has been played.
    pub fn is_empty(&self) -> bool {
        self.turns.is_empty()
    }

    /// The turns that the limit still allows, or `None` if there is no limit.
    pub fn turns_left(&self) -> Option<usize> {
        self.rules.max_turns().map(|limit| limit - self.len())
    }

    /// Whether the last turn was all black.
    pub fn is_solved(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.is_win())
    }

    /// Whether `code` could be the secret: it is legal, it is in any list, and it explains every
    /// turn.
    pub fn admits(&self, code: Code) -> bool {
        self.rules.check_code(code).is_ok()
            && self.lists(code)
            && self.turns.iter().all(|turn| turn.fits(&code))
    }

    /// The first turn that shows `guess` not to be the secret. There is none if it could be the
    /// secret, or if no secret may look like it anyway.
    ///
    /// ```
    /// use mastermind_core::{Preset, Reader};
    ///
    /// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
    /// let reader = Reader::new(rules, &palette);
    /// let board = reader.parse_sheet("RRGG 1 0\nYYYY 0 0")?.board().clone();
    /// assert_eq!(board.ruled_out_by(reader.parse_guess("RYBB")?), board.turn(2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ruled_out_by(&self, guess: Guess) -> Option<Turn> {
        let code = self.as_secret(guess).ok()?;
        self.turns().find(|turn| !turn.fits(&code))
    }

    /// Checks that a [`Game`](crate::Game) with this board would allow `guess`, if it were still
    /// in progress: the guess is legal, it is in any [list](Board::among) and, in
    /// [hard mode](Rules::hard), it could be the secret.
    ///
    /// # Errors
    /// With the first fault, if it would not.
    pub fn check_guess(&self, guess: Guess) -> Result<(), GuessError> {
        self.rules.check_guess(guess)?;
        if !self.lists(guess) {
            return Err(GuessError::Unlisted);
        }
        if !self.rules.hard() {
            return Ok(());
        }
        let code = self.as_secret(guess)?;
        let Some(turn) = self.ruled_out_by(guess) else { return Ok(()) };
        let would_score = self.rules.answer(&code, &turn.guess);
        Err(GuessError::RuledOut { turn: turn.number, would_score })
    }

    /// The turns, without those that repeat an earlier one.
    #[cfg(feature = "solver")]
    pub(crate) fn distinct_turns(&self) -> impl Iterator<Item = Turn> {
        let mut seen = std::collections::HashSet::new();
        self.turns().filter(move |turn| seen.insert((turn.guess, turn.feedback)))
    }

    /// Whether `guess` could be the secret.
    #[cfg(feature = "solver")]
    pub(crate) fn could_win(&self, guess: Guess) -> bool {
        Code::try_from(guess).is_ok_and(|code| self.admits(code))
    }

    /// `guess` as a code, if the rules allow such a secret.
    fn as_secret(&self, guess: Guess) -> Result<Code, IllegalRow> {
        if let Some(position) = guess.iter().position(|colour| colour == super::Colour::BLANK) {
            return Err(IllegalRow::Blank { position });
        }
        let code = Code::collect(guess.iter());
        self.rules.check_code(code).map(|()| code)
    }

    /// A copy with no turn limit, for play that goes on until the code is found.
    #[must_use]
    pub fn without_turn_limit(&self) -> Self {
        Self { rules: self.rules.without_turn_limit(), ..self.clone() }
    }

    /// Adds a turn. Neither [hard mode](Rules::hard) nor a [list](Board::among) binds it, since a
    /// board may record the guesses of someone who did not keep to those.
    ///
    /// # Errors
    /// If the board is solved or full, the guess is illegal or the feedback cannot happen.
    pub fn push(&mut self, guess: Guess, feedback: Feedback) -> Result<(), BoardError> {
        if self.is_solved() {
            return Err(BoardError::Solved);
        }
        if self.turns_left() == Some(0) {
            return Err(BoardError::NoTurnsLeft);
        }
        self.rules.check_guess(guess)?;
        self.rules.check_feedback(feedback)?;
        self.record(guess, feedback);
        Ok(())
    }

    /// Takes back the last turn, if there is one.
    #[doc(alias = "undo")]
    pub fn pop(&mut self) -> Option<Turn> {
        self.turns.pop()
    }

    /// Changes the feedback of the turn with this number, counted from 1.
    ///
    /// If that makes it the winning turn, the game ended there, and later turns are dropped.
    ///
    /// ```
    /// # use mastermind_core::{Board, Feedback, Guess};
    /// let mut board = Board::default();
    /// board.push(Guess::from_indices([0, 1, 2, 3])?, Feedback::new(0, 4)?)?;
    /// board.correct(1, Feedback::new(4, 0)?)?;
    /// assert!(board.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such turn, the feedback cannot happen, or a later turn denies the win.
    #[doc(alias = "fix")]
    pub fn correct(&mut self, number: usize, feedback: Feedback) -> Result<(), BoardError> {
        let turn = self.turn(number).ok_or(BoardError::NoSuchTurn(number))?;
        self.replace(number, turn.guess, feedback)
    }

    /// Like [`correct`](Board::correct), for a turn whose guess was mistaken too.
    ///
    /// # Errors
    /// If there is no such turn, the guess is illegal, the feedback cannot happen, or a later turn
    /// denies the win.
    pub fn replace(
        &mut self,
        number: usize,
        guess: Guess,
        feedback: Feedback,
    ) -> Result<(), BoardError> {
        self.turn(number).ok_or(BoardError::NoSuchTurn(number))?;
        self.rules.check_guess(guess)?;
        self.rules.check_feedback(feedback)?;
        if feedback == self.rules.win() {
            // No turn fits a secret with a blank.
            let code = Code::try_from(guess).ok();
            let denies = |turn: &&Turn| code.is_none_or(|code| !turn.fits(&code));
            if let Some(later) = self.turns[number..].iter().find(denies) {
                return Err(BoardError::EarlyWin { turn: number, later: later.number });
            }
            self.turns.truncate(number);
        }
        self.turns[number - 1] = Turn { number, guess, feedback };
        Ok(())
    }

    /// Adds a turn that has been checked.
    pub(crate) fn record(&mut self, guess: Guess, feedback: Feedback) {
        self.turns.push(Turn { number: self.len() + 1, guess, feedback });
    }
}
