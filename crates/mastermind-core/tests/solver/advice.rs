//! What advice says of itself, and the faults that users have met in other programs' hints.

use mastermind_core::solver::{Basis, Merit, Method, Solver};
use mastermind_core::{Board, Preset};

use crate::boards::{as_code, cases, classic, measure, possible, random_position};
use crate::common::guess;

#[test]
fn the_filter_leaves_the_right_codes() {
    let advice = Solver::new(Method::Knuth).advise(&classic(&[("AABB", 1, 0)])).unwrap();
    assert_eq!((advice.remaining(), advice.guess()), (Some(256), guess("ACDD")));
}

#[test]
fn a_hint_that_cannot_be_the_secret_says_why() {
    let advice = Solver::new(Method::Knuth).advise(&classic(&[("AABB", 0, 3)])).unwrap();
    assert_eq!((advice.guess(), advice.could_win()), (guess("ABAC"), false));
    assert_eq!(advice.merit(), Some(Merit::SmallerWorstCase { codes: 4, rival: 6 }));
}

#[test]
fn the_first_hint_repeats_no_colour_where_that_is_illegal() {
    let rules = Preset::Abcdef.rules();
    for &method in Method::ALL {
        let advice = Solver::new(method).advise(&Board::new(rules)).unwrap();
        assert_eq!(rules.check_guess(advice.guess()), Ok(()), "{method}");
    }
}

#[test]
fn the_figures_of_a_merit_are_true() {
    let mut kinds = std::collections::HashSet::new();
    for (rules, seed) in cases(&[(3, 7), (4, 6)], 20) {
        let board = random_position(rules, seed, 100);
        let codes = possible(&board);
        let rivals: Vec<_> = codes.iter().map(|&code| measure(&codes, code.into())).collect();
        let largest = rivals.iter().map(|rival| rival.largest).min().unwrap();
        let most = rivals.iter().map(|rival| rival.parts).max().unwrap();
        let fewest = rivals.iter().map(|rival| rival.expected).fold(f64::INFINITY, f64::min);
        for &method in Method::ALL {
            let advice = Solver::new(method).advise(&board).unwrap();
            assert_eq!(advice.could_win(), board.admits(as_code(advice.guess())));
            let Some(merit) = advice.merit() else { continue };
            let own = measure(&codes, advice.guess());
            let is_true = match merit {
                Merit::SmallerWorstCase { codes, rival } => {
                    (codes, rival) == (own.largest, largest) && codes < rival
                }
                Merit::MoreParts { parts, rival } => {
                    (parts, rival) == (own.parts, most) && parts > rival
                }
                Merit::FewerExpected { codes, rival } => {
                    (codes, rival) == (own.expected, fewest) && codes < rival
                }
                Merit::MoreInformation => rivals.iter().all(|rival| rival.entropy < own.entropy),
                Merit::ShorterGame | Merit::ShorterAtWorst => advice.basis() == Basis::Proved,
                _ => false,
            };
            assert!(is_true, "{method} gave {advice:?} on {board:?}");
            kinds.insert(std::mem::discriminant(&merit));
        }
    }
    assert!(kinds.len() >= 4, "{kinds:?}");
}

#[test]
fn an_opening_is_played_on_an_empty_board_only() {
    let solver = Solver::new(Method::Knuth).opening(guess("FFFF"));
    let first = solver.advise(&Board::default()).unwrap();
    assert_eq!((first.guess(), first.basis()), (guess("FFFF"), Basis::Given));
    assert_eq!(first.remaining(), Some(1296));

    let later = classic(&[("AABB", 1, 0)]);
    assert_eq!(solver.advise(&later).unwrap().guess(), guess("ACDD"));
    assert_eq!(solver.strategy(&later).unwrap().root().guess(), guess("ACDD"));
}

#[test]
fn each_method_is_read_from_its_name() {
    let names: Vec<_> = Method::ALL.iter().map(Method::to_string).collect();
    assert_eq!(
        names.join(" "),
        "auto simple knuth expected-size entropy most-parts optimal worst-case"
    );
    assert!(names.iter().map(|name| name.parse::<Method>().unwrap()).eq(Method::ALL.to_vec()));
}
