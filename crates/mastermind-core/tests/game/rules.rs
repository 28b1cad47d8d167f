//! Which rules can be built, and what they allow.

use std::collections::BTreeSet;

use mastermind_core::{Code, Colour, FeedbackError, Guess, IllegalRow, Repeats, Rules, RulesError};

use crate::common::{REPEATS, code, feedback, guess, sized};

#[test]
fn the_default_is_the_classic_game() {
    let rules = Rules::builder().build().unwrap();
    assert_eq!(rules, Rules::default());
    assert_eq!((rules.pegs(), rules.colours(), rules.max_turns()), (4, 6, Some(10)));
    assert_eq!(rules.repeats(), Repeats::Allowed);
}

#[test]
fn a_draft_keeps_what_is_not_changed() {
    let rules = sized(5, 8, Repeats::Never);
    assert_eq!(rules.to_builder().build(), Ok(rules));
    let endless = rules.to_builder().unlimited_turns().build().unwrap();
    assert_eq!((endless.pegs(), endless.max_turns(), endless.repeats()), (5, None, Repeats::Never));
    assert_eq!(endless, rules.without_turn_limit());
}

#[test]
fn impossible_rules_are_refused() {
    let draft = Rules::builder();
    for pegs in [0, 17, usize::MAX] {
        assert_eq!(draft.pegs(pegs).build(), Err(RulesError::Pegs(pegs)));
    }
    for colours in [0, 33, usize::MAX] {
        assert_eq!(draft.colours(colours).build(), Err(RulesError::Colours(colours)));
    }
    assert_eq!(draft.turns(0).build(), Err(RulesError::Turns(0)));
    assert!(draft.turns(u32::MAX as usize).build().is_ok());
    if let Ok(turns) = usize::try_from(1_u64 << 32) {
        assert_eq!(draft.turns(turns).build(), Err(RulesError::Turns(turns)));
    }
    for repeats in [Repeats::InGuesses, Repeats::Never] {
        let too_few = RulesError::TooFewColours { pegs: 4, colours: 3 };
        assert_eq!(draft.colours(3).repeats(repeats).build(), Err(too_few));
        assert!(draft.colours(4).repeats(repeats).build().is_ok());
    }
}

#[test]
fn the_largest_games_are_counted_and_listed_lazily() {
    assert_eq!(sized(16, 32, Repeats::Allowed).code_count(), 1 << 80);
    assert_eq!(sized(16, 16, Repeats::Never).code_count(), 20_922_789_888_000);
    assert_eq!(sized(16, 32, Repeats::Never).codes().nth(1), Some(code("ABCDEFGHIJKLMNOQ")));
}

#[test]
fn every_legal_code_is_listed_once_lowest_first() {
    for (pegs, colours) in [(1, 1), (1, 32), (2, 32), (3, 3), (4, 6)] {
        for rules in REPEATS.map(|repeats| sized(pegs, colours, repeats)) {
            let codes: Vec<_> = rules.codes().take(2000).collect();
            assert_eq!(codes.len() as u128, rules.code_count(), "{rules:?}");
            assert!(codes.is_sorted_by(|a, b| a < b), "{rules:?}");
            assert!(codes.iter().all(|&code| rules.check_code(code).is_ok()), "{rules:?}");
        }
    }
}

#[test]
fn repeats_are_barred_where_the_rules_say() {
    let repeated = Err(IllegalRow::Repeated { colour: Colour::new(1).unwrap(), position: 3 });
    let verdicts = REPEATS
        .map(|repeats| sized(4, 6, repeats))
        .map(|rules| (rules.check_code(code("ABCB")), rules.check_guess(guess("ABCB"))));
    assert_eq!(verdicts, [(Ok(()), Ok(())), (repeated, Ok(())), (repeated, repeated)]);
}

#[test]
fn a_row_from_other_rules_is_refused() {
    let rules = Rules::default();
    let colour = Colour::new(6).unwrap();
    let position = 2;
    let unknown = IllegalRow::UnknownColour { colour, position, colours: 6 };
    assert_eq!(rules.check_guess(guess("AFGA")), Err(unknown));
    assert_eq!(rules.check_code(code("ABC")), Err(IllegalRow::WrongLength { found: 3, needed: 4 }));
}

#[test]
fn the_feedback_that_passes_is_the_feedback_that_happens() {
    let rules = sized(3, 4, Repeats::Allowed);
    let scores = |code: Code| rules.codes().map(move |row| code.score(Guess::from(row)).unwrap());
    let happens: BTreeSet<_> = rules.codes().flat_map(scores).collect();
    for feedback in (0..25).map(|n| feedback(n / 5, n % 5)) {
        assert_eq!(rules.check_feedback(feedback).is_ok(), happens.contains(&feedback));
    }
    assert_eq!(rules.check_feedback(feedback(2, 1)), Err(FeedbackError::LoneWhite { pegs: 3 }));
}

#[test]
fn guesses_outnumber_codes_where_only_they_may_repeat() {
    let counts = REPEATS
        .map(|repeats| sized(4, 6, repeats))
        .map(|rules| (rules.code_count(), rules.guess_count()));
    assert_eq!(counts, [(1296, 1296), (360, 1296), (360, 360)]);
}
