//! Which codes and guesses a call to the solver works with.

use crate::game::{Board, Code, Colour, ColourSet, Guess, Rules};
use crate::solver::{MAX_CODES, SolveError};

/// The codes that a job must find, and the guesses that it may play.
///
/// Rating one guess for many that differ only in unplayed colours is sound only if those colours
/// are alike in both sets. That is known when the sets are all that the board and the rules allow,
/// and not when a caller chose either. This type is the one place that decides it.
#[derive(Clone)]
pub(crate) struct Scope {
    pub(super) rules: Rules,
    /// At least one, lowest first.
    pub(super) codes: Vec<Code>,
    /// Lowest first, and with every one of the codes. `None` is all that the rules allow.
    pub(super) guesses: Option<Vec<Guess>>,
    /// See [`Position::fresh`](super::Position::fresh).
    pub(super) fresh: ColourSet,
}

impl Scope {
    /// Every legal guess, against `codes`, which must be all that `board` admits, lowest first.
    pub fn of_board(board: &Board, codes: Vec<Code>) -> Result<Self, SolveError> {
        let rules = board.rules();
        let played = board.turns().flat_map(|turn| turn.guess()).collect();
        // A colour that may not lead a row is like no other.
        let may_lead = rules.secret_colours_after(&[]);
        Ok(Self { fresh: may_lead.without(played), ..Self::of_codes(rules, codes)? })
    }

    /// Every legal guess, against any codes, lowest first.
    pub fn of_codes(rules: Rules, codes: Vec<Code>) -> Result<Self, SolveError> {
        check_listable(rules)?;
        Ok(Self { rules, codes, guesses: None, fresh: ColourSet::default() })
    }

    /// Any guesses against any codes, both lowest first.
    pub fn of_lists(
        rules: Rules,
        codes: Vec<Code>,
        guesses: Vec<Guess>,
    ) -> Result<Self, SolveError> {
        match codes.iter().find(|&&code| guesses.binary_search(&code.into()).is_err()) {
            Some(&code) => Err(SolveError::Unplayable { code }),
            None => Ok(Self { rules, codes, guesses: Some(guesses), fresh: ColourSet::default() }),
        }
    }

    /// An even spread of at most so many of the codes, and of the caller's guesses beside those.
    pub fn sample(&self, codes: usize, guesses: usize) -> Option<Self> {
        fn spread<T: Copy>(rows: &[T], most: usize) -> impl Iterator<Item = T> {
            rows.iter().copied().step_by(rows.len().div_ceil(most))
        }
        let codes: Vec<_> = spread(&self.codes, codes).collect();
        let mut guesses: Vec<_> = spread(self.guesses.as_ref()?, guesses).collect();
        guesses.extend(codes.iter().map(|&code| Guess::from(code)));
        guesses.sort_unstable();
        guesses.dedup();
        Self::of_lists(self.rules, codes, guesses).ok()
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub fn could_win(&self, guess: Guess) -> bool {
        Code::try_from(guess).is_ok_and(|code| self.codes.binary_search(&code).is_ok())
    }

    pub fn has_own_guesses(&self) -> bool {
        self.guesses.is_some()
    }

    /// The peg and the colour that every symmetry must leave alone, so that it takes legal guesses
    /// to legal guesses.
    pub(super) fn pinned(&self) -> Option<(usize, Colour)> {
        self.rules.no_leading_zero().then_some((0, Colour::at(0)))
    }
}

/// Checks that the game is small enough for every guess to be rated.
pub(crate) fn check_listable(rules: Rules) -> Result<(), SolveError> {
    let rows = rules.guess_count();
    let limit = MAX_CODES as u128;
    if rows > limit { Err(SolveError::TooLarge { rows, limit }) } else { Ok(()) }
}
