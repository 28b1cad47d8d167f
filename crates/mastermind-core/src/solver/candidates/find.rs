//! Whether any code fits, and the first few that do.

use std::ops::ControlFlow::{Break, Continue};

use super::constraints::{Constraints, Halt};
use super::evidence::Evidence;
use super::{Domains, LocalSearch};
use crate::game::{Code, Turn};
use crate::solver::engine::{Budget, Stopped, Work, costs};

/// The work of a first try at the search. Most questions are settled within it, and it is less than
/// an estimate of the whole search would take.
const FIRST_TRY: Work = costs::ESTIMATE_SEARCH / 4 * 3;

/// A code within `domains` that fits all of `turns`, if there is one.
pub(crate) fn find_code(
    domains: &Domains,
    turns: &[Turn],
    budget: &Budget,
) -> Result<Option<Code>, Stopped> {
    budget.charge(costs::START_SEARCH + costs::READ_TURN * turns.len() as Work)?;
    let evidence = Evidence::new(domains.rules(), domains.clone(), turns.iter().copied());
    let constraints = Constraints::new(&evidence);
    if let Ok(found) = budget.within(FIRST_TRY, || first_code(&constraints, budget)) {
        return Ok(found);
    }
    // If the blacks alone cannot be had, the search would find that out again for every stock.
    budget.charge(costs::START_SEARCH)?;
    let blacks = evidence.of_blacks();
    if let Ok(None) = budget.within(FIRST_TRY, || first_code(&Constraints::new(&blacks), budget)) {
        return Ok(None);
    }
    budget.charge(costs::ESTIMATE_SEARCH)?;
    if !constraints.is_hopeless(budget.left()) {
        return first_code(&constraints, budget);
    }
    // A walk cannot tell that there is no code, so it leaves most of the work for other questions.
    let mut walk = LocalSearch::new(&evidence);
    budget.within(budget.left() / 4, || walk.seek(1, budget));
    walk.fitting().iter().copied().find(|&code| domains.admits(code)).map(Some).ok_or(Stopped)
}

/// Some of the codes that fit, and whether they are all: as many as a short search finds, up to
/// `room`.
pub(crate) fn few_codes(
    domains: &Domains,
    turns: &[Turn],
    room: usize,
    budget: &Budget,
) -> Result<(Vec<Code>, bool), Stopped> {
    budget.charge(costs::START_SEARCH + costs::READ_TURN * turns.len() as Work)?;
    let evidence = Evidence::new(domains.rules(), domains.clone(), turns.iter().copied());
    let mut codes = Vec::new();
    let ended = budget.within(FIRST_TRY, || {
        Constraints::new(&evidence).search(budget, |pegs| {
            if codes.len() == room {
                return Break(Halt::Enough);
            }
            codes.push(Code::collect(pegs.iter().copied()));
            Continue(())
        })
    });
    Ok((codes, ended.is_continue()))
}

fn first_code(constraints: &Constraints<'_>, budget: &Budget) -> Result<Option<Code>, Stopped> {
    let mut found = None;
    let ended = constraints.search(budget, |pegs| {
        found = Some(Code::collect(pegs.iter().copied()));
        Break(Halt::Enough)
    });
    if ended == Break(Halt::OutOfWork) { Err(Stopped) } else { Ok(found) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Colour, Repeats, Rng, Rules};

    /// The longest rows leave the last stage of the search to the quotas.
    #[test]
    fn the_search_meets_exactly_the_codes_within_the_domains() {
        let mut rng = Rng::seeded(1);
        let mut met = 0;
        for case in 0..2400 {
            let (pegs, colours) = [(2, 3), (3, 5), (4, 4), (4, 6), (8, 3)][case / 24 % 5];
            let repeats = [Repeats::Allowed, Repeats::InGuesses, Repeats::Never][case % 3];
            let rules = Rules::builder().pegs(pegs).colours(colours).repeats(repeats);
            let rules = rules.blanks(case & 1 > 0).black_only(case & 2 > 0);
            let Ok(rules) = rules.no_leading_zero(case & 4 > 0).build() else { continue };
            let mut board = Board::new(rules);
            let secret = rng.code(rules);
            for _ in 0..rng.below(3) {
                let guess = rng.guess(rules);
                board.record(guess, rules.answer(&secret, &guess));
            }
            let mut codes = Vec::from_iter(rules.codes().filter(|&code| board.admits(code)));
            let mut domains = Domains::of(rules);
            for _ in 0..=rng.below(4) {
                let number = rng.below(pegs);
                let colour = Colour::at(rng.below(colours));
                let count = |code: &Code| code.iter().filter(|&peg| peg == colour).count();
                let kind = rng.below(4);
                match kind {
                    0 => (0..colours)
                        .map(Colour::at)
                        .filter(|&other| other != colour)
                        .for_each(|other| domains.rule_out(number, other)),
                    1 => domains.rule_out(number, colour),
                    2 => domains.at_least(number / 2 + 1, colour),
                    _ => domains.at_most(number / 2, colour),
                }
                codes.retain(|code| {
                    let is_at = code.peg(number) == colour;
                    let is_many = count(code) > number / 2;
                    [is_at, !is_at, is_many, !is_many][kind]
                });
            }

            let evidence = Evidence::new(rules, domains.clone(), board.turns());
            let mut found = Vec::new();
            let _ = Constraints::new(&evidence).search(&Budget::new(None), |pegs| {
                found.push(Code::collect(pegs.iter().copied()));
                Continue(())
            });
            found.sort_unstable();
            assert_eq!(found, codes, "case {case}");
            let admitted = rules.codes().filter(|&code| board.admits(code) && domains.admits(code));
            assert!(admitted.eq(codes), "case {case}");
            met += usize::from(!found.is_empty());
        }
        assert!((600..1800).contains(&met), "{met}");
    }
}
