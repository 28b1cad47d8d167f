//! Seeded positions, and what the plain scorer says of them.

use std::collections::BTreeMap;

use mastermind_core::solver::Method;
use mastermind_core::{Board, Code, Feedback, Game, Guess, Repeats, Rules};

use crate::common::{REPEATS, feedback, guess, sized};

pub const ONE_STEP: [Method; 5] =
    [Method::Simple, Method::Knuth, Method::ExpectedSize, Method::Entropy, Method::MostParts];

/// Each size, as pegs and colours, under every repeat rule that it allows, with no turn limit.
pub fn rule_sets(sizes: &[(usize, usize)]) -> Vec<Rules> {
    let of_size = |&(pegs, colours): &(usize, usize)| {
        let repeats = if colours < pegs { &REPEATS[..1] } else { &REPEATS[..] };
        repeats.iter().map(move |&repeats| sized(pegs, colours, repeats).without_turn_limit())
    };
    sizes.iter().flat_map(of_size).collect()
}

/// Each of the rule sets with each seed below `seeds`.
pub fn cases(sizes: &[(usize, usize)], seeds: u64) -> Vec<(Rules, u64)> {
    let with_seeds = |rules| (0..seeds).map(move |seed| (rules, seed));
    rule_sets(sizes).into_iter().flat_map(with_seeds).collect()
}

pub fn empty(pegs: usize, colours: usize) -> Board {
    Board::new(sized(pegs, colours, Repeats::Allowed).without_turn_limit())
}

/// A classic board, from guesses in letters with their blacks and whites.
pub fn classic(turns: &[(&str, usize, usize)]) -> Board {
    let mut board = Board::default();
    for &(row, black, white) in turns {
        board.push(guess(row), feedback(black, white)).unwrap();
    }
    board
}

/// Rules whose codes are the legal guesses of `rules`.
fn guessing(rules: Rules) -> Rules {
    match rules.repeats() {
        Repeats::InGuesses => rules.to_builder().repeats(Repeats::Allowed).build().unwrap(),
        _ => rules,
    }
}

pub fn legal_guesses(rules: Rules) -> Vec<Guess> {
    rules.guesses().collect()
}

pub fn legal_feedback(rules: Rules) -> Vec<Feedback> {
    let pegs = rules.pegs();
    let all = (0..=pegs).flat_map(|black| (0..=pegs - black).map(move |white| (black, white)));
    all.map(|(black, white)| feedback(black, white))
        .filter(|&feedback| rules.check_feedback(feedback).is_ok())
        .collect()
}

pub fn random_code(rules: Rules, seed: u64) -> Code {
    Game::seeded(rules, seed).reveal_secret()
}

pub fn random_guess(rules: Rules, seed: u64) -> Guess {
    random_code(guessing(rules), !seed).into()
}

pub fn as_code(guess: Guess) -> Code {
    Code::new(guess.iter()).unwrap()
}

/// A game of random guesses that all miss. It is shorter than `turns` only if few guesses can.
pub fn random_game(rules: Rules, seed: u64, turns: usize) -> Game {
    let mut game = Game::seeded(rules, seed);
    let secret = Guess::from(game.reveal_secret());
    let guesses = (0..4 * turns as u64).map(|turn| random_guess(rules, seed << 20 | turn));
    for guess in guesses.filter(|&guess| guess != secret).take(turns) {
        game.guess(guess).unwrap();
    }
    game
}

/// The board of a random game, at the first turn when at most `codes` fit it.
pub fn random_position(rules: Rules, seed: u64, codes: usize) -> Board {
    let mut board = Board::new(rules);
    let mut left = possible(&board);
    for turn in random_game(rules, seed, 200).board().turns() {
        if left.len() > codes {
            board.push(turn.guess(), turn.feedback()).unwrap();
            left.retain(|&code| board.admits(code));
        }
    }
    board
}

pub fn first_turns(board: &Board, turns: usize) -> Board {
    let mut board = board.clone();
    while board.len() > turns {
        board.pop();
    }
    board
}

pub fn after(board: &Board, guess: Guess, feedback: Feedback) -> Board {
    let mut board = board.clone();
    board.push(guess, feedback).unwrap();
    board
}

pub fn possible(board: &Board) -> Vec<Code> {
    board.rules().codes().filter(|&code| board.admits(code)).collect()
}

/// The codes by their feedback to `guess`, the win included.
pub fn parts(codes: &[Code], guess: Guess) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &code in codes {
        parts.entry(code.score(guess).unwrap()).or_default().push(code);
    }
    parts
}

/// The codes that give each feedback to `guess` under `rules`, without the win.
pub fn misses(rules: Rules, codes: &[Code], guess: Guess) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &code in codes.iter().filter(|&&code| guess != code.into()) {
        parts.entry(rules.score(code, guess).unwrap()).or_default().push(code);
    }
    parts
}

/// What the one-step methods measure.
pub struct Measures {
    pub parts: usize,
    pub largest: usize,
    pub expected: f64,
    pub entropy: f64,
}

pub fn measure(codes: &[Code], guess: Guess) -> Measures {
    let row = guess.pegs() + 1;
    let mut sizes = vec![0; row * row];
    for code in codes {
        let feedback = code.score(guess).unwrap();
        sizes[feedback.black() * row + feedback.white()] += 1;
    }
    sizes.retain(|&size| size > 0);
    let shares = sizes.iter().map(|&size| size as f64 / codes.len() as f64);
    Measures {
        parts: sizes.len(),
        largest: *sizes.iter().max().unwrap(),
        expected: sizes.iter().map(|size| size * size).sum::<usize>() as f64 / codes.len() as f64,
        entropy: shares.map(|share| -share * share.log2()).sum(),
    }
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
