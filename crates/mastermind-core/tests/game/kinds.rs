//! Boards as other programs, chats and people write them. `rows/kinds.jsonl` is model-labelled.

use mastermind_core::{Assumption, Keys, Palette, Preset, Reader, Rules};
use serde_json::Value;

use crate::common::{Setup, classic, custom, describe, preset, read_file};

/// The game that these flags of the program would give.
fn game(flags: &[&str]) -> (Setup, Keys) {
    let value = |flag| flags.iter().position(|it| *it == flag).map(|at| flags[at + 1]);
    let preset = value("--preset").map_or(Preset::Classic, |name| name.parse().unwrap());
    let size = |flag, usual| value(flag).map_or(usual, |it| it.parse().unwrap());
    let rules = preset.rules().to_builder().pegs(size("--pegs", preset.rules().pegs()));
    let rules = rules.colours(size("--colours", preset.rules().colours())).unlimited_turns();
    let rules: Rules = rules.black_only(flags.contains(&"--black-only")).build().unwrap();
    let palette = match value("--palette") {
        Some("digits") => Palette::digits(rules),
        Some(_) => Palette::letters(rules),
        None => preset.palette(),
    };
    ((rules, palette), value("--keys").map_or(preset.keys(), |keys| keys.parse().unwrap()))
}

#[test]
fn each_is_read_as_meant_or_refused_at_a_line() {
    let wrong = include_str!("rows/kinds.jsonl").lines().filter_map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let flags = case["flags"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let ((rules, palette), keys) = game(&Vec::from_iter(flags));
        let text = case["text"].as_str().unwrap();
        let read =
            describe(&palette, Reader::new(rules, &palette).with_keys(&keys).parse_sheet(text));
        let is_right =
            case["board"] == read || case["may_refuse"] == true && read.starts_with("line ");
        (!is_right).then(|| format!("{text}=> {read}\n"))
    });
    assert_eq!(String::from_iter(wrong), "");
}

#[test]
fn what_a_file_only_implies_is_told() {
    let (rules, palette) = classic();
    let told = |file| {
        let sheet = Reader::new(rules, &palette).parse_sheet(file).unwrap();
        Vec::from_iter(sheet.assumptions().iter().map(Assumption::to_string))
    };
    assert_eq!(told("RRGG ○○\nYYBB\nGOBP ●○○"), ["what line 2 leaves out was taken as no pegs"]);
    assert_eq!(told("RRGG 0 2\nYYBB 0"), ["what line 2 leaves out was taken as no pegs"]);
    assert_eq!(told("2. YYBB 0 0\n1. RRGG 0 2"), ["the turns were taken as newest first"]);
    assert_eq!(told("0b 2w\nRRGG\n0b 0w\nYYBB"), ["each feedback was given to the row below it"]);
    assert_eq!(told("RRGG ⚪⚪➖➖\nYYBB ➖➖➖➖"), [""; 0]);
}

#[test]
fn a_second_game_is_refused_where_it_starts() {
    for file in [
        "1. RRGG 0 2\n2. YYBB 0 0\n1. GOBP 1 2",
        "RRGG 0 2\nYYBB 0 0\nNew game\nGOBP 1 2",
        "Game 1\nRRGG 0 2\nGame 2\nGOBP 1 2\nYYBB 0 0",
    ] {
        let message = read_file(&classic(), file);
        assert!(message.starts_with("line 3: a second game starts here"), "{file}: {message}");
    }
}

#[test]
fn the_other_faults_of_reading_are_gone() {
    let file = "Sunday,Pegs,\nGuess,White,Black\nRRGG,2,0";
    assert_eq!(read_file(&classic(), file), "RRGG 0 2");
    assert_eq!(read_file(&classic(), "Guess,Pegs,\n,White,Black\nRRGG,2,0"), "RRGG 0 2");
    assert_eq!(read_file(&preset(Preset::Lock), "682 All digits are wrongly placed"), "682 ?");
    assert_eq!(
        read_file(&custom("rot,grün,blau"), b"rot rot gr\xfcn gr\xfcn 0 2"),
        "line 1: this is not UTF-8 text; save the file as UTF-8"
    );
    let letters = Rules::builder().pegs(5).colours(26).black_only(true).build().unwrap();
    for file in ["TERMS Likeness=2", "TERMS 2/5 correct"] {
        assert_eq!(read_file(&(letters, Palette::letters(letters)), file), "TERMS 2");
    }
}
