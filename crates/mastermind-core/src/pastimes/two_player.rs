use core::cmp::Ordering;
use core::fmt;

use crate::game::Board;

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
/// let mut contest = Match::new();
/// let mut game = Game::seeded(Rules::default(), 1);
/// game.guess(game.reveal_secret().into())?;
/// contest.add_round(game.board());
/// assert_eq!((contest.points(), contest.codemaker()), ([1, 0], Player::Second));
/// # Ok::<(), mastermind_core::GuessError>(())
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

    /// Who hides the code in the round to come.
    pub fn codemaker(&self) -> Player {
        if self.rounds.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    /// Who guesses in the round to come.
    pub fn codebreaker(&self) -> Player {
        if self.codemaker() == Player::First { Player::Second } else { Player::First }
    }

    /// Ends a round with this board. The codemaker scores a point for each guess, and one more if
    /// the code was not broken.
    pub fn add_round(&mut self, board: &Board) {
        self.points[self.codemaker() as usize] +=
            board.len() as u64 + u64::from(!board.is_solved());
        self.rounds += 1;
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
