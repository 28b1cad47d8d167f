use serde_json::json;

use crate::common::{Desk, run};

#[test]
fn a_sheet_reads_back_with_one_code_left() {
    let desk = Desk::new();
    for rules in [
        "",
        "--preset lock",
        "--preset bulls-and-cows --no-leading-zero",
        "--black-only --blanks --hard",
        "--symbols black,white,red --keys X,O",
        "--palette digits --colours 12 --pegs 3",
    ] {
        let secret = &run(&format!("puzzle {rules} --seed 5 --json"), "").ok().last()["secret"];
        desk.write("sheet", run(&format!("puzzle {rules} --seed 5"), "").ok().out);
        let advice =
            desk.run(&format!("assist sheet {rules} --strategy simple --json"), "").ok().last();
        assert_eq!(advice["codes"], json!([secret]), "{rules}");
    }
}

#[test]
fn each_puzzle_of_a_sheet_has_the_next_seed_and_the_answers_come_last() {
    let three = run("puzzle --seed 7 --count 3 --json", "").ok().events();
    assert_eq!(three[2], run("puzzle --seed 9 --json", "").ok().last());
    let sheet = run("puzzle --seed 7 --count 3", "").ok().out;
    let (puzzles, answers) = sheet.split_once("Answers").unwrap();
    for secret in three.iter().map(|puzzle| puzzle["secret"].as_str().unwrap()) {
        assert!(answers.contains(secret) && !puzzles.contains(secret));
    }
}

#[test]
fn every_puzzle_has_its_grade_and_one_can_be_asked_for() {
    assert_eq!(run("puzzle --seed 1 --json", "").ok().last()["difficulty"], "medium");
    for grade in ["easy", "medium", "hard"] {
        let args = format!("puzzle --preset lock --seed 1 --count 2 --difficulty {grade}");
        assert_eq!(
            run(&format!("{args} --json"), "").ok().all("puzzle", "difficulty"),
            json!([grade, grade])
        );
        run(&args, "")
            .ok()
            .says(&format!("({grade}, seed 2)"))
            .says(&format!("--difficulty {grade}"));
    }
    let none = run("puzzle --pegs 1 --difficulty hard --json", "");
    none.fails(1, "no puzzle of that difficulty");
    assert_eq!(none.last()["kind"], "no-puzzle");
}

#[test]
fn a_page_keeps_text_as_text_and_replaces_no_saved_game() {
    let desk = Desk::new();
    desk.run("puzzle --seed 1 --count 3 --keys &,+ --output page.html", "").ok();
    let page = desk.read("page.html");
    assert!(page.contains("1 &amp;, ") && !page.contains("&, "), "{page}");
    assert_eq!(page.matches("<article>").count(), 6);
    assert!(!["http", "src=", "href=", "url("].iter().any(|outside| page.contains(outside)));

    desk.run("--seed 1 --save game.html", "rrgg\n").ok();
    let saved = desk.read("game.html");
    desk.run("puzzle --output game.html", "").fails(2, "left as it is");
    assert_eq!(desk.read("game.html"), saved);
}

#[test]
fn a_seed_that_gives_no_puzzle_of_the_grade_is_skipped() {
    let sheet = run("puzzle --colours 4 --difficulty hard --count 3 --seed 1 --json", "").ok();
    assert_eq!(sheet.all("puzzle", "seed"), json!([1, 3, 4]));
}
