use serde_json::json;

use crate::common::run;

#[test]
fn two_arguments_are_scored() {
    assert_eq!(run("score RRGG GGRR", "").ok().out, "0 black, 4 white\n");
    let json = run("score --palette digits --json 1234 1111", "").ok();
    assert_eq!(json.out, "{\"event\":\"score\",\"black\":1,\"white\":0}\n");
    run("score RRGG GGR", "").fails(2, "the guess: that is 3 pegs");
}

#[test]
fn a_pair_may_be_written_in_any_style() {
    let lines =
        "rgby rbgo\nR,G,B,Y\tR,B,G,O\r\n\nrgby,rbgo\nr g b y  r b g o\n[red, g, b, y] -> rbgo\n";
    assert_eq!(run("score", lines).ok().out, "1 black, 2 white\n".repeat(5));
    run("score --palette digits --colours 12", "1 10 11 12 1 12 2 3").ok().says("1 black, 1 white");
}

#[test]
fn a_bad_line_is_answered_and_fails_the_run_at_the_end() {
    let scored = run("score --json", "rgb yrrgg\nrgby\nr g b y r g b\nrgbx rrgg\nrgby rgby\n");
    assert_eq!((scored.status, scored.err.as_str()), (Some(1), ""));
    let kinds = ["wrong-length", "wrong-length", "wrong-length", "unknown-colour"];
    assert_eq!(scored.all("error", "kind"), json!(kinds));
    scored.says("line 3: the guess: that is 3 pegs");
    assert_eq!(scored.last()["black"], 4);
}

#[test]
fn the_key_pegs_have_the_names_that_they_have_in_a_game() {
    assert_eq!(run("score --colours 3 RRGG RGBB", "").ok().out, "1 exact, 1 near\n");
}
