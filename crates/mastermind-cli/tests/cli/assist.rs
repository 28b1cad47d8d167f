use serde_json::json;

use crate::common::{Desk, run};

#[test]
fn feedback_alone_answers_the_suggestion() {
    let input = "1 0\n0b 1w\nBWW\n(1, 1)\n4 0\n";
    let helped = run("assist --palette digits --strategy knuth --json", input).ok();
    assert_eq!(helped.all("advice", "guess"), json!(["1122", "1344", "3526", "1462", "3632"]));
    assert_eq!(helped.all("advice", "remaining"), json!([1296, 256, 44, 7, 1]));
    assert_eq!(helped.all("advice", "codes")[4], json!(["3632"]));
    assert_eq!(
        helped.last(),
        json!({"event": "end", "result": "won", "turns": 5, "secret": "3632", "hints": 0, "replay": null})
    );
}

#[test]
fn a_row_alone_waits_for_its_feedback() {
    let helped = run("assist", "BBBB\n3 0\n").ok();
    helped.says("Now type the feedback for BBBB.").says("1  B B B B   ●●●·").says("20 codes left");
}

#[test]
fn what_cannot_be_read_changes_nothing() {
    let helped = run("assist --json", "2B\n3 1\n\nundo\nfix 1 0 0\nfix\nrgbx 1 0\n").ok();
    let kinds = [
        "bad-feedback",
        "bad-feedback",
        "needs-feedback",
        "bad-turn",
        "bad-turn",
        "bad-turn",
        "unknown-colour",
    ];
    assert_eq!(helped.all("error", "kind"), json!(kinds));
    assert_eq!(helped.all("advice", "turns"), json!([0]));
}

#[test]
fn mistyped_feedback_is_named_and_can_be_mended() {
    let rows = "1122 0 0\n3344 0 0\n5566 0 0\n";
    let helped = run("assist --palette digits --json", format!("{rows}1 0\nfix 2: 4b 0w\n")).ok();
    assert_eq!(helped.all("contradiction", "suspects"), json!([[1, 2, 3]]));
    assert_eq!(
        helped.all("contradiction", "corrections")[0][0],
        json!({"turn": 1, "black": 0, "white": 4})
    );
    assert_eq!(helped.all("error", "kind"), json!(["needs-guess"]));
    assert_eq!(helped.last()["secret"], "3344");

    let text = run("assist --palette digits", format!("{rows}undo\n")).ok();
    text.says("turn 2, 3344, could have scored 0 4, 1 2, 2 0, 2 2, 3 0 or 4 0\n");
    assert_eq!(text.out.matches("16 codes left").count(), 2);
}

#[test]
fn two_wrong_turns_are_said_to_be_so() {
    run("assist", "rrrr 0 0\nrrrr 1 0\ngggg 0 0\ngggg 1 0\n")
        .ok()
        .says("No single turn explains it");
}

#[test]
fn a_file_gives_the_first_turns_whatever_the_turn_limit() {
    let desk = Desk::new();
    desk.write("rows.csv", "\u{feff}Sunday\r\nWhite;Black;Guess\r\n0;1;rrgg\r\n1;0;rbyy\r\n");
    let helped = desk.run("assist rows.csv --turns 1 --json", "");
    assert_eq!(helped.last()["remaining"], 44);
    helped.fails(0, "passed over line 1; bare counts were taken as white, then black");
    desk.write("rows.txt", "1. rrgg -> 1 0\n\n2. rbyx -> 0 1\n");
    desk.run("assist rows.txt", "").fails(1, "rows.txt: line 3: 'X'");
    desk.write("huge.txt", "\n".repeat((1 << 20) + 1));
    desk.run("assist huge.txt", "").fails(1, "larger than the limit of 1 MiB");
}

#[test]
fn undo_takes_back_a_guess_that_has_no_feedback_yet() {
    let helped = run("assist --json", "1 1\nrgby\nrgbx\nundo\nundo\n").ok();
    assert_eq!(helped.all("advice", "turns"), json!([0, 1, 1, 0]));
}

#[test]
fn a_mistyped_guess_can_be_fixed() {
    let helped = run("assist --json", "rrrr 1 0\nrbyy 0 1\nfix 1 rrgg 1 0\n").ok();
    assert_eq!((&helped.last()["turns"], &helped.last()["remaining"]), (&json!(2), &json!(44)));
}

#[test]
fn why_explains_the_only_code_that_is_left() {
    let helped = run("assist --preset lock --json", "682 1 0\nwhy\n614 0 1\n206 0 2\nwhy\n").ok();
    assert_eq!(helped.all("error", "kind"), json!(["no-clue"]));
    assert_eq!(helped.last()["event"], "step");
}

#[test]
fn yes_to_the_only_code_is_a_win() {
    let helped = run("assist --preset lock --json", "682 1 0\n614 0 1\n206 0 2\nyes\n").ok();
    assert_eq!(
        helped.last(),
        json!({"event": "end", "result": "won", "turns": 4, "secret": "042", "hints": 0, "replay": null})
    );
}
