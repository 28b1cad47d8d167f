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

#[test]
fn a_word_is_never_changed_by_its_encoding_or_its_case() {
    let damaged = Words::parse(b"lait\npain\nport\xe9").unwrap_err().to_string();
    assert_eq!(damaged, "line 3: this is not UTF-8 text; save the file as UTF-8");
    assert_eq!(read("cafe\u{301}\ncafé\nthés"), "CAFÉ THÉS []");
    assert!(read("kır kir kar").starts_with("line 1: 'kır' has ı, which cannot be told from i"));
}

#[test]
fn a_word_is_told_from_a_title_and_an_address() {
    assert_eq!(read("word ward cord"), "CORD WARD WORD []");
    assert_eq!(read("Level (1-3)? 2\nspies\ntires"), "SPIES TIRES [1]");
    assert_eq!(read("0xF4F0 #$%TERMS/]; 0xF5BC .,(TIRES=@"), "TERMS TIRES []");
    assert_eq!(read("Enter password\n0xF4F0 #$%^&*()=TER\n0xF4FC MS/];.TIRES@"), "TERMS TIRES [1]");
}
