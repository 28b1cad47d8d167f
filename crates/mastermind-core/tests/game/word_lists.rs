//! Lists of words.

use mastermind_core::Words;

use crate::common::check_each;

fn read(file: &str) -> String {
    Words::parse(file).map_or_else(
        |error| error.to_string(),
        |words| {
            let rows = words.codes().map(|code| words.palette().display(code).to_string());
            format!("{} {:?}", Vec::from_iter(rows).join(" "), words.passed_over())
        },
    )
}

#[test]
fn words_are_read_however_they_are_listed() {
    let plain = [
        "spies\njoins\ntires\n",
        "\u{feff}SPIES\r\n\r\nJoins\r\ntires\r\nspies",
        "spies, joins; tires",
        "[\"spies\", \"joins\", \"tires\"]",
        "1. spies\n2. joins # likely\n- tires",
        "spies,12\njoins,7\ntires,0",
    ];
    check_each(&plain, read, |read| read == "JOINS SPIES TIRES []");
    let introduced = [
        "Terminal at the police station\nspies\njoins\ntires",
        "Passwords:\nspies joins tires",
        "word\nspies\njoins\ntires",
        "notes;Word\nmaybe;spies\n;joins\nno idea;tires",
    ];
    check_each(&introduced, read, |read| read == "JOINS SPIES TIRES [1]");
    assert_eq!(read("1) 0420\n2) 1337"), "0420 1337 []");
    assert_eq!(read("Straße\nÄRGERN"), "STRAßE ÄRGERN []");
}

#[test]
fn a_word_that_cannot_be_played_names_its_line() {
    assert_eq!(
        read("spy\njoins\ntires"),
        "line 1: 'spy' has length 3, but the other words have length 5"
    );
    assert!(read("spies\n\njoins tire").starts_with("line 3: 'tire' has length 4"));
    assert!(read("abcdefghijklmnopq").starts_with("line 1: 'abcdefghijklmnopq' cannot be played"));
    assert!(
        read("abcdefghijk\nlmnopqrstuv\nwxyz0123456").starts_with("line 3: 'wxyz0123456' cannot")
    );
    assert!(read("ab\na\u{1b}").starts_with("line 2: 'a\\u{1b}' cannot be played"));
    assert_eq!(read("# to do\n"), "there are no words in it");
}
