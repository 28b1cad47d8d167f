//! The named games.

use core::fmt;
use core::str::FromStr;

use super::{Keys, Palette, ParseNameError, find_name};
use crate::game::{Repeats, Rules};

/// A named game: its rules and its palette.
///
/// ```
/// use mastermind_core::Preset;
///
/// let preset: Preset = "bulls-and-cows".parse()?;
/// assert_eq!(preset.rules().code_count(), 5040);
/// assert_eq!(preset.palette().to_string(), "0 1 2 3 4 5 6 7 8 9");
/// # Ok::<(), mastermind_core::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 4 pegs of `RGBYOP`, 10 turns.
    #[default]
    Classic,
    /// 4 pegs of `RGB`, 10 turns.
    Rgb,
    /// 4 pegs of `ABCDEF`, no repeats, 12 turns.
    Abcdef,
    /// 5 pegs of `RGBYOPCM`, 12 turns.
    Super,
    /// 4 of the digits 0 to 9, no repeats, no turn limit.
    BullsAndCows,
    /// 3 of the digits 0 to 9, with repeats and no turn limit, as in lock puzzles.
    Lock,
}

impl Preset {
    /// Every preset. Later releases may add more.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::Rgb, Self::Abcdef, Self::Super, Self::BullsAndCows, Self::Lock];

    /// The name that `Display` writes and `FromStr` reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Rgb => "rgb",
            Self::Abcdef => "abcdef",
            Self::Super => "super",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Lock => "lock",
        }
    }

    /// The rules of the game.
    pub fn rules(self) -> Rules {
        let classic = Rules::builder();
        let builder = match self {
            Self::Classic => classic,
            Self::Rgb => classic.colours(3),
            Self::Abcdef => classic.turns(12).repeats(Repeats::Never),
            Self::Super => classic.pegs(5).colours(8).turns(12),
            Self::BullsAndCows => classic.colours(10).unlimited_turns().repeats(Repeats::Never),
            Self::Lock => classic.pegs(3).colours(10).unlimited_turns(),
        };
        builder.build().expect("every preset is playable")
    }

    /// How its colours are written.
    pub fn palette(self) -> Palette {
        self.palette_for(self.rules())
    }

    /// This game's kind of palette, for rules that may have another number of colours.
    pub fn palette_for(self, rules: Rules) -> Palette {
        match self {
            Self::Classic | Self::Rgb | Self::Super => Palette::for_rules(rules),
            Self::Abcdef => Palette::letters(rules),
            Self::BullsAndCows | Self::Lock => Palette::digits(rules),
        }
    }

    /// What the game calls its key pegs: exact and near, bulls and cows, or black and white.
    pub fn keys(self) -> Keys {
        match self {
            Self::Rgb => Keys::trusted("exact", "near"),
            Self::BullsAndCows => Keys::trusted("bull", "cow").with_plurals(),
            Self::Classic | Self::Abcdef | Self::Super | Self::Lock => Keys::default(),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_name(name, Self::ALL)
    }
}

/// Writes `allowed`, `guesses` or `never`.
impl fmt::Display for Repeats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Allowed => "allowed",
            Self::InGuesses => "guesses",
            Self::Never => "never",
        })
    }
}

impl FromStr for Repeats {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_name(name, &[Self::Allowed, Self::InGuesses, Self::Never])
    }
}
