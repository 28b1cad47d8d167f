//! Whether a game goes on, and how it ended.

use core::fmt;

/// How a [`Game`](crate::Game) stands.
///
/// ```
/// use mastermind_core::{Game, Rules, Status};
///
/// let mut game = Game::seeded(Rules::default(), 7);
/// assert_eq!(game.status(), Status::InProgress);
/// game.resign();
/// assert_eq!(game.status(), Status::Resigned);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// A guess can be played.
    InProgress,
    /// The last guess was the secret.
    Won,
    /// The turns ran out.
    Lost,
    /// The codebreaker gave up.
    Resigned,
}

/// Writes `in progress`, `won`, `lost` or `resigned`.
impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::InProgress => "in progress",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Resigned => "resigned",
        })
    }
}
