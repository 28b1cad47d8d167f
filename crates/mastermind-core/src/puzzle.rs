//! The mapping from a seed to a puzzle, which must never change. `docs/puzzles.md` gives it.

use alloc::vec::Vec;
use core::fmt;

use thiserror::Error;

use crate::game::{Board, Code, Guess, IllegalRow, Rng, Rules, Turn};

/// A board that exactly one code fits, with no winning row and no clue to spare.
///
/// The answer shows only through [`reveal_secret`](Puzzle::reveal_secret), never through `Debug`.
///
/// ```
/// use mastermind_core::{Puzzle, Rules};
///
/// let rules = Rules::default();
/// let puzzle = Puzzle::seeded(rules, 1)?;
/// assert!(rules.codes().filter(|&code| puzzle.board().admits(code)).eq([puzzle.reveal_secret()]));
/// assert_eq!(puzzle.broken_by(puzzle.reveal_secret())?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    secret: Code,
}

/// Why there is no [`Puzzle`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The game has more than [`Puzzle::MAX_CODES`] codes.
    #[error("this game has {codes} codes, and a puzzle is limited to {}", Puzzle::MAX_CODES)]
    #[non_exhaustive]
    TooLarge {
        /// The legal secrets in the game.
        codes: u128,
    },
    /// The search for a puzzle of some difficulty ended without one. A small game may have none.
    #[error("no puzzle of that difficulty was found in {tries} tries; this game may have none")]
    #[non_exhaustive]
    NotFound {
        /// The puzzles that were drawn.
        tries: usize,
    },
}

impl Puzzle {
    /// The most codes that a puzzle's game may have, since each is tried against the clues: 2²¹,
    /// as with 7 pegs of 8 colours. Later releases may raise it.
    pub const MAX_CODES: usize = 1 << 21;

    /// The puzzle that is fixed by `seed`, in every release and on every platform. The turn limit
    /// and [hard mode](Rules::hard) have no effect on it. A game of one code needs no clues.
    ///
    /// Its secret is that of [`Game::seeded`](crate::Game::seeded). The manual's `puzzles.md` says
    /// how the clues are drawn.
    ///
    /// # Errors
    /// At once, if the game has more than [`MAX_CODES`](Puzzle::MAX_CODES) codes.
    pub fn seeded(rules: Rules, seed: u64) -> Result<Self, PuzzleError> {
        Self::drawn(rules, &mut Rng::seeded(seed))
    }

    /// Draws a secret, adds rows until no other code fits, and then drops the rows that it can
    /// spare.
    pub(crate) fn drawn(rules: Rules, rng: &mut Rng) -> Result<Self, PuzzleError> {
        Self::check_size(rules)?;
        let secret = rng.code(rules);
        let rivals = || rules.codes().filter(|&code| code != secret);
        let rules_out =
            |row: &Guess, rival: &Code| rules.answer(rival, row) != rules.answer(&secret, row);

        // Each row is kept with a rival that no earlier row ruled out.
        let mut rows: Vec<(Guess, Code)> = Vec::new();
        for rival in rivals() {
            // This ends, because the rival itself is a guess that serves.
            while !rows.iter().any(|(row, _)| rules_out(row, &rival)) {
                let row = rng.guess(rules);
                if row != secret.into() && rules_out(&row, &rival) {
                    rows.push((row, rival));
                }
            }
        }

        // Trying that rival first often shows that a row is needed, with no pass over the codes.
        for (row, first_try) in rows.clone() {
            let others: Vec<_> = rows.iter().copied().filter(|other| other.0 != row).collect();
            let escapes = |rival: Code| !others.iter().any(|(other, _)| rules_out(other, &rival));
            if !escapes(first_try) && !rivals().any(escapes) {
                rows = others;
            }
        }

        Ok(Self::of_rows(rules, secret, rows.into_iter().map(|(row, _)| row)))
    }

    pub(crate) fn check_size(rules: Rules) -> Result<(), PuzzleError> {
        let codes = rules.code_count();
        if codes > Self::MAX_CODES as u128 { Err(PuzzleError::TooLarge { codes }) } else { Ok(()) }
    }

    /// The puzzle that has these guesses for its rows. They must leave only `secret`.
    pub(crate) fn of_rows(rules: Rules, secret: Code, rows: impl Iterator<Item = Guess>) -> Self {
        let mut board = Board::new(rules.without_turn_limit());
        rows.for_each(|row| board.record(row, rules.answer(&secret, &row)));
        Self { board, secret }
    }

    /// The clues. They may outnumber the turns of a game, so the board has no turn limit.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first clue that `answer` does not fit, or `None` if it is right.
    ///
    /// # Errors
    /// If the rules allow no such secret.
    pub fn broken_by(&self, answer: Code) -> Result<Option<Turn>, IllegalRow> {
        self.board.rules().check_code(answer)?;
        Ok(self.board.ruled_out_by(answer.into()))
    }

    /// The one code that fits.
    pub fn reveal_secret(&self) -> Code {
        self.secret
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle").field("board", &self.board).finish_non_exhaustive()
    }
}
