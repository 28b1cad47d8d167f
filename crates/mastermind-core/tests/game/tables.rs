//! Files of rows with a header.

use mastermind_core::{Palette, Preset, Repeats};

use crate::common::{classic, digits, files_fail_at, files_read_as, preset, sized};

const GAME: &str = "RRGG 1 0; RBYY 2 1";

#[test]
fn any_delimiter_and_quoting_is_read() {
    files_read_as(
        &classic(),
        GAME,
        &[
            "guess,black,white\nRRGG,1,0\n,,\nRBYY,2,1,,\nTotal,3,1",
            "guess,black,white\nRRGG,1.00E+00,0\nRBYY,2,1",
            "sep=;\nGuess;Black;White\nRRGG;1,0;0,0\nRBYY;2.00;1.00",
            "guess\t\twhite\tblack\nRRGG\t0\t1\nRBYY\t\t1\t2",
            "\"white\",\"black\",\"guess; typed\"\n\"0\",\"1\",\"R,R,G,G\"\n1,2,\"R,B,Y,Y\"",
            "| # | White | Black | Guess |\n|--|--|--|--|\n| 1 | 0 | 1 | RRGG |\n2 | 1 | 2 | RBYY\n| 3 | | | |",
            "│ W │ B │ Guess │\n│ 0 │ 1 │ RRGG │\n│ 1 │ 2 │ RBYY │",
            "White pegs  Black pegs  Guess\n0 1 RRGG\n1 2 -> R B Y Y # 2 to go",
            "# guess white black left\n1 rrgg 0 1 256\n2 rbyy 1 2 44",
            "white,black,guess\n0,1,R,R,G,G\n1,2,RBYY,lucky",
        ],
    );
    files_read_as(&classic(), "", &["guess,black,white\n"]);
}

#[test]
fn headings_set_the_order() {
    let headers = [
        "White,Black,Guess",
        "near misses,exact matches,row",
        "cows,bulls,code",
        "W,B,My guess",
        "Wrong place,Right place,Colours",
        "B,A,guess",
        "C,B,guess",
        "\"Right colour, wrong place\",\"Right colour, right place\",Combination",
        "misplaced,correct,guesses,right colour",
    ];
    let files = headers.map(|header| format!("My game\n\n{header}\n0,1,RRGG\n1,2,RBYY"));
    files_read_as(&classic(), GAME, &files.each_ref().map(String::as_str));
    files_read_as(
        &classic(),
        GAME,
        &[
            "Guess (white/black)\n1. rrgg 0 1\n2. rbyy 1 2",
            "Colours,White,Black\nrrgg,0,1\nrbyy,1,2",
            "wrong place,right colour,right place,guess\n0,1,1,RRGG\n1,3,2,RBYY",
            "Versuch;White;Black\nrrgg;0;1\nrbyy;1;2",
            "guess white black\n1. rrgg -> 0 1\nguess, then score\n2. r b y y -> 1 2",
            "guess,white,black\nRRGG,0,1\n\nblack,white,guess\n2,1,RBYY",
            "guess,black,white\n# white first, sadly\nRRGG,1,0\nrbyy 2 1",
            "feedback,guess\nB,RRGG\n2 1,RBYY",
            "guess,feedback\nrrgg 1, 0\nRBYY,2,1",
        ],
    );
}

#[test]
fn a_header_is_no_turn_even_if_its_words_spell_rows() {
    let rules = sized(5, 26, Repeats::Allowed);
    files_read_as(
        &(rules, Palette::letters(rules)),
        "ABCDE 1 0",
        &["guess,white,black\nABCDE,0,1"],
    );
}

#[test]
fn other_columns_are_passed_over() {
    files_read_as(
        &classic(),
        GAME,
        &[
            "date,notes,guess,black,white\n2026-12-25,game #a,RRGG,1,0\n,\"2, 1\",RBYY,2,1",
            "row,code,best guess,guess,black,white\n1,PPPP,OOOO,RRGG,1,0\n2,PPPP,OOOO,RBYY,2,1",
            "guess #,guess no.,codes left,colours,b,w\n1,1,9,RRGG,1,0\n2,2,5,RBYY,2,1",
            "code,my guess,score,result\nPPPP,RRGG,1 0,2\nPPPP,RBYY,2 1,3",
            "guess,black,white,result,notes\nRRGG,1,0\nRBYY,2,1,lost,1, 2 or 3",
            "guess score,guess\n1 0,RRGG\n2 1,RBYY",
        ],
    );
}

#[test]
fn a_header_with_spaces_may_have_one_unknown_heading() {
    files_read_as(&classic(), GAME, &["player guess white black\nAnn rrgg 0 1\nAnn rbyy 1 2"]);
}

#[test]
fn one_numbered_heading_is_not_a_peg() {
    files_read_as(&classic(), GAME, &["P1,guess,black,white\nAnn,RRGG,1,0\nAnn,RBYY,2,1"]);
}

#[test]
fn counts_of_1_and_2_do_not_number_the_columns_of_two_pegs() {
    let two = (sized(2, 6, Repeats::Allowed), classic().1);
    files_fail_at(&two, 2, &["rg 1 0\nGuess: rb, 1 black, 2 white"]);
}

#[test]
fn a_peg_may_have_its_own_column() {
    let headers = [
        "Peg 1,Peg 2,Peg 3,Peg 4",
        "p1,p2,p3,p4",
        "1,2,3,4",
        "pos1,pos2,pos3,pos4",
        "colour 1,colour 2,colour 3,colour 4",
    ];
    let files =
        headers.map(|pegs| format!("guess,{pegs},white,black\n1,1,1,2,2,0,1\n2,2,3,4,4,1,2"));
    files_read_as(&digits(4, 6), "1122 1 0; 2344 2 1", &files.each_ref().map(String::as_str));
    files_read_as(
        &digits(4, 6),
        "1122 1 0",
        &[
            "1,2,3,4,white,black\n1,1,2,2,0,1",
            "white black peg 1 peg 2 peg 3 peg 4\n0 1 1 1 2 2",
            "key1,key2,key3,key4,p1,p2,p3,p4,note1\n,b,,,1,1,2,2,w",
        ],
    );
}

#[test]
fn a_faulty_cell_is_never_made_up_from_its_neighbours() {
    let awaiting =
        ["guess,black,white\nRGBY,,", "score,guess\n,RGBY", "notes,guess,black,white\nxx,RGBY,,"];
    files_read_as(&classic(), "RGBY ?", &awaiting);
    files_fail_at(
        &classic(),
        2,
        &[
            "guess,black,white\nRGBY,21,",
            "guess,black,white\nRGBY,1.5,0",
            "guess,black,white\nRGBY,2 0,0",
            "guess,black,white\nRGBY,2,1,1",
            "guess,black,white\nRGBY,#N/A,1",
            "black,white,guess,notes\n1,,??,x",
            "black,white,guess,notes\n,1,??,x",
            "black,white,guess\n,,RGBX",
            "white,black,guess\nRGBY,1,2",
            "score,guess\n1 0,??",
            "guess,score\n??,1",
        ],
    );
    files_fail_at(
        &digits(4, 6),
        2,
        &["turn,guess,black,white\n1,112,1,0", "guess,black,white\n#N/A,1,0"],
    );
    files_read_as(&digits(4, 6), "1122 1 0", &["turn,guess,black,white\n#REF!,1122.0,1.0,0.0"]);
    files_fail_at(&classic(), 1, &["white,black,guess\nRGBY 1 2"]);
    // A spreadsheet drops the leading zero of 0123.
    files_fail_at(
        &preset(Preset::BullsAndCows),
        2,
        &["turn,guess,bulls,cows\n4,123,1,0", "guess,bulls,cows\n123.0,1,0"],
    );
}

#[test]
fn empty_cells_at_the_end_do_not_free_a_line_from_its_columns() {
    files_read_as(
        &classic(),
        "RGBY 2 0",
        &["guess,black,white,left\nRGBY,2,,1", "guess,black,white,left\nRGBY,2,,1,,"],
    );
}

#[test]
fn a_row_in_the_last_column_may_be_written_as_a_decimal() {
    files_read_as(&digits(4, 6), "1122 1 0", &["score,guess\n1 0,1122.0"]);
}

#[test]
fn turns_that_count_down_are_read_from_the_last() {
    files_read_as(
        &classic(),
        GAME,
        &[
            "guess,black,white,turn\nRBYY,2,1,2\nRRGG,1,0,1",
            ",#,guess,black,white\n,2,RBYY,2,1\n,1,RRGG,1,0",
            "Sunday\n2. rbyy 2 1\n1. rrgg 1 0",
        ],
    );
}
