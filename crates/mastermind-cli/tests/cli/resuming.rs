//! A saved game of any kind goes on with no flag but its file.

use serde_json::json;

use crate::common::Desk;

fn desk_with_words() -> Desk {
    let desk = Desk::new();
    desk.write("words", "lamp\nlimp\nlump\ndamp\ndome\n");
    desk
}

#[test]
fn a_game_of_words_keeps_its_list() {
    let desk = desk_with_words();
    let flags = "--words words --evasive --seed 1 --black-only --json";
    let whole = desk.run(flags, "dome\nlamp\nlimp\nlump\ndamp\n").ok();
    desk.run(&format!("{flags} --save game"), "dome\n").ok();
    let resumed = desk.run("--save game --json", "aaaa\nlamp\nlimp\nlump\ndamp\n").ok();
    assert_eq!(resumed.all("error", "kind"), json!(["not-a-word"]));
    assert_eq!(resumed.all("turn", "black"), whole.all("turn", "black"));
    assert_eq!(resumed.last()["secret"], whole.last()["secret"]);
    assert_eq!(desk.run("review game --json", "").ok().all("turn", "before")[0], 5);

    desk.write("others", "lamp\nlimp\nmule\ndamp\ndome\n");
    desk.run("explain game --words others", "").fails(2, "--words does not fit");
}

#[test]
fn an_old_game_of_words_takes_its_list_and_keeps_it() {
    let desk = desk_with_words();
    desk.write("game", include_str!("transcripts/words-v1.json"));
    desk.write("others", "lamp\nlimp\nmule\ndamp\ndome\n");
    desk.run("explain game --words others", "").fails(2, "--words does not fit");
    desk.run("--save game --words words", "").ok();
    let resumed = desk.run("--save game --json", "codes").ok();
    assert_eq!(resumed.all("codes", "codes"), json!([["LAMP", "LUMP"]]));
}

#[test]
fn an_old_game_is_left_as_it_is_until_a_move_is_made() {
    let desk = Desk::new();
    let old = include_str!("transcripts/words-v1.json");
    desk.write("game", old);
    desk.run("--save game", "board").ok();
    assert_eq!(desk.read("game"), old);
}

#[test]
fn the_names_of_the_key_pegs_are_kept_and_may_be_changed() {
    let desk = Desk::new();
    desk.run("--keys X,O --seed 42 --save game", "rrgg").ok();
    desk.run("--save game", "").ok().says("0 X, 2 O");
    desk.run("--save game --keys gear,pin", "").ok();
    desk.run("review game --json", "").ok();
    desk.run("--save game", "").ok().says("0 gear, 2 pin");
}

#[test]
fn clues_carry_on() {
    let desk = Desk::new();
    let whole = desk.run("--secret GPRO --json", "rrgg\nbbyy\nclue\nwhy\nclue\n").ok();
    desk.run("--secret GPRO --save game", "rrgg\nbbyy\nclue\n").ok();
    let resumed = desk.run("--save game --json", "why\nclue\n").ok();
    assert_eq!(resumed.events()[3..5], whole.events()[4..6]);
    desk.run("--save game", "resign").ok().says("You used 2 clues and 1 explanation.");
}

#[test]
fn a_match_keeps_its_score() {
    for (flags, start) in
        [("--two-player", "rgby\nrgby\npppp"), ("--opponent easy --seed 7", "rgby")]
    {
        let desk = Desk::new();
        let call = format!("--rounds 2 {flags} --json");
        let whole = desk.run(&call, format!("{start}\nrrgg\nresign\n")).ok();
        desk.run(&call, format!("{start}\nrrgg\nsave match\n")).ok();
        desk.run("--save match --rounds 3 --opponent easy", "").fails(2, "--rounds does not fit");
        let resumed = desk.run("--save match --json", "resign\n").ok();
        assert_eq!(resumed.events().last_chunk::<3>(), whole.events().last_chunk());
        assert_eq!(resumed.last()["round"], 2);
    }
}

#[test]
fn an_assist_is_kept_from_the_moment_that_it_is_saved() {
    let desk = Desk::new();
    desk.run("assist --colours 8", "rgcm 1 0\nsave a\nrbyy 0 1\nquit\n").ok();
    desk.run("assist a", "oopp\n").ok().says("M magenta");
    desk.run("assist a --strategy knuth", "").fails(2, "--strategy does not fit");
    let resumed = desk.run("--save a --json", "0 0\nboard\n").ok();
    assert_eq!(
        resumed.last()["turns"][2],
        json!({"turn": 3, "guess": "OOPP", "black": 0, "white": 0})
    );
}

#[test]
fn a_struck_word_stays_out_until_it_is_put_back() {
    let desk = desk_with_words();
    desk.run("assist --words words", "drop lamp\nsave a\n").ok();
    let resumed = desk.run("assist a --json", "/undo\n").ok();
    assert_eq!(resumed.all("advice", "remaining"), json!([4, 5]));
}

#[test]
fn assist_only_reads_a_game_that_is_being_played() {
    let desk = Desk::new();
    desk.run("--seed 42 --save game", "rrgg\n").ok();
    let before = desk.read("game");
    assert_eq!(desk.run("assist game --json", "0 0\n").ok().all("advice", "turns")[0], 1);
    assert_eq!(desk.read("game"), before);
}
