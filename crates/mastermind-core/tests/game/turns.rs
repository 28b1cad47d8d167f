//! Lines that have a guess, feedback, or both.

use mastermind_core::{Entry, Palette, Preset, Reader, Repeats};

use crate::common::{Setup, check_each, classic, custom, digits, preset, sized};

#[track_caller]
fn reads_as((rules, palette): &Setup, start: &str, texts: &[&str]) {
    let read = |text: &str| match Reader::new(*rules, palette).parse_entry(text) {
        Ok(Entry::Turn(guess, feedback)) => format!("{}: {feedback}", palette.display(guess)),
        Ok(Entry::Guess(guess)) => format!("only {}", palette.display(guess)),
        Ok(Entry::Feedback(feedback)) => format!("only {feedback}"),
        Err(error) => error.display(palette).to_string(),
    };
    check_each(texts, read, |reading| reading.starts_with(start));
}

#[test]
fn a_row_is_followed_by_its_feedback() {
    reads_as(
        &classic(),
        "RGBY: 2 black, 1 white",
        &["rgby 2 1", "r g b y: BBW", "rgby21", "rgby2 1", "rgby2b1w", "rgby●●○", "rg by -> 21"],
    );
    reads_as(&classic(), "RGBB: 1 black, 1 white", &["r g b b b w", "rgbb bw", "[r, g, b, b] bw"]);
    reads_as(
        &digits(4, 6),
        "1122: 1 black, 0 white",
        &["1 1 2 2 1 0", "112210", "1122 10", "11221b0w"],
    );
    reads_as(&digits(4, 6), "1122: 1 black, 1 white", &["112211"]);
    reads_as(&digits(4, 6), "1122: 0 black, 0 white", &["1122 0", "1 1 2 2: 0"]);
    reads_as(&preset(Preset::BullsAndCows), "0123: 1 black, 2 white", &["0123 1A2B"]);
    reads_as(&digits(4, 12), "1 10 11 12: 1 black, 2 white", &["1 10 11 12 1 2", "1 10 11 12 12"]);
    reads_as(
        &custom("red,white,black"),
        "red red black white: 0 black, 1 white",
        &["red red black white 1 white"],
    );
}

#[test]
fn a_legal_row_alone_is_never_feedback() {
    reads_as(&classic(), "only BBBB", &["BBBB", "b b b b", "bbb b"]);
    reads_as(&digits(2, 6), "only 11", &["11", "1 1"]);
    reads_as(&classic(), "only 2 black, 1 white", &["BBW", "2 1", "b b w"]);
    reads_as(&digits(4, 6), "only 2 black, 1 white", &["21", "2 1"]);
}

#[test]
fn a_short_row_takes_no_peg_from_its_feedback() {
    let short = "that is 3 pegs";
    reads_as(&classic(), short, &["rgb bw", "rgb bbw", "rgb b w", "r g b: b w", "rgb 2 1", "rgb"]);
    reads_as(
        &digits(4, 6),
        short,
        &["1 1 2 1 0", "112 1 0", "112 1b0w", "1 1 2 1 black", "112 10"],
    );
}

#[test]
fn an_evenly_spaced_row_keeps_pegs_that_look_like_feedback() {
    reads_as(&classic(), "RBBB: 1 black, 0 white", &["r b b b b", "r,b,b,b,b", "rb-bb-b"]);
}

#[test]
fn a_long_row_gives_no_peg_to_its_feedback() {
    reads_as(&classic(), "that is 5 pegs", &["rgbyb", "rgbyb 2 1"]);
    reads_as(&classic(), "'W' in 'rgbyw'", &["rgbyw"]);
    reads_as(&digits(4, 6), "that is 5 pegs", &["11221 0"]);
    reads_as(&digits(4, 6), "'0' in '11220'", &["11220"]);
    reads_as(&digits(4, 6), "that is 6 pegs", &["123456", "112211 black"]);
    reads_as(&digits(4, 10), "that is 6 digits", &["112201 0"]);
    reads_as(&preset(Preset::Abcdef), "that is 5 pegs", &["a b d e c"]);
}

#[test]
fn the_fault_is_reported_in_the_part_that_has_it() {
    reads_as(&classic(), "'X' in 'rgbx'", &["rgbx 2 1"]);
    reads_as(&classic(), "'x' is not a colour", &["r g b x 2 1", "x"]);
    reads_as(&classic(), "with 4 pegs, 3 black and 1 white", &["rgby 3 1", "3 1"]);
    reads_as(&classic(), "give one black count", &["2", "rgby 2"]);
    reads_as(&classic(), "'1234' is not a colour", &["1234"]);
    reads_as(&classic(), "3 black and 2 white is more", &["32"]);
    reads_as(&classic(), "B is black", &["2B", "rgby 2B"]);
    reads_as(&digits(4, 6), "that is 3 pegs", &["1 1 2", "112"]);
    reads_as(&preset(Preset::BullsAndCows), "1 is repeated", &["1123", "1123 1 0"]);
    let two = sized(2, 6, Repeats::Never);
    reads_as(&(two, Palette::digits(two)), "3 is repeated", &["33"]);
}

#[test]
fn a_prompt_reads_whatever_a_line_of_a_file_may_say() {
    reads_as(
        &classic(),
        "RRGG: 1 black, 0 white",
        &[
            "Guess 1: RRGG 1 0",
            "1st guess: rrgg 1 0",
            "#3 rrgg B (hmm)",
            "09:30 rrgg 1 0 # 2 2?",
            "\u{1b}[1mRRGG\u{1b}[0m 1 0",
        ],
    );
    reads_as(&digits(2, 6), "36: 1 black, 0 white", &["3.6 1 0", "(36)-1+0"]);
    let five = sized(5, 12, Repeats::Allowed);
    reads_as(&(five, Palette::letters(five)), "only 2 black, 1 white", &["2 black 1 white"]);
    reads_as(&classic(), "give one black count", &["2 correct"]);
    reads_as(&classic(), "'blak' is not feedback", &["2 blak"]);
    reads_as(&classic(), "'682' is not a colour", &["682 nothing is correct"]);
    reads_as(&classic(), "'W' in 'rrww'", &["rrww"]);
}

#[test]
fn two_readings_are_both_named() {
    let both = "that may be 1112 with 2 black, 0 white, or turn 1, 1122 with 1 black, 0 white";
    reads_as(&digits(4, 6), both, &["1 1 1 2 2 ●"]);
    reads_as(
        &digits(4, 6),
        "1122: 1 black, 0 white",
        &["1 1 1 2 2: ●", "1  1 1 2 2 ●", "1 1 2 2 1-0"],
    );
    reads_as(&digits(4, 6), "that is 5 pegs", &["3 1 1 2 2: 0"]);
    reads_as(&preset(Preset::Lock), "701: 1 black, 1 white", &["7,0,1 (1, 1)"]);
}

#[test]
fn a_long_symbol_may_be_cut_short() {
    let six = custom("red,green,blue,yellow,black,white");
    reads_as(&six, "only red green yellow white", &["r g y w", "rgyw", "Re gree yel white"]);
    reads_as(&six, "'b' could be blue or black; type more of it", &["r g y b", "rgyb"]);
    reads_as(&classic(), "'L' in 'bl'", &["r g y bl"]);
    reads_as(&custom("10,20,30"), "'3' is not a colour", &["10 20 10 3"]);
}

#[test]
fn a_pair_is_cut_where_the_secret_is_full() {
    let (rules, palette) = classic();
    let read = |text: &str| match Reader::new(rules, &palette).parse_pair(text) {
        Ok((secret, guess)) => format!("{} {}", palette.display(secret), palette.display(guess)),
        Err(error) => error.display(&palette).to_string(),
    };
    let pairs = ["rgby rbgo", "rgby,rbgo", "r g b y r b g o", "[red, g, b, y] -> rbgo"];
    check_each(&pairs, read, |read| read == "RGBY RBGO");
    check_each(&["r,g,b y,r,b,g,o", "rgb rbgo"], read, |read| {
        read.starts_with("the secret: that is 3")
    });
    assert!(read("rgby, r g x y").starts_with("the guess: 'x' is not a colour"));
    assert!(read("rgby").starts_with("give a secret and a guess"));
}
