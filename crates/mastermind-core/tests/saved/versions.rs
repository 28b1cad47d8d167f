//! Saved games that need version 2.

use mastermind_core::{Code, Colour, Feedback, Game, Guess, Palette, Preset, Rules, SavedGame};
use serde_json::Value;

use crate::common::{code, every_variant, guess};
use crate::json::{
    assert_edits_refused, assert_opens, assert_round_trip, read, survive_damage, write,
};

const VARIANTS: &str = include_str!("game-v2.json");
const SYMBOL: &str = include_str!("game-v2-symbol.json");

#[test]
fn the_sample_with_variant_rules_opens() {
    let rules = Rules::builder().blanks(true).black_only(true).no_leading_zero(true);
    let game = Game::new(rules.build().unwrap(), code("CFCB")).unwrap();
    let mut saved = SavedGame::new(game, Preset::Classic.palette()).unwrap();
    saved.guess(guess("BAAB")).unwrap();
    let gappy =
        [None, Colour::new(5), Colour::new(2), None].map(|peg| peg.unwrap_or(Colour::BLANK));
    assert_eq!(saved.guess(Guess::new(gappy).unwrap()).ok(), Feedback::black_only(2).ok());
    assert_opens(&saved, VARIANTS, include_bytes!("game-v2.postcard"));
    assert_edits_refused::<SavedGame>(
        VARIANTS,
        &[
            (r#""version": 2"#, r#""version": 1"#, "the rule 'blanks' needs version 2"),
            (r#""blanks": true"#, r#""blanks": false"#, "turn 2: "),
            (r#""hard": false"#, r#""hard": true"#, "turn 2: "),
            ("GRRG", "RRRG", "turn 1: "),
            ("null", "0", "turn 1: this game tells only"),
            (r#""P"], "named": true"#, r#""_"], "named": false"#, "_"),
        ],
    );
    survive_damage::<SavedGame>(VARIANTS);
}

#[test]
fn the_sample_with_an_underscore_as_a_symbol_opens() {
    let game = Game::new(Rules::builder().colours(7).build().unwrap(), code("CFCG")).unwrap();
    let mut saved = SavedGame::new(game, "RGBYOP_".parse().unwrap()).unwrap();
    saved.guess(guess("AGBG")).unwrap();
    assert_eq!(read(SYMBOL), Ok(saved));
    let edit = (r#""version": 2"#, r#""version": 1"#, "the symbol '_' needs version 2");
    assert_edits_refused::<SavedGame>(SYMBOL, &[edit]);
}

#[test]
fn a_game_survives_under_every_rule() {
    for (rules, seed) in every_variant(&[(1, 2), (3, 4), (3, 12)]).into_iter().zip(0..) {
        for rules in [rules, rules.to_builder().hard(true).build().unwrap()] {
            let mut saved =
                SavedGame::new(Game::seeded(rules, seed), Palette::digits(rules)).unwrap();
            let rows = rules.guesses().skip(seed as usize).step_by(17).take(4);
            for row in rows.chain(rules.guesses().last()).chain([Code::seeded(rules, seed).into()])
            {
                let _ = saved.guess(row);
            }
            assert_round_trip(saved.game());
            assert_round_trip(&saved);
            saved.undo().unwrap();
            assert_round_trip(&saved);
            assert_eq!(read::<Value>(&write(&saved)).unwrap()["version"], 4);
        }
    }
}
