//! The files in `rows/`: one of each kind that is easy to misread.

use std::fs;

use mastermind_core::{Keys, Order, ParseBoardError, Preset, Reader, Sheet};

use crate::common::{Setup, classic, custom, describe, digits, preset};

fn open(name: &str, (rules, palette): &Setup, keys: &Keys) -> Result<Sheet, ParseBoardError> {
    let file = fs::read(format!("{}/tests/game/rows/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    Reader::new(*rules, palette).with_keys(keys).parse_sheet(file)
}

fn read(name: &str, setup: &Setup) -> String {
    describe(&setup.1, open(name, setup, &Keys::default()))
}

#[test]
fn each_is_read_as_it_was_meant() {
    let (rules, digits_from_0) = preset(Preset::BullsAndCows);
    let baseball = (rules.to_builder().pegs(3).build().unwrap(), digits_from_0);
    for (name, setup, turns) in [
        ("one-key-peg.txt", digits(4, 6), "1122 1 0; 1344 0 1"),
        ("peg-columns.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("empty-column.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("one-score-column.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("wrapped-heading.csv", classic(), "RRGG 1 0; RBYY 0 1"),
        ("wrapped-note.csv", classic(), "RRGG 1 0; RBYY 0 1"),
        ("bullet.txt", classic(), "RRGG 0 2; GOBP 1 2"),
        ("signs.txt", preset(Preset::BullsAndCows), "1234 1 2"),
        ("legend.txt", classic(), "RRGG 1 0"),
        ("red-keys.txt", classic(), "YRYG 1 2"),
        ("plus-minus.txt", custom("BGRWKY"), "BBGG 1 2; BGBK 2 1"),
        ("strikes.txt", baseball, "614 0 0; 573 0 1; 302 1 2"),
        ("lock.txt", preset(Preset::Lock), "682 1 0; 614 0 1; 206 0 2; 738 0 0; 780 0 1"),
        ("empty-cell.csv", classic(), "RRGG 0 2; RBYY 0 1; GPRO ?"),
        ("merged-heading.csv", classic(), "RRGG 0 2"),
        ("date.txt", digits(4, 10), "0123 1 1"),
        ("own-output.txt", digits(4, 6), "1122 1 0"),
    ] {
        assert_eq!(read(name, &setup), turns, "{name}");
    }
}

#[test]
fn a_refusal_names_the_cause() {
    for (name, setup, start) in [
        ("german.csv", classic(), "line 1: the headings 'Versuch', 'Weiß', 'Schwarz' do not say"),
        ("aligned.txt", classic(), "line 1: the headings 'Essai', 'Blancs', 'Noirs' do not say"),
        ("title-or-heading.txt", classic(), "line 1: the headings 'Guess', 'Wounded', 'Dead'"),
        ("slip-and-remark.txt", classic(), "line 2: 'pink' is not a colour"),
        ("lock.txt", classic(), "line 1: '682' is not a colour"),
        (
            "lost-zero.csv",
            preset(Preset::BullsAndCows),
            "line 2: '123' is too short; a spreadsheet may have dropped a leading 0",
        ),
    ] {
        let message = read(name, &setup);
        assert!(message.starts_with(start), "{name}: {message}");
    }
}

#[test]
fn own_keys_explain_the_headings() {
    let sheet = open("german.csv", &classic(), &"Schwarz,Weiß".parse().unwrap());
    assert_eq!(sheet.as_ref().map(Sheet::bare_order), Ok(Some(Order::WhiteFirst)));
    assert_eq!(describe(&classic().1, sheet), "RRGG 0 2; RBYY 0 1");
}

#[test]
fn one_code_opens_the_lock() {
    let lock = preset(Preset::Lock);
    let sheet = open("lock.txt", &lock, &Keys::default()).unwrap();
    let codes = lock.0.codes().filter(|&code| sheet.board().admits(code));
    assert_eq!(Vec::from_iter(codes), [Reader::new(lock.0, &lock.1).parse_code("042").unwrap()]);
}
