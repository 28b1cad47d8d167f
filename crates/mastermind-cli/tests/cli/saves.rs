use std::fs;

use serde_json::json;

use crate::common::Desk;

const NEW_GAME: &str = "--preset super --secret RGBCM --save game.json";

#[test]
fn a_killed_game_resumes_with_every_answered_turn() {
    let desk = Desk::new();
    let mut game = desk.start(NEW_GAME);
    game.event();
    assert_eq!(game.say("rrggb")["turn"], 1);
    assert_eq!(game.say("bbyyc")["turn"], 2);
    assert_eq!(game.say("hint")["event"], "hint");
    drop(game);
    assert!(!desk.read("game.json").contains("RGBCM"));

    let resumed = desk.run("--save game.json --json", "rgbcm\n").ok();
    assert_eq!(resumed.all("turn", "guess"), json!(["RRGGB", "BBYYC", "RGBCM"]));
    assert_eq!(resumed.last()["hints"], 1);
}

#[test]
fn leaving_a_saved_game_shows_neither_secret_nor_seed() {
    let desk = Desk::new();
    let end = desk.run("--seed 42 --save game.json --json", "quit\n").ok().last();
    assert!(end["secret"].is_null() && end["replay"].is_null());
    let text = desk.run("--seed 42 --save game.json", "").ok();
    assert!(!text.says("To carry on: mastermind --save game.json").out.contains("GPRO"));
}

#[test]
fn a_game_that_is_over_is_only_shown() {
    let desk = Desk::new();
    desk.run(NEW_GAME, "rrggb\nresign\n").ok();
    let before = desk.read("game.json");
    desk.run(NEW_GAME, "rgbcm\n").ok().says("This game is over.").says("You resigned after 1 turn");
    assert_eq!(desk.read("game.json"), before);
}

#[test]
fn flags_that_contradict_the_file_are_refused() {
    let desk = Desk::new();
    desk.run(NEW_GAME, "").ok();
    let before = desk.read("game.json");
    for (flags, cause) in [
        ("--preset classic", "--preset classic does not fit the game in game.json (5 pegs"),
        ("--turns 3", "--turns does not fit"),
        ("--palette letters", "--palette does not fit"),
        ("--symbols abc", "--symbols does not fit"),
        ("--no-repeats --preset super", "--no-repeats does not fit"),
        ("--preset rgb --pegs 5", "--preset rgb does not fit"),
        ("--secret RRRRR", "has another secret"),
        ("--seed 1", "has another secret"),
    ] {
        desk.run(&format!("{flags} --save game.json"), "rrggb\n").fails(2, cause);
    }
    assert_eq!(desk.read("game.json"), before);
    desk.run("--pegs 5 --palette colours --save game.json", "").ok();
}

#[test]
fn a_bad_file_is_refused_and_left_alone() {
    let desk = Desk::new();
    desk.run(NEW_GAME, "rrggb\n").ok();
    let good = desk.read("game.json");
    for (bad, cause) in [
        (String::new(), "it is empty"),
        ("Dear diary".into(), "its JSON is broken"),
        (good[..good.len() / 2].into(), "its JSON is broken"),
        (good.replace("mastermind-game", "chess"), "its format is 'chess'"),
        (good.replace("\"version\":4", "\"version\":99"), "newer than this release"),
        (good.replace("\"black\":1", "\"black\":2"), "turn 1"),
        (
            good.replace("\"turns\":", &format!("\"turns\":{}", "[".repeat(500_000))),
            "not a valid saved game",
        ),
        (good.clone() + &" ".repeat(32 << 20), "limit of 32 MiB"),
    ] {
        desk.write("game.json", &bad);
        desk.run("--save game.json", "rrggb\n").fails(1, cause);
        assert!(desk.read("game.json") == bad);
    }
}

#[test]
fn two_games_do_not_overwrite_each_other() {
    let desk = Desk::new();
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut game = desk.start(NEW_GAME);
        assert_eq!(game.event()["event"], "start");
        game
    });
    assert_eq!(first.say("rrrrr")["turn"], 1);
    assert_eq!(second.say("ggggg")["kind"], "conflict");
    assert_eq!(second.child.wait().unwrap().code(), Some(1));
    assert_eq!(first.say("bbbbb")["turn"], 2);
    assert!(!desk.read("game.json").contains("GGGGG"));
}

#[test]
fn a_failed_write_leaves_the_last_good_file() {
    let desk = Desk::new();
    desk.run("--save nowhere/game.json", "").fails(1, "cannot write nowhere/game.json");

    desk.run(NEW_GAME, "rrggb\n").ok();
    let before = desk.read("game.json");
    let path = desk.path("game.json");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let failed = desk.run("--save game.json --json", "bbbbb\n");
    failed.fails(1, "this move was not played: cannot write game.json");
    assert_eq!((failed.all("turn", "turn"), desk.read("game.json")), (json!([1]), before));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn a_piped_secret_is_not_played_when_the_game_resumes() {
    let desk = Desk::new();
    let args = "--preset abcdef --two-player --save game.json --json";
    desk.run(args, "face\nabcd\n").ok();
    assert_eq!(desk.run(args, "face\nabdc\n").ok().all("turn", "guess"), json!(["ABCD", "ABDC"]));
    desk.run(args, "fade\n").fails(2, "has another secret");
}

#[test]
fn the_same_symbols_do_not_contradict_a_save() {
    let desk = Desk::new();
    desk.run("--seed 42 --save game.json", "rrgg\n").ok();
    desk.run("--save game.json --symbols RGBYOP", "").ok().says("Resumed after 1 turn");
}

#[test]
fn output_replaces_only_an_empty_file_or_its_own() {
    let desk = Desk::new();
    desk.run(NEW_GAME, "").ok();
    for (command, name) in [
        ("strategy knuth --preset rgb", "package.json"),
        ("strategy knuth --preset rgb", "graph.dot"),
        ("puzzle", "index.html"),
    ] {
        let call = format!("{command} --output {name}");
        for theirs in [&desk.read("game.json"), "{}", "<!DOCTYPE html>", "digraph mine {}"] {
            desk.write(name, theirs);
            desk.run(&call, "").fails(2, "left as it is");
            assert_eq!(desk.read(name), theirs);
        }
        desk.write(name, "");
        desk.run(&call, "").ok();
        desk.run(&call, "").ok();
    }
}

#[test]
fn a_game_is_kept_from_the_moment_that_it_is_saved() {
    let desk = Desk::new();
    desk.write("diary", "Dear diary");
    let input = "rrgg\nsave diary\nsave nowhere/game\nsave 'my game'\nbbyy\nsave\n";
    let game = desk.run("--seed 42 --json", input).ok();
    assert_eq!(game.all("error", "kind"), json!(["conflict", "io"]));
    assert_eq!(game.all("saved", "file"), json!(["my game", "my game"]));
    assert!(game.last()["secret"].is_null() && desk.read("diary") == "Dear diary");
    assert!(desk.read("my game").contains("BBYY"));
}

#[test]
fn a_resumed_game_keeps_its_words_for_the_key_pegs() {
    for (flags, words) in [
        ("--colours 3", "exact"),
        ("--preset rgb --colours 4", "black"),
        ("--preset bulls-and-cows --repeats guesses", "bull"),
        ("--preset bulls-and-cows --colours 8", "bull"),
        ("--preset lock", "black"),
    ] {
        let desk = Desk::new();
        desk.run(&format!("{flags} --save game.json"), "").ok().says(&format!("● {words}:"));
        desk.run("--save game.json", "help").ok().says(&format!("● {words}:"));
    }
}

#[test]
fn a_newer_file_is_said_to_be_newer_wherever_its_version_stands() {
    let desk = Desk::new();
    for first in [r#""new":1"#, r#""rules":{"pegs":99}"#, r#""turns":"many""#] {
        for (kind, command) in [("game", "--save"), ("game", "review"), ("strategy", "verify")] {
            desk.write("file", format!(r#"{{{first},"format":"mastermind-{kind}","version":99}}"#));
            desk.run(&format!("{command} file"), "").fails(1, "newer than this release");
        }
    }
}
