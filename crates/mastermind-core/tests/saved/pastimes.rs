//! Days, matches and puzzles.

use mastermind_core::{Day, Game, Match, Puzzle, Rules};

use crate::common::every_variant;
use crate::json::{assert_edits_refused, assert_refused, assert_round_trip, survive_damage, write};

#[test]
fn a_day_is_its_date() {
    let day = Day::new(2028, 2, 29).unwrap();
    assert_eq!(write(&day), r#""2028-02-29""#);
    assert_round_trip(&day);
    assert_refused::<Day>(r#""2027-02-29""#, "YYYY-MM-DD");
}

#[test]
fn a_match_has_only_points_that_can_be_earned() {
    let mut contest = Match::new();
    let mut game = Game::seeded(Rules::default(), 1);
    assert_round_trip(&contest);
    game.resign();
    contest.add_game(&game).unwrap();
    let text = write(&contest);
    assert_eq!(text, r#"{"rounds":1,"points":[11,0]}"#);
    assert_round_trip(&contest);
    let edits = [
        ("11", "0", "no match"),
        (",0", ",1", "no match"),
        (":1", ":2", "no match"),
        ("{", r#"{"new":1,"#, "unknown field"),
    ];
    assert_edits_refused::<Match>(&text, &edits);
}

#[test]
fn a_puzzle_is_its_clues_and_must_have_one_answer() {
    for (rules, seed) in every_variant(&[(1, 1), (3, 4)]).into_iter().zip(0..) {
        assert_round_trip(&Puzzle::seeded(rules, seed).unwrap());
    }
    let text = r#"{"board":{"rules":{"pegs":1,"colours":2,"max_turns":null,"repeats":"allowed"},"turns":[{"guess":[0],"black":0,"white":0}]}}"#;
    let edits = [
        (r#""colours":2"#, r#""colours":3"#, "more than one code"),
        (r#""colours":2"#, r#""colours":1"#, "no code"),
        (r#""black":0"#, r#""black":1"#, "is the answer"),
    ];
    assert_edits_refused::<Puzzle>(text, &edits);
    survive_damage::<Puzzle>(text);
    let vast = r#"{"board":{"rules":{"pegs":16,"colours":32,"max_turns":null,"repeats":"allowed"},"turns":[]}}"#;
    assert_refused::<Puzzle>(vast, "a puzzle is limited");
}
