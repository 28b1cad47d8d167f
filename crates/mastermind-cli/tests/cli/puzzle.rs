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
