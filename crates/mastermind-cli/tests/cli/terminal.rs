//! A real pseudo-terminal.

use std::process::Command;
use std::time::{Duration, Instant};

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

const PATIENCE: Duration = Duration::from_secs(60);
const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
const BACKSPACE: &str = "\x7f";

/// Plays between two reports of the terminal's settings.
fn start(args: &str) -> OsSession {
    start_after("", args)
}

/// `prelude` is run by the shell that then becomes the program.
fn start_after(prelude: &str, args: &str) -> OsSession {
    crate::common::reset_signals();
    let script = format!(
        "trap : INT; stty echo cols 80; before=$(stty -g); \
         sh -c '{prelude} echo $$ is the id; exec \"$0\" {args}' \"$0\"; \
         status=$?; [ $before = $(stty -g) ] && echo restored with $status"
    );
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_mastermind")]);
    command.env("TERM", "xterm").env("NO_COLOR", "1");
    let mut session = Session::spawn(command).unwrap();
    session.set_expect_timeout(Some(PATIENCE));
    session
}

/// Waits for `text`, and returns what came before it.
#[track_caller]
fn see(session: &mut OsSession, text: &str) -> String {
    String::from_utf8_lossy(session.expect(text).unwrap().before()).into_owned()
}

fn wait_for_echo_off(session: &OsSession) {
    let deadline = Instant::now() + PATIENCE;
    while session.get_process().get_echo().unwrap() {
        assert!(Instant::now() < deadline, "the echo stayed on");
        std::thread::yield_now();
    }
}

/// The id of the program, once it waits at a prompt that has turned the echo off.
fn waiting_at(prompt: &str, session: &mut OsSession) -> Pid {
    let id = see(session, " is the id").trim().parse().unwrap();
    see(session, prompt);
    wait_for_echo_off(session);
    Pid::from_raw(id)
}

fn answer(session: &mut OsSession, prompt: &str, keys: &str) {
    see(session, prompt);
    session.send(keys).unwrap();
}

#[test]
fn arrows_edit_the_line_and_a_game_ends_with_one_question() {
    let mut game = start("--secret RGBY");
    answer(&mut game, "Guess 1> ", "rgoy\r");
    see(&mut game, "3 black, 0 white");
    answer(&mut game, "Guess 2> ", &format!("{UP}{LEFT}{BACKSPACE}b\r"));
    see(&mut game, "you won in 2 turns");
    answer(&mut game, "Again, review or quit? [a/r/q] ", "r\r");
    see(&mut game, "1296 → 20");
    answer(&mut game, "Again or quit? [a/q] ", "again\r");
    answer(&mut game, "Guess 1> ", "resign\r");
    see(&mut game, "won so far: 1 of 2");
    answer(&mut game, "[a/r/q] ", "q\r");
    see(&mut game, "restored with 0");
    game.expect(Eof).unwrap();
}

#[test]
fn lines_typed_ahead_or_pasted_are_all_played() {
    let mut game = start("--secret RGBY");
    answer(&mut game, "Guess 1> ", "rrrr\rgggg\r\x1b[200~bbbb\nrgby\x1b[201~\r");
    see(&mut game, "you won in 4 turns");
}

#[test]
fn ctrl_c_and_ctrl_d_leave_the_terminal_as_it_was() {
    for key in ["\x03", "\x04"] {
        let mut game = start("--secret RGBY");
        answer(&mut game, "Guess 1> ", key);
        see(&mut game, "The secret was RGBY");
        see(&mut game, "restored with 0");
    }
}

#[test]
fn the_codemaker_is_not_echoed_and_is_asked_again() {
    let mut game = start("--preset abcdef --two-player");
    for (secret, reply) in
        [("aabb", "colour is repeated"), ("fadx", "the colours are"), ("fade", "Guess 1> ")]
    {
        see(&mut game, "it will not show): ");
        wait_for_echo_off(&game);
        game.send(format!("{secret}\r")).unwrap();
        assert!(!see(&mut game, reply).to_lowercase().contains(secret));
    }
    game.send("fade\r").unwrap();
    see(&mut game, "you won in 1 turn");
}

#[test]
fn a_signal_at_a_prompt_leaves_the_terminal_as_it_was() {
    for (args, prompt) in
        [("", "Guess 1> "), ("--two-player", "show): "), ("assist", "Feedback for")]
    {
        for signal in [Signal::SIGTERM, Signal::SIGHUP] {
            let mut game = start(args);
            kill(waiting_at(prompt, &mut game), signal).unwrap();
            see(&mut game, &format!("restored with {}", 128 + signal as i32));
        }
    }
}

#[test]
fn an_ignored_signal_changes_nothing_at_a_prompt() {
    let mut game = start_after("trap \"\" HUP INT;", "--two-player");
    let id = waiting_at("show): ", &mut game);
    for (keys, reply) in [("rgb\r", "show): "), ("rgby\r", "Guess 1> "), ("rgby\r", "you won")] {
        wait_for_echo_off(&game);
        for signal in [Signal::SIGHUP, Signal::SIGINT] {
            kill(id, signal).unwrap();
        }
        // Nothing shows when the program has dealt with them.
        std::thread::sleep(Duration::from_millis(100));
        assert!(!game.get_process().get_echo().unwrap());
        game.send(keys).unwrap();
        see(&mut game, reply);
    }
}

#[test]
fn two_interrupts_at_the_hidden_prompt_leave_the_terminal_as_it_was() {
    let mut game = start("--two-player");
    let id = waiting_at("show): ", &mut game);
    while kill(id, Signal::SIGINT).is_ok() {
        std::thread::sleep(Duration::from_millis(20));
    }
    see(&mut game, "restored with 130");
}

#[test]
fn ctrl_c_leaves_a_game_on_a_dumb_terminal() {
    let mut game = start_after("export TERM=dumb;", "--secret RGBY");
    answer(&mut game, "Guess 1> ", "\x03");
    see(&mut game, "The secret was RGBY");
    see(&mut game, "restored with 130");
}

#[test]
fn ctrl_c_clears_a_half_typed_line() {
    let mut game = start("--secret RGBY");
    answer(&mut game, "Guess 1> ", "oo\x03rgby\r");
    see(&mut game, "you won in 1 turn");
}

#[test]
fn a_line_left_over_from_a_paste_answers_no_question() {
    for paste in ["\x1b[200~rgby\nq\x1b[201~\r", "rgby\rq\r"] {
        let mut game = start("--secret RGBY");
        answer(&mut game, "Guess 1> ", paste);
        answer(&mut game, "[a/r/q] ", "r\r");
        see(&mut game, "codes left");
    }
}

#[test]
fn a_wrong_answer_to_a_puzzle_is_told_its_clue() {
    let puzzle = crate::common::run("puzzle --seed 1 --json", "").ok().last();
    let row = |row: &serde_json::Value| format!("{}\r", row.as_str().unwrap());
    let mut game = start("puzzle --seed 1");
    see(&mut game, "Type your answer, a row of 4 pegs.");
    answer(&mut game, "Answer> ", &row(&puzzle["clues"][0]["guess"]));
    see(&mut game, "breaks clue 1, which would have earned 4 black");
    answer(&mut game, "Answer> ", &format!("2. {}", row(&puzzle["secret"])));
    see(&mut game, "Solved!");
    see(&mut game, "restored with 0");
}

#[test]
fn a_secret_may_stay_in_the_head_and_must_fit_the_answers() {
    let mut game = start("--rounds 1 --opponent strong --turns 1");
    answer(&mut game, "Your secret> ", "\r");
    answer(&mut game, "Feedback for ", "0 0\r");
    answer(&mut game, "Your secret> ", "rrrr\r");
    see(&mut game, "Against that secret, turn 1");
    answer(&mut game, "Your secret> ", "fix 1 4 0\r");
    see(&mut game, "The computer found your code in 1 turn.");
    see(&mut game, "restored with 0");
}

#[test]
fn a_game_with_no_flags_ends_by_naming_other_ways_to_play() {
    let mut game = start("");
    answer(&mut game, "Guess 1> ", "resign\r");
    see(&mut game, "mastermind daily");
    see(&mut game, "mastermind --rounds 2 --opponent fair");
}

#[test]
fn a_second_game_says_that_it_is_not_being_kept() {
    let desk = crate::common::Desk::new();
    let mut game = start(&format!("--secret RGBY --save {}", desk.path("game").display()));
    answer(&mut game, "Guess 1> ", "rgby\r");
    answer(&mut game, "[a/r/q] ", "a\r");
    see(&mut game, "kept");
    assert!(!see(&mut game, "Guess 1> ").contains("right place"));
}

#[test]
fn a_puzzle_is_saved_and_resumed() {
    let desk = crate::common::Desk::new();
    let mut game = start("puzzle --preset lock --seed 1");
    answer(&mut game, "Answer> ", &format!("save {}\r", desk.path("game").display()));
    see(&mut game, "To carry on");
    desk.run("--save game", "754").ok().says("Solved!").says("puzzle --preset lock --seed 1");
}
