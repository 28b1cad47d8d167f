//! An explanation, told one step at a time.

use std::collections::BTreeSet;

use super::explanation::Explanation;
use super::fact::Fact;
use super::known::Known;
use super::notes::Notes;
use super::step::Step;
use crate::game::Board;
use crate::solver::SolveError;

/// One step towards the secret, with the earlier steps on which it rests.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    fact: Fact,
    /// Never empty. The last is the clue's own.
    steps: Vec<Step>,
}

impl Clue {
    /// Its main fact: the one that says most, of those that are news.
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// All that its step finds.
    pub fn facts(&self) -> impl ExactSizeIterator<Item = Fact> + Clone + use<> {
        self.reason().facts()
    }

    /// The numbers of the turns from which it follows, lowest first. There is at least one.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        BTreeSet::from_iter(self.steps.iter().flat_map(Step::turns))
            .into_iter()
            .collect::<Vec<_>>()
            .into_iter()
    }

    /// Its step. It rests only on what earlier clues have told.
    pub fn reason(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// All the steps from the board to it, numbered from 1.
    #[doc(alias = "why")]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Helps a player to think, with one new [`Clue`] at a time. It never sees the secret.
///
/// ```
/// use mastermind_core::{Preset, Reader};
/// use mastermind_core::analysis::Tutor;
///
/// let (rules, palette) = (Preset::Classic.rules(), Preset::Classic.palette());
/// let reader = Reader::new(rules, &palette);
/// let board = reader.parse_sheet("RRGG 1 1\nOOOO 0 0")?.board().clone();
/// let clue = Tutor::new().clue(&board)?.unwrap();
/// assert_eq!(clue.fact().display(&palette).to_string(), "There is no orange");
/// let reason = clue.reason().display(&palette).to_string();
/// assert_eq!(reason, "OOOO has nothing right, so orange is out.");
/// assert!(clue.turns().eq([2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tutor {
    told: Vec<Fact>,
    /// That of the board that was last asked about.
    explained: Option<(Board, Explanation)>,
}

impl Tutor {
    /// A tutor for one game, who has told nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The facts of the clues so far. They are all that a program must store
    /// to [carry on](Tutor::having_told) later, and they go through `serde`.
    pub fn told(&self) -> &[Fact] {
        &self.told
    }

    /// Marks these facts as told, so that they are not told again. Any that a board does not show
    /// are forgotten.
    #[must_use]
    pub fn having_told(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.told.extend(facts);
        self
    }

    /// The next step of the board's [`Explanation`] that has news. A fact that has been told is
    /// forgotten only if the board is changed so that it no longer follows.
    ///
    /// It is `None` if there is no more to tell. The work is bounded, so in a very large game a
    /// fact that is hard to prove may be missed. It is never false.
    ///
    /// # Errors
    /// If the board is solved, or it is found that no code fits.
    pub fn clue(&mut self, board: &Board) -> Result<Option<Clue>, SolveError> {
        if board.is_solved() {
            return Err(SolveError::Solved);
        }
        let told = self.knowledge(board)?;
        let steps = self.explanation(board)?.steps();
        let clue = steps.iter().find_map(|step| {
            let news = step.facts().filter(|&fact| !told.makes_plain(fact));
            let fact = news.min_by_key(|fact| fact.weight())?;
            let clue = Clue { fact, steps: Step::with_grounds(&steps[..step.number()]) };
            (clue.turns().len() > 0).then_some(clue)
        });
        self.told.extend(clue.iter().flat_map(Clue::facts).filter(|&fact| !told.has(fact)));
        Ok(clue)
    }

    /// What the clues so far leave for each peg. Unlike the [notes](Explanation::notes) of the
    /// whole board, it gives no puzzle away.
    ///
    /// # Errors
    /// If it is found that no code fits.
    pub fn notes(&mut self, board: &Board) -> Result<Notes, SolveError> {
        Ok(Notes::of(&self.knowledge(board)?, true))
    }

    /// The explanation from which the clues come.
    ///
    /// # Errors
    /// If it is found that no code fits.
    pub fn explanation(&mut self, board: &Board) -> Result<&Explanation, SolveError> {
        let explained = match self.explained.take() {
            Some(explained) if explained.0 == *board => explained,
            _ => (board.clone(), Explanation::of(board).map_err(|_| SolveError::NoCodeFits)?),
        };
        Ok(&self.explained.insert(explained).1)
    }

    /// What the player has been told that still follows.
    fn knowledge(&mut self, board: &Board) -> Result<Known, SolveError> {
        let Explanation { given, truth, .. } = self.explanation(board)?;
        let given = given.clone();
        let truth = truth.clone();
        let possible = Fact::all(board.rules());
        self.told.retain(|fact| possible.contains(fact) && truth.has(*fact));
        Ok(given.with(&self.told))
    }
}
