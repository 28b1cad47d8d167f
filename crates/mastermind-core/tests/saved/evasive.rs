//! Saved games that need version 3.

use mastermind_core::{Game, Preset, SavedGame};

use crate::common::guess;
use crate::formats::to_binary;
use crate::json::{
    GAME, assert_edits_refused, assert_opens, assert_round_trip, read, survive_damage, write,
};

const EVASIVE: &str = include_str!("game-v3.json");

fn sample() -> SavedGame {
    let game = Game::seeded(Preset::Classic.rules(), 42).evasive();
    let mut saved = SavedGame::new(game, Preset::Classic.palette()).unwrap();
    saved.guess(guess("AABB")).unwrap();
    saved
}

#[test]
fn the_sample_opens() {
    assert_opens(&sample(), EVASIVE, include_bytes!("game-v3.postcard"));
    assert_round_trip(&sample());
    let reason = "evasive games and no others are version 3";
    assert_edits_refused::<SavedGame>(EVASIVE, &[(r#""version": 3"#, r#""version": 2"#, reason)]);
    assert_edits_refused::<SavedGame>(GAME, &[(r#""version": 1"#, r#""version": 3"#, reason)]);
    survive_damage::<SavedGame>(EVASIVE);
}

#[test]
fn the_sample_goes_on_as_it_always_did() {
    let mut saved: SavedGame = read(EVASIVE).unwrap();
    let answers = ["CCDD", "EEFF", "ABCD"].map(|row| saved.guess(guess(row)).unwrap().to_string());
    assert_eq!(answers, ["1 black, 1 white", "0 black, 1 white", "1 black, 1 white"]);
}

#[test]
fn a_bare_game_stays_evasive_or_is_refused() {
    let game = sample().into_game();
    assert_eq!(read(&write(&game)).as_ref(), Ok(&game));
    assert!(game.is_evasive() && to_binary(&game).is_err());
}
