//! Grades, and the mapping from a seed to a puzzle of a grade. Neither may ever change.

use std::fmt;
use std::str::FromStr;

use super::fact::Fact;
use super::fact_checker::{FactChecker, groups};
use super::known::Known;
use super::proof::fewest;
use crate::game::{Code, Guess, Rng, Rules, Turn};
use crate::notation::{ParseNameError, find_name};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::solver::engine::Budget;

/// How hard it is to find the one code that fits a board.
///
/// Start with no facts. Take any group of turns, and add every [`Fact`] that holds for all the
/// codes that obey the rules, the known facts and that group. Repeat until nothing is added. The
/// grade says how large the groups must be to leave one code, and is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Difficulty {
    /// One turn at a time is enough.
    Easy,
    /// Two turns at a time are enough, and one is not.
    Medium,
    /// Two are not enough.
    Hard,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The most turns that must be read together.
    fn width(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard => usize::MAX,
        }
    }

    /// The grade of `turns`, which only `secret` fits. It is `None` if the work runs out.
    pub(super) fn of(
        turns: &[Turn],
        secret: Code,
        given: &[Fact],
        checker: FactChecker<'_>,
    ) -> Option<Self> {
        let mut known = Known::blank(checker.rules).with(given);
        let facts = facts_of_code(secret, checker.rules);
        for grade in [Self::Easy, Self::Medium] {
            if grade.solves(turns, &facts, &mut known, checker)? {
                return Some(grade);
            }
        }
        Some(Self::Hard)
    }

    /// Adds to `known` those of `facts` that groups of this grade show.
    fn solves(
        self,
        turns: &[Turn],
        facts: &[Fact],
        known: &mut Known,
        checker: FactChecker<'_>,
    ) -> Option<bool> {
        let groups = groups(turns, self.width());
        let round = groups.clone().count();
        let mut idle = 0;
        for group in groups.cycle() {
            if known.is_solved() || idle == round {
                break;
            }
            let checked = checker.check(known, &group, facts);
            if !checked.undecided.is_empty() {
                return None;
            }
            idle = if known.absorb(checked.shown).is_empty() { idle + 1 } else { 1 };
        }
        Some(known.is_solved())
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_name(name, Self::ALL)
    }
}

/// The search for a grade draws puzzles until it has tried about this many codes, or this often.
const SEARCHED_CODES: u128 = 1 << 25;
const MOST_TRIES: u128 = 1 << 12;
/// A game is taken to have no puzzle of a grade once this many seeds have given none.
const BARREN_SEEDS: usize = 8;
/// So many guesses are drawn to make one puzzle easier.
const EXTRA_ROWS: usize = 256;

impl Puzzle {
    /// Its grade. This needs the `solver` feature.
    pub fn difficulty(&self) -> Difficulty {
        let rules = self.board().rules();
        let checker = FactChecker { rules, secrets: None, budget: &Budget::new(None) };
        let turns = Vec::from_iter(self.board().turns());
        Difficulty::of(&turns, self.reveal_secret(), &checker.given(), checker)
            .expect("the work has no limit")
    }

    /// The puzzle of this difficulty that is fixed by `seed`, in every release and on every
    /// platform. Without any one of its clues it would be harder, or have another answer. This
    /// needs the `solver` feature.
    ///
    /// ```
    /// use mastermind_core::analysis::Difficulty;
    /// use mastermind_core::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::graded(Rules::default(), 1, Difficulty::Hard)?;
    /// assert_eq!(puzzle.difficulty(), Difficulty::Hard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game has more than [`MAX_CODES`](Puzzle::MAX_CODES) codes, or a bounded search finds
    /// no such puzzle.
    pub fn graded(rules: Rules, seed: u64, difficulty: Difficulty) -> Result<Self, PuzzleError> {
        let rng = &mut Rng::seeded(seed);
        let tries = (SEARCHED_CODES / rules.code_count()).clamp(1, MOST_TRIES);
        for _ in 0..tries {
            let drawn = Self::drawn(rules, rng)?;
            let grade = drawn.difficulty();
            if grade == difficulty {
                return Ok(drawn);
            }
            let eased = (grade > difficulty).then(|| drawn.eased(difficulty, rng)).flatten();
            if let Some(eased) = eased.filter(|puzzle| puzzle.difficulty() == difficulty) {
                return Ok(eased);
            }
        }
        Err(PuzzleError::NotFound { tries: tries as usize })
    }

    /// The puzzles of `seed` and the seeds after it, each with its seed. With a `difficulty` they
    /// are [`graded`](Puzzle::graded), and a seed that gives none is skipped. This needs the
    /// `solver` feature.
    ///
    /// It ends after an error, which is its first item if the game is too large or seems to have
    /// no such puzzle.
    pub fn series(
        rules: Rules,
        seed: u64,
        difficulty: Option<Difficulty>,
    ) -> impl Iterator<Item = Result<(u64, Self), PuzzleError>> {
        let mut seeds = seed..=u64::MAX;
        let mut has_found_one = false;
        let mut has_failed = false;
        std::iter::from_fn(move || {
            let mut barren = 0;
            loop {
                let seed = seeds.next().filter(|_| !has_failed)?;
                let made = match difficulty {
                    Some(difficulty) => Self::graded(rules, seed, difficulty),
                    None => Self::seeded(rules, seed),
                };
                barren += 1;
                let error = match made {
                    Ok(puzzle) => {
                        has_found_one = true;
                        return Some(Ok((seed, puzzle)));
                    }
                    Err(PuzzleError::NotFound { .. }) if has_found_one || barren < BARREN_SEEDS => {
                        continue;
                    }
                    Err(PuzzleError::NotFound { tries }) => {
                        PuzzleError::NotFound { tries: tries * barren }
                    }
                    Err(error) => error,
                };
                has_failed = true;
                return Some(Err(error));
            }
        })
    }

    /// Adds rows until it is no harder than `grade`, and then drops those that it can spare.
    fn eased(&self, grade: Difficulty, rng: &mut Rng) -> Option<Self> {
        let rules = self.board().rules();
        let secret = self.reveal_secret();
        let checker = FactChecker { rules, secrets: None, budget: &Budget::new(None) };
        let given = Known::blank(rules).with(&checker.given());
        let facts = facts_of_code(secret, rules);
        let puzzle = |rows: &[Guess]| Self::of_rows(rules, secret, rows.iter().copied());
        let solve = |rows: &[Guess], known: &mut Known| {
            let turns = Vec::from_iter(puzzle(rows).board().turns());
            grade.solves(&turns, &facts, known, checker) == Some(true)
        };
        let mut rows = Vec::from_iter(self.board().turns().map(Turn::guess));
        let mut known = given.clone();
        let mut draws = (0..EXTRA_ROWS).map(|_| rng.guess(rules));
        while !solve(&rows, &mut known) {
            rows.push(draws.find(|row| *row != secret.into() && !rows.contains(row))?);
        }
        Some(puzzle(&fewest(rows, |rest| solve(rest, &mut given.clone()))))
    }
}

fn facts_of_code(code: Code, rules: Rules) -> Vec<Fact> {
    Fact::all(rules).into_iter().filter(|fact| fact.holds_for(code)).collect()
}
