//! Finding the turns that show a fact. Some turns show it if no code fits them and denies it, so
//! every proof is a search for such a code that comes to its end without one.

use super::Fact;
use crate::game::{Code, Rules, Turn};
use crate::solver::Batch;
use crate::solver::candidates::find_code;
use crate::solver::engine::{Effort, Stopped, Work, costs};

/// The work of each of the four stages of the search for one clue.
const STAGE: Work = 150_000_000;
/// The most that one search takes of that, so that a hard fact leaves some for the others.
const SEARCH: Work = STAGE / 30;
/// Enough for a search that has only a few cases to try.
const GLANCE: Work = 10 * costs::START_SEARCH;

/// A fact, with turns that show it.
type Proof = (Fact, Vec<Turn>);

pub(super) struct Prover<'a> {
    pub rules: Rules,
    /// The caller's own list of secrets, in place of all the legal ones.
    pub secrets: Option<&'a Batch>,
    pub turns: &'a [Turn],
    pub effort: &'a Effort,
}

impl Prover<'_> {
    /// Whether `fact` is true before any turn.
    pub fn is_given(&self, fact: Fact) -> bool {
        self.shows(fact, &[], GLANCE)
    }

    /// The one of `facts` that the fewest turns show, and the first of those, as far as the work
    /// allows. `are_true` says that all the turns together are known to show each of them.
    pub fn easiest(&self, facts: &[Fact], are_true: bool) -> Option<Proof> {
        self.stage(|| self.shown_at_a_glance(facts))
            .or_else(|| self.stage(|| self.shown_by_fewest(facts)))
            .or_else(|| {
                let is_shown = |&&fact: &&Fact| are_true || self.shows(fact, self.turns, SEARCH);
                let fact = *self.stage(|| facts.iter().find(is_shown))?;
                Some((fact, self.stage(|| self.needed_turns(fact))))
            })
    }

    fn stage<T>(&self, stage: impl FnOnce() -> T) -> T {
        self.effort.within(STAGE, stage)
    }

    fn has_work_left(&self) -> bool {
        self.effort.left() > 0
    }

    /// A fact that one turn shows with little search. This is quick in a game of any size.
    fn shown_at_a_glance(&self, facts: &[Fact]) -> Option<Proof> {
        let pairs = facts.iter().flat_map(|&fact| self.turns.iter().map(move |&turn| (fact, turn)));
        let mut pairs = pairs.take_while(|_| self.has_work_left());
        let (fact, turn) = pairs.find(|&(fact, turn)| self.shows(fact, &[turn], GLANCE))?;
        Some((fact, vec![turn]))
    }

    fn shown_by_fewest(&self, facts: &[Fact]) -> Option<Proof> {
        let attempts =
            (1..=self.turns.len()).flat_map(|most| facts.iter().map(move |&fact| (fact, most)));
        attempts.take_while(|_| self.has_work_left()).find_map(|(fact, most)| {
            Some((fact, self.extend(fact, &mut Vec::new(), self.turns, most)?))
        })
    }

    /// Adds at most `room` of `unused` to `cited`, so that they show `fact`. A code that denies it
    /// must be ruled out by one of those added, so only the turns that do so are tried.
    fn extend(
        &self,
        fact: Fact,
        cited: &mut Vec<Turn>,
        unused: &[Turn],
        room: usize,
    ) -> Option<Vec<Turn>> {
        let code = match self.denial(fact, cited, SEARCH).ok()? {
            None => return Some(cited.clone()),
            Some(_) if room == 0 => return None,
            Some(code) => code,
        };
        self.effort.charge(costs::SCORE * unused.len() as Work).ok()?;
        let (mut unused, useful): (Vec<_>, Vec<_>) =
            unused.iter().partition(|turn| turn.fits(&code));
        let useless = unused.len();
        unused.extend(useful.into_iter().rev());
        while unused.len() > useless && self.has_work_left() {
            cited.extend(unused.pop());
            if let Some(proof) = self.extend(fact, cited, &unused, room - 1) {
                return Some(proof);
            }
            cited.pop();
        }
        None
    }

    /// All the turns, without those that `fact` is seen not to need.
    fn needed_turns(&self, fact: Fact) -> Vec<Turn> {
        let mut cited = self.turns.to_vec();
        for index in (0..cited.len()).rev().take_while(|_| self.has_work_left()) {
            let turn = cited.remove(index);
            if !self.shows(fact, &cited, SEARCH) {
                cited.insert(index, turn);
            }
        }
        cited
    }

    fn shows(&self, fact: Fact, turns: &[Turn], allowance: Work) -> bool {
        matches!(self.denial(fact, turns, allowance), Ok(None))
    }

    /// A secret that fits `turns` and denies `fact`. A list is read to its end, whatever that takes.
    fn denial(&self, fact: Fact, turns: &[Turn], allowance: Work) -> Result<Option<Code>, Stopped> {
        let Some(secrets) = self.secrets else {
            let search = || find_code(&fact.denial(self.rules), turns, self.effort);
            return self.effort.within(allowance, search);
        };
        if !self.has_work_left() {
            return Err(Stopped);
        }
        let mut tried = 0;
        let denies =
            |code: &Code| turns.iter().all(|turn| turn.fits(code)) && !fact.holds_for(*code);
        let denial = secrets.iter().inspect(|_| tried += 1).find(denies);
        let _ = self.effort.charge(costs::SCORE * tried);
        Ok(denial)
    }
}
