use serde_json::json;

use crate::common::Desk;

#[test]
fn rows_are_reviewed_on_one_screen() {
    let desk = Desk::new();
    desk.write("rows", "RRGG 1 0\nRRRR 0 0\nRBYY 0 1\nBOGP 1 2\nRYPG 1 1\nBPBG 4 0\n");
    assert_eq!(desk.run("review rows", "").ok().out, include_str!("transcripts/review.txt"));
    let review = desk.run("review rows --json", "").ok();
    assert_eq!(review.all("turn", "before")[1], 256);
    assert_eq!(review.all("turn", "after")[1], 128);
    assert_eq!(review.all("turn", "possible"), json!([true, false, false, true, false, true]));
    assert_eq!(review.all("turn", "ruled_out_by")[1], 1);
}

#[test]
fn an_unfinished_game_keeps_its_secret() {
    let desk = Desk::new();
    desk.run("--secret BPBG --save game", "RRGG\nRBYY\nBOGP\nRYPG\nRRRR\n").ok();
    desk.run("review game", "").ok().says("hidden");
    for args in ["review game", "review game --json"] {
        assert!(!desk.run(args, "").ok().out.contains("BPBG"));
    }
    desk.run("--save game", "resign\n").ok().says("To review it: mastermind review game");
    assert_eq!(desk.run("review game --json", "").ok().last()["best"], "BPBG");
}

#[test]
fn rows_that_contradict_each_other_are_named() {
    let desk = Desk::new();
    desk.write("rows", "{r, r, r, r} 0 0\n{r, r, r, g} 2 0\n");
    let review = desk.run("review rows", "");
    review.says("turn 1, RRRR, could have scored").fails(1, "no code fits");
}

#[test]
fn wide_games_fit_the_screen() {
    let desk = Desk::new();
    for (rules, rows) in [
        ("--preset super", "RRGGB 0 0\nRRRRR 0 0"),
        ("--symbols scarlet,white,black,magnolia", "scarlet scarlet magnolia magnolia 1 0"),
    ] {
        desk.write("rows", rows);
        let review = desk.run(&format!("review rows {rules}"), "").ok();
        assert!(review.out.lines().all(|line| line.chars().count() < 80), "{}", review.out);
        review.says("left").says("strong");
    }
}

#[test]
fn it_says_when_the_code_was_known_and_does_not_praise_a_forced_guess() {
    let desk = Desk::new();
    desk.run("--preset rgb --seed 74769 --save game", "RRGG\nRBRB\nBBGR\nBRBB\n").ok();
    let review = desk.run("review game", "").ok();
    review.says("known after turn 2: only BRBB fitted").says("yours       forced");
    review.says("Turn 3, BBGR, was wasted: it contradicts turn 1");
    let forced = desk.run("review game --json", "").ok().all("turn", "forced");
    assert_eq!(forced, json!([false, false, false, true]));
}

#[test]
fn a_guess_that_ties_with_the_best_is_yours() {
    let desk = Desk::new();
    desk.write("rows", "ABCD 0 2\nBCEF 1 3\nBFCE 0 4\nECFB 4 0\n");
    assert_eq!(desk.run("review rows --preset abcdef --json", "").ok().last()["best"], "ECFB");
}
