use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::common::{Desk, run};

/// The secret of a day in December 2026.
fn secret(day: u8) -> String {
    let end = run(&format!("--seed 202612{day:02} --json"), "").ok().last();
    end["secret"].as_str().unwrap().into()
}

fn play(desk: &Desk, day: u8, input: &str) -> Value {
    desk.run(&format!("daily --date 2026-12-{day:02} --json"), input).last()
}

#[test]
fn days_add_up_to_a_record() {
    let desk = Desk::new();
    play(&desk, 21, &secret(21));
    play(&desk, 22, &format!("rrrr\n{}", secret(22)));
    assert_eq!(play(&desk, 23, "resign")["streak"], 0);
    let mut record = play(&desk, 24, &secret(24));
    assert!(record["share"].take().as_str().unwrap().starts_with("Mastermind 2026-12-24 1/10\n"));
    let expected = json!({
        "event": "record", "date": "2026-12-24", "played": 4, "won": 3, "streak": 1,
        "best_streak": 2, "found": [2, 1], "share": null
    });
    assert_eq!(record, expected);
    let other = desk.run("daily --preset rgb --date 2026-12-24 --json", "resign").ok();
    assert_eq!(other.last()["played"], 1);
}

#[test]
fn a_day_resumes_by_itself_and_has_one_attempt() {
    let desk = Desk::new();
    let args = "daily --date 2026-12-25";
    let left = desk.run(args, "rrrr\nsave x\nquit\n").ok();
    left.says("Saved to x.").says("To carry on: mastermind daily --date 2026-12-25");
    assert!(!left.out.contains(&secret(25)));
    desk.run(args, "resign\n").ok().says("Resumed after 1 turn").says("2026-12-25 X/10");
    desk.run(args, secret(25)).ok().says("This game is over.").says("Played 1, won 0.");
    desk.run("review home/classic-2026-12-25.json", "").ok().says("RRRR");
}

#[test]
fn today_is_the_local_date() {
    let date_in = |zone| {
        let desk = Desk::new();
        let run = crate::common::finish(desk.command("daily --json").env("TZ", zone), b"resign");
        run.ok().last()["date"].to_string()
    };
    // These clocks are more than a day apart.
    assert!(!cfg!(unix) || date_in("WEST12") < date_in("EAST-14"));
}

#[test]
fn a_kill_at_any_moment_loses_no_answered_turn() {
    let desk = Desk::new();
    let mut answered = 0;
    for delay in 0..30 {
        let mut game = desk.start("daily --preset bulls-and-cows --date 2026-12-25");
        assert_eq!(game.event()["event"], "start");
        write!(game.child.stdin.as_mut().unwrap(), "help\n{}", "0123\n".repeat(3)).unwrap();
        let kept = std::iter::repeat_with(|| game.event())
            .take_while(|event| event["event"] == "turn")
            .count();
        assert!(kept >= answered, "{kept} of {answered} turns were kept");
        std::thread::sleep(std::time::Duration::from_micros(delay * 200));
        answered = kept + game.kill().matches("\"turn\":").count();
    }
}

#[test]
fn a_damaged_day_is_named_and_costs_no_other() {
    let desk = Desk::new();
    play(&desk, 23, &secret(23));
    play(&desk, 24, &secret(24));
    fs::copy(desk.path("home/classic-2026-12-23.json"), desk.path("home/classic-2026-12-21.json"))
        .unwrap();
    desk.write("home/classic-2026-12-22.json", "{");
    let run = desk.run("daily --date 2026-12-25 --json", secret(25));
    assert_eq!(
        (run.status, &run.last()["streak"], &run.last()["played"]),
        (Some(0), &json!(3), &json!(3))
    );
    assert!(
        run.err.contains("classic-2026-12-21.json") && run.err.contains("classic-2026-12-22.json")
    );

    desk.run("daily --date 2026-12-22", secret(22)).fails(1, "is not a valid saved game");
    assert_eq!(desk.read("home/classic-2026-12-22.json"), "{");
}

#[test]
fn the_shared_grid_owns_up_to_help() {
    let game = Desk::new().run("daily --date 2026-01-01", "rrgg\nhint\nclue\nrgbr\n").ok();
    game.says("Mastermind 2026-01-01 2/10, helped 2 times\n");
}

#[test]
#[cfg(unix)]
fn a_time_zone_that_is_not_understood_gets_a_note() {
    let desk = Desk::new();
    let notes = |zone| crate::common::finish(desk.command("daily").env("TZ", zone), b"").err;
    assert!(notes("AEST-10AEDT").contains("the date in UTC") && notes("AEST-10").is_empty());
}
