//! A caller's own secrets and guesses, and what is left of them on a board.

use std::fmt;
use std::sync::Arc;

use super::candidates::{self, Sample};
use super::engine::{Budget, Scope, check_listable};
use super::{MAX_CODES, SolveError};
use crate::game::{Board, Code, Guess};

/// Each list is lowest first, with no row twice. `None` is all that the rules allow.
#[derive(Clone, Default)]
pub(crate) struct OwnRows {
    pub secrets: Option<OwnList<Code>>,
    pub guesses: Option<OwnList<Guess>>,
}

/// The rows, or that there were more than [`MAX_CODES`].
type OwnList<R> = Result<Arc<[R]>, SolveError>;

pub(super) fn list<R: Ord>(rows: impl IntoIterator<Item = R>) -> OwnList<R> {
    let mut rows: Vec<_> = rows.into_iter().take(MAX_CODES + 1).collect();
    if rows.len() > MAX_CODES {
        return Err(SolveError::TooManyCodes);
    }
    rows.sort_unstable();
    rows.dedup();
    Ok(rows.into())
}

/// Those of a caller's `own` rows that are `listed` on the board, or else all that are listed.
fn within<R>(own: &Option<OwnList<R>>, listed: &[Code], board: &Board) -> OwnList<R>
where
    R: Copy + Ord + From<Code> + Into<Guess>,
{
    match own {
        Some(own) => list(own.clone()?.iter().copied().filter(|&row| board.lists(row))),
        None => list(listed.iter().map(|&code| R::from(code))),
    }
}

impl OwnRows {
    /// Every secret and every guess is one of these.
    pub fn among(codes: impl Iterator<Item = Code> + Clone) -> Self {
        Self { secrets: Some(list(codes.clone())), guesses: Some(list(codes.map(Guess::from))) }
    }

    /// The rows that may be used on `board`: these, as far as they are in its list.
    pub fn on(&self, board: &Board) -> Self {
        let Some(listed) = board.list() else { return self.clone() };
        Self {
            secrets: Some(within(&self.secrets, listed, board)),
            guesses: Some(within(&self.guesses, listed, board)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.secrets.is_none() && self.guesses.is_none()
    }

    pub fn only_secrets(&self) -> Self {
        Self { secrets: self.secrets.clone(), guesses: None }
    }

    /// The secrets that `board` admits, of which there is at least one.
    pub fn possible(&self, board: &Board) -> Result<Vec<Code>, SolveError> {
        let Some(secrets) = self.secrets.clone().transpose()? else {
            return candidates::possible(board);
        };
        secrets.iter().try_for_each(|&code| board.rules().check_code(code))?;
        let mut codes = secrets.to_vec();
        for turn in board.distinct_turns() {
            codes.retain(|code| turn.fits(code));
        }
        match (secrets.len(), codes.len()) {
            (0, _) => Err(SolveError::EmptyBatch),
            (_, 0) => Err(SolveError::NoCodeFits),
            _ => Ok(codes),
        }
    }

    /// The secrets that `board` admits. Without rows of the caller's own, it may be only `room` of
    /// them.
    pub fn sample(
        &self,
        board: &Board,
        room: usize,
        budget: &Budget,
    ) -> Result<Sample, SolveError> {
        if self.is_empty() {
            Ok(Sample::take(board, room, budget))
        } else {
            self.possible(board).map(Sample::whole)
        }
    }

    /// What a job on `board` works with.
    pub fn scope(&self, board: &Board) -> Result<Scope, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        if self.is_empty() {
            check_listable(board.rules())?;
        }
        self.scope_of(board, self.possible(board)?)
    }

    /// What a job on `board` works with, given the [possible](OwnRows::possible) `codes`.
    pub fn scope_of(&self, board: &Board, codes: Vec<Code>) -> Result<Scope, SolveError> {
        let rules = board.rules();
        match self.guesses.clone().transpose()? {
            Some(guesses) => {
                guesses.iter().try_for_each(|&guess| rules.check_guess(guess))?;
                Scope::of_lists(rules, codes, guesses.to_vec())
            }
            None if self.secrets.is_none() => Scope::of_board(board, codes),
            None if rules.hard() => {
                let guesses = codes.iter().map(|&code| code.into()).collect();
                Scope::of_lists(rules, codes, guesses)
            }
            None => Scope::of_codes(rules, codes),
        }
    }

    /// Checks that a guess of the caller's is legal, is in the board's list and, in hard mode,
    /// could be the secret.
    pub fn check_guess(&self, board: &Board, guess: Guess) -> Result<(), SolveError> {
        board.rules().check_guess(guess)?;
        if !board.lists(guess) {
            return Err(SolveError::Unlisted);
        }
        let is_secret = |secrets: Arc<[Code]>| secrets.iter().any(|&code| guess == code.into());
        let fits = board.check_guess(guess).is_ok()
            && (!board.rules().hard() || self.secrets.clone().transpose()?.is_none_or(is_secret));
        if fits { Ok(()) } else { Err(SolveError::RuledOut) }
    }
}

impl fmt::Debug for OwnRows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn len<R>(list: &Option<OwnList<R>>) -> Option<usize> {
            list.as_ref()?.as_ref().ok().map(|rows| rows.len())
        }
        let secrets = len(&self.secrets);
        let guesses = len(&self.guesses);
        f.debug_struct("OwnRows").field("secrets", &secrets).field("guesses", &guesses).finish()
    }
}
