//! Lists of words.

use mastermind_core::{ParseWordsError, Reader, Rules, Words};

use crate::common::check_each;

fn describe(words: Result<Words, ParseWordsError>) -> String {
    words.map_or_else(
        |error| error.to_string(),
        |words| {
            let rows = words.codes().map(|code| words.palette().display(code).to_string());
            format!("{} {:?}", Vec::from_iter(rows).join(" "), words.passed_over())
        },
    )
}

fn read(file: &str) -> String {
    describe(Words::parse(file))
}

fn read_five(file: &str) -> String {
    describe(Words::parse_of_length(file, 5))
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
        "spies\ncat's\njoins\nwell-read\n'tis\ntires",
        "['spies', 'joins', 'tires']",
        "spies,2.5e-05\njoins,9.5E-4\ntires,1.0",
        "{\"spies\": 2.5e-05, \"joins\": 9.5E-4, \"tires\": 1.0}",
        "# from 0x10 dump\nspies\njoins\ntires",
        "2026-01-02\nhttps://example.com/words\n0x10 spies\n0x20 joins\n0x30 tires",
        "spies\n-----\njoins\n-----\ntires",
        "#1 spies\r#2 joins\r#3 tires",
    ];
    check_each(&plain, read, |read| read == "JOINS SPIES TIRES []");
    let introduced = [
        "Terminal at the police station\nspies\njoins\ntires",
        "Passwords:\nspies joins tires",
        "Fruit\n-----\nspies\njoins\ntires",
        "words,count\nspies,3\njoins,2\ntires,1",
        "Difficulty (1-5)? 3\nspies\njoins\ntires",
        "word\nspies\njoins\ntires",
        "notes;Word\nmaybe;spies\n;joins\nno idea;tires",
    ];
    check_each(&introduced, read, |read| read == "JOINS SPIES TIRES [1]");
    assert_eq!(read("1) 0420\n2) 1337"), "0420 1337 []");
    assert_eq!(read("Straße\nÄRGERN"), "STRAßE ÄRGERN []");
}

#[test]
fn a_word_of_the_right_length_is_never_dropped() {
    assert_eq!(read("ward, word\nworm, work\ncord, lord"), "CORD LORD WARD WORD WORK WORM []");
    assert_eq!(read("word\nwork\nworm"), "WORD WORK WORM []");
    assert_eq!(read("123, 456, 789.\n111, 222, 333."), "111 123 222 333 456 789 []");
    assert_eq!(read_five("Sales report\nwords,count\nlemon,3\nmelon,2"), "LEMON MELON [1, 2]");
    assert!(read("word,count\nlemon,3\nTotal,3").starts_with("line 3: this may or may not"));
    assert_eq!(read_five("lemon fig\nmelon kiwi\napple"), "APPLE LEMON MELON []");
    let doubtful = [
        "Words:\nspies\ntires",
        "Level (1-3)? 2\nspies\ntires",
        "lemon fig melon\napple",
        "spies\n0xF4F0 #$%TERMS/];",
    ];
    check_each(&doubtful, read_five, |read| read.starts_with("line 1: this may or may not be"));
}

#[test]
fn a_dictionary_gives_the_words_of_one_length() {
    let dictionary = "a\nAaron\nAaron's\nfig\nlemon\nspy";
    let counts = "the words have several lengths: 1 of length 1, 2 of length 3, 2 of length 5";
    assert_eq!(read(dictionary), counts);
    assert_eq!(read_five(dictionary), "AARON LEMON []");
    assert_eq!(read_five("fig\nspy"), "there are no words of length 5 in it");
    assert_eq!(Words::parse("lemon\n".repeat((1 << 20) + 1)), Err(ParseWordsError::TooMany));
}

#[test]
fn accents_are_left_off_only_if_there_are_too_many_letters() {
    let words = Words::parse("abcde fghij klmno pqrst uvwxy élève âçîôû").unwrap();
    assert!(!words.palette().has_lost_accents());
    let words = Words::parse("abcde fghij klmno pqrst uvwxy élève âçîôû naïfs").unwrap();
    assert!(words.palette().has_lost_accents());
    let guess = Reader::new(Rules::default(), words.palette()).parse_guess("Élève").unwrap();
    assert_eq!(words.palette().display(guess).to_string(), "ELEVE");
}

#[test]
fn a_word_that_cannot_be_played_names_its_line() {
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
    assert!(read("kır kir kar").starts_with("line 1: 'kır' cannot be played"));
}

#[test]
fn a_word_is_told_from_a_title_and_an_address() {
    assert_eq!(read("word ward cord"), "CORD WARD WORD []");
    assert_eq!(read("0xF4F0 #$%TERMS/]; 0xF5BC .,(TIRES=@"), "TERMS TIRES []");
    assert_eq!(read("Enter password\n0xF4F0 #$%^&*()=TER\n0xF4FC MS/];.TIRES@"), "TERMS TIRES [1]");
}
