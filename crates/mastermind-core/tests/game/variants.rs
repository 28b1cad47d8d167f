//! Blanks, blacks alone, no leading zero and hard mode, and what hosts need of a game.

use mastermind_core::{
    Board, Code, Colour, Feedback, FeedbackError, Game, Guess, GuessError, IllegalRow, Repeats,
    RowError, Rules, RulesError, Status,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{code, every_variant, feedback, guess, indices, naive_score, seeded};

/// A guess in which the index 32 is a blank.
fn holed(indices: &[usize]) -> Guess {
    Guess::new(indices.iter().map(|&index| Colour::new(index).unwrap_or(Colour::BLANK))).unwrap()
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn a_blank_matches_nothing_and_blacks_alone_are_the_classic_blacks(
        (secret, played, holes) in (1..=16_usize, 0..32_usize, 1..=32_usize).prop_flat_map(|(pegs, lowest, span)| {
            let row = vec(lowest..(lowest + span).min(32), pegs);
            (row.clone(), row, vec(any::<bool>(), pegs))
        }),
    ) {
        let gapped: Vec<_> = played.iter().zip(holes).map(|(&peg, hole)| if hole { 32 } else { peg }).collect();
        let code = Code::from_indices(secret.clone()).unwrap();
let guess = holed(&gapped);
        let (black, white) = naive_score(&secret, &gapped);
        let draft = Rules::builder().pegs(secret.len()).colours(32).blanks(true);
        let both = draft.build().unwrap();
let blacks = draft.black_only(true).build().unwrap();
        prop_assert_eq!(code.score(guess), Ok(feedback(black, white)));
        prop_assert_eq!(both.score(code, guess), code.score(guess));
        prop_assert_eq!(blacks.score(code, guess).ok(), Feedback::black_only(black).ok());
        prop_assert_eq!(guess.cmp(&holed(&played)), gapped.cmp(&played));
        prop_assert_eq!(Code::try_from(guess).is_ok(), gapped == played);
        prop_assert_eq!(indices(guess), gapped);
    }

    #[test]
    fn under_any_rules_a_game_is_honest(
        rules in prop::sample::select(every_variant(&[(1, 2), (4, 6), (16, 32)])),
        hard in any::<bool>(),
        seeds in vec(any::<u64>(), 6),
    ) {
        let rules = rules.to_builder().hard(hard).build().unwrap();
        let mut game = Game::seeded(rules, seeds[0]);
        for code in seeds.iter().rev().map(|&seed| Code::seeded(rules, seed)) {
            let before = game.clone();
            let is_allowed = !game.is_over() && (!hard || game.board().admits(code));
            match game.guess(code.into()) {
                Ok(feedback) => prop_assert!(is_allowed && rules.feedbacks().any(|other| other == feedback)),
                Err(_) => prop_assert!(!is_allowed && game == before),
            }
            prop_assert!(game.board().admits(game.reveal_secret()));
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn the_rows_that_are_listed_and_counted_are_those_that_are_allowed() {
    for rules in every_variant(&[(1, 1), (1, 3), (2, 2), (3, 3), (3, 4), (4, 2)]) {
        let pegs = rules.pegs() as u32;
        let symbols = [0, 1, 2, 3, 4, 32];
        let row = |number: usize| {
            Vec::from_iter((0..pegs).rev().map(|peg| symbols[number / 6_usize.pow(peg) % 6]))
        };
        let is_legal = |row: &[usize], blanks: bool, repeats: bool| {
            let pegs: Vec<_> = row.iter().filter(|&&peg| !blanks || peg != 32).collect();
            pegs.iter().all(|&&peg| peg < rules.colours())
                && (repeats || (1..pegs.len()).all(|at| !pegs[..at].contains(&pegs[at])))
                && !(rules.no_leading_zero() && row[0] == 0)
        };
        let all = || (0..6_usize.pow(pegs)).map(row);
        let rows =
            |blanks, repeats| Vec::from_iter(all().filter(|row| is_legal(row, blanks, repeats)));
        let guesses = rows(rules.blanks(), rules.repeats() != Repeats::Never);
        let codes = rows(false, rules.repeats() == Repeats::Allowed);
        assert!(rules.guesses().map(indices).eq(guesses.clone()), "{rules:?}");
        assert!(rules.codes().map(indices).eq(codes.clone()), "{rules:?}");
        assert!(all().filter(|row| rules.check_guess(holed(row)).is_ok()).eq(guesses.clone()));
        assert_eq!(
            [rules.guess_count(), rules.code_count()],
            [guesses.len() as u128, codes.len() as u128]
        );
    }
}

#[test]
fn a_refusal_names_the_rule() {
    let rules = Rules::builder().no_leading_zero(true).black_only(true).build().unwrap();
    assert_eq!(rules.check_guess(guess("ABCD")), Err(IllegalRow::LeadingZero));
    assert!(matches!(
        rules.check_guess(holed(&[1, 32, 1, 1])),
        Err(IllegalRow::Blank { position: 1, .. })
    ));
    assert!(matches!(Code::new([Colour::BLANK]), Err(RowError::Blank { position: 0, .. })));
    assert_eq!(rules.to_builder().colours(1).build(), Err(RulesError::NoFirstPeg));
    assert_eq!(rules.check_feedback(feedback(2, 0)), Err(FeedbackError::UnwantedWhite));
    let two = Feedback::black_only(2).unwrap();
    assert_eq!(Rules::default().check_feedback(two), Err(FeedbackError::MissingWhite));
    assert_eq!(
        rules.feedbacks().map(|feedback| feedback.to_string()).collect::<Vec<_>>()[2],
        "2 black"
    );
}

#[test]
fn hard_mode_binds_a_game_but_not_a_board() {
    let rules = Rules::builder().hard(true).repeats(Repeats::InGuesses).build().unwrap();
    let mut game = Game::new(rules, code("ABCD")).unwrap();
    assert!(matches!(
        game.guess(guess("AABB")),
        Err(GuessError::Illegal(IllegalRow::Repeated { .. }))
    ));
    game.guess(guess("ABEF")).unwrap();
    game.guess(guess("ABDC")).unwrap();
    assert!(matches!(game.guess(guess("ABDC")), Err(GuessError::RuledOut { turn: 2, .. })));
    assert_eq!(game.board().ruled_out_by(guess("BACD")), game.board().turn(1));
    assert_eq!(Board::new(rules).push(guess("AABB"), feedback(1, 1)), Ok(()));
}

#[test]
fn undo_reopens_a_game_however_it_ended() {
    let fresh = Game::new(Rules::builder().turns(2).build().unwrap(), code("ABCD")).unwrap();
    assert_eq!(fresh.clone().undo(), None);
    for (rows, ending) in
        [(&["ABCD"][..], "won"), (&["AAAA", "BBBB"], "lost"), (&["AAAA"], "resigned")]
    {
        let mut game = fresh.clone();
        rows.iter().for_each(|row| assert!(game.guess(guess(row)).is_ok()));
        game.resign();
        assert_eq!(game.status().to_string(), ending);
        rows.iter().rev().for_each(|row| assert_eq!(game.undo().unwrap().guess(), guess(row)));
        assert_eq!(game, fresh);
    }
}

#[test]
fn rows_convert_and_values_honour_a_width() {
    let pegs = [2, 0, 1].map(|index| Colour::new(index).unwrap());
    assert_eq!(Code::try_from(pegs), Ok(code("CAB")));
    assert!(guess("BAC").into_iter().rev().eq(pegs));
    assert_eq!(format!("{:>5}|{:18}|", Status::Won, feedback(2, 1)), "  won|2 black, 1 white  |");
}

#[test]
fn every_guess_comes_back_from_its_indices() {
    for guess in Rules::builder().pegs(2).colours(32).blanks(true).build().unwrap().guesses() {
        assert_eq!(Guess::from_indices(guess.iter().map(Colour::index)), Ok(guess));
    }
    assert!(Guess::from_indices([Colour::BLANK.index() + 1]).is_err());
}
