use std::fs::File;

use serde_json::{Value, json};

use crate::common::{Desk, run};

#[test]
fn solve_shows_each_turn_and_obeys_the_limit() {
    let solved = run("solve --palette digits --strategy knuth 3632 --json", "").ok();
    assert_eq!(solved.all("turn", "guess"), json!(["1122", "1344", "3526", "1462", "3632"]));
    assert_eq!(solved.all("turn", "remaining"), json!([256, 44, 7, 1, 1]));
    assert_eq!(solved.last()["result"], "won");
    let lost = run("solve --strategy simple --turns 2 PPPP", "").ok();
    lost.says("625 codes left").says("Not found in 2 turns. The secret was PPPP.");
    assert_eq!(run("solve --seed 42 --json", "").ok().last()["secret"], "GPRO");
}

#[test]
fn a_strategy_is_summarised_and_its_file_verified() {
    let desk = Desk::new();
    let summary = r#"{"event":"summary","codes":1296,"total":5801,"worst":5,"opening":"RRGG","found":[1,6,62,533,694]}"#;
    assert_eq!(desk.run("strategy knuth --output k.json --json", "").ok().out.trim(), summary);
    assert_eq!(desk.run("verify k.json --json", "").ok().out.trim(), summary);
    assert_eq!(desk.run("verify k.json", "").ok().out, include_str!("transcripts/verify.txt"));
    desk.run("strategy most-parts --preset rgb --opening rrrr --threads 2 --output t.DOT", "").ok();
    assert!(desk.read("t.DOT").contains("n0 [label=\"RRRR\""));
    desk.run("strategy knuth --output nowhere/k.json", "").fails(1, "cannot write nowhere/k.json");
}

#[test]
fn only_a_whole_search_is_proved() {
    for (flags, total, proved) in [
        ("", 5625, true),
        ("--max-guesses 5", 5626, true),
        ("--only-possible", 5660, true),
        ("--width 500", 5625, false),
    ] {
        let summary = run(&format!("strategy optimal {flags} --json"), "").last();
        assert_eq!((&summary["total"], &summary["proved"]), (&json!(total), &json!(proved)));
    }
    run("strategy optimal --max-guesses 4", "").fails(1, "no strategy finds every code within 4");
}

#[test]
fn the_least_worst_case_is_proved_and_its_tree_verified() {
    let desk = Desk::new();
    for (flags, worst) in [("", 5), ("--opening RRRR", 6), ("--colours 5 --only-possible", 5)] {
        let made = desk.run(&format!("strategy worst-case {flags} --output w.json --json"), "");
        let made = made.ok().last();
        let verified = desk.run("verify w.json --json", "").ok().last();
        assert_eq!((&made["least_worst"], &made["proved"]), (&json!(worst), &json!(true)));
        assert_eq!((&verified["worst"], &verified["total"]), (&json!(worst), &made["total"]));
    }
    run("strategy worst-case", "").ok().says("worst    5, proved least\n");
    run("strategy worst-case --opening RRRR", "").ok().says("6, proved least for these options");
    run("strategy worst-case --width 3", "").fails(2, "only for 'strategy optimal'");
}

#[test]
fn verify_refuses_what_is_not_a_whole_strategy() {
    let desk = Desk::new();
    desk.run("strategy knuth --output k.json", "").ok();
    let good = desk.read("k.json");
    let mut pruned: Value = serde_json::from_str(&good).unwrap();
    pruned["tree"]["replies"].as_object_mut().unwrap().remove("0,0");
    let header = good.split("\"tree\"").next().unwrap();
    let level = r#"{"guess":"RRGG","replies":{"0,0":"#;
    for (bad, cause) in [
        (
            pruned.to_string(),
            "the secret BBBB is never found: there is no guess after RRGG scores 0,0",
        ),
        (format!("{header}\"tree\":{}", level.repeat(100_000)), "more than 64 levels deep"),
        (format!("{header}\"note\":{}", "[".repeat(1_000_000)), "its JSON is broken"),
        (good.clone() + "{}", "its JSON is broken"),
    ] {
        desk.write("bad.json", bad);
        desk.run("verify bad.json", "").fails(1, cause);
    }
    File::create(desk.path("huge.json")).unwrap().set_len((256 << 20) + 1).unwrap();
    desk.run("verify huge.json", "").fails(1, "limit of 256 MiB");
}

/// No thread can be started with a stack this large.
#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
fn a_strategy_needs_no_second_thread() {
    let desk = Desk::new();
    for args in ["strategy knuth", "strategy knuth --threads 4"] {
        let mut command = desk.command(args);
        command.env("RUST_MIN_STACK", (1_u64 << 60).to_string());
        crate::common::finish(&mut command, b"").ok().says("5801 guesses");
    }
}
