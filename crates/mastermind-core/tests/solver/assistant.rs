//! The assistant, as a bot would drive it.

use mastermind_core::analysis::{AssistError, Assistant, Outlook, Question};
use mastermind_core::solver::Solver;
use mastermind_core::{Board, Code, Entry, Guess, Palette, Reader, Rules};

use crate::boards::{cases, classic};
use crate::common::{code, guess};

fn read(assistant: &mut Assistant, line: &str) -> Result<Entry, AssistError> {
    let rules = assistant.board().rules();
    assistant.read(Reader::new(rules, &Palette::letters(rules)), line)
}

fn advised(assistant: &mut Assistant, solver: &Solver) -> Guess {
    match assistant.advise(solver).unwrap() {
        Outlook::Advice { advice, .. } => advice.guess(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn true_feedback_alone_leads_to_the_secret() {
    for (rules, seed) in cases(&[(3, 4)], 5) {
        let secret = Code::seeded(rules, seed);
        let mut assistant = Assistant::new(Board::new(rules));
        let turn = loop {
            match assistant.advise(&Solver::default()).unwrap() {
                Outlook::Advice { advice, .. } => {
                    let feedback = rules.score(secret, advice.guess()).unwrap();
                    assistant.enter(Entry::Feedback(feedback)).unwrap();
                }
                Outlook::Found { turn, .. } => break turn,
                other => panic!("{other:?}"),
            }
        };
        assert_eq!(turn.guess(), secret.into());
    }
}

#[test]
fn feedback_after_a_refused_guess_is_queried_once() {
    let mut assistant = Assistant::new(Board::default());
    assert_eq!(read(&mut assistant, "1 0"), Err(AssistError::NoGuess));
    let first = advised(&mut assistant, &Solver::default());
    assert!(matches!(read(&mut assistant, "ABCX"), Err(AssistError::Unreadable { .. })));
    assert_eq!(assistant.question(), Some(Question::Turn));
    let queried = read(&mut assistant, "1 0");
    assert!(matches!(queried, Err(AssistError::Doubtful { awaited, .. }) if awaited == first));
    read(&mut assistant, "1 0").unwrap();
    assert_eq!(assistant.board().turn(1).unwrap().guess(), first);
    // The guess has had its feedback.
    assert_eq!(read(&mut assistant, "1 0"), Err(AssistError::NoGuess));
}

#[test]
fn undo_and_fix_change_only_what_they_name() {
    let rules = Rules::default();
    let mut assistant = Assistant::new(Board::default());
    assert_eq!(assistant.undo(), Err(AssistError::NothingToUndo));
    for line in ["AAAA 1 0", "BBBB 0 0", "CCDD"] {
        read(&mut assistant, line).unwrap();
    }
    let asked = assistant.question();
    assert!(matches!(asked, Some(Question::Feedback { guess: it, .. }) if it == guess("CCDD")));
    assistant.undo().unwrap();
    let palette = Palette::letters(rules);
    assistant.fix(1, Reader::new(rules, &palette), "AABB 0 1").unwrap();
    assert!(assistant.fix(3, Reader::new(rules, &palette), "0 1").is_err());
    assert_eq!(assistant.board(), &classic(&[("AABB", 0, 1), ("BBBB", 0, 0)]));
    assistant.undo().unwrap();
    assert_eq!(assistant.board().len(), 1);
}

#[test]
fn yes_wins_only_once_one_code_is_left() {
    let solver = Solver::default().secrets([code("ABCD"), code("EEFF")]);
    let mut assistant = Assistant::new(Board::default());
    advised(&mut assistant, &solver);
    assert!(read(&mut assistant, "yes").is_err());
    read(&mut assistant, "AAAA 2 0").unwrap();
    assert!(matches!(assistant.advise(&solver), Ok(Outlook::Contradiction { .. })));
    assistant.undo().unwrap();
    read(&mut assistant, "AAAA 1 0").unwrap();
    assert_eq!((advised(&mut assistant, &solver), assistant.question()), (guess("ABCD"), None));
    read(&mut assistant, "Yes!").unwrap();
    assert!(assistant.board().is_solved());
}

#[test]
fn a_guess_that_was_given_awaits_its_feedback_through_further_advice() {
    let mut assistant = Assistant::new(Board::default());
    advised(&mut assistant, &Solver::default());
    read(&mut assistant, "DDEF").unwrap();
    advised(&mut assistant, &Solver::default());
    read(&mut assistant, "1 1").unwrap();
    assert_eq!(assistant.board(), &classic(&[("DDEF", 1, 1)]));
}
