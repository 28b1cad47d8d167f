//! Text fits the screen, and a board reads back however it was laid out.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::common::{Desk, finish};

/// What a screen of this width shows, in colour or not.
fn shown(desk: &Desk, args: &str, input: &str, (columns, has_colour): (usize, bool)) -> String {
    let mut command = desk.command(args);
    command.env("COLUMNS", columns.to_string()).envs(has_colour.then_some(("CLICOLOR_FORCE", "1")));
    let run = finish(&mut command, input.as_bytes());
    assert_eq!(run.status, Some(0), "{run:?}");
    anstream::adapter::strip_str(&run.out).to_string()
}

#[test]
fn every_command_fits_forty_columns() {
    let desk = Desk::new();
    for (args, input) in [
        ("--seed 42 --save g", "help\n\nrgbx\nrrgg\nrrgg\nclue\nwhy\nnotes\nhint\nundo\ngpro\n"),
        ("review g", ""),
        ("explain g", ""),
        ("--pegs 3 --colours 32 --seed 1", "abc\nnotes\n"),
        ("--pegs 5 --colours 3 --seed 1 --save s", "rrggb\nresign\n"),
        ("review s --keys Schwarz,Weiß", ""),
        ("--two-player --rounds 2", "rgby\nrgby\nrrrr\nresign\n"),
        ("assist", "help\nrrgg 1 0\ncodes\nrrgg 0 0\n"),
        ("daily --date 2026-12-25", "rrgg\nresign\n"),
        ("puzzle --preset lock --seed 1", ""),
        ("solve RGBY", ""),
        ("strategy knuth", ""),
    ] {
        // A command stays whole so that it can be copied.
        let out = shown(&desk, args, input, (40, true));
        let is_too_wide = |line: &&str| line.width() > 40 && !line.contains("mastermind ");
        assert_eq!(out.lines().find(is_too_wide), None, "{args}:\n{out}");
    }
}

#[test]
fn every_board_reads_back() {
    let desk = Desk::new();
    for rules in [
        "--preset rgb",
        "--preset lock",
        "--pegs 5 --colours 3 --keys X,O",
        "--palette digits --colours 3 --black-only",
        "--palette digits --colours 12 --pegs 2",
        "--symbols black,white,red --blanks --pegs 3",
        "--palette digits --colours 2 --pegs 8",
    ] {
        let solve = format!("solve --seed 3 --strategy simple --turns unlimited {rules}");
        let turn = |event: &Value| json!([event["guess"], event["black"], event["white"]]);
        let events = desk.run(&format!("{solve} --json"), "").ok().events();
        let turns =
            Vec::from_iter(events.iter().filter(|event| event["event"] == "turn").map(turn));
        let reads_back = |text: String| {
            // Without the winning row, `assist` goes on to show the board that it has read.
            let is_win = |line: &&str| line.trim_start().starts_with(&format!("{}  ", turns.len()));
            desk.write(
                "rows",
                Vec::from_iter(text.lines().filter(|line| !is_win(line))).join("\n"),
            );
            let read = desk.run(&format!("assist rows --strategy simple {rules} --json"), "board");
            let board = read.last()["turns"].as_array().cloned().unwrap_or_default();
            assert!(board.iter().map(turn).eq(turns[..turns.len() - 1].to_vec()), "{text}{read:?}");
        };
        for screen in [(80, false), (80, true), (40, false), (40, true), (30, true)] {
            let out = shown(&desk, &solve, "", screen);
            reads_back(out.split("\n\n").nth(1).unwrap().into());
        }
        desk.write("game", shown(&desk, &solve, "", (80, false)));
        for screen in [(80, false), (40, true)] {
            reads_back(shown(&desk, &format!("review game {rules}"), "", screen));
        }
    }
}

#[test]
fn a_welcome_offers_nothing_that_misleads() {
    let desk = Desk::new();
    let hard = desk.run("--hard --blanks --secret GGBB", "rr_g\nresign\n");
    assert!(!hard.out.contains("holes empty"));
    assert!([hard.out, hard.err].concat().contains("In hard mode every guess must be"));
    desk.write("words", "lamp\nlimp\ndome\n");
    desk.run("assist --words words --black-only", "").says("another word");
}
