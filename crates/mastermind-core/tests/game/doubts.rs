//! Files of rows that could be misread without anyone noticing.

use crate::common::{classic, files_fail_at, files_read_as};

#[test]
fn key_pegs_and_joined_words_head_columns() {
    let headers = ["guess,whitePegs,blackPegs", "Guess,⚪,⚫", "Guess,○,●", "Guess,Wht,Blk"];
    let files = headers.map(|header| format!("{header}\nRRGG,2,0"));
    files_read_as(&classic(), "RRGG 0 2", &files.each_ref().map(String::as_str));
}

#[test]
fn bare_counts_under_unknown_headings_are_refused() {
    files_fail_at(
        &classic(),
        1,
        &[
            "Guess,Right colour,Right place\nRRGG,2,0",
            "Guess,Right colour,Black\nR,R,G,G,2,0",
            "Versuch;Weiß;Schwarz\nRRGG;2;0",
            "guess,black,total\nGGYY,1,1",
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
    files_fail_at(
        &classic(),
        2,
        &["White - wrong place, black - right place\nRRGG 2 0", "RRGG 2 0\nWB"],
    );
}

#[test]
fn no_column_of_counts_is_left_unread() {
    files_fail_at(
        &classic(),
        1,
        &[
            "Guess,Black,White,Guess,Black,White\nRRGG,2,0,RBYY,1,1",
            "Guess,Black,Black+White\nRRGG,1,3",
            "Guess,Score (Weiß/Schwarz)\nRRGG,1/2",
            "Blancs;Essai;Noirs\n2;RRGG;0",
            "RRGG 1 0    RBYY 0 1",
        ],
    );
    files_fail_at(&classic(), 2, &["Guess   White   Black   Left\nRRGG            1       2"]);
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
