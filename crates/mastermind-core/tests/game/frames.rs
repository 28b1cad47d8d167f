//! Random games in random frames. Each reads back, and damage never changes it in silence.

use mastermind_core::{Assumption, Board, Code, Feedback, Keys, Preset, Reader};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::seeded;

/// `N` is the number of the turn, `R` its row and `F` its feedback.
const FRAMES: [&str; 14] = [
    "R F",
    "N. R -> F",
    "Round N/10: you played R and got F",
    "Enter your guess: R\nF",
    "guess> R\n  Result: F",
    "[20:1N] breaker: R\n[20:1N] maker: F",
    "<player> R\n<host> F",
    "Essai N : R = F",
    "第N次 R F",
    "2026-03-0N 09:15:00 INFO attempt R result F",
    "Turn N\nR\nF\n",
    "F | R",
    "| N | R | F |",
    "Your try (N of 12)? R\nThat makes F.",
];
const TITLES: [&str; 4] = ["", "Sunday game\n", "=== Crack the code ===\n\n", "Partie du 3 mars\n"];

fn written(style: usize, feedback: Feedback, pegs: usize) -> String {
    let black = feedback.black();
    let white = feedback.white();
    let drawn = |[b, w, hole]: [&str; 3]| {
        b.repeat(black) + &w.repeat(white) + &hole.repeat(pegs - black - white)
    };
    match style {
        0 => format!("{black} black, {white} white"),
        1 => format!("{black}A{white}B"),
        2 => format!("bulls: {black}, cows: {white}"),
        3 => format!("{black} schwarze und {white} weiße"),
        4 => drawn(["●", "○", "·"]),
        5 => drawn(["⚫", "⚪", "➖"]),
        _ => format!("{black} {white}"),
    }
}

fn board(preset: Preset, seeds: &[u64]) -> Board {
    let rules = preset.rules();
    let mut board = Board::new(preset.rules());
    for &seed in seeds {
        let guess = Code::seeded(rules, seed).into();
        // A turn after a win is refused, and so left out.
        board.push(guess, Code::seeded(rules, 0).score(guess).unwrap()).ok();
    }
    board
}

/// `file` with one of its words left out, or with a letter that means nothing in place of one of its own.
fn damaged(file: &str, word: Index, letter: Option<Index>) -> String {
    let mut words = Vec::from_iter(file.split_inclusive([' ', '\n']).map(String::from));
    let at = word.index(words.len());
    let mut chars = Vec::from_iter(words[at].chars());
    let length = words[at].trim_end().chars().count();
    match letter.filter(|_| length > 0) {
        Some(letter) => chars[letter.index(length)] = 'q',
        None => drop(chars.drain(..length)),
    }
    words[at] = String::from_iter(chars);
    words.concat()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_game_reads_back_and_damage_is_never_silent(
        preset in select(&[Preset::Classic, Preset::BullsAndCows, Preset::Lock, Preset::Abcdef][..]),
        seeds in prop::collection::vec(any::<u64>(), 3..7),
        (title, frame, style) in (select(&TITLES[..]), select(&FRAMES[..]), 0..7_usize),
        (word, letter) in any::<(Index, Option<Index>)>(),
    ) {
        let board = board(preset, &seeds);
let palette = preset.palette();
        let turns = board.turns().map(|turn| {
            let fill = |c: char| match c {
                'N' => turn.number().to_string(),
                'R' => palette.display(turn.guess()).to_string(),
                _ => written(style, turn.feedback(), board.rules().pegs()),
            };
            let parts = frame.char_indices().map(|(at, c)| {
                let is_in_word = frame[at + c.len_utf8()..].starts_with(|letter: char| letter.is_ascii_alphabetic()) || frame[..at].ends_with(|letter: char| letter.is_ascii_alphabetic());
                if "NRF".contains(c) && !is_in_word { fill(c) } else { c.into() }
            });
            String::from_iter(parts) + "\n"
        });
        let file = title.to_owned() + &String::from_iter(turns);
        let keys: Keys = "schwarz,weiß".parse().unwrap();
        let reader = Reader::new(board.rules(), &palette).with_keys(&keys);
        let sheet = reader.parse_sheet(&file);
        prop_assert_eq!(sheet.as_ref().map(|sheet| sheet.board()), Ok(&board), "{}", file);

        let file = damaged(&file, word, letter);
        if let Ok(sheet) = reader.parse_sheet(&file) {
            let is_told = sheet.assumptions().iter().any(|assumption| matches!(assumption, Assumption::NoPegs { .. }));
            // A last guess that has lost its feedback is asked about.
            let rows = sheet.board().turns().map(|turn| turn.guess()).chain(sheet.pending());
            let has_rows = rows.eq(board.turns().map(|turn| turn.guess()));
            let are_same = sheet.board().turns().zip(board.turns()).all(|(a, b)| a == b);
            prop_assert!(has_rows && (are_same || is_told), "{}", file);
        }
    }
}
