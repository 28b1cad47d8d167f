//! Games from the first guess to the end.

use mastermind_core::*;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{any_rules, code, feedback, guess, indices, naive_score, seeded};

fn game(turns: usize) -> Game {
    Game::new(Rules::builder().turns(turns).build().unwrap(), code("ABCD")).unwrap()
}

#[test]
fn the_three_colour_game_scores_as_described() {
    let palette = Preset::Rgb.palette();
    let reader = Reader::new(Preset::Rgb.rules(), &palette);
    let mut game = Game::new(Preset::Rgb.rules(), reader.parse_code("BRBB").unwrap()).unwrap();
    for (row, black, white) in
        [("RRRR", 1, 0), ("GGGG", 0, 0), ("BBBB", 3, 0), ("RBBB", 2, 2), ("BRBB", 4, 0)]
    {
        assert_eq!(game.guess(reader.parse_guess(row).unwrap()), Ok(feedback(black, white)));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_correct_last_guess_wins_and_is_recorded() {
    let mut game = game(10);
    for _ in 0..9 {
        game.guess(guess("AAAA")).unwrap();
    }
    game.guess(guess("ABCD")).unwrap();
    assert_eq!((game.status(), game.board().len()), (Status::Won, 10));
}

#[test]
fn there_is_no_turn_after_the_last() {
    let mut game = game(3);
    for _ in 0..3 {
        game.guess(guess("AAAA")).unwrap();
    }
    assert_eq!(game.guess(guess("ABCD")), Err(GuessError::GameOver(Status::Lost)));
    assert_eq!(game.board().len(), 3);
}

#[test]
fn a_longer_guess_is_not_cut_short() {
    let mut played = game(10);
    let too_long = IllegalRow::WrongLength { found: 6, needed: 4 };
    assert_eq!(played.guess(guess("ABCDEF")), Err(too_long.into()));
    assert_eq!(played, game(10));
}

#[test]
fn an_illegal_secret_is_refused() {
    let game = Game::new(Preset::Abcdef.rules(), code("AABB"));
    assert!(matches!(game, Err(IllegalRow::Repeated { position: 1, .. })));
}

#[test]
fn debug_is_the_same_whatever_the_secret() {
    let shown = ["ABCD", "FEDB"].map(|secret| {
        let mut game = Game::new(Rules::default(), code(secret)).unwrap();
        game.guess(guess("BBBB")).unwrap();
        let refusal = game.guess(guess("A"));
        game.resign();
        format!("{game:?} {game:#?} {refusal:?}")
    });
    assert_eq!(shown[0], shown[1]);
    assert!(shown[0].contains("Resigned"));
}

/// Fails to compile if a public type cannot cross threads.
const _: () = {
    const fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Board, Code, Colour, Entry, Feedback, Game, Guess, Palette, Preset)>();
    shareable::<(Repeats, Rules, SecretError, RulesBuilder, Status, Turn)>();
    shareable::<(BoardError, FeedbackError, GuessError, IllegalRow, RowError, RulesError)>();
    shareable::<(ScoreError, PaletteError, ParseBoardError, ParseFeedbackError)>();
    shareable::<(ParseNameError, ParseRowError, ParseTurnError)>();
};

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_moves_follow_the_rules(
        rules in any_rules(),
        limit in 1..8_usize,
        seed: u64,
        moves in vec((0..12, any::<u64>()), 0..12),
    ) {
        let rules = rules.to_builder().turns(limit).build().unwrap();
        let mut game = Game::seeded(rules, seed);
        let secret = game.reveal_secret();
        let mut status = Status::InProgress;
let mut turns = 0;
        for (kind, seed) in moves {
            let before = game.clone();
            let row = match kind {
                0 => None,
                1 => Some(secret.into()),
                2 => Guess::from_indices(vec![0; rules.pegs() % 16 + 1]).ok(),
                _ => Some(Game::seeded(rules, seed).reveal_secret().into()),
            };
            match row {
                None => {
                    game.resign();
                    if status == Status::InProgress {
                        status = Status::Resigned;
                    } else {
                        prop_assert_eq!(&game, &before);
                    }
                }
                Some(row) if kind == 2 || status != Status::InProgress => {
                    prop_assert!(game.guess(row).is_err());
                    prop_assert_eq!(&game, &before);
                }
                Some(row) => {
                    let (black, white) = naive_score(&indices(secret), &indices(row));
                    prop_assert_eq!(game.guess(row), Ok(feedback(black, white)));
                    turns += 1;
                    if black == rules.pegs() {
                        status = Status::Won;
                    } else if turns == limit {
                        status = Status::Lost;
                    }
                }
            }
            prop_assert_eq!((game.status(), game.board().len()), (status, turns));
            prop_assert_eq!(game.is_over(), status != Status::InProgress);
            prop_assert!(game.board().admits(secret));
        }
    }
}

#[test]
fn a_secret_may_change_only_to_one_that_fits() {
    let mut game = Game::new(Rules::default(), code("ABCD")).unwrap();
    game.guess(guess("AAAA")).unwrap();
    let before = game.clone();
    assert!(matches!(game.change_secret(code("AABB")), Err(SecretError::RuledOut { turn: 1, .. })));
    assert!(matches!(game.change_secret(code("ABC")), Err(SecretError::Illegal { .. })));
    assert_eq!(game, before);
    game.change_secret(code("FFFA")).unwrap();
    assert_eq!(game.guess(guess("FFFF")), Ok(feedback(3, 0)));
}

#[test]
fn a_game_over_a_list_takes_no_other_row() {
    let plain = Game::new(Rules::default(), code("ABCD")).unwrap();
    let list = ["FFFF", "ABCD"].map(code);
    assert_eq!(plain.clone().among([code("FFFF")]), Err(SecretError::Unlisted));
    let mut game = plain.among(list).unwrap();
    assert_eq!(game.guess(guess("ABCE")), Err(GuessError::Unlisted));
    assert_eq!(game.change_secret(code("ABCE")), Err(SecretError::Unlisted));
    assert!(game.board().is_empty());
    assert_eq!(game.guess(guess("FFFF")), Ok(feedback(0, 0)));
}
