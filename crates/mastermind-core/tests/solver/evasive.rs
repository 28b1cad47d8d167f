//! The evasive codemaker, judged by trying every code.

use std::collections::BTreeSet;

use mastermind_core::analysis::Review;
use mastermind_core::solver::{Batch, remaining};
use mastermind_core::{Board, Code, Game, Guess, Repeats, Rules};
use proptest::prelude::*;

use crate::boards::{misses, random_code, random_guess};
use crate::common::{every_variant, guess, seeded, sized};
use crate::facts::{fits, list_with};

/// Plays to the end, with `codes` as all that the secret may be.
fn judge(mut game: Game, mut codes: Vec<Code>, seed: u64, is_listed: bool) {
    let rules = game.rules();
    for turn in 0.. {
        let possible = codes[(seed as usize + turn) % codes.len()].into();
        let is_free = !is_listed && !rules.hard() && turn < 2;
        let played = if is_free { random_guess(rules, seed + turn as u64) } else { possible };
        let parts = misses(rules, &codes, played);
        let feedback = game.guess(played).unwrap();
        let Some(most) = parts.values().map(Vec::len).max() else { break };
        codes = parts[&feedback].clone();
        assert_eq!(codes.len(), most, "{game:?}");
    }
    assert!(game.board().is_solved() && codes == [game.reveal_secret()]);
    assert!(game.board().turns().all(|turn| fits(rules, game.reveal_secret(), turn)));
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn each_answer_leaves_the_most_codes_and_all_fit_the_final_code(seed in 0..1_u64 << 40) {
        for (rules, seed) in every_variant(&[(1, 1), (1, 4), (2, 2), (3, 5), (4, 4), (6, 2)]).into_iter().zip(seed..) {
            for hard in [false, true] {
                let rules = rules.to_builder().hard(hard).unlimited_turns().build()?;
                judge(Game::seeded(rules, seed).evasive(), rules.codes().collect(), seed, false);
                let list = list_with(rules, random_code(rules, seed));
                let game = Game::new(rules, list[0])?.evasive().among(list.clone())?;
                judge(game, list, seed, true);
            }
        }
    }
}

/// A guess wins only once one code is left. So four guesses win only if three can leave one code,
/// by any of the answers that leave most.
#[test]
fn no_four_guesses_win_the_classic_game() {
    let rules = Rules::default();
    let evasions = |codes: &Batch, guess: Guess| {
        let split = codes.split(guess).unwrap();
        let largest = split.parts().filter(|&(_, size)| size == split.largest());
        Vec::from_iter(largest.map(|(feedback, _)| codes.narrow(guess, feedback).unwrap()))
    };
    let all = Batch::possible(&Board::new(rules)).unwrap();
    let openings = ["AAAA", "AAAB", "AABB", "AABC", "ABCD"].map(guess);
    let seconds = openings.into_iter().flat_map(|opening| evasions(&all, opening));
    let thirds =
        seconds.flat_map(|codes| rules.guesses().flat_map(move |guess| evasions(&codes, guess)));
    // One guess cannot tell apart more codes than there are kinds of feedback.
    assert!(thirds.map(|codes| codes.len()).min().unwrap() > rules.feedbacks().count());
}

#[test]
fn the_seed_breaks_ties_and_the_final_code_replays_the_game() {
    let play = |mut game: Game| {
        ["AABB", "CCDD", "ABEF"].into_iter().for_each(|row| _ = game.guess(guess(row)).unwrap());
        game
    };
    let games =
        Vec::from_iter((0..20).map(|seed| play(Game::seeded(Rules::default(), seed).evasive())));
    let first_answers =
        BTreeSet::from_iter(games.iter().map(|game| game.board().turn(1).unwrap().feedback()));
    assert_eq!(first_answers.len(), 3);
    for game in games {
        assert_eq!(play(Game::new(game.rules(), game.reveal_secret()).unwrap().evasive()), game);
        assert!(Review::of_game(&game).all(|verdict| verdict.luck().is_none()));
    }
}

#[test]
fn a_game_too_large_to_count_still_dodges() {
    for (pegs, colours) in [(8, 10), (16, 32)] {
        let rules = sized(pegs, colours, Repeats::Allowed);
        let mut game = Game::seeded(rules, 1).evasive();
        for _ in 0..2 {
            game.guess(game.reveal_secret().into()).unwrap();
        }
        assert!(!game.is_over() && game.board().admits(game.reveal_secret()));
        assert!(remaining(game.board()).is_none_or(|codes| codes > 1_000_000));
        let other = Batch::sample(game.board()).unwrap().first();
        assert_eq!(game.change_secret(other), Ok(()));
    }
}
