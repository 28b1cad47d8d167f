//! Rows as people type them.

use mastermind_core::{ParseRowError, Preset, Reader, Repeats};

use crate::common::{Setup, check_each, classic, custom, digits, preset};

fn read((rules, palette): &Setup, text: &str) -> String {
    match Reader::new(*rules, palette)
        .parse_guess(text)
        .map(|guess| (guess, rules.check_guess(guess)))
    {
        Ok((guess, Ok(()))) => palette.display(guess).to_string(),
        Ok((_, Err(error))) => error.display(palette).to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn case_and_separators_do_not_matter() {
    let typed = [
        "rgby",
        "R G B Y",
        "r,g,b,y",
        "r-g-b-y!",
        "[R, G, B, Y]",
        "Red, green, BLUE, yellow",
        "red g b yellow",
        "🔴🟢🔵🟡",
        "🟥\u{fe0f} \u{fe0f} 🟩🟦🟨",
        "redgreenblueyellow",
        "“r”→g\u{a0}b，y",
    ];
    check_each(&typed, |text| read(&classic(), text), |row| row == "RGBY");
}

#[test]
fn each_palette_reads_its_own_symbols() {
    let (rules, letters) = preset(Preset::Abcdef);
    let lenient = (rules.to_builder().repeats(Repeats::InGuesses).build().unwrap(), letters);
    for (setup, text, row) in [
        (lenient, "aabb", "AABB"),
        (preset(Preset::BullsAndCows), "0395", "0395"),
        (digits(4, 6), "(1, 1, 2, 2)", "1122"),
        (digits(4, 12), "1 10 11 12", "1 10 11 12"),
        (digits(4, 12), "34 105", "3 4 10 5"),
        (custom("fig,g"), "figfig gg", "fig fig g g"),
        (custom("Ä,fig"), "FIGäfig ä", "fig Ä fig Ä"),
    ] {
        assert_eq!(read(&setup, text), row);
    }
}

#[test]
fn what_is_not_a_colour_is_named() {
    for (text, named) in [
        ("rgbx", "'X' in 'rgbx'"),
        ("rgxz", "'X' in 'rgxz'"),
        ("rgbxyz", "'X' in 'rgbxyz'"),
        ("rgbxxx", "'X' in 'rgbxxx'"),
        ("rg1by", "'1' in 'rg1by'"),
        ("r g b x", "'x'"),
        ("red black blue blue", "'black'"),
        ("1234", "'1234'"),
        ("zzzz", "'zzzz'"),
        ("quit", "'quit'"),
        ("rgb\u{1b}", "'\\u{1b}' in 'rgb\\u{1b}'"),
    ] {
        let message = format!("{named} is not a colour; the colours are R G B Y O P");
        assert_eq!(read(&classic(), text), message);
    }
    for (text, named) in [("0011", "'0' in '0011'"), ("112²", "'²' in '112²'")] {
        let message = format!("{named} is not a colour; the colours are 1 2 3 4 5 6");
        assert_eq!(read(&digits(4, 6), text), message);
    }
    let error = Reader::new(classic().0, &classic().1).parse_code("rg b x");
    assert!(matches!(error, Err(ParseRowError::Unknown { position: 3, .. })));
}

#[test]
fn one_character_is_blamed_only_if_half_of_its_word_is_colours() {
    assert!(read(&classic(), "rg bx").starts_with("'X' in 'bx' is not a colour"));
    assert!(read(&classic(), "amber").starts_with("'amber' is not a colour"));
}

#[test]
fn other_faults_say_what_to_change() {
    let never = digits(4, 6).0.to_builder().repeats(Repeats::Never).build().unwrap();
    for (setup, text, message) in [
        (classic(), "rgb", "that is 3 pegs, and this game needs 4"),
        (classic(), " - ", "a row needs at least one peg"),
        (classic(), &"r".repeat(16), "that is 16 pegs, and this game needs 4"),
        (classic(), &"r ".repeat(17), "a row has at most 16 pegs"),
        (classic(), &format!("{} x", "r".repeat(18)), "a row has at most 16 pegs"),
        (digits(1, 1), &"x".repeat(257), "a row has at most 16 pegs"),
        (digits(16, 6), &"1".repeat(16), "1111111111111111"),
        (preset(Preset::Abcdef), "aabb", "A is repeated; use each colour once at most"),
        ((never, digits(4, 6).1), "1123", "1 is repeated; use each colour once at most"),
        ((digits(4, 3).0, classic().1), "rgby", "Y is not a colour of this game"),
        (
            digits(4, 12),
            "1123",
            "'1123' can be read in more than one way; put spaces between the pegs",
        ),
    ] {
        assert_eq!(read(&setup, text), message);
    }
    assert_eq!(read(&digits(1, 12), "12"), "12");
    assert_eq!(read(&classic(), &"yellow".repeat(16)), "that is 16 pegs, and this game needs 4");
}
