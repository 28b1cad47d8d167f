//! The errors of rows, rules, games and boards.

use thiserror::Error;

use super::{Colour, Feedback, FeedbackError, MAX_COLOURS, MAX_PEGS, Status, counted};

/// Why colours do not make a [`Code`](crate::Code) or a [`Guess`](crate::Guess).
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowError {
    /// There were no pegs.
    #[error("a row needs at least one peg")]
    Empty,
    /// There were more than 16 pegs.
    #[error("a row has at most {MAX_PEGS} pegs")]
    TooLong,
    /// An index was not that of a colour.
    #[error("peg {} has colour index {index}, but indices end at {}", position.saturating_add(1), MAX_COLOURS - 1)]
    NoSuchColour {
        /// The index given.
        index: usize,
        /// Its place in the row, from 0.
        position: usize,
    },
    /// A [`Code`](crate::Code) was given a [blank](Colour::BLANK), which only a guess can have.
    #[error("peg {} is blank, and a secret has no blanks", position.saturating_add(1))]
    #[non_exhaustive]
    Blank {
        /// Its place in the row, from 0.
        position: usize,
    },
}

/// Why two rows cannot be scored.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScoreError {
    /// The rows differ in length.
    #[error("the code has {}, but the guess has {guess}", counted(*code, "peg"))]
    LengthMismatch {
        /// The pegs in the code.
        code: usize,
        /// The pegs in the guess.
        guess: usize,
    },
}

/// Why [`Rules`](crate::Rules) cannot be built.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// This number of pegs is not from 1 to 16.
    #[error("a game has 1 to {MAX_PEGS} pegs, not {0}")]
    Pegs(usize),
    /// This number of colours is not from 1 to 32.
    #[error("a game has 1 to {MAX_COLOURS} colours, not {0}")]
    Colours(usize),
    /// This turn limit is 0, or more than 2³² − 1.
    #[error("a turn limit is 1 to {max}, not {0}", max = u32::MAX)]
    Turns(usize),
    /// The secret may not repeat a colour, and there are too few to fill it.
    #[error("{pegs} pegs without repeats need at least {pegs} colours, not {colours}")]
    TooFewColours {
        /// The pegs asked for.
        pegs: usize,
        /// The colours asked for.
        colours: usize,
    },
    /// No row may start with the first colour, and there is no other.
    #[error("a game with no leading zero needs at least 2 colours")]
    NoFirstPeg,
}

/// Why the rules do not allow a row.
///
/// `Display` numbers colours from 1. [`IllegalRow::display`] names them by a palette instead.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalRow {
    /// The row is too long or too short.
    #[error("that is {}, and this game needs {needed}", counted(*found, "peg"))]
    WrongLength {
        /// The pegs in the row.
        found: usize,
        /// The pegs in the game.
        needed: usize,
    },
    /// The game does not have this colour.
    #[error("peg {} is colour {} of {colours}", position.saturating_add(1), colour.index() + 1)]
    UnknownColour {
        /// The colour.
        colour: Colour,
        /// Its place in the row, from 0.
        position: usize,
        /// The colours in the game.
        colours: usize,
    },
    /// The row may not repeat a colour, and does.
    #[error("peg {} repeats colour {}; use each colour once at most", position.saturating_add(1), colour.index() + 1)]
    Repeated {
        /// The colour.
        colour: Colour,
        /// The place of its second peg, from 0.
        position: usize,
    },
    /// The row may not have a [blank](Colour::BLANK), and does.
    #[error("peg {} is blank, and every hole must be filled", position.saturating_add(1))]
    #[non_exhaustive]
    Blank {
        /// Its place in the row, from 0.
        position: usize,
    },
    /// The row may not start with the first colour, and does.
    #[error("a row may not start with the first colour")]
    LeadingZero,
}

/// Why a [`Game`](crate::Game) refuses a guess. The game is unchanged.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessError {
    /// The rules do not allow the guess.
    #[error(transparent)]
    Illegal(#[from] IllegalRow),
    /// The game has ended in this way.
    #[error("the game is over")]
    GameOver(Status),
    /// In [hard mode](crate::Rules::hard), an earlier turn shows that the guess is not the secret.
    #[error(
        "turn {turn} rules that out, since it would have scored {would_score}; \
         in hard mode every guess must fit the board"
    )]
    #[non_exhaustive]
    RuledOut {
        /// The number of the first such turn.
        turn: usize,
        /// What that turn would have scored, if this guess were the secret.
        would_score: Feedback,
    },
    /// The game is played [among](crate::Game::among) a list, and the guess is not in it.
    #[error("that is not in the list")]
    Unlisted,
}

/// Why a [`Game`](crate::Game) cannot have some secret.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SecretError {
    /// The rules do not allow the code.
    #[error(transparent)]
    #[non_exhaustive]
    Illegal {
        /// Why not.
        #[from]
        error: IllegalRow,
    },
    /// The code would have answered a guess in another way.
    #[error("that secret does not fit turn {turn}")]
    #[non_exhaustive]
    RuledOut {
        /// The number of the first such turn.
        turn: usize,
    },
    /// The game is played [among](crate::Game::among) a list, and the code is not in it.
    #[error("the secret is not in the list")]
    Unlisted,
}

/// Why a [`Board`](crate::Board) refuses a change. The board is unchanged.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The rules do not allow the guess.
    #[error(transparent)]
    Illegal(#[from] IllegalRow),
    /// No guess could earn the feedback.
    #[error(transparent)]
    Feedback(#[from] FeedbackError),
    /// The last turn found the code.
    #[error("the code has been found, so no turn can follow")]
    Solved,
    /// Every turn has been played.
    #[error("there are more turns than the rules allow")]
    NoTurnsLeft,
    /// No turn has this number.
    #[error("there is no turn {0}")]
    NoSuchTurn(usize),
    /// A correction would make a turn the winning one, but a later turn rules its guess out.
    #[error("turn {turn} cannot have found the code, since turn {later} rules it out")]
    EarlyWin {
        /// The number of the turn to be corrected.
        turn: usize,
        /// The number of the turn that disagrees.
        later: usize,
    },
}
