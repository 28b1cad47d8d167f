//! Files of rows that could be misread without anyone noticing.

use mastermind_core::{Keys, Order, Preset, Reader};

use crate::common::{classic, describe, files_fail_at, files_read_as, preset};

/// Checks that each of `texts`, put in place of the `@` in `file`, is refused at `line`.
#[track_caller]
fn each_fails_at(line: usize, file: &str, texts: &[&str]) {
    let files = Vec::from_iter(texts.iter().map(|text| file.replace('@', text)));
    files_fail_at(&classic(), line, &Vec::from_iter(files.iter().map(String::as_str)));
}

#[test]
fn key_pegs_and_joined_words_head_columns() {
    let headers = ["guess,whitePegs,blackPegs", "Guess,⚪,⚫", "Guess,○,●", "Guess,Wht,Blk"];
    let files = headers.map(|header| format!("{header}\nRRGG,2,0"));
    files_read_as(&classic(), "RRGG 0 2", &files.each_ref().map(String::as_str));
}

#[test]
fn bare_counts_under_unknown_headings_are_refused() {
    let vague =
        ["Guess,Right colour,Right place\nRRGG,2,1", "Guess,Right colour,Black\nR,R,G,G,2,1"];
    files_fail_at(&classic(), 2, &vague);
    files_fail_at(
        &classic(),
        1,
        &[
            "Versuch;Weiß;Schwarz\nRRGG;2;0",
            "guess,black,extra\nGGYY,1,1",
            "Guess  Almost  Perfect\nrrgg 2 0",
            "# guess|almost|perfect\nrrgg|2|0",
        ],
    );
    files_fail_at(
        &classic(),
        1,
        &["Guess,Almost,Perfect\nPPPP,0,0\nRRGG,2,0", "Guess,Almost,Perfect\nSunday\nRRGG,2,0"],
    );
}

#[test]
fn a_title_with_commas_is_no_header() {
    files_read_as(
        &classic(),
        "RRGG 2 0",
        &[
            "Sunday, with Ann, at home\nrrgg 2 0",
            "Sunday, with Ann, at home\nguess,black,white\nrrgg,2,0",
            "Mastermind, 4 pegs, 6 colours\nrrgg,2,0",
            "Colours: red, green, blue, yellow, orange, purple\nr,r,g,g,2,0",
            "Guess the code\nrrgg 2 0",
            "Guess,Almost,Perfect\nRRGG,0w,2b",
        ],
    );
}

#[test]
fn a_first_turn_in_other_colours_is_not_taken_for_a_title() {
    let files = ["WWKK 0", "WKWK none", "⚪⚪⚫⚫ ⚪"].map(|line| format!("{line}\nrgby 0 2"));
    files_fail_at(&classic(), 1, &files.each_ref().map(String::as_str));
}

#[test]
fn a_copied_board_is_read_if_its_pegs_and_counts_agree() {
    let board = "  1  R R G G   ○○··  0 black, 2 white\n  2  R G B Y   ●○··  1 1\n  3  P P P P   ····  0 black, 0 white";
    files_read_as(&classic(), "RRGG 0 2; RGBY 1 1; PPPP 0 0", &[board]);
    files_fail_at(&classic(), 1, &["RRGG ○○·· 2 black, 0 white"]);
}

#[test]
fn a_legend_is_no_heading() {
    let legends =
        ["White = wrong place", "White: wrong place", "white means right colour wrong place"];
    let files = legends.map(|legend| format!("{legend}\nRRGG 2 0"));
    files_read_as(&classic(), "RRGG 2 0", &files.each_ref().map(String::as_str));
    files_fail_at(&classic(), 1, &["White - wrong place, black - right place\nRRGG 2 0"]);
    files_fail_at(&classic(), 2, &["RRGG 2 0\nWB"]);
}

#[test]
fn no_column_of_counts_is_left_unread() {
    files_fail_at(
        &classic(),
        1,
        &[
            "Guess,Black,Black+White\nRRGG,1,3",
            "Guess,Score (Weiß/Schwarz)\nRRGG,1/2",
            "Blancs;Essai;Noirs\n2;RRGG;0",
            "RRGG 1 0    RBYY 0 1",
        ],
    );
    files_fail_at(&classic(), 2, &["Guess,Black,White,Guess,Black,White\nRRGG,2,0,RBYY,1,1"]);
    files_read_as(
        &classic(),
        "RRGG 1 0",
        &["Guess   White   Black   Left\nRRGG            1       2"],
    );
}

#[test]
fn a_slip_is_not_taken_for_a_remark() {
    let lines = [
        "RBYY 0 - q",
        "red gren blu blue 1 1 nice",
        "KKWW 1 1 nice one",
        "RBYY ****",
        "red pink red red +-",
    ];
    let files = lines.map(|line| format!("RRGG 1 0\n{line}"));
    files_fail_at(&classic(), 2, &files.each_ref().map(String::as_str));
}

#[test]
fn a_part_of_the_correct_ones_is_not_added_to_them() {
    let bulls = preset(Preset::BullsAndCows);
    files_read_as(&bulls, "1234 1 1", &["1234 two correct, one of them misplaced"]);
    files_read_as(&bulls, "1234 0 2", &["1234 two right, two of them in the wrong place"]);
    let sums = ["1234 2 correct, 1 out of place", "1234 2 correct, 1 correct but misplaced"];
    files_read_as(&bulls, "1234 2 1", &sums);
    let unclear = [
        "two correct but one misplaced",
        "2 correct (1 misplaced)",
        "2 of them correct, 1 of them misplaced",
        "1 correct, 2 of them misplaced",
    ];
    each_fails_at(1, "RRGB @", &unclear);
}

#[test]
fn a_note_anywhere_may_put_the_order_in_doubt() {
    let notes = [
        "2nd = black, 1st = white",
        "black is the second number",
        "black on the right, white on the left",
        "white pegs on the left",
        "Blacks second",
        "two whites then a black",
        "correct digits / correct positions",
    ];
    each_fails_at(1, "# @\nRRGB 0 1\nRYYO 1 0", &notes);
    each_fails_at(1, "@\nRRGB 0 1\nRYYO 1 0", &notes);
    for notes in [&notes[..], &["columns: white, black", "white, black", "W B"]] {
        each_fails_at(2, "RRGB 0 1\nRYYO 1 0 # @", notes);
        each_fails_at(3, "RRGB 0 1\nRYYO 1 0\n# @", notes);
    }
    let (rules, palette) = classic();
    let keys = "Schwarz,Weiß".parse::<Keys>().unwrap();
    let sheet =
        Reader::new(rules, &palette).with_keys(&keys).parse_sheet("# Weiß zuerst\nRRGB 0 1");
    assert!(describe(&palette, sheet).starts_with("line 1: this may give"));
    files_fail_at(&classic(), 2, &["RRGB 0 white 1 black\nRYYO 1 0"]);
}

#[test]
fn ordinary_notes_leave_no_doubt() {
    let notes = [
        "black first",
        "black first, then white",
        "first number is black, second is white",
        "black on the left, white on the right",
        "black = right colour, right place; white = right colour, wrong place",
        "my first black",
        "4 digits, 10 possible per position",
        "one black at last, 44 left",
        "so close, second try",
        "B is first",
        "Bulls and Cows, first game",
        "Sunday Night Game",
        "Find the right colours in the right places",
        "just some thoughts",
    ];
    for note in notes {
        let files = [format!("# {note}\nRRGB 0 1"), format!("RRGB 0 1 # {note}")];
        files_read_as(&classic(), "RRGB 0 1", &files.each_ref().map(String::as_str));
    }
    let files = [
        "RRGB 0 1 # 1 white, 0 black",
        "RRGB 0 1 # all whites, so swap the first two",
        "RRGB 0 1 # first white peg!",
        "RRGB 0 1 # red is in the wrong place, or green in the right place",
        "Ann Versus Bob\n\nRRGB 0 1",
        "Ann beat Bob\nRRGB 0 1",
        "Black/white\nRRGB 0 1",
        "~~ Sunday ~~\nRRGB 0 1",
        "● = right place, ○ = wrong place, · = miss\nRRGB ○···",
        "R = red, B = blue, W = near miss\nRRGB W",
        "- = miss\nRRGB 0 1",
    ];
    files_read_as(&classic(), "RRGB 0 1", &files);
}

#[test]
fn an_assumed_order_is_told_if_there_is_other_text() {
    let (rules, palette) = classic();
    let order = |file| Reader::new(rules, &palette).parse_sheet(file).unwrap().assumed_order();
    assert_eq!(["# hm\nRRGB 0 1", "RRGB 0 1 // hm"].map(order), [Some(Order::BlackFirst); 2]);
    assert_eq!(["RRGB 0 1", "# hm\nRRGB W", "# hm\nguess b w\nRRGB 0 1"].map(order), [None; 3]);
}

#[test]
fn unknown_headings_need_no_delimiter() {
    let headings =
        ["Versuch Weiß Schwarz", "# Essai Blancs Noirs", "intento picas fijas", "Weiß/Schwarz"];
    each_fails_at(1, "@\nRRGB 0 1\nRYYO 1 0", &headings);
    let (rules, palette) = classic();
    let black_only = (rules.to_builder().black_only(true).build().unwrap(), palette);
    files_fail_at(&black_only, 1, &["Guess,Wrong\nRRGB,3", "number of wrong pegs\nRRGB 3"]);
}

#[test]
fn a_legend_that_gives_a_name_another_meaning_is_not_ignored() {
    let files = [
        "● = hit, ○ = miss\nRRGB ●○○○",
        "Key: + = right place, - = miss\nRRGB +---",
        "# ○ = right place, ● = wrong place\nRRGB ○",
        "# A = wrong place, B = right place\nRRGB 2A1B",
        "# here white means right place and red means wrong place\nRRGB 1 white 2 red",
    ];
    files_fail_at(&classic(), 1, &files);
}

#[test]
fn a_turn_that_is_struck_out_or_garbled_is_neither_taken_nor_dropped() {
    let lines = ["~~RYYO 1 0~~", "RYYO ~~1 0~~", "RYY0 O 1", "RYY0 o1"];
    each_fails_at(2, "RRGB 1 0\n@\nOGGB 1 2", &lines);
    each_fails_at(2, "guess,black,white\n@", &["~~RYYO~~,1,0"]);
    let clues = ["682 1 0\nNothing is correct: 738", "682 1 0\nNothing is correct in 738"];
    files_fail_at(&preset(Preset::Lock), 2, &clues);
    files_read_as(&preset(Preset::Lock), "682 1 0", &["682 1 0\nSolved: 042"]);
}

#[test]
fn an_ordinary_title_is_no_heading() {
    let titles = [
        "Office lunch break",
        "Guesses so far",
        "Partie du dimanche",
        "Six colours, four positions",
    ];
    let files = titles.map(|title| format!("{title}\nRRGB 1 0\nRYYO 0 1"));
    files_read_as(&classic(), "RRGB 1 0; RYYO 0 1", &files.each_ref().map(String::as_str));
}
