//! Finding the turns that show a fact. Some turns show it if no code fits them and denies it, so
//! every proof is a search for such a code that comes to its end without one.

use super::Fact;
use super::notes::Notes;
use crate::game::{Code, Rules, Turn};
use crate::solver::Batch;

/// Work, counted in codes scored against a turn. Each such step takes a few nanoseconds.
type Steps = usize;

/// The work of each stage of the search for one clue: about a fifth of a second.
const STAGE: Steps = 50_000_000;
/// The most that one search takes of that, so that a hard fact leaves some for the others.
const SEARCH: Steps = STAGE / 50;

/// What a search for a code that fits some turns and denies a fact came to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Shown,
    Denied(Code),
    Unknown,
}

pub(super) struct Prover<'a> {
    rules: Rules,
    /// The caller's own list of secrets, in place of all the legal ones.
    secrets: Option<&'a Batch>,
    turns: &'a [Turn],
    steps_left: Steps,
}

impl<'a> Prover<'a> {
    pub fn new(rules: Rules, secrets: Option<&'a Batch>, turns: &'a [Turn]) -> Self {
        Self { rules, secrets, turns, steps_left: 0 }
    }

    /// Whether `fact` is true before any turn.
    pub fn is_given(&mut self, fact: Fact) -> bool {
        self.search(fact, &[], 0) == Outcome::Shown
    }

    /// The one of `facts` that the fewest turns show, and the first of those, as far as the work
    /// allows. `are_true` says that all the turns together are known to show each of them.
    pub fn easiest(&mut self, facts: &[Fact], are_true: bool) -> Option<(Fact, Vec<Turn>)> {
        self.shown_by_counting(facts)
            .or_else(|| self.shown_by_fewest(facts))
            .or_else(|| self.shown_at_all(facts, are_true))
    }

    /// A fact that one turn shows without trying cases. This is quick in a game of any size.
    fn shown_by_counting(&mut self, facts: &[Fact]) -> Option<(Fact, Vec<Turn>)> {
        self.steps_left = STAGE;
        for &fact in facts {
            for &turn in self.turns {
                if self.steps_left > 0 && self.search(fact, &[turn], 0) == Outcome::Shown {
                    return Some((fact, vec![turn]));
                }
            }
        }
        None
    }

    fn shown_by_fewest(&mut self, facts: &[Fact]) -> Option<(Fact, Vec<Turn>)> {
        self.steps_left = STAGE;
        let mut attempts =
            (1..=self.turns.len()).flat_map(|most| facts.iter().zip(std::iter::repeat(most)));
        while self.steps_left > 0 {
            let (&fact, most) = attempts.next()?;
            if let Some(cited) = self.extend(fact, &mut Vec::new(), self.turns, most) {
                return Some((fact, cited));
            }
        }
        None
    }

    /// Adds at most `room` of `unused` to `cited`, so that they show `fact`. A code that denies it
    /// must be ruled out by one of those added, so only the turns that do so are tried.
    fn extend(
        &mut self,
        fact: Fact,
        cited: &mut Vec<Turn>,
        unused: &[Turn],
        room: usize,
    ) -> Option<Vec<Turn>> {
        let code = match self.search(fact, cited, SEARCH) {
            Outcome::Shown => return Some(cited.clone()),
            Outcome::Denied(code) if room > 0 => code,
            _ => return None,
        };
        self.spend(unused.len());
        let (mut unused, useful): (Vec<_>, Vec<_>) =
            unused.iter().partition(|turn| turn.fits(&code));
        let useless = unused.len();
        unused.extend(useful.into_iter().rev());
        while unused.len() > useless && self.steps_left > 0 {
            cited.extend(unused.pop());
            if let Some(proof) = self.extend(fact, cited, &unused, room - 1) {
                return Some(proof);
            }
            cited.pop();
        }
        None
    }

    /// The first fact that all the turns show, without those that it is seen not to need.
    fn shown_at_all(&mut self, facts: &[Fact], are_true: bool) -> Option<(Fact, Vec<Turn>)> {
        self.steps_left = STAGE;
        let mut cited = self.turns.to_vec();
        let fact = *facts.iter().find(|&&fact| are_true || self.shows(fact, &cited))?;
        self.steps_left = STAGE;
        for index in (0..cited.len()).rev() {
            let turn = cited.remove(index);
            if !self.shows(fact, &cited) {
                cited.insert(index, turn);
            }
            if self.steps_left == 0 {
                break;
            }
        }
        Some((fact, cited))
    }

    fn shows(&mut self, fact: Fact, turns: &[Turn]) -> bool {
        self.steps_left > 0 && self.search(fact, turns, SEARCH) == Outcome::Shown
    }

    /// Tries no more cases once it has taken `limit`. A list of secrets is always read to its end.
    fn search(&mut self, fact: Fact, turns: &[Turn], limit: Steps) -> Outcome {
        if let Some(secrets) = self.secrets {
            let mut tried = 0;
            let denial = secrets
                .iter()
                .inspect(|_| tried += 1)
                .find(|code| turns.iter().all(|turn| turn.fits(code)) && !fact.holds_for(*code));
            self.spend(tried);
            return denial.map_or(Outcome::Shown, Outcome::Denied);
        }
        let (pegs, colours) = (self.rules.pegs(), self.rules.colours());
        let revision = pegs * colours + 2 * (pegs + colours) * (turns.len() + 1);
        let mut cases = Vec::from_iter(Notes::denying(fact, self.rules));
        let (mut taken, mut outcome) = (0, Outcome::Shown);
        while let Some(mut notes) = cases.pop() {
            let before = notes.clone();
            taken += revision;
            if notes.revise(turns).is_none() {
                continue;
            }
            if notes != before {
                cases.push(notes);
                continue;
            }
            match notes.cases(turns) {
                None => outcome = Outcome::Denied(notes.lowest()),
                Some(_) if taken > limit => outcome = Outcome::Unknown,
                Some(both) => cases.extend(both.into_iter().flatten().rev()),
            }
            if outcome != Outcome::Shown {
                break;
            }
        }
        self.spend(taken);
        outcome
    }

    fn spend(&mut self, steps: Steps) {
        self.steps_left = self.steps_left.saturating_sub(steps);
    }
}
