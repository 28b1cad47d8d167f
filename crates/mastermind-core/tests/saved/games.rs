//! Saved games.

use mastermind_core::{Game, Palette, PaletteError, Preset, Rules, SavedGame, Status};
use proptest::prelude::*;
use serde_json::Value;

use crate::common::{any_rules, code, guess, seeded};
use crate::json::{
    GAME, HEADER_EDITS, STRATEGY, assert_edits_refused, assert_opens, assert_refused,
    assert_round_trip, read, survive_damage, write,
};

const SEALED: &str = "fe71e925657d46da";

fn classic(game: Game) -> SavedGame {
    SavedGame::new(game, Preset::Classic.palette()).unwrap()
}

#[test]
fn the_sample_of_version_1_opens() {
    let mut saved = classic(Game::new(Rules::default(), code("CFCB")).unwrap());
    for row in ["AABB", "ACDD", "CEBF"] {
        saved.guess(guess(row)).unwrap();
    }
    saved.count_hint();
    saved.count_hint();
    assert_opens(&saved, GAME, include_bytes!("game-v1.postcard"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_survives_at_every_turn(rules in any_rules(), seed: u64, ending in 0..3_u8) {
        let words = (0..rules.colours()).map(|index| format!("é{index}"));
        let palettes = [
            Palette::for_rules(rules),
            Palette::letters(rules),
            Palette::digits(rules),
            Palette::from_symbols(words).unwrap(),
        ];
        let palette = palettes[seed as usize % 4].clone();
        let mut saved = SavedGame::new(Game::seeded(rules, seed), palette).unwrap();
        for turn in 1..=seed % 13 {
            assert_round_trip(&saved);
            let _ = saved.guess(Game::seeded(rules, turn).reveal_secret().into());
        }
        match ending { 0 => saved.resign(), 1 => drop(saved.guess(saved.game().reveal_secret().into())),
            _ => saved.count_hint(),
        }
        assert_round_trip(&saved);
        assert_round_trip(saved.game());
        assert_round_trip(saved.game().board());
    }
}

#[test]
fn a_foreign_or_newer_file_is_refused_for_being_so() {
    assert_edits_refused::<SavedGame>(GAME, HEADER_EDITS);
    assert_refused::<SavedGame>(STRATEGY, "its format is 'mastermind-strategy'");
    assert_refused::<SavedGame>("7", "expected a saved game");
    assert_refused::<SavedGame>(&"[".repeat(100_000), "invalid type");
}

#[test]
fn a_game_that_live_play_would_not_allow_is_refused() {
    let win = r#"{"guess": "BPBG", "black": 4, "white": 0}, {"guess": "RRGG""#;
    assert_edits_refused::<SavedGame>(
        GAME,
        &[
            (r#""max_turns": 10"#, r#""max_turns": 2"#, "turn 3: "),
            (r#""white": 1"#, r#""white": 2"#, "turn 2: the feedback does not match the secret"),
            (r#""white": 1"#, r#""white": null"#, "turn 2: this game tells the near misses"),
            (r#", "white": 1"#, "", "missing field `white`"),
            (r#""repeats""#, r#""timed": true, "repeats""#, "unknown field `timed`"),
            (r#""black": 0"#, r#""black": 3"#, "turn 2: "),
            (r#"{"guess": "RRGG""#, win, "turn 2: "),
            // The last peg of this secret is the seventh colour.
            (SEALED, "f771de20657b6c29", "the secret breaks the rules"),
            (r#""hints": 2"#, r#""hints": 2, "score": 9"#, "unknown field `score`"),
        ],
    );
    let lost = GAME.replace(r#""max_turns": 10"#, r#""max_turns": 3"#);
    assert_eq!(read::<SavedGame>(&lost).unwrap().game().status(), Status::Lost);
    assert_refused::<SavedGame>(&lost.replace("false", "true"), "resigned after it had ended");
}

#[test]
fn any_change_to_the_secret_is_noticed() {
    let changed = |at, digit| format!("{}{digit}{}", &SEALED[..at], &SEALED[at + 1..]);
    let digits = |at| "0123456789abcdefF+é".chars().map(move |digit| changed(at, digit));
    let lengths = (0..SEALED.len()).map(|length| SEALED[..length].to_owned());
    let longer = [format!("{SEALED}0"), SEALED.repeat(9)];
    for damaged in (0..SEALED.len()).flat_map(digits).chain(lengths).chain(longer) {
        if damaged != SEALED {
            assert_refused::<SavedGame>(&GAME.replace(SEALED, &damaged), "the secret is damaged");
        }
    }
}

#[test]
fn damage_never_causes_a_panic() {
    survive_damage::<SavedGame>(GAME);
}

#[test]
fn the_secret_is_not_legible() {
    let mut same_ending = 0;
    for secret in Rules::default().codes() {
        let saved = classic(Game::new(Rules::default(), secret).unwrap());
        let text = write(&saved);
        let row = saved.palette().display(secret).to_string();
        let in_hex: String = secret.iter().map(|peg| format!("{:02x}", peg.index())).collect();
        assert!(!text.to_uppercase().contains(&row) && !text.contains(&in_hex), "{text}");
        assert!(!format!("{saved:?}").contains(&format!("{secret:?}")));
        // The secrets that end as the sample's does must not be written with the same ending.
        let sealed = read::<Value>(&text).unwrap()["secret"].as_str().unwrap().to_owned();
        same_ending += usize::from(sealed.ends_with(&SEALED[14..]));
    }
    assert!(same_ending < 1296 / 12, "{same_ending}");
}

#[test]
fn a_palette_of_another_size_is_refused_before_anything_is_written() {
    let rgb = Game::seeded(Preset::Rgb.rules(), 0);
    let error = PaletteError::WrongSize { symbols: 6, colours: 3 };
    assert_eq!(SavedGame::new(rgb, Preset::Classic.palette()), Err(error));
}

#[test]
fn the_count_of_hints_stops_at_its_limit() {
    let text = GAME.replace(r#""hints": 2"#, r#""hints": 4294967295"#);
    let mut saved: SavedGame = read(&text).unwrap();
    saved.count_hint();
    assert_eq!(saved.hints(), u32::MAX);
}
