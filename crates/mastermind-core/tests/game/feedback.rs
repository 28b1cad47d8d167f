//! Feedback as people type it.

use mastermind_core::{Palette, Reader, Repeats};

use crate::common::{check_each, sized};

#[track_caller]
fn reads_as(pegs: usize, start: &str, texts: &[&str]) {
    let rules = sized(pegs, 6, Repeats::Allowed);
    let palette = Palette::for_rules(rules);
    let read = |text: &str| match Reader::new(rules, &palette).parse_feedback(text) {
        Ok(feedback) => feedback.to_string(),
        Err(error) => error.to_string(),
    };
    check_each(texts, read, |reading| reading.starts_with(start));
}

#[test]
fn counts_labels_and_key_pegs_are_read() {
    reads_as(
        4,
        "2 black, 1 white",
        &[
            "2 1",
            "21",
            "(2, 1)",
            "2b1w",
            "1 white, 2 black",
            "2 exact 1 near",
            "BBW",
            "w b b",
            "●●○",
            "⚫⚪⚫",
            "black white black",
            "W1 B2",
            "black: 2, white: 1",
            "two blacks and one white",
            "2 exact matches, 1 near miss",
            "score: 2/1",
            "2 hits 1 blow",
            "02 01",
            "2B 1C",
        ],
    );
    reads_as(4, "1 black, 2 white", &["1A2B", "2B1A", "1 bull 2 cows", "12"]);
    reads_as(4, "0 black, 0 white", &["none", "0", "00", "0 0", "no pegs", "nothing", "0B"]);
    reads_as(4, "2 black, 0 white", &["2 black", "2A", "bb", "20", "2 black pegs, no white"]);
    reads_as(4, "0 black, 3 white", &["3w", "3c", "03", "www"]);
    reads_as(4, "4 black, 0 white", &["won", "Solved!", "BBBB"]);
}

#[test]
fn two_digits_are_one_count_where_they_can_be() {
    reads_as(12, "give one black count", &["12", "10"]);
    reads_as(12, "1 black, 3 white", &["13"]);
    reads_as(12, "0 black, 3 white", &["03"]);
    reads_as(16, "12 black, 3 white", &["12 3", "12b3w"]);
    reads_as(16, "0 black, 16 white", &[&"w".repeat(16), &"white peg ".repeat(16)]);
}

#[test]
fn unclear_feedback_is_refused() {
    reads_as(4, "B is black in 2B1W and white in 1A2B; give both numbers", &["2B", "b 1"]);
    reads_as(
        4,
        "give one black count and one white count",
        &[
            "",
            "2",
            "1 1 1",
            "211",
            "1 miss, 2 matches",
            "1 black 2 black",
            "1a 2w",
            "1 white 2",
            "b1 w1 b2",
            "c",
        ],
    );
    reads_as(4, "'blak' is not feedback", &["2 blak"]);
    reads_as(4, "'bbbbbbbbbbbbbbbbbbbbbbbb…' is not feedback", &[&"b".repeat(999)]);
    reads_as(4, "'999999999999999999999999…' is not feedback", &[&"9".repeat(25)]);
}

#[test]
fn impossible_feedback_is_refused() {
    reads_as(4, "with 4 pegs, 3 black and 1 white cannot happen", &["3 1", "BBBW"]);
    reads_as(4, "3 black and 2 white is more than 4 pegs", &["3 2"]);
    reads_as(4, "40 black and 0 white is more than 4 pegs", &[&"b".repeat(40)]);
}
