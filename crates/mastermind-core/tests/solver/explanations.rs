//! Explanations and grades, judged by trying every code.

use mastermind_core::analysis::{Difficulty, Explanation, Step};
use mastermind_core::{
    Board, Code, Game, Palette, Preset, Puzzle, PuzzleError, Repeats, Rules, Turn,
};
use proptest::prelude::*;

use crate::boards::{after, classic};
use crate::common::{every_variant, seeded, sized};
use crate::facts::{Outline, fits, grade, holds, scattered};

const SIZES: [(usize, usize); 9] =
    [(1, 1), (1, 4), (2, 2), (2, 7), (3, 3), (3, 6), (4, 4), (6, 2), (4, 5)];

fn obeys<'a>(steps: impl IntoIterator<Item = &'a Step>, code: Code) -> bool {
    steps.into_iter().flat_map(Step::facts).all(|fact| holds(fact, code))
}

fn judge(explanation: &Explanation, board: &Board, secrets: &[Code]) {
    let rules = board.rules();
    let steps = explanation.steps();
    for (step, number) in steps.iter().zip(1..) {
        assert!(step.number() == number && step.uses().all(|used| used < number));
        let is_allowed = |&&code: &&Code| {
            step.turns().all(|turn| fits(rules, code, board.turn(turn).unwrap()))
                && obeys(step.uses().map(|used| &steps[used - 1]), code)
        };
        let follows = secrets.iter().filter(is_allowed).all(|&code| obeys([step], code));
        assert!(follows && step.facts().len() > 0, "{step:?} {board:?}");
        for case in step.cases() {
            let is_possible = |&code: &Code| {
                case.supposed().all(|fact| holds(fact, code))
                    && case.turns().all(|turn| fits(rules, code, board.turn(turn).unwrap()))
                    && obeys(step.uses().map(|used| &steps[used - 1]), code)
            };
            assert!(!secrets.iter().any(is_possible), "{case:?} {board:?}");
        }
        assert!(step.cases().count() < 4);
        let reason = step.display(&Palette::for_rules(rules)).to_string();
        assert!(reason.ends_with('.') && !reason.contains("  "), "{reason}");
    }

    let fitting = Vec::from_iter(secrets.iter().copied().filter(|&code| board.admits(code)));
    let truth = Outline::of(fitting.clone());
    let told = Outline::of(secrets.iter().copied().filter(|&code| obeys(steps, code)));
    assert_eq!(told, truth, "{board:?}");
    for position in 0..rules.pegs() {
        let noted = explanation.notes().colours(position).map(|colour| 1 << colour.index());
        assert_eq!(noted.sum::<u32>(), truth.colours_at[position], "{board:?}");
    }
    assert!(explanation.is_complete() && explanation.notes().is_complete());
    assert_eq!(explanation.remaining(), Some(fitting.len() as u128));
    assert_eq!(explanation.secret(), (fitting.len() == 1).then(|| fitting[0]));
    let turns = Vec::from_iter(board.turns());
    assert_eq!(explanation.difficulty(), grade(rules, &turns, secrets), "{board:?}");
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn each_step_follows_from_what_it_cites_and_they_reach_all_that_follows(seed in 0..1_u64 << 40) {
        for (rules, seed) in every_variant(&SIZES).into_iter().zip(seed..) {
            let puzzle = Puzzle::seeded(rules, seed)?;
let (board, listed) = scattered(rules, seed);
            let secret = puzzle.reveal_secret();
            let won = after(&board, secret.into(), rules.score(secret, secret.into())?);
            for board in [puzzle.board(), &board, &won] {
                judge(&Explanation::of(board).unwrap(), board, &Vec::from_iter(rules.codes()));
                let with_list = board.clone().among(listed.clone())?;
                judge(&Explanation::of(&with_list).unwrap(), board, &listed);
            }
        }
    }

    #[test]
    fn a_graded_puzzle_has_its_grade_and_no_clue_to_spare(seed in 0..1_u64 << 40) {
        for (rules, seed) in every_variant(&[(3, 5), (4, 4)]).into_iter().zip(seed..) {
            let codes = Vec::from_iter(rules.codes());
let wanted = Difficulty::ALL[seed as usize % 2];
            let puzzle = Puzzle::graded(rules, seed, wanted)?;
            judge(&Explanation::of(puzzle.board()).unwrap(), puzzle.board(), &codes);
            check_clues(&puzzle, wanted, &codes);
        }
    }
}

fn check_clues(puzzle: &Puzzle, wanted: Difficulty, codes: &[Code]) {
    let rules = puzzle.board().rules();
    let clues = Vec::from_iter(puzzle.board().turns());
    assert_eq!((grade(rules, &clues, codes), puzzle.difficulty()), (Some(wanted), wanted));
    for spared in 0..clues.len() {
        let rest: Vec<Turn> = [&clues[..spared], &clues[spared + 1..]].concat();
        assert!(grade(rules, &rest, codes).is_none_or(|grade| grade > wanted), "{puzzle:?}");
    }
    assert!(!clues.iter().any(|clue| clue.is_win()));
}

#[test]
fn hard_puzzles_are_found_and_explained() {
    for preset in [Preset::Classic, Preset::Lock] {
        let codes = Vec::from_iter(preset.rules().codes());
        for seed in 0..4 {
            let puzzle = Puzzle::graded(preset.rules(), seed, Difficulty::Hard).unwrap();
            judge(&Explanation::of(puzzle.board()).unwrap(), puzzle.board(), &codes);
            check_clues(&puzzle, Difficulty::Hard, &codes);
        }
    }
}

#[test]
fn a_game_with_no_puzzle_of_a_grade_says_so() {
    let found = Puzzle::graded(sized(1, 4, Repeats::Allowed), 1, Difficulty::Medium);
    assert!(matches!(found, Err(PuzzleError::NotFound { .. })));
}

/// These counts come from a separate program.
#[test]
fn the_first_thousand_seeds_have_the_known_grades() {
    for (preset, known) in [(Preset::Lock, [671, 314, 15]), (Preset::Classic, [611, 384, 5])] {
        let grade = |seed| Puzzle::seeded(preset.rules(), seed).unwrap().difficulty();
        let mut counts = [0; 3];
        (1..=1000).for_each(|seed| counts[grade(seed) as usize] += 1);
        assert_eq!(counts, known);
    }
}

/// These come from a separate program, written from the documented mapping. Never change them.
#[test]
fn a_seed_and_a_grade_give_the_same_puzzle_for_ever() {
    use Difficulty::{Easy, Hard, Medium};
    let classic = Rules::builder();
    let lock = Preset::Lock.rules().to_builder();
    let variant = sized(4, 5, Repeats::Never).to_builder().blanks(true).no_leading_zero(true);
    let pinned = [
        (classic, 1, Easy, "CFFF DAFE FAAE ACBD = FFEA"),
        (classic, 2, Easy, "DBBA CFAD ACAE EFEF BFBE = ECDE"),
        (classic, 3, Easy, "CDFB DCDB AABD FDBF AFBD = DAFF"),
        (classic, 1, Medium, "CFFF EDCC DAFE FAAE = FFEA"),
        (classic, 4, Medium, "DFDB DFCE FECF = FCFB"),
        (classic, 1, Hard, "CBCB ADFA ECCF ACCE = FAFB"),
        (lock, 1, Easy, "CBH GBA CAJ FEF = HFE"),
        (lock, 10, Easy, "IDE DDC EJA DJH = CEI"),
        (lock, 2, Medium, "GDC ECE ACJ = ACC"),
        (lock, 3, Hard, "EEJ IGH HJF IBC = JBG"),
        (variant, 5, Easy, "_AED CDBE EBAC = DCEA"),
        (variant, 6, Medium, "_AEC CBEA EBCA = EBAC"),
    ];
    for (rules, seed, grade, expected) in pinned {
        let rules = rules.build().unwrap();
        let puzzle = Puzzle::graded(rules, seed, grade).unwrap();
        let letters = Palette::letters(rules);
        let clues = puzzle.board().turns().map(|turn| letters.display(turn.guess()).to_string());
        let secret = letters.display(puzzle.reveal_secret());
        assert_eq!(format!("{} = {secret}", Vec::from_iter(clues).join(" ")), expected);
    }
}

#[test]
fn a_puzzle_is_explained_in_few_steps_that_each_have_an_argument() {
    for preset in [Preset::Classic, Preset::Lock] {
        for (&grade, seed) in Difficulty::ALL.iter().cycle().zip(1..=45) {
            let puzzle = Puzzle::graded(preset.rules(), seed, grade).unwrap();
            let explanation = Explanation::of(puzzle.board()).unwrap();
            let steps = explanation.steps();
            assert!(steps.len() <= 14 && !steps.iter().any(Step::is_by_cases), "{preset} {seed}");
            let code = steps.last().unwrap().code_so_far();
            assert!(code.eq(puzzle.reveal_secret().iter().map(Some)));
        }
    }
}

#[test]
fn a_board_that_no_code_fits_gives_its_contradiction() {
    let board = classic(&[("AAAA", 1, 0), ("BBBB", 0, 0), ("AAAA", 0, 0)]);
    assert!(Explanation::of(&board).unwrap_err().suspects().eq([1, 3]));
}

#[test]
fn a_game_too_large_to_list_has_true_steps_and_says_that_it_stopped() {
    let rules = sized(16, 32, Repeats::Allowed).to_builder().unlimited_turns().build().unwrap();
    let mut game = Game::seeded(rules, 1);
    for seed in 2..16 {
        game.guess(Code::seeded(rules, seed).into()).unwrap();
    }
    let explanation = Explanation::of(game.board()).unwrap();
    assert!(obeys(explanation.steps(), game.reveal_secret()));
    assert!(!explanation.is_complete() && explanation.remaining().is_none());
    for (position, peg) in game.reveal_secret().iter().enumerate() {
        assert!(explanation.notes().colours(position).any(|colour| colour == peg));
    }
}
