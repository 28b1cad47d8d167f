//! The score of a match, in which two players swap roles each round.

use core::cmp::Ordering;
use core::fmt;

use thiserror::Error;

use crate::game::{Game, Rng, Rules, Status};

/// One side of a [`Match`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The codemaker of the first round.
    First,
    /// The codebreaker of the first round.
    Second,
}

/// Writes `Player 1` or `Player 2`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "Player 1",
            Self::Second => "Player 2",
        })
    }
}

/// The score of the board game's match, in which two players swap roles each round.
///
/// ```
/// use mastermind_core::{Game, Match, Player, Rules};
///
/// let mut score = Match::new();
/// let mut game = Game::seeded(Rules::default(), 1);
/// game.guess(game.reveal_secret().into())?;
/// score.add_game(&game)?;
/// assert_eq!((score.points(), score.codemaker()), ([1, 0], Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Match {
    rounds: usize,
    points: [u64; 2],
}

impl Match {
    /// A match before its first round.
    pub fn new() -> Self {
        Self::default()
    }

    /// A match that has got so far, if play can lead there: each round earns its codemaker a point
    /// at least, and nobody else any.
    #[cfg(feature = "serde")]
    pub(crate) fn resumed(rounds: usize, points: [u64; 2]) -> Option<Self> {
        let codes_made = [rounds.div_ceil(2), rounds / 2].map(|codes| codes as u64);
        let is_earned = |(codes, points)| points >= codes && (codes > 0 || points == 0);
        codes_made.into_iter().zip(points).all(is_earned).then_some(Self { rounds, points })
    }

    /// Who hides the code in the round to come.
    pub fn codemaker(&self) -> Player {
        if self.rounds.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// Who guesses in the round to come.
    pub fn codebreaker(&self) -> Player {
        if self.codemaker() == Player::First { Player::Second } else { Player::First }
    }

    /// The seed for the round to come, in a match that `seed` fixes: for the computer's secret, or
    /// for its guesses.
    pub fn round_seed(&self, seed: u64) -> u64 {
        round_seed(seed, self.rounds)
    }

    /// Ends a round with this game. The codemaker scores a point for each guess, and one more if
    /// the code was not broken.
    ///
    /// Resigning counts as using every turn. With no turn limit, that is the ten turns of the
    /// classic game, or as many as were played if that is more.
    ///
    /// # Errors
    /// If the game is still in progress. Nothing changes.
    pub fn add_game(&mut self, game: &Game) -> Result<(), UnfinishedGame> {
        let played = game.board().len();
        let guesses = match game.status() {
            Status::InProgress => return Err(UnfinishedGame),
            Status::Won | Status::Lost => played,
            Status::Resigned => {
                let limit = game.rules().max_turns().or(Rules::default().max_turns());
                played.max(limit.unwrap_or(0))
            }
        };
        let bonus = u64::from(game.status() != Status::Won);
        let points = &mut self.points[self.codemaker() as usize];
        *points = points.saturating_add(guesses as u64 + bonus);
        self.rounds = self.rounds.saturating_add(1);
        Ok(())
    }

    /// The number of rounds that have ended.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The points of the first player, and of the second.
    pub fn points(&self) -> [u64; 2] {
        self.points
    }

    /// Who has more points, or `None` in a tie.
    pub fn leader(&self) -> Option<Player> {
        match self.points[0].cmp(&self.points[1]) {
            Ordering::Greater => Some(Player::First),
            Ordering::Less => Some(Player::Second),
            Ordering::Equal => None,
        }
    }
}

/// The seed of the round with this number, counted from 0, in a match that `seed` fixes.
pub(crate) fn round_seed(seed: u64, round: usize) -> u64 {
    Rng::for_part(seed, round).word()
}

/// A game that is still in progress cannot be scored as a round of a [`Match`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the game is not over, so it cannot be scored")]
#[non_exhaustive]
pub struct UnfinishedGame;
