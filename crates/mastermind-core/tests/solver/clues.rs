//! Clues, judged by trying every code.

use mastermind_core::analysis::{Clue, Tutor};
use mastermind_core::solver::SolveError;
use mastermind_core::{Board, Code, Colour, Game, Guess, Preset, Puzzle, Repeats, Rules};

use crate::boards::classic;
use crate::common::{every_variant, feedback, guess, sized};
use crate::facts::{Outline, fits, holds, scattered};

/// Whether `code` agrees with what a player who has only these clues knows.
fn obeys(clues: &[Clue], code: Code) -> bool {
    clues.iter().flat_map(Clue::facts).all(|fact| holds(fact, code))
}

fn all_clues(tutor: &mut Tutor, board: &Board) -> Vec<Clue> {
    std::iter::from_fn(|| tutor.clue(board).unwrap()).collect()
}

fn said(tutor: &mut Tutor, board: &Board) -> Vec<String> {
    let palette = Preset::Classic.palette();
    let say = |clue: Clue| {
        format!("{} {:?}", clue.fact().display(&palette), clue.turns().collect::<Vec<_>>())
    };
    all_clues(tutor, board).into_iter().map(say).collect()
}

/// Checks every clue of a board whose secret is one of `secrets`.
fn judge(mut tutor: Tutor, board: &Board, secrets: &[Code]) {
    let clues = all_clues(&mut tutor, board);
    for (index, clue) in clues.iter().enumerate() {
        let is_allowed = |&&code: &&Code| {
            clue.turns().all(|turn| fits(board.rules(), code, board.turn(turn).unwrap()))
        };
        let follows = secrets
            .iter()
            .filter(is_allowed)
            .all(|&code| clue.facts().all(|fact| holds(fact, code)));
        assert!(follows && clue.turns().len() > 0, "{clue:?} {board:?}");
        assert!(clue.reason().facts().any(|fact| fact == clue.fact()));
        assert!(clues[..index].iter().all(|earlier| earlier.fact() != clue.fact()));
    }
    let outline = |keep: &dyn Fn(Code) -> bool| {
        Outline::of(secrets.iter().copied().filter(|&code| keep(code)))
    };
    assert_eq!(
        outline(&|code| obeys(&clues, code)),
        outline(&|code| board.admits(code)),
        "{board:?}"
    );
}

#[test]
fn clues_follow_from_their_turns_alone_and_leave_nothing_out() {
    let sizes = [(1, 1), (1, 4), (2, 2), (2, 7), (3, 3), (4, 4), (6, 2), (4, 5)];
    for (rules, seed) in every_variant(&sizes).into_iter().cycle().zip(0..700) {
        let (board, listed) = scattered(rules, seed);
        judge(Tutor::new(), &board, &Vec::from_iter(rules.codes()));
        judge(Tutor::new(), &board.among(listed.clone()).unwrap(), &listed);
    }
}

#[test]
fn clues_can_count() {
    let rules = Rules::builder().black_only(true).blanks(true).build().unwrap();
    let mut game = Game::seeded(rules, 1_114_550);
    for row in ["AAAA", "BBBB", "CCCC"] {
        game.guess(guess(row)).unwrap();
    }
    let said = said(&mut Tutor::new(), game.board());
    for fact in ["Green appears at least twice [2]", "Green appears at most twice [2]"] {
        assert!(said.contains(&fact.into()), "{said:?}");
    }
}

#[test]
fn a_lock_takes_few_clues() {
    let puzzle = Puzzle::seeded(Preset::Lock.rules(), 10).unwrap();
    let clues = all_clues(&mut Tutor::new(), puzzle.board());
    assert!((3..=10).contains(&clues.len()), "{}", clues.len());
}

#[test]
fn a_bot_that_stores_only_what_was_told_gives_the_same_clues() {
    let puzzle = Puzzle::seeded(Rules::default(), 1).unwrap();
    let mut stored = "[]".to_string();
    let from_storage = std::iter::from_fn(|| {
        let told: Vec<_> = serde_json::from_str(&stored).unwrap();
        let mut tutor = Tutor::new().having_told(told);
        let clue = tutor.clue(puzzle.board()).unwrap();
        stored = serde_json::to_string(tutor.told()).unwrap();
        clue
    });
    assert_eq!(Vec::from_iter(from_storage), all_clues(&mut Tutor::new(), puzzle.board()));
}

#[test]
fn a_player_can_win_on_clues_alone() {
    let rules = Rules::default();
    for seed in 0..20 {
        let mut game = Game::seeded(rules, seed);
        let mut tutor = Tutor::new();
        let mut clues = Vec::new();
        while !game.is_over() {
            clues.extend(all_clues(&mut tutor, game.board()));
            let is_new = |code: Code| game.board().turns().all(|turn| turn.guess() != code.into());
            let guess = rules.codes().find(|&code| obeys(&clues, code) && is_new(code));
            game.guess(guess.unwrap().into()).unwrap();
        }
        assert!(game.board().is_solved(), "seed {seed}");
        assert_eq!(tutor.clue(game.board()), Err(SolveError::Solved));
    }
}

#[test]
fn the_most_useful_come_first_and_what_they_make_plain_is_not_said() {
    let board = classic(&[("AABB", 0, 3), ("CCCC", 0, 0), ("BDDD", 2, 0)]);
    let said = said(&mut Tutor::new(), &board);
    assert_eq!(said[..2], ["There is no blue [2]", "There is at least one red [1]"]);
    assert!(said.contains(&"Peg 1 is green [1, 3]".into()), "{said:?}");
    assert!(!said.iter().any(|clue| clue.contains("not blue")), "{said:?}");
}

#[test]
fn a_corrected_turn_takes_its_clues_with_it() {
    let mut tutor = Tutor::new();
    let mut board = classic(&[("AAAA", 0, 0), ("BBBB", 0, 0)]);
    assert_eq!(said(&mut tutor, &board), ["There is no red [1]", "There is no green [2]"]);
    board.replace(1, board.turn(1).unwrap().guess(), feedback(1, 0)).unwrap();
    assert_eq!(
        said(&mut tutor, &board),
        ["There is at least one red [1]", "Red appears at most once [1]"]
    );
    board.push(board.turn(1).unwrap().guess(), feedback(0, 0)).unwrap();
    assert_eq!(tutor.clue(&board), Err(SolveError::NoCodeFits));
}

#[test]
fn the_largest_game_has_true_clues() {
    let rules = sized(16, 32, Repeats::Allowed);
    let mut game = Game::seeded(rules, 1);
    let secret = game.reveal_secret();
    let mut tutor = Tutor::new();
    let absent =
        (0..32).filter_map(Colour::new).find(|&colour| secret.iter().all(|peg| peg != colour));
    game.guess(Code::seeded(rules, 2).into()).unwrap();
    game.guess(Guess::new([absent.unwrap(); 16]).unwrap()).unwrap();
    let clue = tutor.clue(game.board()).unwrap().unwrap();
    assert_eq!((clue.fact().kind(), clue.fact().colour()), ("absent", absent));
    assert!(clue.turns().eq([2]));
}

#[test]
fn a_clue_names_no_code_while_several_fit() {
    let rules = Preset::Classic.rules();
    let palette = Preset::Classic.palette();
    for seed in 0..40 {
        let mut game = Game::seeded(rules, seed);
        for turn in 1..=3 {
            game.guess(Code::seeded(rules, 100 * turn + seed).into()).ok();
        }
        let fitting = Vec::from_iter(rules.codes().filter(|&code| game.board().admits(code)));
        if fitting.len() == 1 {
            continue;
        }
        for clue in all_clues(&mut Tutor::new(), game.board()) {
            let text = clue.reason().display(&palette).to_string();
            let is_named = |&code: &Code| text.contains(&palette.display(code).to_string());
            assert!(!fitting.iter().any(is_named), "{text}");
        }
    }
}
