//! Properties of every reader: what is written is read back, and nothing makes one fail badly.

use mastermind_core::{Board, Entry, Game, Guess, Palette, Reader, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{Setup, any_rules, classic, digits, read_file, seeded};

fn any_setup() -> impl Strategy<Value = Setup> {
    let words =
        |rules: Rules| Palette::from_symbols((0..rules.colours()).map(|n| format!("é{n}z")));
    (any_rules(), 0..4).prop_map(move |(rules, kind)| match kind {
        0 => (rules, Palette::for_rules(rules)),
        1 => (rules, Palette::letters(rules)),
        2 => (rules, Palette::digits(rules)),
        _ => (rules, words(rules).unwrap()),
    })
}

/// Scraps of real files reach further into a reader than random characters do.
fn any_text() -> impl Strategy<Value = String> {
    let scraps = select(
        &[
            "rgby",
            "r",
            "b",
            "w",
            "1",
            "2",
            "0",
            "12",
            "1122",
            " ",
            " ",
            ",",
            ",",
            "\t",
            "|",
            "\"",
            "#",
            ".",
            ":",
            "(",
            ")",
            "\n",
            "guess",
            "black",
            "white",
            "score",
            "peg",
            "●",
            "\u{fe0f}",
            "\u{1b}",
            "İ",
            "guess,black,white\n",
            "w b guess\n",
        ][..],
    );
    let scrap =
        prop_oneof![9 => scraps.prop_map(String::from), 1 => any::<char>().prop_map(String::from)];
    vec(scrap, 0..24).prop_map(|scraps| scraps.concat())
}

fn is_printable(message: impl ToString) -> bool {
    !message.to_string().contains(char::is_control)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_written_is_read_back((rules, palette) in any_setup(), seeds: [u64; 2]) {
        let [secret, played] = seeds.map(|seed| Game::seeded(rules, seed).reveal_secret());
        let guess = Guess::from(played);
let row = palette.display(played).to_string();
        let feedback = secret.score(guess).unwrap();
        let black = feedback.black();
let white = feedback.white();
        let reader = Reader::new(rules, &palette);
        prop_assert_eq!(reader.parse_code(&row.to_lowercase()), Ok(played));
        prop_assert_eq!(reader.parse_feedback(&feedback.to_string()), Ok(feedback));
        let line = format!("{row} {black} {white}");
        prop_assert_eq!(reader.parse_entry(&line), Ok(Entry::Turn(guess, feedback)));

        let mut board = Board::new(rules);
        board.push(guess, feedback).unwrap();
        let table = format!("white,guess,black\n{white},{row},{black}");
        for file in [line, format!("1. {row} -> {feedback}"), table] {
            prop_assert_eq!(reader.parse_sheet(&file).map(|sheet| sheet.board().clone()), Ok(board.clone()), "{}", file);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_in_printable_words(
        (rules, palette) in prop_oneof![Just(classic()), Just(digits(4, 6)), any_setup()],
        text in any_text(),
    ) {
        let reader = Reader::new(rules, &palette);
        prop_assert!(reader.parse_guess(&text).err().is_none_or(is_printable));
        prop_assert!(reader.parse_entry(&text).err().is_none_or(is_printable));
        prop_assert!(reader.parse_sheet(&text).err().is_none_or(is_printable));
        prop_assert!(reader.parse_feedback(&text).err().is_none_or(is_printable));
        prop_assert!(text.parse::<Palette>().err().is_none_or(is_printable));
    }

    #[test]
    fn any_bytes_are_read_or_refused_in_printable_words(
        mark in select(vec![vec![], vec![0xff, 0xfe], vec![0xfe, 0xff]]),
        bytes in vec(any::<u8>(), 0..40),
    ) {
        prop_assert!(is_printable(read_file(&classic(), [mark, bytes].concat())));
    }
}

/// Work that grew with the square of the length would take minutes here.
#[test]
fn the_longest_lines_get_short_answers() {
    for setup in [classic(), digits(4, 6)] {
        for scrap in ["r", "1", "1 ", "b ", "#", ",", "x ", "score ", "guess,", "rgby 2 1 x "] {
            let line = scrap.repeat(65_536 / scrap.len());
            let error = Reader::new(setup.0, &setup.1).parse_entry(&line).unwrap_err();
            assert!(error.to_string().len() < 200, "{scrap}");
            let file = format!("guess,black,white\n{line}");
            assert!(read_file(&setup, file).len() < 200, "{scrap}");
        }
    }
}

/// So would work that grew with the headings times the lines.
#[test]
fn wide_headings_do_not_slow_the_lines_below() {
    for start in ["", "black,white,"] {
        let file =
            format!("{start}{}black,white\n{}", "peg1,".repeat(100_000), "x\n".repeat(20_000));
        assert!(read_file(&classic(), file).len() < 200);
    }
}
