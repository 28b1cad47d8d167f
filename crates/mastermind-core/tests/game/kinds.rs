//! Boards as other programs, chats and people write them.

use mastermind_core::{Assumption, Palette, Preset, Reader, Rules};

use crate::common::{classic, custom, describe, preset, read_file};
use crate::samples::samples;

#[test]
fn each_is_read_as_meant_or_refused_at_a_line() {
    let wrong = samples().into_iter().filter_map(|sample| {
        let read = describe(&sample.setup.1, sample.reader().parse_sheet(&sample.text));
        let is_right =
            sample.board.as_ref() == Some(&read) || sample.may_refuse && read.starts_with("line ");
        (!is_right).then(|| format!("{}=> {read}\n\n", sample.text))
    });
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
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
    assert_eq!(told("RRGG 0b 2w\nGOBP One peg is right but in the wrong place"), [""; 0]);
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
    let vague = read_file(&preset(Preset::Lock), "682 All digits are wrongly placed");
    assert!(vague.starts_with("line 1: "), "{vague}");
    assert_eq!(
        read_file(&custom("rot,grün,blau"), b"rot rot gr\xfcn gr\xfcn 0 2"),
        "line 1: this is not UTF-8 text; save the file as UTF-8"
    );
    let letters = Rules::builder().pegs(5).colours(26).black_only(true).build().unwrap();
    for file in ["TERMS Likeness=2", "TERMS 2/5 correct"] {
        assert_eq!(read_file(&(letters, Palette::letters(letters)), file), "TERMS 2");
    }
}
