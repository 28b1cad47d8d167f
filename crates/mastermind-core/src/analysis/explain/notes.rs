//! The colours that each peg can still be.

use super::known::Known;
use crate::game::{Colour, ColourSet};

/// The colours that each peg can still be, as a player would pencil them in.
///
/// ```
/// use mastermind_core::{Preset, Reader};
/// use mastermind_core::analysis::Explanation;
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let reader = Reader::new(rules, &palette);
/// let board = reader.parse_sheet("RRGG 0 0\nBYOP 0 2")?.board().clone();
/// let notes = Explanation::of(&board)?.notes();
/// let first: Vec<_> = notes.colours(0).filter_map(|colour| palette.symbol(colour)).collect();
/// assert_eq!(first, ["Y", "O", "P"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Notes {
    pegs: Vec<ColourSet>,
    is_complete: bool,
}

impl Notes {
    /// The colours that are left for the peg at `position`, lowest first. Past the end of the row
    /// there are none.
    #[doc(alias = "colors")]
    pub fn colours(&self, position: usize) -> impl Iterator<Item = Colour> + use<> {
        self.pegs.get(position).copied().unwrap_or_default().iter()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs.len()
    }

    /// It is false if the work ran out, in a very large game. The notes may then keep a colour that
    /// the board rules out. They never drop one that it allows.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(super) fn of(known: &Known, is_complete: bool) -> Self {
        Self { pegs: (0..known.pegs()).map(|at| known.options(at)).collect(), is_complete }
    }
}
