//! Errors name the cause and the place.

use mastermind_core::{Board, Code, Game, Guess, Preset, Repeats, Rules};

use crate::common::{classic, code, feedback, guess, preset, read_file, sized};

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

#[test]
fn games_and_boards_name_colours_by_a_palette() {
    let (rules, palette) = preset(Preset::Abcdef);
    let repeated = "B is repeated; use each colour once at most";
    let mut game = Game::seeded(rules, 1);
    says(game.guess(guess("ABCB")).map_err(|error| error.display(&palette)), repeated);
    game.resign();
    says(game.guess(guess("ABCD")).map_err(|error| error.display(&palette)), "the game is over");
    let mut board = Board::new(rules);
    says(
        board.push(guess("ABCB"), feedback(0, 0)).map_err(|error| error.display(&palette)),
        repeated,
    );
    assert_eq!(read_file(&(rules, palette), "\nabcb 1 0"), format!("line 2: {repeated}"));
}

#[test]
fn files_name_the_line_and_the_cure() {
    let incomplete = "a turn needs both a guess and its feedback";
    for (file, line, message) in [
        ("rgby\nrrgg 1 0", 1, incomplete),
        ("2 1", 1, incomplete),
        ("guess,black,white\nrgby,,\nrrgg,1,0", 2, incomplete),
        ("guess,score\nrgby,\nrrgg,1 0", 2, incomplete),
        ("guess,black,white\nrgby,1,?", 2, "'?' is not a count; give one number, such as 2"),
        ("notes guess black white\nxx rgby 3 2", 2, "3 black and 2 white is more than 4 pegs"),
        ("guess,black,white\nrgby 3 2", 2, "3 black and 2 white is more than 4 pegs"),
        ("1. rgb 2 1", 1, "that is 3 pegs, and this game needs 4"),
        (
            "rgbx 2 1",
            1,
            "'X' in 'rgbx' is not a colour; the colours are R G B Y O P (if this is a note, put # before it)",
        ),
        ("rgby 4 0\nrgby 4 0", 2, "the code has been found, so no turn can follow"),
        (&"rgby 1 0\n".repeat(11), 11, "there are more turns than the rules allow"),
        ("3 rgby 1 0\n2 rgby 1 0", 2, "turn 2 follows turn 3; list one game, first turn first"),
    ] {
        assert_eq!(read_file(&classic(), file), format!("line {line}: {message}"));
    }
}

#[test]
fn rules_describe_themselves() {
    use mastermind_core::{Preset, Repeats, Rules};

    assert_eq!(Rules::default().to_string(), "4 pegs, 6 colours, 10 turns, repeats allowed");
    assert_eq!(Preset::BullsAndCows.rules().to_string(), "4 pegs, 10 colours, no repeats");
    let least = Rules::builder().pegs(1).colours(1).turns(1).repeats(Repeats::InGuesses);
    assert_eq!(
        least.build().unwrap().to_string(),
        "1 peg, 1 colour, 1 turn, repeats only in guesses"
    );
}

#[test]
fn the_other_rules_are_named_too() {
    let rules = Preset::Lock.rules().to_builder().blanks(true).black_only(true).hard(true);
    let rules = rules.no_leading_zero(true).build().unwrap();
    let palette = Preset::Lock.palette();
    let others = "blanks allowed, no leading zero, exact matches only, hard mode";
    assert_eq!(rules.to_string(), format!("3 pegs, 10 colours, repeats allowed, {others}"));
    assert_eq!(read_file(&(rules, palette), "042 1"), "line 1: a row may not start with 0");
}

#[test]
fn a_width_is_honoured() {
    let (rules, palette) = preset(Preset::Rgb);
    let row = palette.display(code("ABCA"));
    let result = Preset::Rgb.keys();
    let line = format!("{row:>6}|{palette:7}|{:^17}|", result.display(feedback(1, 2)));
    assert_eq!(line, "  RGBR|R G B  | 1 exact, 2 near |");
    assert_eq!(format!("{rules:60}").len(), 60);
}
