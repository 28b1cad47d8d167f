//! A whole explanation: what follows from a board, and the shortest proof of it that is found.

use std::fmt;
use std::sync::Arc;

use super::argument::Argument;
use super::difficulty::Difficulty;
use super::fact::Fact;
use super::fact_checker::{Checked, FactChecker};
use super::known::Known;
use super::moves::Moves;
use super::notes::Notes;
use super::proof::{Evidence, Ground, Inference, facts_of, fewest};
use super::search::{Proof, Search};
use super::step::Step;
use super::trim::Trimmer;
use super::wording::Context;
use crate::analysis::Contradiction;
use crate::game::{Board, Code, Turn};
use crate::notation::Palette;
use crate::solver::candidates::Sample;
use crate::solver::engine::{Budget, limits};

/// The most codes that are kept to weed out false facts. Any that slip through cost a search each.
const KEPT_CODES: usize = 1 << 14;

/// So many of the proofs that the beam search finds are trimmed and written out, to find the
/// shortest.
const FINALISTS: usize = 16;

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
}

impl Explanation {
    /// Explains a board. A winning turn is read last, for whatever the others leave open. The
    /// board's [list](Board::among) counts among the rules.
    ///
    /// # Errors
    /// If [`Contradiction::find`] shows that no code fits.
    pub fn of(board: &Board) -> Result<Self, Contradiction> {
        match Contradiction::find(board) {
            Some(contradiction) => Err(contradiction),
            None => Ok(Self::new(board)),
        }
    }

    /// The steps, in order. Those that the answer does not need are left out.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The number of codes that fit, unless there are too many to
    /// [count](crate::solver::remaining).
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

    /// Whether the steps reach all that follows. The work is bounded, so in a large game they may
    /// stop early. No step is ever false.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn new(board: &Board) -> Self {
        let rules = board.rules();
        let budget = &Budget::new(None);
        let checker = FactChecker { rules, secrets: board.list(), budget };
        let given = budget.within(limits::CHECKING_FACTS, || checker.given());
        let start = Known::blank(rules).with(&given);
        let turns = Vec::from_iter(board.distinct_turns());
        let mut open = board.clone();
        let win = if board.is_solved() { open.pop() } else { None };

        let sample = Sample::take(&open, KEPT_CODES, budget);
        let earlier = &turns[..turns.len() - usize::from(win.is_some())];
        let Checked { shown, undecided } = what_follows(&sample, &start, earlier, checker);
        let only_code = sample.codes.first().copied().filter(|_| sample.count == Some(1));
        let secret = win.map(|turn| Code::collect(turn.guess())).or(only_code);
        let grade = || Difficulty::of(&turns, secret?, &given, checker);
        let difficulty = budget.within(limits::GRADING, grade);

        let evidence = Arc::new(Evidence::new(rules, &turns, only_code.is_some()));
        let prover = Prover { evidence: &evidence, checker, given: &given, turns: earlier };
        let mut proof = prover.shortest(&shown);
        let mut truth = start.with(&shown);
        if win.is_some() {
            // The last score is the winning turn's blacks, which need every peg that is still open.
            let last = evidence.scores.len() - 1;
            let score = &evidence.scores[last];
            let code = Vec::from_iter(score.claims(score.pegs_where(|_| true)));
            let facts = start.with(&facts_of(&proof)).absorb(code);
            truth = truth.with(&facts);
            let argument = Ground::Direct(Argument::Needed(last));
            proof.extend((!facts.is_empty()).then(|| Inference::new(argument, facts)));
        }
        let told = start.with(&facts_of(&proof));
        Self {
            steps: Step::all(&evidence, Context::first(&start), proof),
            remaining: if win.is_some() { Some(1) } else { sample.count },
            secret,
            difficulty,
            notes: Notes::of(&truth, undecided.iter().all(|&fact| truth.makes_plain(fact))),
            is_complete: shown.iter().chain(&undecided).all(|&fact| told.makes_plain(fact)),
            given: start,
            truth,
        }
    }
}

/// The facts that are true of every code that fits `turns`, of which `sample` has some or all.
fn what_follows(
    sample: &Sample,
    given: &Known,
    turns: &[Turn],
    checker: FactChecker<'_>,
) -> Checked {
    let mut shared = Fact::all(checker.rules);
    shared.retain(|fact| sample.codes.iter().all(|&code| fact.holds_for(code)));
    if sample.is_whole() {
        return Checked { shown: shared, undecided: Vec::new() };
    }
    checker.budget.within(limits::CHECKING_FACTS, || checker.check(given, turns, &shared))
}

/// Searches for proofs, trims them, and picks the one with fewest words.
struct Prover<'a> {
    evidence: &'a Arc<Evidence>,
    checker: FactChecker<'a>,
    given: &'a [Fact],
    /// The turns that a proof may read: all but a winning one.
    turns: &'a [Turn],
}

impl Prover<'_> {
    /// The shortest proof that is found of all the `wanted` facts, trimmed.
    fn shortest(&self, wanted: &[Fact]) -> Proof {
        let Self { evidence, checker, turns, .. } = *self;
        let rules = evidence.rules;
        let budget = checker.budget;
        let given = Known::blank(rules).with(self.given);
        let cited = evidence.cited.iter().map(|&(fact, _)| fact);
        let premises = Vec::from_iter(self.given.iter().copied().chain(cited));
        let start = given.with(&premises);
        let truth = given.with(wanted);
        let readable = evidence.scores.partition_point(|score| turns.contains(&score.turn));
        let doubted = if truth.is_solved() { &[] } else { wanted };
        let moves = Moves::new(rules, &evidence.scores[..readable], &truth, doubted, budget);
        let mut search = Search { moves, checker, turns };

        let trimmer = Trimmer { evidence, checker };
        let trim = |proof: &Proof| {
            trimmer.trim(&premises, proof, &mut goal_among(facts_of(proof), &given))
        };
        let palette = Palette::for_rules(rules);
        let words_after = |context: Context, proof: Proof| {
            let steps = Step::all(evidence, context, proof);
            steps
                .iter()
                .map(|step| step.display(&palette).to_string().split(' ').count())
                .sum::<usize>()
        };
        let words = |proof: &Proof| words_after(Context::first(&given), proof.clone());
        let last_words = |proof: &[Inference]| {
            let (earlier, last) = proof.split_at(proof.len() - 1);
            let context = earlier
                .iter()
                .fold(Context::first(&given), |context, step| context.after(&step.facts));
            let pool = [&*premises, &facts_of(earlier)].concat();
            words_after(context, trimmer.trim(&pool, last, &mut facts_of(last)))
        };

        let mut proofs = Vec::new();
        if truth.is_solved() {
            proofs = budget.within(limits::SHORTENING, || search.beam(start.clone(), last_words));
            proofs.truncate(FINALISTS);
        }
        if proofs.is_empty() {
            proofs.push(budget.within(limits::PROVING, || search.greedy(start, wanted)));
        }
        budget.within(limits::TRIMMING, || {
            let affordable =
                proofs.iter().zip(0..).take_while(|&(_, at)| at == 0 || budget.left() > 0);
            affordable.map(|(proof, _)| trim(proof)).min_by_key(words).unwrap_or_default()
        })
    }
}

/// The fewest of `facts` that tell as much as they all do.
fn goal_among(mut facts: Vec<Fact>, given: &Known) -> Vec<Fact> {
    if given.with(&facts).is_solved() {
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
