//! Files of rows that people type.

use mastermind_core::{Preset, Repeats};

use crate::common::{
    classic, custom, digits, files_fail_at, files_read_as, preset, read_file, sized,
};

const GAME: &str = "RRGG 1 0; RBYY 2 1";

#[test]
fn turns_may_be_numbered_and_labelled() {
    files_read_as(
        &classic(),
        GAME,
        &[
            "rrgg 1 0\nrbyy 2 1",
            "1. rrgg -> 1 0\n2. rbyy → BBW\n3.\n",
            "0) R R G G: b\n1) R B Y Y: 2b 1w",
            "#1 rrgg 10\n#2 rbyy 21 # close",
            "Turn # 1: rrgg 1 0\nTurn #2: guess rbyy 2 1",
            "1st guess: rrgg 1 0\n2nd guess: rbyy 2 1",
            "Guess: rrgg, 1 black, 0 white\nGuess: rbyy, score: BBW",
            "- rrgg (1, 0)\n\n* rbyy (2, 1)",
            "1. rrgg 1 0\n1. rbyy 2 1",
            "rrgg 1 0\nAnn: rbyy 21",
            "rrgg 1 0\nAnn #a: rbyy 2 1",
            "99 rrgg 1 0\n100 rbyy 2 1",
            "2026-12-25 09:30 rrgg 1 0\n25/12/2026 rbyy 2 1 9:31:05",
        ],
    );
}

#[test]
fn titles_dates_and_comments_are_passed_over() {
    let lines = [
        "Sunday",
        "Game 12",
        "Bob's game",
        "Good game",
        "Good 2026",
        "Bob a winner",
        "1 May 2026",
        "2026-01-02",
        "Played 1.2.1999 at 10:03",
        "1/2/26",
        "Mastermind, 4 pegs, 6 colours",
        "Played 12/25",
        "Secret: RGBY",
        "# rgby 1 1",
        "// 1. rgby 1 1",
        "#rgby 1 1",
        "=====",
        "Black and white",
        "White elephant",
        "I won",
        "Total: 3 1",
        "7. think",
        "Plan B",
        "Result: none",
        "Go",
        "Sunday # with Ann",
        "my guess got a good score",
    ];
    let files = lines.map(|line| format!("{line}\nrrgg 1 0\nrbyy 2 1"));
    files_read_as(&classic(), GAME, &files.each_ref().map(String::as_str));
    files_read_as(
        &digits(4, 10),
        "0123 1 0",
        &["2026-01-02\n11/12/21\n10:30\n0123 1 0", "#4567 1 0\n0123 1 0"],
    );
    files_read_as(&classic(), "", &["", "\n# to do\n"]);
    assert!(read_file(&classic(), "Dear Ann,\nhello").starts_with("no line is a turn"));
}

#[test]
fn a_title_is_no_row_for_having_some_colours_in_it() {
    files_read_as(&classic(), "RRGG 1 0", &["Joy\nrrgg 1 0", "Gregory\nrrgg 1 0"]);
    let six = (sized(6, 6, Repeats::Allowed), classic().1);
    files_read_as(&six, "RRGGBB 1 0", &["Monday 12\nrrggbb 1 0"]);
}

#[test]
fn a_note_may_follow_the_feedback() {
    files_read_as(
        &classic(),
        "RGBY 2 1",
        &[
            "rgby 2 1 lucky",
            "rgby 2 1 (44 left)",
            "rgby 2 1 - a good one",
            "rgby BBW (lucky)",
            "rgby 2 black, 1 white, hmm",
            "rgby 2 1 // 3 0?",
            "rgby 2 1 #3 next",
            "rgby 2-1 nice one",
            "rgby -> 2 1 lucky",
        ],
    );
}

#[test]
fn what_may_be_more_feedback_is_not_a_note() {
    files_fail_at(
        &classic(),
        1,
        &[
            "rgby 1 black 2 whte",
            "rgby 1 black, tow whte",
            "rgby 1 black (2 whte)",
            "rgby 1 black - two whte",
            "rgby 2 1 oops 1 2",
            "rgby 1 2 (white first)",
            "rgby bb wq",
            "rgby 2 1 - rrgg 1 0",
            "rgby 2 1 (hm) rrgg 1 0",
            "rgby 2 1 oops (1 2)",
            "rgby 0 (1 left)",
            "rgby 0 - 3 left",
            "rgby 0, one colour gone",
        ],
    );
}

#[test]
fn a_faulty_turn_is_never_passed_over() {
    let lines = [
        "rgby",
        "rgb",
        "rgbx",
        "r g b x",
        "rgbyy",
        "rgbyyy",
        "rgby ??",
        "rgby lucky",
        "rgbx 2 1",
        "rgb 2",
        "zzzz 2 1",
        "zzzz 21",
        "zzzz none",
        "zzzzz 2b1w",
        "zzzzz bbw",
        "zzzzz 2 black",
        "zzzzz 9 0",
        "2 1",
        "2. forgot",
        "5. rgby",
        "Guess: rgby",
        "then rgbx and got 2 blak",
        "rgby 3 1",
        "rgby 2 1 rrgg 1 0",
        "Guess: rgbx, 2 black, 1 white",
        "rgbx black white",
        "Guess: rgbx, score: BBW",
        "rgby # to do",
        "zzzzz 2 1 # hmm",
        "09:30 rgby",
        "red green blue pink 2 1",
    ];
    let files = lines.map(|line| format!("rrgg 1 0\n{line}\nrbyy 2 1"));
    files_fail_at(&classic(), 2, &files.each_ref().map(String::as_str));
    files_fail_at(&classic(), 1, &["rxxy 21\nrrgg 1 0", "1. forgot\nrrgg 1 0"]);
    files_fail_at(&digits(6, 6), 1, &["123xxx 21\n123456 1 0"]);
}

#[test]
fn a_slip_in_a_later_group_of_pegs_is_not_passed_over() {
    files_fail_at(&preset(Preset::Super), 2, &["rrggb 1 0\nrg byx", "rrggb 1 0\nrgb yx"]);
}

#[test]
fn turn_numbers_are_told_from_digit_pegs() {
    files_read_as(
        &digits(4, 6),
        "1122 1 0; 2344 0 1",
        &[
            "1 1 2 2 1 0\n2 3 4 4 0 1",
            "1 1 1 2 2 1 0\n2 2 3 4 4 0 1",
            "1.1.2.2 1 0\n2.3.4.4 0 1",
            "11 22 1 0\n23 44 0 1",
            "1. 1122 1 0\n2344 0 1",
            "3 1122 1 0\n4 2344 0 1",
            "3: 1 1 2 2 1 0\n#4 2 3 4 4 0 1",
            "7 1 1 2 2 1 0\n8 2 3 4 4 0 1",
            "Guess 1 1 2 2 1 0\nGuess 2344 0 1",
            "1: 1122: 1 0\n2: 2344: 0 1",
            "1122-01-00\n2344-0-1",
        ],
    );
    files_read_as(&digits(3, 6), "123 1 0", &["123: 1 0", "1. 123: 1 0"]);
    files_read_as(&digits(2, 6), "12 1 0", &["12:10", "1x\n12 1 0", "10. 12 1 0"]);
    files_read_as(
        &digits(4, 12),
        "1 10 11 12 1 0",
        &["1 10 11 12 1 0", "1 1 10 11 12 1 0", "1 10-11-12 1 0"],
    );
    files_fail_at(&digits(4, 6), 1, &["1 112 1 0", "1. 1 1 2 1 0", "3 1 1 2 2 1 0"]);
    files_fail_at(
        &digits(4, 6),
        2,
        &["1 1 1 2 2 1 0\n2 3 4 4 0 1", "1 1 2 2 1 0\n2 3 4 4 5 0 1", "1 1122 1 0\n2 344 0 1"],
    );
}

#[test]
fn a_hash_or_an_ordinal_marks_a_turn_number() {
    files_read_as(&digits(4, 6), "1122 1 0", &["#3 1 1 2 2 1 0", "3rd 1 1 2 2 1 0"]);
    files_fail_at(&classic(), 2, &["rrgg 1 0\n2nd forgot"]);
}

#[test]
fn other_palettes_are_read_alike() {
    files_read_as(&preset(Preset::Abcdef), "ABCD 1 2", &["Bad day\n1. a b c d 1A2B"]);
    files_read_as(&preset(Preset::BullsAndCows), "0123 1 2", &["Guess 1: 0123 - 1 bull, 2 cows"]);
    let file = "Colours: white, black, red\n1. white black red red: 1 2";
    files_read_as(&custom("red,white,black"), "white black red red 1 2", &[file]);
}

#[test]
fn a_loose_hint_that_white_is_first_is_not_guessed_at() {
    files_fail_at(
        &classic(),
        1,
        &[
            "White vs Black\nrgby 1 2",
            "# white first\nrgby 1 2",
            "Scores are white, then black\nrgby 1 2 lucky",
        ],
    );
    files_read_as(
        &classic(),
        "RRGG 1 1; RGBY 2 1",
        &["White vs Black\nrrgg 1 1\nrgby 1w 2b", "rrgg 1 1\n# white first, sadly\nrgby 2b 1w"],
    );
}

#[test]
fn every_encoding_and_line_ending_is_read() {
    let utf16 =
        |text: &str, unit: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(unit));
    let text = "🔴🔴🟢🟢 → 1 0\r\nrbyy 2 1\r\n";
    let plain = "rrgg → 1 0\r\nrbyy 2 1\r\n";
    let marked = format!("\u{feff}{text}");
    for file in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
        "\u{feff}# rgby 1 1\rrrgg 1 0\rrbyy 2 1".into(),
        [b"Caf\xe9\n", text.as_bytes()].concat(),
        b"rrgg 1 0 # caf\xe9\nrbyy 2 1\n\x1a".into(),
    ] {
        assert_eq!(read_file(&classic(), &file), GAME, "{file:?}");
    }
    for file in [
        utf16(plain, u16::to_le_bytes),
        utf16(plain, u16::to_be_bytes),
        b"\x93rrgg\x94 \x96 1\xa00\nrbyy 2 1".into(),
    ] {
        let refusal = "line 1: this is not UTF-8 text; save the file as UTF-8";
        assert_eq!(read_file(&classic(), &file), refusal, "{file:?}");
    }
    for (mark, unit) in
        [([0xff, 0xfe], u16::to_le_bytes as fn(_) -> _), ([0xfe, 0xff], u16::to_be_bytes)]
    {
        let file = [&mark[..], &utf16("🔴🔴🟢🟢→●", unit)].concat();
        assert_eq!(read_file(&classic(), file), "RRGG 1 0");
    }
    files_fail_at(&classic(), 3, &["a\r\n\r\nrgby 9 9", "a\r\rrgby 9 9", "a\r\r\n\nrgby 9 9"]);
}
