//! A fact about the secret. `analysis` reasons with facts; they are defined here because a saved
//! game holds those that were told, with or without the `solver` feature.

use super::Colour;

/// Something that is true of the secret. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields))]
#[non_exhaustive]
pub enum Fact {
    /// No peg has this colour.
    #[non_exhaustive]
    Absent {
        /// The colour.
        colour: Colour,
    },
    /// At least one peg has this colour.
    #[non_exhaustive]
    Present {
        /// The colour.
        colour: Colour,
    },
    /// This peg has this colour.
    #[non_exhaustive]
    At {
        /// The place of the peg.
        position: usize,
        /// The colour.
        colour: Colour,
    },
    /// This peg has some other colour.
    #[non_exhaustive]
    NotAt {
        /// The place of the peg.
        position: usize,
        /// The colour that it does not have.
        colour: Colour,
    },
    /// Two or more pegs have this colour.
    #[non_exhaustive]
    AtLeast {
        /// The colour.
        colour: Colour,
        /// The fewest pegs that can have it.
        count: usize,
    },
    /// Only so many pegs can have this colour, though one may.
    #[non_exhaustive]
    AtMost {
        /// The colour.
        colour: Colour,
        /// The most pegs that can have it.
        count: usize,
    },
}
