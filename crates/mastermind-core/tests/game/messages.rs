//! Errors name the cause and the place.

use mastermind_core::{Code, Guess, Repeats, Rules};

use crate::common::{code, feedback, guess, sized};

#[track_caller]
fn says<T: std::fmt::Debug>(result: Result<T, impl ToString>, message: &str) {
    assert_eq!(result.map_err(|error| error.to_string()).unwrap_err(), message);
}

#[test]
fn rows_and_rules() {
    let rules = sized(4, 6, Repeats::Never);
    says(Code::from_indices([0, 0, 40]), "peg 3 has colour index 40, but indices end at 31");
    says(Guess::from_indices([0; 17]), "a row has at most 16 pegs");
    says(code("A").score(guess("AB")), "the code has 1 peg, but the guess has 2");
    says(Rules::builder().pegs(17).build(), "a game has 1 to 16 pegs, not 17");
    says(rules.check_guess(guess("ABC")), "that is 3 pegs, and this game needs 4");
    says(rules.check_guess(guess("ABGC")), "peg 3 is colour 7 of 6");
    says(rules.check_guess(guess("ABCB")), "peg 4 repeats colour 2; use each colour once at most");
    says(rules.check_feedback(feedback(3, 2)), "3 black and 2 white is more than 4 pegs");
}
