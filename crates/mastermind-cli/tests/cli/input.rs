use std::io::Write;

use serde_json::json;

use crate::common::{Desk, run, spawn};

#[test]
fn the_end_of_input_ends_every_dialogue() {
    run("", "").ok().says("unfinished");
    run("assist", "").ok().says("1296 codes left");
    assert_eq!(run("score", "").ok().out, "");
}

#[test]
fn a_closed_pipe_is_no_fault() {
    for args in ["--turns unlimited --secret RGBY", "assist", "score"] {
        let desk = Desk::new();
        let mut child = spawn(&mut desk.command(args));
        drop(child.stdout.take());
        // Input stays open, so only the closed pipe can end it.
        let mut stdin = child.stdin.take().unwrap();
        while writeln!(stdin, "rrrr gggg").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
fn unreadable_lines_are_refused_and_play_goes_on() {
    let padded = |length: usize| format!("rrrr{}\r\n", " ".repeat(length - 4)).into_bytes();
    let input = [b"r\xffby\n".to_vec(), padded(65_537), padded(3_000_000), padded(65_536)].concat();
    let game = run("--secret RGBY --json", input).ok();
    assert_eq!(game.all("error", "kind"), json!(["not-utf8", "long-line", "long-line"]));
    assert_eq!(game.all("turn", "guess"), json!(["RRRR"]));
}

#[test]
fn no_text_steers_the_terminal() {
    let evil = "\x1b]0;x\x07\u{9b}2J\u{202e}";
    let desk = Desk::new();
    desk.write("rows", format!("rgb{evil} 1 0"));
    desk.write("save", json!({ evil: 1 }).to_string());
    let flagged = ["--secret ", "--symbols a,", "--preset ", "--", "review ", "--save no/"];
    let calls = flagged.map(|flag| format!("{flag}{evil}"));
    let others = ["", "assist", "score", "review rows", "review save"];
    for args in calls.iter().map(String::as_str).chain(others) {
        let run = desk.run(args, evil);
        let said = run.out + &run.err;
        assert!(
            !said.is_empty() && !said.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{said:?}"
        );
    }
}
