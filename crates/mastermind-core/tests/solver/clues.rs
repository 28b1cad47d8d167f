//! Clues, judged by trying every code.

use mastermind_core::analysis::{Clue, Fact, Tutor};
use mastermind_core::solver::{Batch, SolveError};
use mastermind_core::{Board, Code, Colour, Game, Guess, Preset, Repeats, Rules};

use crate::boards::classic;
use crate::common::{every_variant, feedback, sized};

fn holds(fact: Fact, code: Code) -> bool {
    let is_there = match fact.position() {
        Some(position) => code.get(position) == fact.colour(),
        None => code.iter().any(|peg| Some(peg) == fact.colour()),
    };
    is_there == matches!(fact, Fact::At { .. } | Fact::Present { .. })
}

/// Whether `code` agrees with what a player who has only these clues knows.
fn obeys(clues: &[Clue], code: Code) -> bool {
    clues.iter().all(|clue| holds(clue.fact(), code))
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
    let broken_turns = |code: Code| -> u32 {
        let turns = board.turns();
        let broken =
            turns.filter(|turn| board.rules().score(code, turn.guess()) != Ok(turn.feedback()));
        broken.map(|turn| 1 << (turn.number() - 1)).sum()
    };
    let codes: Vec<_> = secrets.iter().map(|&code| (code, broken_turns(code))).collect();
    let clues = all_clues(&mut tutor, board);
    for (index, clue) in clues.iter().enumerate() {
        let shows = |turns: &u32| {
            codes.iter().all(|&(code, broken)| broken & turns != 0 || holds(clue.fact(), code))
        };
        assert!(shows(&clue.turns().map(|turn| 1 << (turn - 1)).sum()), "{clue:?} {board:?}");
        let fewest = (0..1 << board.len()).filter(shows).map(u32::count_ones).min();
        assert!(
            fewest == Some(clue.turns().len() as u32) && fewest > Some(0),
            "{clue:?} {board:?}"
        );
        let is_earlier =
            |other: &Clue| other.fact() != clue.fact() && other.turns().len() <= clue.turns().len();
        assert!(clues[..index].iter().all(is_earlier), "{clues:?}");
    }
    // Nothing is held back: the clues leave no peg a colour that the board does not.
    let colours_at = |position, keep: &dyn Fn(Code, u32) -> bool| {
        let kept = codes.iter().filter(|&&(code, broken)| keep(code, broken));
        kept.fold(0_u32, |set, (code, _)| set | 1 << code.get(position).unwrap().index())
    };
    for position in 0..board.rules().pegs() {
        let by_clues = colours_at(position, &|code, _| obeys(&clues, code));
        assert_eq!(by_clues, colours_at(position, &|_, broken| broken == 0), "{board:?}");
    }
}

#[test]
fn clues_follow_from_the_fewest_turns_and_leave_nothing_out() {
    let sizes = [(1, 1), (1, 4), (2, 2), (2, 7), (3, 3), (4, 4), (6, 2), (4, 5)];
    for (rules, seed) in every_variant(&sizes).into_iter().cycle().zip(0..700) {
        let mut game = Game::seeded(rules, seed);
        let (secret, guesses) = (game.reveal_secret(), rules.guesses().collect::<Vec<_>>());
        let picks = (0..seed as usize % 7).map(|turn| (seed as usize + 31) * (turn * turn + 97));
        for guess in picks.map(|pick| guesses[pick % guesses.len()]) {
            if guess != secret.into() {
                game.guess(guess).unwrap();
            }
        }
        let mut secrets: Vec<_> = rules.codes().collect();
        judge(Tutor::new(), game.board(), &secrets);
        let mut places = 0..;
        secrets.retain(|&code| places.next().unwrap() % 7 < 2 || code == secret);
        judge(Tutor::among(Batch::new(rules, secrets.clone()).unwrap()), game.board(), &secrets);
    }
}

#[test]
fn a_player_can_win_on_clues_alone() {
    let rules = Rules::default();
    for seed in 0..20 {
        let (mut game, mut tutor, mut clues) =
            (Game::seeded(rules, seed), Tutor::new(), Vec::new());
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
fn the_easiest_come_first_and_what_they_make_plain_is_not_said() {
    let board = classic(&[("AABB", 0, 3), ("CCCC", 0, 0), ("BDDD", 2, 0)]);
    let expected = [
        "There is no blue [2]",
        "There is at least one red [1]",
        "There is at least one green [1]",
        "There is at least one yellow [3]",
    ];
    let said = said(&mut Tutor::new(), &board);
    assert_eq!(said[..4], expected);
    assert!(said.contains(&"Peg 1 is green [1, 3]".into()), "{said:?}");
    assert!(!said.iter().any(|clue| clue.contains("not blue")), "{said:?}");
}

#[test]
fn a_corrected_turn_takes_its_clues_with_it() {
    let (mut tutor, mut board) = (Tutor::new(), classic(&[("AAAA", 0, 0), ("BBBB", 0, 0)]));
    assert_eq!(said(&mut tutor, &board), ["There is no red [1]", "There is no green [2]"]);
    board.replace(1, board.turn(1).unwrap().guess(), feedback(1, 0)).unwrap();
    assert_eq!(said(&mut tutor, &board), ["There is at least one red [1]"]);
    board.push(board.turn(1).unwrap().guess(), feedback(0, 0)).unwrap();
    assert_eq!(tutor.clue(&board), Err(SolveError::NoCodeFits));
}

#[test]
fn the_largest_game_has_true_clues() {
    let rules = sized(16, 32, Repeats::Allowed);
    let mut game = Game::seeded(rules, 1);
    let (secret, mut tutor) = (game.reveal_secret(), Tutor::new());
    let absent =
        (0..32).filter_map(Colour::new).find(|&colour| secret.iter().all(|peg| peg != colour));
    game.guess(Code::seeded(rules, 2).into()).unwrap();
    game.guess(Guess::new([absent.unwrap(); 16]).unwrap()).unwrap();
    let clue = tutor.clue(game.board()).unwrap().unwrap();
    assert_eq!((clue.fact().kind(), clue.fact().colour()), ("absent", absent));
    assert!(clue.turns().eq([2]));
}
