//! Names for the key pegs: the built-in pairs, the sentences of lock puzzles, and users' own.

use mastermind_core::{Feedback, Keys, KeysError, Preset, Reader};

use crate::common::{
    Setup, check_each, classic, describe, feedback, files_fail_at, files_read_as, preset,
};

#[track_caller]
fn with_keys(keys: &str, expected: &str, files: &[&str]) {
    let (rules, palette) = classic();
    let keys = keys.parse().unwrap();
    let reader = Reader::new(rules, &palette).with_keys(&keys);
    check_each(files, |file| describe(&palette, reader.parse_sheet(file)), |read| read == expected);
}

#[track_caller]
fn means((rules, palette): &Setup, expected: Option<(usize, usize)>, texts: &[&str]) {
    let expected = format!("{:?}", expected.map(|(black, white)| feedback(black, white)));
    check_each(
        texts,
        |text| format!("{:?}", Reader::new(*rules, palette).parse_feedback(text).ok()),
        |read| read == expected,
    );
}

#[test]
fn each_built_in_pair_serves_lines_and_headings() {
    for (black, white) in [
        ("black", "white"),
        ("exact", "near"),
        ("bulls", "cows"),
        ("hits", "blows"),
        ("red", "white"),
        ("strikes", "balls"),
        ("S", "B"),
        ("A", "B"),
        ("B", "W"),
        ("B", "C"),
        ("+", "-"),
        ("⚫", "⚪"),
        ("well placed", "wrongly placed"),
    ] {
        let files = [
            format!("RRGG 1{black} 2{white}"),
            format!("RRGG 2 {white}, 1 {black}"),
            format!("RRGG {white}2 {black}1"),
            format!("Guess,{white},{black}\nRRGG,2,1"),
            format!("Guess,Score ({white}/{black})\nRRGG,2/1"),
        ];
        files_read_as(&classic(), "RRGG 1 2", &files.each_ref().map(String::as_str));
    }
}

#[test]
fn a_sign_is_a_key_peg_or_is_refused_but_is_never_dropped() {
    means(&classic(), Some((1, 1)), &["•○", "+-", "BW--", "B - W", "b+w", "**BW**", "●○··", "RW"]);
    means(&classic(), Some((0, 2)), &["--", "-2", "0-2", "-02"]);
    means(
        &classic(),
        None,
        &["**ww", "+ww", "●○••", "- +", "-", "----", "rr", "w\u{fffd}w", "3 out"],
    );
}

#[test]
fn other_lines_settle_what_is_in_doubt() {
    let game = "RRGG 0 2; RBYY 1 1";
    files_read_as(
        &classic(),
        game,
        &["RRGG 2B\nRBYY 1S 1B", "RRGG 2B\nRBYY 1A1B", "RRGG --\nRBYY +-"],
    );
    files_read_as(&classic(), "RRGG 2 0; RBYY 1 1", &["RRGG 2B\nRBYY 1B 1W", "RRGG RR\nRBYY RW"]);
    let files = ["RRGG --\nRBYY 1 1", "RRGG RR\nRBYY BW", "RRGG 2B\nRBYY 1A1B\nRBYO 1B1W"];
    files_fail_at(&classic(), 1, &files);
}

#[test]
fn the_sentences_of_lock_puzzles_are_read() {
    let lock = preset(Preset::Lock);
    means(
        &lock,
        Some((1, 0)),
        &[
            "One number is correct and well placed.",
            "one digit is right and it is in its place",
            "1 correct number in the correct position",
            "One digit correct, right spot",
        ],
    );
    means(
        &lock,
        Some((0, 2)),
        &[
            "Two numbers are correct but wrongly placed",
            "two correct digits, both incorrectly placed",
            "Two digits are right, but they're misplaced",
            "two are correct but not in the right place",
            "two digits are correct but neither is in the right place",
            "2 correct but out of place",
            "Two digits are correct, but aren't well placed",
            "Two numbers are right (wrong positions)",
        ],
    );
    means(
        &lock,
        Some((1, 1)),
        &[
            "Two digits are correct, but only one is in the right place",
            "two numbers are correct, one is well placed and the other is wrongly placed",
            "1 well placed, 1 misplaced",
            "1 correct, 1 misplaced",
            "one is well placed - the other is wrongly placed",
        ],
    );
    means(
        &lock,
        Some((0, 0)),
        &["Nothing is correct", "All digits are wrong", "no correct digits"],
    );
    means(
        &classic(),
        None,
        &["Two digits are correct, one is misplaced", "All digits are wrongly placed"],
    );
    means(&lock, Some((0, 3)), &["All digits are correct but all are in the wrong place"]);
    means(
        &lock,
        None,
        &[
            "one digit is correct",
            "both are well placed",
            "2 right colour, 1 right place",
            "one digit is wrong",
            "1 of 2",
        ],
    );
}

#[test]
fn own_names_are_read_wherever_black_and_white_are() {
    with_keys(
        "gear,tumbler",
        "RRGG 1 2",
        &[
            "RRGG 2 Tumblers, 1 gear",
            "RRGG gears: 1, tumblers: 2",
            "RRGG gear tumbler tumbler",
            "Tumblers;Gears;Guess\n2;1;RRGG",
            "RRGG 1 black 2 white",
        ],
    );
    with_keys(
        "X,O",
        "RRGG 1 2",
        &["RRGG XOO", "RRGG 1x2o", "RRGG 1 X, 2 Os", "Guess O X\nRRGG 2 1"],
    );
    with_keys("*,o", "RRGG 2 1", &["RRGG **o", "RRGG 2* 1o"]);
    with_keys("hit,miss", "RRGG 1 2", &["RRGG 2 misses, 1 hit"]);
    with_keys("white,black", "RRGG 1 2", &["RRGG 1 white 2 black", "RRGG WBB"]);
    with_keys(
        "bien placé,mal placé",
        "RRGG 1 2",
        &["RRGG 2 mal placés, 1 bien placé", "Essai  Mal placés  Bien placés\nRRGG  2  1"],
    );
}

#[test]
fn names_that_could_mislead_are_refused() {
    let refusal = |list: &str| list.parse::<Keys>().unwrap_err();
    for list in ["", "black", "a,b,c,d"] {
        assert_eq!(refusal(list), KeysError::NotTwoNames);
    }
    for list in ["a,", "1,2", "a,b\u{1b}", "#,o", "++,-", "a,b/c", &format!("a,{}", "b".repeat(33))]
    {
        assert!(matches!(refusal(list), KeysError::Unusable { .. }), "{list}");
    }
    for list in ["x,X", "gear,Gears", "x,xx", "○,●", "x,o,X"] {
        assert!(matches!(refusal(list), KeysError::Confusable { .. }), "{list}");
    }
}

#[test]
fn each_game_writes_a_result_in_its_own_words() {
    let written = |preset: Preset, feedback| preset.keys().display(feedback).to_string();
    assert_eq!(written(Preset::Classic, feedback(1, 2)), "1 black, 2 white");
    assert_eq!(written(Preset::Rgb, feedback(1, 2)), "1 exact, 2 near");
    assert_eq!(written(Preset::BullsAndCows, feedback(1, 2)), "1 bull, 2 cows");
    assert_eq!(written(Preset::BullsAndCows, Feedback::black_only(0).unwrap()), "0 bulls");
}
