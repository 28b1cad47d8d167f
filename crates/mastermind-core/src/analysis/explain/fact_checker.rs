//! What some turns show, found by the exact search. They show a fact if no code fits them and
//! denies it.

use super::fact::Fact;
use super::known::Known;
use crate::game::{Code, Colour, Rules, Turn};
use crate::solver::candidates::{few_codes, find_code};
use crate::solver::engine::{Budget, Stopped, Work, costs, limits};

/// So many codes are listed to weed out false facts. Each fact that is left costs a search.
const WITNESSES: usize = 48;

/// Checks facts against turns, by searching for a code that denies them.
#[derive(Clone, Copy)]
pub(super) struct FactChecker<'a> {
    pub rules: Rules,
    /// The board's list of secrets, in place of all the legal ones.
    pub secrets: Option<&'a [Code]>,
    pub budget: &'a Budget,
}

/// The facts that no code was found to deny.
#[derive(Default)]
pub(super) struct Checked {
    pub shown: Vec<Fact>,
    /// The work ran out on these.
    pub undecided: Vec<Fact>,
}

impl FactChecker<'_> {
    /// What is true before any turn, besides whether a colour may repeat.
    pub fn given(self) -> Vec<Fact> {
        let rules = self.rules;
        let mut known = Known::blank(self.rules);
        // A list may rule out anything, but the rules add little unless the game is cramped.
        if self.secrets.is_none() && (2..rules.colours()).contains(&rules.pegs()) {
            let leading_zero = Fact::NotAt { position: 0, colour: Colour::at(0) };
            return Vec::from_iter(rules.no_leading_zero().then_some(leading_zero));
        }
        let shown = self.check(&known, &[], &Fact::all(rules)).shown;
        known.absorb(shown)
    }

    /// Which of `facts` are news, and hold for every code that obeys `known` and fits `turns`.
    pub fn check(self, known: &Known, turns: &[Turn], facts: &[Fact]) -> Checked {
        let mut open = Vec::from_iter(facts.iter().copied().filter(|&fact| !known.has(fact)));
        let Ok((witnesses, are_all)) = self.codes(known, turns, WITNESSES) else {
            return Checked { undecided: open, ..Checked::default() };
        };
        open.retain(|fact| witnesses.iter().all(|&code| fact.holds_for(code)));
        if are_all {
            return Checked { shown: open, ..Checked::default() };
        }
        let mut checked = Checked::default();
        let mut known = known.clone();
        open.reverse();
        while let Some(fact) = open.pop() {
            match if known.has(fact) { Ok(None) } else { self.denial(&known, turns, fact) } {
                Ok(Some(code)) => open.retain(|fact| fact.holds_for(code)),
                Ok(None) => {
                    known.learn(fact);
                    checked.shown.push(fact);
                }
                Err(Stopped) => checked.undecided.push(fact),
            }
        }
        checked
    }

    pub fn shows(self, known: &Known, turns: &[Turn], fact: Fact) -> bool {
        matches!(self.denial(known, turns, fact), Ok(None))
    }

    /// A code that obeys `known`, fits `turns` and denies `fact`, if there is one.
    fn denial(self, known: &Known, turns: &[Turn], fact: Fact) -> Result<Option<Code>, Stopped> {
        let denying = known.with(&[fact.opposite()]);
        if self.secrets.is_some() {
            return Ok(self.codes(&denying, turns, 1)?.0.pop());
        }
        let limit = limits::one_fact(self.rules);
        self.budget.within(limit, || find_code(&denying.domains(self.rules), turns, self.budget))
    }

    /// Some of the codes, and whether they are all.
    fn codes(
        self,
        known: &Known,
        turns: &[Turn],
        room: usize,
    ) -> Result<(Vec<Code>, bool), Stopped> {
        let domains = known.domains(self.rules);
        let Some(secrets) = self.secrets else {
            return few_codes(&domains, turns, room, self.budget);
        };
        let mut tried = 0;
        let fits = |code: &Code| turns.iter().all(|turn| turn.fits(code)) && domains.admits(*code);
        let mut fitting = secrets.iter().copied().inspect(|_| tried += 1).filter(fits);
        let found = (fitting.by_ref().take(room).collect(), fitting.next().is_none());
        self.budget.charge(costs::FACT * tried as Work).map(|()| found)
    }
}

/// Each turn alone, and then each pair, as far as `width` allows.
pub(super) fn groups(turns: &[Turn], width: usize) -> impl Iterator<Item = Vec<Turn>> + Clone {
    let paired = if width > 1 { turns } else { &[] };
    let pairs = paired
        .iter()
        .enumerate()
        .flat_map(|(at, &later)| turns[..at].iter().map(move |&earlier| vec![earlier, later]));
    turns.iter().map(|&turn| vec![turn]).chain(pairs)
}
