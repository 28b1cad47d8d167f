//! The figures and the grades of one turn in a review.

use crate::game::Turn;
use crate::solver::Advice;

/// The least share of the best guess's information that each grade of skill needs. They are a
/// matter of taste, and set by the five kinds of classic opening: `RRGB` and `RGBY` are strong,
/// `RRGG` is just strong, `RRRG` is fair and `RRRR` is weak.
const STRONG_SHARE: f64 = 0.93;
const FAIR_SHARE: f64 = 0.75;

/// The codes that a guess left, over those that it was expected to leave, where luck begins. The
/// unlucky bound is the nearer to 1 because the secret tends to lie in a large part: the expected
/// size is then close to the largest, and a part of twice that size is very rare.
const LUCKY_RATIO: f64 = 0.5;
const UNLUCKY_RATIO: f64 = 1.4;

/// What one turn was worth. A figure is `None` if the game is too large to find it in a second.
///
/// ```
/// use mastermind_core::analysis::{Luck, Review, Skill};
/// use mastermind_core::{Code, Game, Rules};
///
/// let secret = Code::from_indices([0, 0, 1, 2])?;
/// let mut game = Game::new(Rules::default(), secret)?;
/// game.guess(secret.into())?;
/// let verdict = Review::of_game(&game).next().unwrap();
/// assert_eq!(verdict.expected().map(f64::round), Some(185.0));
/// assert_eq!((verdict.skill(), verdict.luck()), (Some(Skill::Strong), Some(Luck::Lucky)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub(super) turn: Turn,
    pub(super) before: Option<u128>,
    pub(super) after: Option<u128>,
    pub(super) could_win: bool,
    pub(super) ruled_out_by: Option<usize>,
    pub(super) expected: Option<f64>,
    pub(super) best: Option<Advice>,
    pub(super) best_expected: Option<f64>,
    pub(super) best_could_win: bool,
    pub(super) is_evaded: bool,
}

/// How well a guess was chosen, whatever came of it. See [`Verdict::skill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Skill {
    /// It promised far less than the best guess.
    Weak,
    /// It promised somewhat less.
    Fair,
    /// It promised about as much, or more.
    Strong,
}

/// How a guess turned out, beside what it promised. See [`Verdict::luck`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Luck {
    /// It left clearly more codes than expected.
    Unlucky,
    /// It left about as many.
    Ordinary,
    /// It left far fewer, or won when it might not have.
    Lucky,
}

impl Verdict {
    /// The turn that is judged.
    pub fn turn(self) -> Turn {
        self.turn
    }

    /// The codes that fitted before it.
    pub fn before(self) -> Option<u128> {
        self.before
    }

    /// The codes that fitted after it. A win leaves one.
    pub fn after(self) -> Option<u128> {
        self.after
    }

    /// Whether the guess could have been the secret.
    pub fn could_win(self) -> bool {
        self.could_win
    }

    /// Whether it was the only code left, so that there was no choice to judge.
    pub fn is_forced(self) -> bool {
        self.before == Some(1) && self.could_win
    }

    /// The number of the first earlier turn that showed the guess not to be the secret. There is
    /// none if it could have been, or if it repeats a colour where only guesses may.
    pub fn ruled_out_by(self) -> Option<usize> {
        self.ruled_out_by
    }

    /// The codes that the guess would leave on average. Among very many, it is an estimate.
    pub fn expected(self) -> Option<f64> {
        self.expected
    }

    /// The best guess for this turn, unless naming it might give away an unfinished game.
    ///
    /// It is the best for ending the game soon, which need not leave the fewest codes at once.
    /// If the guess that was played is as good as any, it is that one.
    pub fn best(self) -> Option<Advice> {
        self.best
    }

    /// The codes that the best guess would leave on average, even if it is not named.
    pub fn best_expected(self) -> Option<f64> {
        self.best_expected
    }

    /// Compares how far the guess promised to narrow the codes with how far the best one did.
    /// The bounds between grades may move between releases.
    pub fn skill(self) -> Option<Skill> {
        let before = self.before? as f64;
        if self.before == Some(1) {
            return Some(if self.could_win { Skill::Strong } else { Skill::Weak });
        }
        // A win leaves nothing more to find.
        let bits = |expected: f64, could_win: bool| {
            (before / (expected - f64::from(could_win) / before)).log2()
        };
        let own = bits(self.expected?, self.could_win);
        Some(match own / bits(self.best_expected?, self.best_could_win) {
            STRONG_SHARE.. => Skill::Strong,
            FAIR_SHARE.. => Skill::Fair,
            _ => Skill::Weak,
        })
    }

    /// Compares the codes that the guess left with those that it was expected to leave. The
    /// bounds between grades may move between releases. An evasive game has no luck.
    pub fn luck(self) -> Option<Luck> {
        Some(match self.after? as f64 / self.expected? {
            _ if self.is_evaded => return None,
            _ if self.turn.is_win() && self.before? > 1 => Luck::Lucky,
            ..=LUCKY_RATIO => Luck::Lucky,
            UNLUCKY_RATIO.. => Luck::Unlucky,
            _ => Luck::Ordinary,
        })
    }
}
