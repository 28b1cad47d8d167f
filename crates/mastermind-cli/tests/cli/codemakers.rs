//! `--evasive`, `--opponent` and `play --words`.

use serde_json::json;

use crate::common::{Desk, run};

const WORDS: &str = "lamp limp lump damp dome hint";

#[test]
fn an_evasive_game_says_so_resumes_as_it_was_and_knows_no_luck() {
    let desk = Desk::new();
    let whole = desk.run("--evasive --seed 5 --json", "rrgg\nbbyy\nrgop\nresign\n").ok();
    assert_eq!(whole.all("start", "evasive"), json!([true]));
    assert_eq!(whole.last()["replay"], "mastermind --evasive --seed 5");
    desk.run("--evasive --seed 5 --save game", "rrgg\n").ok().says("This game is evasive");
    desk.run("--seed 5 --save game", "bbyy\n").ok();
    let resumed = desk.run("--save game --json", "rgop\nresign\n").ok();
    assert_eq!(resumed.events()[..4], whole.events()[..4]);
    assert_eq!(resumed.last()["secret"], whole.last()["secret"]);
    assert!(desk.read("game").contains(r#""evasive":true"#));
    desk.run("--save game", "").ok().says("fits every answer");
    assert!(!desk.run("review game", "").ok().out.contains("luck"));

    desk.run("--seed 5 --save plain", "").ok();
    desk.run("--evasive --save plain", "").fails(2, "--evasive does not fit");
}

#[test]
fn a_match_against_the_computer_is_scored_and_can_be_replayed() {
    let call = "--rounds 3 --opponent easy --seed 7 --json";
    let played = run(call, "rgby\nresign\npppp\n").ok();
    assert_eq!(played.all("end", "result"), json!(["won", "resigned", "won"]));
    let turns = played.all("end", "turns");
    let [first, third] = [0, 2].map(|round| turns[round].as_u64().unwrap());
    assert_eq!(
        played.all("match", "points"),
        json!([[first, 0], [first, 11], [first + third, 11]])
    );
    assert_eq!(run(call, "rgby\nresign\npppp\n").out, played.out);
    run("--rounds 2 --opponent strong", "rgby\nresign\n").ok().says("The computer wins the match!");
}

#[test]
fn a_match_refuses_flags_and_secrets_that_make_no_sense() {
    run("--rounds 2 --opponent fair", "rgb\nrgby\n").fails(2, "the secret: ");
    run("--opponent fair", "").fails(2, "--rounds");
    run("--rounds 2", "").fails(2, "--opponent");
    for flags in ["--two-player", "--secret RGBY"] {
        run(&format!("--rounds 2 --opponent fair {flags}"), "").fails(2, "cannot be used with");
    }
}

#[test]
fn a_game_of_words_takes_only_those_words() {
    let desk = Desk::new();
    desk.write("words", WORDS);
    let input = "mold\nzzzz\nhelp\nlimp\ncodes\n/hint\nclue\n";
    let played = desk.run("--words words --secret lump --save game --json", input).ok();
    assert_eq!(played.all("error", "kind"), json!(["not-a-word", "not-a-word"]));
    assert_eq!(played.all("turn", "turn"), json!([1]));
    assert_eq!(played.all("codes", "codes"), json!([["LAMP", "LUMP"]]));
    assert_eq!(played.all("hint", "remaining"), json!([2]));
    assert_eq!(played.last()["hints"], 3);
    desk.run("--save game --words words", "").ok().says("mastermind --save game\n");
    desk.run("--save game --words words", "lump\n")
        .ok()
        .says("mastermind --pegs 4 --words words --secret LUMP");
    let review = desk.run("review game --words words --json", "").ok();
    assert_eq!(review.all("turn", "before"), json!([6, 2]));
    desk.write("others", "crab slab");
    desk.run("--save game --words others", "").fails(2, "--words does not fit");
    desk.run("--words words --secret mold", "").fails(2, "not a word of the list");
}

#[test]
fn an_evasive_word_stays_in_the_list() {
    let desk = Desk::new();
    desk.write("words", WORDS);
    let played = desk.run("--words words --evasive --secret lamp --json", "lamp\ncodes\n").ok();
    assert_eq!(played.all("codes", "codes"), json!([["DAMP", "LIMP", "LUMP"]]));
}

#[test]
fn a_word_is_struck_from_the_list_and_put_back() {
    let desk = Desk::new();
    desk.write("words", WORDS);
    let helped = desk
        .run("assist --words words --json", "drop lamp\ndrop lamp\nlimp 3 0\n/undo\n/undo\n")
        .ok();
    assert_eq!(helped.all("advice", "remaining"), json!([6, 5, 1, 5, 6]));
    assert_eq!(helped.all("error", "kind"), json!(["not-a-word"]));
}

#[test]
fn a_match_says_how_it_is_scored_and_gives_the_rules_once() {
    let played = run("--rounds 3 --opponent fair --seed 7", "rgby\nresign\nrgby\n").ok();
    for once in ["a point for each guess", "a right colour in the right place"] {
        assert_eq!(played.out.matches(once).count(), 1, "{}", played.out);
    }
}

#[test]
fn a_codemaker_who_slips_is_shown_the_slip_by_typing_the_secret() {
    // Against RRRR, the answer 0 4 is always a slip.
    let input = format!("\n{}rrrr\n", "0 4\n".repeat(9));
    let played = run("--rounds 1 --opponent strong --json", &input).ok();
    assert_eq!(played.last()["event"], "misfit");
    assert_eq!(played.last()["turns"][0]["white"], 0);
    run("--rounds 1 --opponent strong", input)
        .ok()
        .says("Against that secret, turn 1, RRGB, scores 2 black");
}
