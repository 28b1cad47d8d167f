//! The row that the player is putting together.

use mastermind_core::{Colour, Guess, RowError, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// Puts a peg in the selected hole, or else starts again from the first.
    Place(Colour),
    PlaceAt(usize, Colour),
    /// Takes out the selected peg, or else the one before it.
    Erase,
    EraseAt(usize),
    Select(usize),
    SelectPrevious,
    SelectNext,
}

pub struct Draft {
    holes: Vec<Option<Colour>>,
    /// Just past the last hole once the row is typed, as in a line of text.
    cursor: usize,
}

impl Draft {
    pub fn new(rules: Rules) -> Self {
        Self { holes: vec![None; rules.pegs()], cursor: 0 }
    }

    pub fn holes(&self) -> &[Option<Colour>] {
        &self.holes
    }

    pub fn selected(&self) -> Option<usize> {
        (self.cursor < self.holes.len()).then_some(self.cursor)
    }

    /// Empty holes are left out: it is for the game to refuse a short row.
    pub fn to_guess(&self) -> Result<Guess, RowError> {
        Guess::new(self.holes.iter().flatten().copied())
    }

    pub fn fill(&mut self, guess: Guess) {
        self.holes = guess.iter().map(Some).collect();
        self.cursor = self.holes.len();
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Place(colour) => self.set(self.selected().unwrap_or(0), Some(colour)),
            Edit::PlaceAt(position, colour) => self.set(position, Some(colour)),
            Edit::Erase => {
                let is_on_peg = matches!(self.holes.get(self.cursor), Some(Some(_)));
                self.set(self.cursor.saturating_sub(usize::from(!is_on_peg)), None);
            }
            Edit::EraseAt(position) => self.set(position, None),
            Edit::Select(position) => self.cursor = position,
            Edit::SelectPrevious => self.cursor = self.cursor.saturating_sub(1),
            Edit::SelectNext => self.cursor = (self.cursor + 1).min(self.holes.len() - 1),
        }
    }

    /// Moves on to the next empty hole, or in a full row to the next peg.
    fn set(&mut self, position: usize, peg: Option<Colour>) {
        let Some(hole) = self.holes.get_mut(position) else { return };
        *hole = peg;
        let mut onwards = (position..self.holes.len()).chain(0..position);
        self.cursor = onwards.find(|&next| self.holes[next].is_none()).unwrap_or(position + 1);
    }
}
