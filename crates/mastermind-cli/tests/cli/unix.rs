//! Links, locks, pipes, signals and shells.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::common::{Desk, Dialogue, finish};

fn send(signal: Signal, program: &Dialogue) {
    kill(Pid::from_raw(program.child.id() as i32), signal).unwrap();
}

/// A shell in the folder, in which `mastermind` is the program.
fn shell(desk: &Desk, script: &str) -> Command {
    let mut command = Command::new("sh");
    let script = format!("mastermind() {{ exec \"$0\" \"$@\"; }}; {script}");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_mastermind")]).current_dir(desk.path(""));
    command
}

#[test]
fn the_printed_command_resumes_the_game_whatever_its_name() {
    let desk = Desk::new();
    for name in ["खेल.json", "cafe\u{301}.json", "-g.json", "it's $HOME", "a\u{a0}b\u{200c}", "~"]
    {
        let save = format!("--save={name}");
        let left = finish(desk.command("--seed 1").arg(save), b"rrrg\nquit\n").ok();
        let command = left.out.split("To carry on: ").nth(1).unwrap();
        finish(&mut shell(&desk, command), b"").ok().says("  1  R R R G");
        desk.write(name, "damaged");
        finish(&mut shell(&desk, command), b"").fails(1, name.split('\'').next().unwrap());
    }
}

#[test]
fn an_exclamation_mark_in_a_printed_command_is_between_single_quotes() {
    let desk = Desk::new();
    for (name, word) in [("won!again", "'won!again'"), ("it's!", r"'it'\''s!'")] {
        desk.run(&format!("--save {name}"), "").ok().says(&format!("mastermind --save {word}\n"));
    }
}

#[test]
fn a_link_stays_a_link_and_its_target_is_written() {
    let desk = Desk::new();
    fs::create_dir(desk.path("links")).unwrap();
    for (link, target) in
        [("links/a", "b"), ("links/b", "../game.json"), ("k.json", "tree.json"), ("loop", "loop")]
    {
        symlink(target, desk.path(link)).unwrap();
    }
    desk.run("--seed 1 --save links/a", "rrgg\n").ok();
    desk.run("strategy knuth --preset rgb --output k.json", "").ok();
    assert!(desk.path("links/a").is_symlink() && desk.read("game.json").contains("RRGG"));
    assert!(desk.path("k.json").is_symlink() && desk.read("tree.json").contains("replies"));
    desk.run("--save loop", "").fails(1, "cannot read loop");
}

#[test]
fn a_save_that_would_wait_says_why() {
    let desk = Desk::new();
    finish(&mut shell(&desk, "mkfifo pipe && mastermind --save pipe"), b"")
        .fails(1, "not a regular file");

    desk.run("--seed 1 --save game.json", "").ok();
    let held = File::open(desk.path("game.json")).unwrap();
    held.lock().unwrap();
    desk.run("--save game.json", "rrgg\n").fails(1, "another program has locked game.json");
}

/// A game whose draft waits in the folder, for as long as the file that comes with it is open.
fn caught_saving(desk: &Desk) -> (Dialogue, File) {
    desk.run("--seed 1 --save game.json", "").ok();
    let mut game = desk.start("--save game.json");
    game.event();
    let held = File::open(desk.path("game.json")).unwrap();
    held.lock().unwrap();
    writeln!(game.child.stdin.as_mut().unwrap(), "rrgg").unwrap();
    let has_the_turn = |entry: fs::DirEntry| {
        fs::read_to_string(entry.path()).is_ok_and(|contents| contents.contains("RRGG"))
    };
    let is_drafted = || fs::read_dir(desk.path("")).unwrap().flatten().any(has_the_turn);
    while !is_drafted() {
        assert!(game.child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    (game, held)
}

fn files_in(desk: &Desk) -> usize {
    fs::read_dir(desk.path("")).unwrap().count()
}

#[test]
fn a_signal_during_a_save_leaves_no_draft() {
    let desk = Desk::new();
    let (mut game, held) = caught_saving(&desk);
    send(Signal::SIGTERM, &game);
    drop(held);
    game.child.wait().unwrap();
    assert_eq!(files_in(&desk), 1);
}

#[test]
fn a_file_that_was_replaced_while_its_lock_was_awaited_is_left_alone() {
    let desk = Desk::new();
    let (mut game, held) = caught_saving(&desk);
    // By then the game has opened the old file.
    std::thread::sleep(std::time::Duration::from_millis(100));
    desk.write("newer", "another game");
    fs::rename(desk.path("newer"), desk.path("game.json")).unwrap();
    drop(held);
    assert_eq!(game.event()["kind"], "conflict");
    assert_eq!(desk.read("game.json"), "another game");
}

#[test]
fn a_signal_that_the_caller_ignores_stays_ignored() {
    let desk = Desk::new();
    let mut game =
        Dialogue::start(&mut shell(&desk, "trap '' HUP INT; mastermind --seed 1 --json"));
    game.event();
    for signal in [Signal::SIGHUP, Signal::SIGINT, Signal::SIGINT] {
        send(signal, &game);
        assert_eq!(game.say("hint")["event"], "hint");
    }
}

#[test]
fn ctrl_c_ends_a_game_with_its_event() {
    for line in ["", "hint\n", "rg"] {
        let mut game = Desk::new().start("--preset super --seed 1");
        game.event();
        write!(game.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        send(Signal::SIGINT, &game);
        let end = std::iter::repeat_with(|| game.event()).find(|event| event["event"] != "hint");
        assert_eq!(end.unwrap()["result"], "unfinished");
        assert_eq!(game.child.wait().unwrap().code(), Some(130));
    }
}

#[test]
fn ctrl_c_keeps_the_best_strategy_so_far_if_there_is_one() {
    let desk = Desk::new();
    let interrupt = |flags: &str, cue: &str| {
        let mut search = desk.start(&format!("strategy --threads 1 {flags}"));
        let mut notes = BufReader::new(search.child.stderr.as_mut().unwrap()).lines();
        assert!(notes.any(|note| note.unwrap().contains(cue)));
        send(Signal::SIGINT, &search);
        (search.event(), search.child.wait().unwrap().code())
    };
    let (summary, status) =
        interrupt("optimal --colours 11 --output best.json", "best total so far: ");
    assert_eq!((&summary["proved"], status), (&false.into(), Some(0)));
    assert_eq!(desk.run("verify best.json --json", "").ok().last()["total"], summary["total"]);

    let (summary, status) = interrupt("worst-case --preset super", "at least 6, at most 7");
    let bounds = [&summary["least_worst"], &summary["worst"]];
    assert_eq!(
        (bounds, &summary["proved"], status),
        ([&6.into(), &7.into()], &false.into(), Some(0))
    );

    let (error, status) = interrupt("optimal --pegs 7 --colours 8", "--width");
    assert_eq!((&error["kind"], status), (&"cancelled".into(), Some(130)));
}
