//! The rules beyond the classic ones, and lists of words.

use serde_json::json;

use crate::common::{Desk, run};

#[test]
fn each_rule_is_in_the_start_event_and_outlives_a_save() {
    for rule in ["blanks", "black-only", "no-leading-zero", "hard"] {
        let desk = Desk::new();
        let field = rule.replace('-', "_");
        desk.run(&format!("--colours 4 --{rule} --secret GGBB --save game"), "ygbb\n").ok();
        let resumed = desk.run("--save game --json", "resign\n").ok();
        let start = resumed.events().remove(0);
        let is_on = |(_, value): &(&String, &serde_json::Value)| **value == true;
        assert!(start.as_object().unwrap().iter().filter(is_on).map(|entry| entry.0).eq([&field]));
        assert_eq!(
            resumed.last()["replay"],
            format!("mastermind --colours 4 --{rule} --secret GGBB")
        );
        desk.run("review game", "").ok().says("YGBB");
        let solved =
            run(&format!("solve --preset rgb --{rule} --turns unlimited GGBB --json"), "").ok();
        assert_eq!(solved.last()["result"], "won");
        desk.run(&format!("strategy knuth --preset rgb --{rule} --output k.json"), "").ok();
        desk.run("verify k.json", "").ok();

        desk.run("--seed 1 --save plain", "").ok();
        desk.run(&format!("--{rule} --save plain"), "").fails(2, &format!("--{rule} does not fit"));
    }
}

#[test]
fn a_blank_matches_nothing() {
    let game = run("--blanks --no-repeats --secret RGBY --json", "r__g\n").ok();
    assert_eq!(
        game.events()[1],
        json!({"event": "turn", "turn": 1, "guess": "R__G", "black": 1, "white": 1})
    );
    assert_eq!(run("score --blanks", "rgby _g__").ok().out, "1 black, 0 white\n");
    run("--blanks --symbols ab_", "").fails(2, "_");
}

#[test]
fn blacks_alone_have_a_null_white() {
    let score = run("score --black-only --json RGBY RGYB", "").ok();
    assert_eq!(score.out, "{\"event\":\"score\",\"black\":2,\"white\":null}\n");
    let helped =
        run("assist --black-only --strategy simple --json", "rrrr 1 0\nrrrr 2\ngggg 2 correct\n")
            .ok();
    assert_eq!(helped.all("error", "kind"), json!(["bad-feedback"]));
    assert_eq!(helped.last()["remaining"], 6);
}

#[test]
fn a_refusal_names_its_rule_and_costs_no_turn() {
    let game =
        run("--hard --no-leading-zero --secret GGBB --json", "rggg\nyyyy\ngybb\nggbb\n").ok();
    assert_eq!(game.all("error", "kind"), json!(["leading-zero", "ruled-out"]));
    assert_eq!(game.says("turn 1 rules that out").last()["turns"], 2);
    let helped = run("assist --hard --json", "yyyy 0 0\nyyrr 1 0\n").ok();
    assert_eq!((&helped.last()["turns"], &helped.last()["possible"]), (&json!(2), &json!(true)));
}

#[test]
fn a_list_of_words_gives_the_secrets_and_the_guesses() {
    let desk = Desk::new();
    desk.write("words", "\u{feff}lamp\r\nLimp\r\n\r\nlump\r\ndamp\r\ndome\r\n");
    let args = "assist --words words --black-only --json";
    let helped = desk.run(args, "lamp 3\ncodes\nlimp 0\nfix 2 2\n").ok();
    assert_eq!(helped.all("advice", "remaining"), json!([5, 3, 1]));
    assert_eq!(helped.all("codes", "codes"), json!([["DAMP", "LIMP", "LUMP"]]));
    assert_eq!(helped.all("contradiction", "complete"), json!([true]));
    desk.write("words", "lamp\nlamps\n");
    desk.run(args, "").fails(1, "choose one with --pegs N");
    desk.write("words", "lamp\nmama\n");
    desk.run("assist --words words --no-repeats", "").fails(2, "the word MAMA");
}
