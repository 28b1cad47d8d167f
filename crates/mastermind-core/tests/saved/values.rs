//! The plain types, which a host may keep inside data of its own.

use mastermind_core::{
    Board, Code, Colour, Feedback, Game, Guess, Palette, Preset, Rules, Status, Turn,
};

use crate::common::{REPEATS, code, guess};
use crate::formats::to_binary;
use crate::json::{
    assert_edits_refused, assert_pinned, assert_refused, assert_round_trip, read, survive_damage,
    write,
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
    assert_pinned(&game, GAME, include_bytes!("bare-game-v1.postcard"));
}

#[test]
fn a_status_and_a_turn_keep_their_forms() {
    let all = [Status::InProgress, Status::Won, Status::Lost, Status::Resigned];
    assert_eq!(write(&all), r#"["in-progress","won","lost","resigned"]"#);
    assert_round_trip(&all);
    assert_refused::<Status>(r#""drawn""#, "'drawn' is not");

    let mut board =
        Board::new(Rules::builder().pegs(2).blanks(true).black_only(true).build().unwrap());
    let row = Guess::new([Colour::new(1).unwrap(), Colour::BLANK]).unwrap();
    board.push(row, Feedback::black_only(1).unwrap()).unwrap();
    let text = r#"{"number":1,"guess":[1,255],"black":1,"white":null}"#;
    assert_pinned(&board.turn(1).unwrap(), text, b"\x01\x02\x01\xff\x01\x01\xff\xff\xff\xff\x0f");
    assert_edits_refused::<Turn>(text, &[("1,", "0,", "nonzero"), ("null", "1", "cannot happen")]);
    assert_refused::<Code>("[1,255]", "a secret has no blanks");
}

#[test]
fn null_has_a_word_in_toml_and_a_lost_count_is_not_null() {
    let text = "pegs = 4\ncolours = 6\nmax_turns = \"none\"\nrepeats = \"allowed\"\n";
    assert_eq!(toml::to_string(&Rules::default().without_turn_limit()).unwrap(), text);
    assert!(toml::from_str::<Rules>(&text.replace("max_turns", "#")).is_err());
    assert_refused::<Feedback>(r#"{"black":2}"#, "missing field `white`");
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
    assert_round_trip(&[Feedback::new(2, 0).unwrap(), Feedback::black_only(2).unwrap()]);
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
    let board: Board = mastermind_core::Reader::new(Rules::default(), &palette)
        .parse_sheet("RRRR 0 0\nRRRR 1 0")
        .unwrap()
        .board()
        .clone();
    assert_round_trip(&board);
}

#[test]
fn damage_never_causes_a_panic() {
    survive_damage::<Game>(GAME);
}

#[test]
fn a_list_of_words_is_kept_or_else_the_game_is_refused() {
    use mastermind_core::{Game, SavedGame, Words};

    let words = Words::parse("Five words:\nlamp limp lump damp dome").unwrap();
    let rules = Rules::builder().colours(words.palette().colours()).build().unwrap();
    let game = Game::new(rules, words.seeded(1)).unwrap().among(words.codes()).unwrap();
    assert_round_trip(&words);
    assert_eq!(crate::json::read(&write(&game)).as_ref(), Ok(&game));
    assert!(to_binary(&game).is_err());
    assert_round_trip(&SavedGame::new(game, words.palette().clone()).unwrap());
}

#[test]
fn names_for_key_pegs_survive() {
    assert_round_trip(&"Fermi,Pico,Bagels".parse::<mastermind_core::Keys>().unwrap());
    Preset::ALL.iter().for_each(|preset| assert_round_trip(&preset.keys()));
}

#[test]
fn levels_and_grades_are_stored_by_name() {
    use mastermind_core::analysis::Difficulty;
    use mastermind_core::solver::Level;

    Level::ALL.iter().for_each(assert_round_trip);
    Difficulty::ALL.iter().for_each(assert_round_trip);
    assert_eq!(write(&(Level::Fair, Difficulty::Hard)), r#"["fair","hard"]"#);
}
