//! The daily game: its date, the grid to share, and the player's record.

use alloc::collections::BTreeMap;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::str::FromStr;

use thiserror::Error;

use crate::game::{Game, Status, display_with};

/// The date of a daily game, in the Gregorian calendar. The library has no clock, so the caller
/// says what day it is.
///
/// ```
/// use mastermind_core::{Day, Game, Rules};
///
/// let day = Day::new(2026, 12, 25).unwrap();
/// let mut game = Game::seeded(Rules::default(), day.seed());
/// game.guess(game.reveal_secret().into())?;
/// assert_eq!(day.share("Mastermind", &game, 0).to_string(), "Mastermind 2026-12-25 1/10\n⚫⚫⚫⚫");
/// # Ok::<(), mastermind_core::GuessError>(())
/// ```
#[doc(alias = "Date")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day {
    year: u16,
    month: u8,
    day: u8,
}

impl Day {
    /// That day, if there is one and its year has at most four digits. Months and days count from
    /// 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = match month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        (year <= 9999 && (1..=days).contains(&day)).then_some(Self { year, month, day })
    }

    /// The year, from 0 to 9999.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }

    /// The day after, unless the years have run out.
    #[doc(alias("tomorrow", "succ"))]
    pub fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        let next_month = Self::new(year, month + 1, 1).or(Self::new(year + 1, 1, 1));
        Self::new(year, month, day + 1).or(next_month)
    }

    /// The day before, unless the years have run out.
    #[doc(alias("yesterday", "pred"))]
    pub fn previous(self) -> Option<Self> {
        match self {
            Self { year, month: 1, day: 1 } => Self::new(year.checked_sub(1)?, 12, 31),
            Self { year, month, day: 1 } => {
                (28..=31).rev().find_map(|day| Self::new(year, month - 1, day))
            }
            Self { day, .. } => Some(Self { day: day - 1, ..self }),
        }
    }

    /// The seed of the day's secret: its date as the number YYYYMMDD.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// A game to show to others: `title`, the date and the guesses taken (`X` unless it was won),
    /// and then the key pegs of each turn. It has no guess and no colour, so it spoils nothing.
    ///
    /// `hints` is how often the player had help, which the first line shows: `3/10, helped once`.
    pub fn share(self, title: &str, game: &Game, hints: u32) -> impl Display {
        display_with(move |f| {
            let board = game.board();
            let rules = game.rules();
            let taken: &dyn Display = if board.is_solved() { &board.len() } else { &"X" };
            write!(f, "{title} {self} {taken}")?;
            rules.max_turns().map_or(Ok(()), |limit| write!(f, "/{limit}"))?;
            match hints {
                0 => {}
                1 => f.write_str(", helped once")?,
                _ => write!(f, ", helped {hints} times")?,
            }
            board.turns().try_for_each(|turn| {
                let black = turn.feedback().black();
                let white = turn.feedback().white();
                let missed = rules.pegs() - black - white;
                write!(f, "\n{}{}{}", "⚫".repeat(black), "⚪".repeat(white), "➖".repeat(missed))
            })
        })
    }
}

/// Writes `2026-12-25`.
impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display_with(|f| write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)).fmt(f)
    }
}

/// Reads what `Display` writes.
impl FromStr for Day {
    type Err = ParseDayError;

    fn from_str(text: &str) -> Result<Self, ParseDayError> {
        let [year, month, day] = Vec::from_iter(text.splitn(3, '-'))[..] else {
            return Err(ParseDayError);
        };
        let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse(), day.parse()) else {
            return Err(ParseDayError);
        };
        // Writing it again refuses a sign, and a number with too few digits.
        Self::new(year, month, day).filter(|day| day.to_string() == text).ok_or(ParseDayError)
    }
}

/// Text that is not a [`Day`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("give a day of the calendar as YYYY-MM-DD")]
#[non_exhaustive]
pub struct ParseDayError;

/// How a player has done at the daily game. It is worked out from the games, so only they need
/// be stored.
///
/// ```
/// use mastermind_core::{Day, Game, Record, Rules};
///
/// let day = Day::new(2026, 12, 25).unwrap();
/// let mut game = Game::seeded(Rules::default(), day.seed());
/// game.guess(game.reveal_secret().into())?;
/// let record = Record::new(day, [(day, &game)]);
/// assert_eq!((record.played(), record.won(), record.streak()), (1, 1, 1));
/// # Ok::<(), mastermind_core::GuessError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    played: usize,
    streak: usize,
    best_streak: usize,
    found: Vec<usize>,
}

impl Record {
    /// The record of these games, in any order, as it stands `today`.
    ///
    /// A day has one attempt: the first game given for it. If that is not over, the day is left
    /// out.
    pub fn new<'a>(today: Day, games: impl IntoIterator<Item = (Day, &'a Game)>) -> Self {
        let mut days = BTreeMap::new();
        for (day, game) in games {
            days.entry(day).or_insert(game);
        }
        let played = days.values().filter(|game| game.is_over()).count();
        let mut record = Self { played, ..Self::default() };
        let has_played_today = days.get(&today).is_some_and(|game| game.is_over());
        let streak_ends_on = if has_played_today { Some(today) } else { today.previous() };
        let mut run = 0;
        let mut continues_on = None;
        for (day, game) in days.into_iter().filter(|(_, game)| game.status() == Status::Won) {
            run = if continues_on == Some(day) { run + 1 } else { 1 };
            continues_on = day.next();
            record.best_streak = record.best_streak.max(run);
            if Some(day) == streak_ends_on {
                record.streak = run;
            }
            let guesses = game.board().len();
            record.found.resize(record.found.len().max(guesses), 0);
            record.found[guesses - 1] += 1;
        }
        record
    }

    /// The games that were won, lost or resigned.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The games that were won.
    pub fn won(&self) -> usize {
        self.found().sum()
    }

    /// The run of days won that ends today, or yesterday if today's game is not over. It is 0 once
    /// a day is lost or missed.
    pub fn streak(&self) -> usize {
        self.streak
    }

    /// The longest run of days won.
    pub fn best_streak(&self) -> usize {
        self.best_streak
    }

    /// How many wins took one guess, how many took two, and so on up to the longest.
    #[doc(alias("histogram", "distribution"))]
    pub fn found(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.found.iter().copied()
    }
}
