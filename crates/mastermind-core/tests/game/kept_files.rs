//! The files in `rows/`: one of each kind that is easy to misread.

use mastermind_core::{Keys, Order, ParseBoardError, Preset, Reader, Sheet};

use crate::common::{Setup, classic, describe, preset};
use crate::samples::kept_file;

fn open(name: &str, (rules, palette): &Setup, keys: &Keys) -> Result<Sheet, ParseBoardError> {
    Reader::new(*rules, palette).with_keys(keys).parse_sheet(kept_file(name))
}

fn read(name: &str, setup: &Setup) -> String {
    describe(&setup.1, open(name, setup, &Keys::default()))
}

#[test]
fn a_refusal_names_the_cause() {
    for (name, setup, start) in [
        ("german.csv", classic(), "line 1: the headings 'Versuch', 'Weiß', 'Schwarz' do not say"),
        ("aligned.txt", classic(), "line 1: the headings 'Essai', 'Blancs', 'Noirs' do not say"),
        ("title-or-heading.txt", classic(), "line 1: the headings 'Guess', 'Wounded', 'Dead'"),
        ("slip-and-remark.txt", classic(), "line 2: 'pink' is not a colour"),
        ("lock.txt", classic(), "line 1: the rows are digits, and this game has colours"),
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
