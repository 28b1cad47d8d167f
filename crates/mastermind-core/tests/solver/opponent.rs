//! The computer as a player in a match.

use std::collections::HashSet;

use mastermind_core::analysis::{Assistant, Outlook};
use mastermind_core::solver::{Batch, Level, Opponent};
use mastermind_core::{Board, Entry, Game, Rules, Turn};

use crate::boards::random_code;
use crate::common::{every_variant, feedback};
use crate::facts::list_with;

fn guesses_to_win(opponent: &Opponent, mut game: Game) -> usize {
    while !game.is_over() {
        game.guess(opponent.guess(game.board()).unwrap()).unwrap();
    }
    let distinct = HashSet::<_>::from_iter(game.board().turns().map(Turn::guess));
    assert!(game.board().is_solved() && distinct.len() == game.board().len(), "{game:?}");
    distinct.len()
}

#[test]
fn every_level_wins_under_every_rule_and_repeats_no_guess() {
    for (rules, seed) in every_variant(&[(1, 1), (1, 5), (3, 4)]).into_iter().zip(0..) {
        let rules = rules.to_builder().hard(seed % 3 == 0).unlimited_turns().build().unwrap();
        let list = Batch::new(rules, list_with(rules, random_code(rules, seed))).unwrap();
        for &level in Level::ALL {
            guesses_to_win(&Opponent::new(level, seed), Game::seeded(rules, seed));
            let game = Game::new(rules, list.first()).unwrap().among(list.iter()).unwrap();
            guesses_to_win(&Opponent::new(level, seed), game);
        }
    }
}

#[test]
fn the_weaker_levels_take_about_7_and_5_and_a_half_guesses() {
    let rules = Rules::default().without_turn_limit();
    for (level, average) in [(Level::Easy, 7.0), (Level::Fair, 5.5)] {
        let game = |seed| guesses_to_win(&Opponent::new(level, seed), Game::seeded(rules, seed));
        let found = (0..1000).map(game).sum::<usize>() as f64 / 1000.0;
        assert!((found - average).abs() < 0.25, "{level} takes {found}");
    }
}

#[test]
fn a_slip_is_caught_even_by_a_level_that_overlooks_it() {
    let opponent = Opponent::new(Level::Easy, 1);
    let mut assistant = Assistant::new(Board::default());
    while let Outlook::Guess { .. } = assistant.play(&opponent).unwrap() {
        assert!(Batch::possible(assistant.board()).is_ok());
        assistant.enter(Entry::Feedback(feedback(0, 0))).unwrap();
    }
    assert!(matches!(assistant.play(&opponent), Ok(Outlook::Contradiction { .. })));
}
