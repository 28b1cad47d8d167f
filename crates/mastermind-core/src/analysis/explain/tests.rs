//! Each sentence of a proof, inside a case or not, judged by trying every code.

use super::Explanation;
use super::proof::{Evidence, Ground, Inference};
use crate::game::{Code, Repeats, Rules};
use crate::puzzle::Puzzle;

/// Whether `inference` holds on nothing but the premises that it recalls and the turns that it
/// names.
fn holds(inference: &Inference, evidence: &Evidence, codes: &[Code]) -> bool {
    let named = evidence.turns_of([inference].into_iter());
    let turns = evidence
        .scores
        .iter()
        .map(|score| score.turn)
        .filter(|turn| named.contains(&turn.number()));
    let obeys = |facts: &[super::Fact], code: Code| facts.iter().all(|fact| fact.holds_for(code));
    let mut left = codes.iter().copied().filter(|&code| {
        obeys(&inference.premises, code) && turns.clone().all(|turn| turn.fits(&code))
    });
    match &inference.ground {
        Ground::Clash(_) => left.next().is_none(),
        Ground::Direct(_) | Ground::Search(_) => left.all(|code| obeys(&inference.facts, code)),
        Ground::Cases { dismissed, .. } => left.all(|code| {
            obeys(&inference.facts, code)
                || dismissed.iter().any(|case| obeys(&case.choice.facts(), code))
        }),
    }
}

#[test]
fn every_sentence_follows_from_what_it_recalls() {
    let mut cases = 0;
    for (pegs, colours) in [(3, 6), (4, 5), (5, 3)] {
        for mix in 0..96_usize {
            let repeats = [Repeats::Allowed, Repeats::InGuesses, Repeats::Never][mix / 8 % 3];
            let draft = Rules::builder().pegs(pegs).colours(colours).repeats(repeats);
            let draft =
                draft.blanks(mix & 1 > 0).black_only(mix & 2 > 0).no_leading_zero(mix & 4 > 0);
            let Ok(rules) = draft.build() else { continue };
            let codes = Vec::from_iter(rules.codes());
            let mut board = Puzzle::seeded(rules, mix as u64).unwrap().board().clone();
            // Half of the boards leave several codes.
            if mix >= 48 {
                board.pop();
            }
            for step in Explanation::of(&board).unwrap().steps() {
                let (evidence, inference) = step.parts();
                cases += inference.dismissed().len();
                assert!(inference.parts().all(|part| holds(part, evidence, &codes)), "{step:?}");
            }
        }
    }
    assert!(cases > 50, "{cases}");
}
