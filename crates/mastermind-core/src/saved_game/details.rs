//! What a saved game holds beside its board and its secret.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

#[cfg(feature = "solver")]
pub(crate) use crate::analysis::AssistantState;
#[cfg(feature = "solver")]
use crate::analysis::Difficulty;
use crate::daily::Day;
use crate::game::Fact;
#[cfg(feature = "solver")]
use crate::matches::Match;
use crate::notation::{Keys, Preset};
#[cfg(feature = "solver")]
use crate::solver::{Level, Method};

/// Without the solver, no game that can be opened has an assistant.
#[cfg(not(feature = "solver"))]
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AssistantState {}

/// The fields that version 4 added, as far as they need no palette to be written.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Details {
    pub kind: Kind,
    /// The players' own names for the key pegs.
    pub keys: Option<Keys>,
    pub help: HelpGiven,
    pub assistant: Option<AssistantState>,
}

/// A kind of game.
// A binary format knows a variant by its place, so new ones go last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// A person breaks one code.
    #[default]
    Play,
    /// A person breaks the code of a day.
    #[non_exhaustive]
    Daily {
        /// The game that is played.
        preset: Preset,
        /// The day.
        day: Day,
    },
    /// A person works out the one code that fits some clues.
    #[cfg(feature = "solver")]
    #[non_exhaustive]
    Puzzle {
        /// The grade that was asked for, if any.
        difficulty: Option<Difficulty>,
    },
    /// The computer advises someone at a real board.
    #[cfg(feature = "solver")]
    #[non_exhaustive]
    Assist {
        /// How it chooses its guesses.
        #[serde(with = "by_name")]
        strategy: Method,
    },
    /// Two sides swap roles each round.
    #[cfg(feature = "solver")]
    #[non_exhaustive]
    Match {
        /// The rounds to be played.
        rounds: usize,
        /// The level of the computer, which is the second player. `None` is a match of two people.
        opponent: Option<Level>,
        /// The rounds that have ended, and their points.
        score: Match,
    },
}

/// The help that a player has had in one game.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HelpGiven {
    pub counts: HelpCounts,
    /// The facts that clues have told.
    pub told: Vec<Fact>,
    pub last_clue: Option<ClueMark>,
}

/// How often each word of help was answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HelpCounts {
    pub hint: u32,
    pub clue: u32,
    pub why: u32,
    pub notes: u32,
    pub codes: u32,
}

/// Where a game stood when a clue was asked for. That is enough to work the clue out again.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ClueMark {
    /// The turns that had been played.
    pub turns: usize,
    /// The facts that had been told.
    pub told: usize,
}

/// Stores a method as its name.
#[cfg(feature = "solver")]
mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::saved::Text;
    use crate::solver::Method;

    pub fn serialize<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(method.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Method, D::Error> {
        Text::deserialize(deserializer)?.0.parse().map_err(de::Error::custom)
    }
}
