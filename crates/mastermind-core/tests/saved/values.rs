//! The plain types, which a host may keep inside data of its own.

use mastermind_core::{Board, Code, Colour, Feedback, Game, Guess, Palette, Preset, Rules};

use crate::common::{REPEATS, code, guess};
use crate::json::{
    assert_edits_refused, assert_refused, assert_round_trip, read, survive_damage, write,
};

/// Hosts keep this form too, so every release must load it.
const GAME: &str = concat!(
    r#"{"board":{"rules":{"pegs":4,"colours":6,"max_turns":null,"repeats":"allowed"},"#,
    r#""turns":[{"guess":[0,0,1,1],"black":1,"white":0}]},"secret":[2,5,2,1],"resigned":true}"#
);

#[test]
fn a_bare_game_keeps_its_form() {
    let mut game = Game::new(Rules::default().without_turn_limit(), code("CFCB")).unwrap();
    game.guess(guess("AABB")).unwrap();
    game.resign();
    assert_eq!(write(&game), GAME);
    assert_eq!(read(GAME), Ok(game));
}

#[test]
fn names_and_palettes_survive() {
    assert_eq!(write(&REPEATS), r#"["allowed","guesses","never"]"#);
    assert_round_trip(&REPEATS);
    for preset in Preset::ALL {
        assert_round_trip(&(*preset, preset.rules(), preset.palette()));
    }
    for symbols in ["RGB", "rgb", "red,white,black,pink", "🔴🟢🔵", "x"] {
        assert_round_trip(&symbols.parse::<Palette>().unwrap());
    }
    assert_round_trip(&Feedback::new(2, 1).unwrap());
}

#[test]
fn values_that_no_constructor_allows_are_refused() {
    assert_refused::<Colour>("32", "32");
    assert_refused::<Feedback>(r#"{"black":9,"white":8}"#, "16 pegs");
    assert_refused::<Preset>(r#""chess""#, "chess");
    assert!(read::<Palette>(r#"{"symbols":["a","A"],"named":false}"#).is_err());
    for row in [vec![], vec![0; 17], vec![32]] {
        assert!(read::<Code>(&write(&row)).is_err() && read::<Guess>(&write(&row)).is_err());
    }
    assert_edits_refused::<Game>(
        GAME,
        &[
            ("[2,5,2,1]", "[2,6,2,1]", "the secret breaks the rules"),
            ("[2,5,2,1]", "[2,5,2,2]", "turn 1: the feedback does not match"),
            ("[0,0,1,1]", "[0,0,1,6]", "turn 1: "),
        ],
    );
}

#[test]
fn a_board_may_contradict_itself() {
    let palette = Preset::Classic.palette();
    let board: Board = palette.parse_board(Rules::default(), "RRRR 0 0\nRRRR 1 0").unwrap();
    assert_round_trip(&board);
}

#[test]
fn damage_never_causes_a_panic() {
    survive_damage::<Game>(GAME);
}
