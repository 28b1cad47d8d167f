use std::fmt;

use super::difficulty::Difficulty;
use super::fact::Fact;
use super::inference::{facts_of, fewest};
use super::known::Known;
use super::notes::Notes;
use super::reasoner::Reasoner;
use super::repertoire::Repertoire;
use super::step::Step;
use super::survey::{Survey, Surveyor};
use super::trim::Trimmer;
use crate::analysis::Contradiction;
use crate::game::{Board, Code, Turn};
use crate::solver::candidates::Census;
use crate::solver::engine::{Effort, allowances};

/// The most codes that are kept to weed out false facts. Any that slip through cost a search each.
const KEPT_CODES: usize = 1 << 14;

/// The steps from a board to its code, or to all that follows if several codes fit.
///
/// ```
/// use mastermind_core::{Preset, Reader};
/// use mastermind_core::analysis::{Difficulty, Explanation};
///
/// let (rules, palette) = (Preset::Lock.rules(), Preset::Lock.palette());
/// let reader = Reader::new(rules, &palette);
/// let board = reader.parse_sheet("682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1")?.board().clone();
/// let explanation = Explanation::of(&board)?;
/// for step in explanation.steps() {
///     println!("{}. {}", step.number(), step.display(&palette));
/// }
/// assert_eq!(explanation.secret(), Some(reader.parse_code("042")?));
/// assert_eq!(explanation.difficulty(), Some(Difficulty::Easy));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Explanation {
    steps: Vec<Step>,
    remaining: Option<u128>,
    secret: Option<Code>,
    difficulty: Option<Difficulty>,
    notes: Notes,
    is_complete: bool,
    /// What is true before any turn, and what is true after them all.
    pub(super) given: Known,
    pub(super) truth: Known,
    /// The facts that the steps are for. Their others are found on the way.
    pub(super) goal: Vec<Fact>,
}

impl Explanation {
    /// Explains a board. A winning turn is read last, for whatever the others leave open. The
    /// board's [list](Board::among) counts among the rules.
    ///
    /// # Errors
    /// If [`Contradiction::find`] shows that no code fits.
    pub fn of(board: &Board) -> Result<Self, Contradiction> {
        Contradiction::find(board).map_or_else(|| Ok(Self::new(board)), Err)
    }

    /// The steps, in order. Those that the answer does not need are left out.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of codes that fit, unless there are too many to [count](crate::solver::remaining).
    pub fn remaining(&self) -> Option<u128> {
        self.remaining
    }

    /// The code, if just one fits.
    pub fn secret(&self) -> Option<Code> {
        self.secret
    }

    /// The grade of the board, if just one code fits and the work did not run out.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// The colours that each peg can still be.
    pub fn notes(&self) -> Notes {
        self.notes.clone()
    }

    /// Whether the steps reach all that follows. In a game of more than 2²⁴ codes, or on a board of
    /// more than 200 turns, the work is bounded and they may stop early. No step is ever false.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn new(board: &Board) -> Self {
        let (rules, turns) = (board.rules(), Vec::from_iter(board.distinct_turns()));
        let (effort, stage) = (&Effort::new(None), allowances::explaining(rules, turns.len()));
        let surveyor = Surveyor { secrets: board.list(), effort };
        let census = Census::take(board, KEPT_CODES, effort);
        let given = effort.within(stage, || surveyor.given(rules));
        let mut shared = Fact::all(rules);
        shared.retain(|fact| census.codes.iter().all(|&code| fact.holds_for(code)));
        let Survey { shown, undecided } = match census.is_whole() {
            true => Survey { shown: shared, undecided: Vec::new() },
            false => effort.within(stage, || surveyor.survey(&given, &turns, &shared)),
        };
        let secret = census.codes.first().copied().filter(|_| census.count == Some(1));
        let grade = |turns: &[Turn]| {
            effort.within(stage, || Difficulty::of(turns, secret?, &given, surveyor))
        };
        let difficulty = grade(&turns);

        let (mut known, mut chain) = (given.clone(), Vec::new());
        let wanted = &[&*shown, &undecided].concat();
        if let ([earlier @ .., _], true) = (&*turns, board.is_solved()) {
            let wanted = &effort.within(stage, || surveyor.survey(&given, earlier, wanted)).shown;
            let reasoner = Reasoner { surveyor, turns: earlier, width: usize::MAX, wanted };
            chain = effort.within(stage, || reasoner.infer(&mut known));
        }
        let width = difficulty.map_or(usize::MAX, Difficulty::width);
        let reasoner = Reasoner { surveyor, turns: &turns, width, wanted };
        chain.extend(effort.within(stage, || reasoner.infer(&mut known)));

        let goal = goal_among(facts_of(&chain), &given, &known);
        let unwon = &turns[..turns.len() - usize::from(board.is_solved())];
        let rivals = Repertoire::new(unwon, width, &given, effort);
        let trimmer = Trimmer { surveyor, given: &given, rivals: Some(&rivals) };
        let steps = Step::joined(rules, effort.within(stage, || trimmer.trim(&chain, &goal)));
        let (truth, is_complete) =
            (known.with(&shown), wanted.iter().all(|&it| known.makes_plain(it)));
        let notes = Notes::of(&truth, undecided.iter().all(|&it| truth.makes_plain(it)));
        Self {
            steps,
            remaining: census.count,
            secret,
            difficulty,
            notes,
            is_complete,
            given,
            truth,
            goal,
        }
    }
}

/// The fewest of `facts` that tell all that is `known`.
fn goal_among(mut facts: Vec<Fact>, given: &Known, known: &Known) -> Vec<Fact> {
    if known.is_solved() {
        facts.retain(|fact| matches!(fact, Fact::At { .. }));
        return facts;
    }
    facts.sort_by_key(|fact| std::cmp::Reverse(fact.weight()));
    fewest(facts.clone(), |rest| {
        let told = given.with(rest);
        facts.iter().all(|&fact| told.makes_plain(fact))
    })
}

impl PartialEq for Explanation {
    fn eq(&self, other: &Self) -> bool {
        (&self.steps, self.remaining, &self.notes) == (&other.steps, other.remaining, &other.notes)
    }
}

impl fmt::Debug for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explanation")
            .field("steps", &self.steps.len())
            .field("remaining", &self.remaining)
            .finish_non_exhaustive()
    }
}
