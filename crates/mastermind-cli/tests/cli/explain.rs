//! `explain`, and the words `clue`, `why` and `notes`.

use serde_json::json;

use crate::common::{Desk, run};

const LOCK: &str = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n";

#[test]
fn a_board_is_explained_from_a_pipe_a_file_or_a_save() {
    let desk = Desk::new();
    let piped = desk.run("explain --preset lock --json", LOCK).ok();
    assert_eq!(
        piped.last(),
        json!({
            "event": "explained", "remaining": 1, "secret": "042", "difficulty": "easy",
            "complete": true,
        })
    );
    let first = &piped.events()[0];
    assert_eq!(
        (&first["step"], &first["turns"], &first["uses"]),
        (&json!(1), &json!([4]), &json!([]))
    );
    assert_eq!(
        first["facts"][0],
        json!({"kind": "absent", "colour": "7", "peg": null, "count": null})
    );
    desk.write("rows", LOCK);
    assert_eq!(desk.run("explain rows --preset lock --json", "").ok().out, piped.out);

    desk.run("--secret GPRO --save game", "rrgg\nbbyy\n").ok();
    let open = desk.run("explain game --json", "").ok().last();
    assert_eq!((&open["secret"], &open["difficulty"]), (&json!(null), &json!(null)));
}

#[test]
fn turns_that_clash_are_named() {
    let clash = run("explain", "RRRR 0 0\nRRRG 2 0\n");
    clash.says("turn 1, RRRR, could have scored").fails(1, "no code fits");
}

#[test]
fn a_list_of_words_counts_among_the_rules() {
    let desk = Desk::new();
    desk.write("words", "lamp\nlimp\nlump\ndamp\ndome\n");
    let explained =
        desk.run("explain --words words --black-only --keys Treffer,-", "limp 1 Treffer");
    explained.ok().says("The code is DOME.");
}

#[test]
fn every_kind_of_help_is_counted_and_told_apart() {
    let input = "why\nrrgg\nbbyy\nclue\nclue\nwhy\nnotes\nresign\n";
    let game = run("--secret GPRO --json", input).ok();
    assert_eq!(game.all("error", "kind"), json!(["no-clue"]));
    assert_eq!(game.all("step", "step"), json!([1]));
    assert_eq!(game.all("notes", "pegs")[0][0], json!(["G", "O", "P"]));
    assert_eq!(game.last()["hints"], 4);
    run("--secret GPRO", input).ok().says("You used 2 clues, 1 explanation and 1 grid of notes.");
}
