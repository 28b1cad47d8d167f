//! Games that are too large to list, and boards that are too long to read for each code.

use mastermind_core::analysis::{Contradiction, Review};
use mastermind_core::solver::{Advice, Basis, Batch, Objective, SolveError, Solver};
use mastermind_core::{Board, Code, Feedback, Game, Guess, Repeats, Rules, RulesBuilder};

use crate::common::{code, every_variant, feedback, guess};

fn sized(pegs: usize, colours: usize) -> RulesBuilder {
    Rules::builder().pegs(pegs).colours(colours).unlimited_turns()
}

fn advise(board: &Board) -> Advice {
    Solver::default().advise(board).unwrap()
}

/// The game of seed 1, after guessing the secrets of some others.
fn after_seeds(rules: RulesBuilder, seeds: std::ops::Range<u64>) -> Game {
    let rules = rules.build().unwrap();
    let mut game = Game::seeded(rules, 1);
    seeds.for_each(|seed| _ = game.guess(Code::seeded(rules, seed).into()).unwrap());
    game
}

/// Swapping two pegs cannot gain three blacks, but the search must see that for every stock of pegs.
fn hard_to_refute() -> Board {
    let mut board = Board::new(sized(16, 32).build().unwrap());
    board.push(guess("ABCDEFGHIJKLMNOP"), feedback(2, 6)).unwrap();
    board.push(guess("ABCDEFGHIJKLMNPO"), feedback(5, 3)).unwrap();
    board
}

/// The game refuses any guess that breaks its rules.
fn assert_wins(mut game: Game, most_turns: usize) {
    while !game.is_over() {
        let guess = advise(game.board()).guess();
        assert!(game.board().turns().all(|turn| turn.guess() != guess), "{game:?}");
        game.guess(guess).unwrap();
        assert!(game.board().len() <= most_turns, "{game:?}");
    }
}

#[test]
fn the_largest_game_is_won() {
    assert_wins(Game::seeded(sized(16, 32).build().unwrap(), 1), 23);
}

#[test]
fn long_rows_are_won() {
    assert_wins(Game::seeded(sized(16, 6).build().unwrap(), 105), 13);
    assert_wins(Game::seeded(sized(14, 20).build().unwrap(), 101), 19);
}

/// Random guesses come first, since the opening moves are the slow ones.
#[test]
fn every_combination_of_rules_is_won() {
    for rules in every_variant(&[(9, 13)]) {
        let mut board = Board::new(rules.without_turn_limit());
        let secret = Code::seeded(rules, 1);
        let play = |board: &mut Board, guess| {
            board.push(guess, rules.score(secret, guess).unwrap()).unwrap();
        };
        let random_turns = if rules.black_only() { 28 } else { 10 };
        (0..random_turns).for_each(|turn| play(&mut board, Code::seeded(rules, 100 + turn).into()));
        while !board.is_solved() {
            let guess = advise(&board).guess();
            assert_eq!(board.check_guess(guess), Ok(()), "{board:?}");
            assert!(board.len() < random_turns as usize + 12, "{board:?}");
            play(&mut board, guess);
        }
    }
}

#[test]
fn uncounted_codes_give_legal_advice_under_each_rule() {
    let rules = sized(16, 20).no_leading_zero(true);
    for rules in [rules.black_only(true).blanks(true), rules.repeats(Repeats::Never).hard(true)] {
        let board = after_seeds(rules, 100..101).board().clone();
        let advice = advise(&board);
        assert_eq!((advice.remaining(), advice.basis()), (None, Basis::Sampled));
        assert_eq!(board.check_guess(advice.guess()), Ok(()));
    }
}

#[test]
fn the_last_turn_goes_to_a_code_that_fits() {
    let advice = advise(after_seeds(sized(16, 32).turns(7), 100..106).board());
    assert!(advice.could_win() && advice.remaining().is_none());
    assert!(matches!(advice.objective(), Objective::MostFound { found: Some(1), turns: 1, .. }));
}

#[test]
fn two_turns_find_a_code_for_each_kind_of_feedback() {
    let game = after_seeds(sized(16, 8).turns(14), 100..112);
    let advice = advise(game.board());
    let codes = Batch::possible(game.board()).unwrap();
    let parts = |guess| codes.split(guess).unwrap().parts().len();
    let Objective::MostFound { found, turns: 2, .. } = advice.objective() else { panic!() };
    assert_eq!(found, Some(parts(advice.guess())));
    assert!(codes.iter().take(1000).all(|code| Some(parts(code.into())) <= found));
}

#[test]
fn a_board_that_is_too_hard_to_refute_gets_the_nearest_code() {
    let board = hard_to_refute();
    let advice = advise(&board);
    assert_eq!((advice.basis(), advice.remaining()), (Basis::Nearest, None));
    assert!(!advice.could_win() && board.turns().all(|turn| turn.guess() != advice.guess()));
}

#[test]
fn a_board_that_rules_out_too_many_colours_is_refuted_at_once() {
    for rules in every_variant(&[(16, 20)]) {
        let mut board = Board::new(rules);
        let nothing = rules.feedbacks().next().unwrap();
        (0..200).for_each(|seed| board.push(Code::seeded(rules, seed).into(), nothing).unwrap());
        assert_eq!(Solver::default().advise(&board), Err(SolveError::NoCodeFits), "{rules:?}");
    }
}

#[test]
fn a_few_codes_of_sixteen_pegs_are_listed() {
    let game = after_seeds(sized(16, 8), 100..114);
    let codes = Batch::possible(game.board()).unwrap();
    assert_eq!(codes.len(), 15);
    assert!(codes.iter().all(|code| game.board().admits(code)));
}

#[test]
fn a_list_fails_for_its_real_cause() {
    let game = after_seeds(sized(16, 32), 100..101);
    assert_eq!(Batch::possible(game.board()), Err(SolveError::TooManyCodes));
    assert_eq!(Batch::possible(&hard_to_refute()), Err(SolveError::OutOfWork));
}

/// Problem 185 of Project Euler.
#[test]
fn number_mind_is_solved_and_shown_to_have_one_answer() {
    let clues = "5616185650518293 2 3847439647293047 1 5855462940810587 3 9742855507068353 3
        4296849643607543 3 3174248439465858 1 4513559094146117 2 7890971548908067 3
        8157356344118483 1 2615250744386899 2 8690095851526254 3 6375711915077050 1
        6913859173121360 1 6442889055042768 2 2321386104303845 0 2326509471271448 2
        5251583379644322 2 1748270476758276 3 4895722652190306 1 3041631117224635 3
        1841236454324589 3 2659862637316867 2";
    let row =
        |digits: &str| Guess::from_indices(digits.bytes().map(|d| (d - b'0').into())).unwrap();
    let mut board = Board::new(sized(16, 10).black_only(true).build().unwrap());
    for clue in clues.split_whitespace().collect::<Vec<_>>().chunks(2) {
        board.push(row(clue[0]), Feedback::black_only(clue[1].parse().unwrap()).unwrap()).unwrap();
    }
    let advice = advise(&board);
    assert_eq!((advice.guess(), advice.remaining()), (row("4640261571849533"), Some(1)));
}

#[test]
fn a_slip_is_found_among_blacks_alone() {
    let mut board = after_seeds(sized(16, 10).black_only(true), 100..145).board().clone();
    let truth = board.turn(7).unwrap().feedback();
    board.correct(7, Feedback::black_only(truth.black() + 2).unwrap()).unwrap();
    assert!(Contradiction::find(&board).unwrap().corrections().any(|found| found == (7, truth)));
}

/// No test is timed. These would take minutes if each turn were read for each code or turn.
#[test]
fn turns_that_tell_nothing_change_nothing() {
    let rules = sized(4, 32).build().unwrap();
    let mut short = Board::new(rules);
    let secret = code("WXYZ");
    let play = |board: &mut Board, guess| board.push(guess, secret.score(guess).unwrap()).unwrap();
    ["ABCD", "EFGH", "ABCZ"].into_iter().for_each(|row| play(&mut short, guess(row)));
    let mut long = short.clone();
    let idle = sized(4, 8).build().unwrap().guesses();
    let ending_in_z = |row: Guess| Guess::new(row.iter().take(3).chain(secret.get(3))).unwrap();
    idle.flat_map(|row| [row, ending_in_z(row)]).for_each(|row| play(&mut long, row));

    assert_eq!(advise(&long), advise(&short));
    let last = Review::of_board(&long).unwrap().last().unwrap();
    assert_eq!((last.before(), last.after()), (Some(24 * 24 * 24), Some(24 * 24 * 24)));
}

#[test]
fn a_very_long_board_is_reviewed() {
    let mut board = Board::new(Rules::default().without_turn_limit());
    (0..116_000).for_each(|_| board.push(guess("AABB"), feedback(1, 0)).unwrap());
    assert!(Review::of_board(&board).unwrap().all(|verdict| verdict.after() == Some(256)));
}
