//! An explanation, told one step at a time.

use super::explanation::Explanation;
use super::fact::Fact;
use super::inference::turns_of;
use super::known::Known;
use super::notes::Notes;
use super::step::Step;
use super::survey::Surveyor;
use super::trim::Trimmer;
use crate::game::{Board, Rules, Turn};
use crate::solver::SolveError;
use crate::solver::engine::{Effort, allowances};

/// A fact about the secret, with the turns that show it and the steps that say why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Clue {
    fact: Fact,
    turns: Vec<Turn>,
    steps: Vec<Step>,
}

impl Clue {
    /// What is true.
    pub fn fact(&self) -> Fact {
        self.fact
    }

    /// The numbers of the turns from which it follows, lowest first. There is at least one.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.turns.iter().map(|turn| turn.number())
    }

    /// The step that finds it. It rests only on what earlier clues have told.
    pub fn reason(&self) -> &Step {
        let finds_it = |step: &&Step| step.facts().any(|fact| fact == self.fact);
        self.steps.iter().find(finds_it).expect("the steps were trimmed for this fact")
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

    /// The facts of the clues so far, and of their reasons. They are all that a program must store
    /// to [carry on](Tutor::having_told) later, and they go through `serde`.
    pub fn told(&self) -> &[Fact] {
        &self.told
    }

    /// The same tutor, who will not tell these facts. Any that a board does not show are forgotten.
    #[must_use]
    pub fn having_told(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.told.extend(facts);
        self
    }

    /// The next fact of the board's [`Explanation`] that is news. One that has been told is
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
        let (told, explanation) = (self.knowledge(board)?, self.explanation(board)?.clone());
        let Some((fact, along)) = next_fact(&explanation, &told) else { return Ok(None) };
        let chain = Vec::from_iter(explanation.steps().iter().flat_map(Step::inferences).cloned());
        let (rules, effort) = (board.rules(), &Effort::new(None));
        let surveyor = Surveyor { secrets: board.list(), effort };
        let trimmer = Trimmer { surveyor, given: &explanation.given, rivals: None };
        let allowance = allowances::explaining(rules, board.len());
        let chain = effort.within(allowance, || trimmer.trim(&chain, &along));
        self.told.extend(along);
        Ok(Some(Clue { fact, turns: turns_of(&chain), steps: Step::joined(rules, chain) }))
    }

    /// What the clues so far leave for each peg. Unlike the [notes](Explanation::notes) of the
    /// whole board, it gives no puzzle away.
    ///
    /// # Errors
    /// As for [`explanation`](Tutor::explanation).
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
        let Explanation { given, truth, .. } = self.explanation(board)?.clone();
        let true_facts = facts_had(&truth, board.rules());
        self.told.retain(|fact| true_facts.contains(fact));
        Ok(given.with(&self.told))
    }
}

fn facts_had(known: &Known, rules: Rules) -> Vec<Fact> {
    Fact::all(rules).into_iter().filter(|&fact| known.has(fact)).collect()
}

/// The fact that the next clue is for, and all that its reason tells. Each fact of the goal has a
/// clue of its own, so that the facts of the clues alone rule out all that the board does.
fn next_fact(explanation: &Explanation, told: &Known) -> Option<(Fact, Vec<Fact>)> {
    explanation.steps().iter().find_map(|step| {
        let news = Vec::from_iter(step.facts().filter(|&fact| !told.has(fact)));
        let of_goal = news.iter().position(|fact| explanation.goal.contains(fact));
        let along = &news[..of_goal.map_or(news.len(), |at| at + 1)];
        let fact =
            of_goal.map(|at| news[at]).or(along.iter().copied().min_by_key(|it| it.weight()))?;
        Some((fact, along.to_vec()))
    })
}
