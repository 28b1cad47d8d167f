//! What the program says about the files and lines that it reads.

use serde_json::json;

use crate::common::{Desk, run};

const LOCK: &str = "682 one digit is correct and well placed
614 one digit correct but wrongly placed
206 two digits correct, both in the wrong place
738 nothing is correct
780 one digit correct, wrongly placed
";

#[test]
fn the_lock_puzzle_is_answered_and_feedback_is_no_longer_asked_for() {
    let helped = run("assist --preset lock", LOCK).ok();
    assert!(helped.out.ends_with("the answer is 042.\n> \n"), "{}", helped.out);
    assert_eq!(
        run("assist --preset lock --json", format!("{LOCK}3 0")).ok().last()["result"],
        "won"
    );
}

#[test]
fn a_refusal_points_to_the_rules_and_suggests_no_value_for_them() {
    let desk = Desk::new();
    for (rows, flags) in [
        (LOCK, "--preset lock"),
        ("1122 1 0\n1344 0 1", "--palette digits"),
        ("RRGGB 1 0", "--preset super"),
        ("RRG 1 0\nRBY 0 1", "--pegs 3"),
    ] {
        desk.write("rows", rows);
        let refused = desk.run("assist rows", "");
        assert!(!refused.err.contains("--"), "{}", refused.err);
        refused.fails(1, "if the game has other rules");
        desk.run(&format!("assist rows {flags} --strategy simple"), "").ok();
    }
    desk.write("rows", "Versuch;Weiß;Schwarz\nRRGG;2;0\n");
    desk.run("assist rows", "").fails(1, "--keys");
    desk.run("assist rows --keys Schwarz,Weiß", "").ok().says("0 Schwarz, 2 Weiß");
}

#[test]
fn lines_that_are_passed_over_are_named_in_one_note() {
    let desk = Desk::new();
    desk.write("rows", format!("{}RRGG 2 0\n", "Sunday at the club\n".repeat(10)));
    let note = "note: rows: passed over lines 1, 2, 3, 4, 5, 6, 7, 8 and 2 more; \
                bare counts were taken as black, then white\n";
    assert_eq!(desk.run("assist rows", "").err, note);
    desk.write("rows", "RRGG 2 0 # erst Weiß\n");
    let note = "note: rows: bare counts were taken as black, then white\n";
    assert_eq!(desk.run("assist rows", "").err, note);
}

#[test]
fn a_last_guess_without_feedback_is_awaited() {
    let desk = Desk::new();
    desk.write("rows", "guess,black,white\nRRGG,0,2\nRBYY,,\n");
    desk.run("assist rows", "0 1\n").ok().says("Feedback for RBYY> 0 1").says("2  R B Y Y");
    assert!(desk.run("review rows", "").err.contains("RBYY, has no feedback"));
}

#[test]
fn feedback_after_a_refused_guess_does_not_go_to_the_suggestion() {
    for refused in ["rgbx", "rgb", "rgby 3 1"] {
        let helped = run("assist --json", format!("{refused}\n1 0\n")).ok();
        assert_eq!(helped.last()["kind"], "needs-guess", "{refused}");
    }
    for input in [
        "rgbx\n1 0\n1 0\n",
        "3 1\n1 0\n",
        "2 correct\n1 0\n",
        "Guess 1: RRGG 1 0\n",
        "1st guess: RRGG •○\n",
    ] {
        assert_eq!(run("assist --json", input).ok().last()["turns"], 1, "{input}");
    }
    assert_eq!(run("assist --json", "2 correct").ok().last()["kind"], "bad-feedback");
}

#[test]
fn a_result_is_said_once_in_the_games_own_words() {
    for (flags, guess, result) in [
        ("--secret RGBY", "rbgo", "1 black, 2 white"),
        ("--preset rgb --secret RGBB", "rbgr", "1 exact, 2 near"),
        ("--preset bulls-and-cows --secret 1234", "1325", "1 bull, 2 cows"),
        ("--keys gear,tumbler --secret RGBY", "rbgo", "1 gear, 2 tumbler"),
    ] {
        let out = run(flags, guess).ok().out;
        let after = out.split_once("Guess 1>").unwrap().1;
        assert!(after.contains(result) && after.matches(", 2 ").count() == 1, "{out}");
        assert_eq!(out.contains("black"), result.contains("black"), "{out}");
    }
    let desk = Desk::new();
    desk.run("--preset bulls-and-cows --secret 1234 --save game", "").ok();
    let resumed = desk.run("--save game", "1123\n123\n1325\n").ok();
    assert!(!resumed.says("4 digits").says("1 bull, 2 cows").out.to_lowercase().contains("colour"));
    let with_keys = |keys| run(&format!("--seed 1 --json {keys}"), "rrgg").ok().events();
    assert_eq!(json!(with_keys("--keys X,O")), json!(with_keys("")));
}
