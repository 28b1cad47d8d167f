//! Puzzles.

use mastermind_core::{Code, Colour, IllegalRow, Puzzle, PuzzleError, Repeats, Rules, Turn};

use crate::common::{code, every_variant, sized};

/// These come from a separate program, written from the documented mapping. Never change them.
#[test]
fn a_seed_gives_the_same_puzzle_for_ever() {
    let game = |pegs, colours, repeats| sized(pegs, colours, repeats).to_builder();
    let classic = Rules::builder();
    let all = game(3, 5, Repeats::Never).blanks(true).black_only(true).no_leading_zero(true);
    let pinned = [
        (classic, 0, "FEEA DAEF BFFF = FBEE"),
        (classic, 1, "CFFF EDCC DAFE FAAE = FFEA"),
        (classic.turns(1).hard(true), u64::MAX, "FCAB BDDB CBFD CAAC = AEBB"),
        (game(3, 10, Repeats::Allowed), 1, "CBH GBA CAJ FEF = HFE"),
        (game(5, 8, Repeats::Allowed), 2, "AGHBC GGFBB AEBEH HCEAG DCCDH = CAFCH"),
        (game(4, 10, Repeats::Never).no_leading_zero(true), 3, "DFCH ICEA ECHD BAFG = BEJG"),
        (game(4, 6, Repeats::InGuesses).blanks(true), 4, "CDCF DBCF EBCC D_E_ = DCAE"),
        (game(4, 4, Repeats::Allowed).black_only(true), 5, "DCBC DABA ADAD BACA = CCDC"),
        (all, 6, "DEB DEA = DEC"),
    ];
    let letter = |peg: Colour| match peg {
        Colour::BLANK => '_',
        _ => char::from(b'A' + peg.index() as u8),
    };
    for (rules, seed, expected) in pinned {
        let puzzle = Puzzle::seeded(rules.build().unwrap(), seed).unwrap();
        let clues = puzzle.board().turns().map(|turn| turn.guess().iter().map(letter).collect());
        let secret: String = puzzle.reveal_secret().iter().map(letter).collect();
        assert_eq!(format!("{} = {secret}", clues.collect::<Vec<String>>().join(" ")), expected);
    }
}

#[test]
fn every_puzzle_has_one_solution_no_winning_row_and_no_spare_clue() {
    let sizes = [(1, 1), (3, 1), (1, 2), (2, 2), (1, 32), (2, 9), (3, 3), (6, 2), (4, 5)];
    for (rules, seed) in every_variant(&sizes).into_iter().cycle().zip(0..1000) {
        let puzzle = Puzzle::seeded(rules, seed).unwrap();
        let clues = puzzle.board();
        let secret = puzzle.reveal_secret();
        assert_eq!(secret, Code::seeded(rules, seed));
        let mut needed = vec![false; clues.len()];
        for code in rules.codes() {
            let breaks = |clue: &Turn| rules.score(code, clue.guess()) != Ok(clue.feedback());
            let broken: Vec<_> = clues.turns().filter(breaks).collect();
            assert_eq!(broken.is_empty(), code == secret, "{puzzle:?}");
            assert_eq!(puzzle.broken_by(code), Ok(broken.first().copied()));
            if let [only] = broken[..] {
                needed[only.number() - 1] = true;
            }
        }
        assert!(!needed.contains(&false), "{puzzle:?}");
        assert!(
            clues.turns().all(|clue| !clue.is_win() && rules.check_guess(clue.guess()).is_ok())
        );
    }
}

#[test]
fn an_illegal_answer_does_not_pass_for_the_right_one() {
    let puzzle = Puzzle::seeded(sized(4, 6, Repeats::Never), 1).unwrap();
    assert!(matches!(puzzle.broken_by(code("AABC")), Err(IllegalRow::Repeated { .. })));
    assert!(!format!("{puzzle:?}").contains("Code"));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let error = Puzzle::seeded(sized(16, 32, Repeats::Allowed), 1).unwrap_err();
    assert!(matches!(error, PuzzleError::TooLarge { codes, .. } if codes == 1 << 80));
    assert!(error.to_string().ends_with("limited to 2097152"));
}
