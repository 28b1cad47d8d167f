//! Builders and generators that the tests share.

use mastermind_core::{
    Board, Code, Feedback, Guess, Palette, ParseBoardError, Preset, Reader, Repeats, Rules, Sheet,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const REPEATS: [Repeats; 3] = [Repeats::Allowed, Repeats::InGuesses, Repeats::Never];

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1970);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn sized(pegs: usize, colours: usize, repeats: Repeats) -> Rules {
    Rules::builder().pegs(pegs).colours(colours).repeats(repeats).build().unwrap()
}

/// These sizes, as pegs and colours, under every legal mix of the rules but hard mode.
pub fn every_variant(sizes: &[(usize, usize)]) -> Vec<Rules> {
    let mixes = |&(pegs, colours): &(usize, usize)| {
        (0..24).filter_map(move |mix: usize| {
            let draft = Rules::builder().pegs(pegs).colours(colours).repeats(REPEATS[mix / 8]);
            let draft = draft.blanks(mix & 1 > 0).black_only(mix & 2 > 0);
            draft.no_leading_zero(mix & 4 > 0).unlimited_turns().build().ok()
        })
    };
    sizes.iter().flat_map(mixes).collect()
}

/// A code in letters from `A`, made without the readers.
pub fn code(letters: &str) -> Code {
    Code::from_indices(letters.bytes().map(|letter| usize::from(letter - b'A'))).unwrap()
}

pub fn guess(letters: &str) -> Guess {
    code(letters).into()
}

pub fn feedback(black: usize, white: usize) -> Feedback {
    Feedback::new(black, white).unwrap()
}

pub fn indices(row: impl Into<Guess>) -> Vec<usize> {
    row.into().iter().map(|colour| colour.index()).collect()
}

/// Scores as a person would, crossing off each peg once it is matched.
pub fn naive_score(secret: &[usize], guess: &[usize]) -> (usize, usize) {
    let missed = || (0..secret.len()).filter(|&place| secret[place] != guess[place]);
    let mut unmatched: Vec<_> = missed().map(|place| secret[place]).collect();
    let black = secret.len() - unmatched.len();
    let mut white = 0;
    for place in missed() {
        if let Some(twin) = unmatched.iter().position(|&colour| colour == guess[place]) {
            unmatched.swap_remove(twin);
            white += 1;
        }
    }
    (black, white)
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    (1..=16_usize, 1..=32_usize, 0..3_usize).prop_map(|(pegs, colours, repeats)| {
        sized(pegs, colours, if colours < pegs { Repeats::Allowed } else { REPEATS[repeats] })
    })
}

/// Rules, and the palette that writes them.
pub type Setup = (Rules, Palette);

pub fn preset(preset: Preset) -> Setup {
    (preset.rules(), preset.palette())
}

pub fn classic() -> Setup {
    preset(Preset::Classic)
}

pub fn digits(pegs: usize, colours: usize) -> Setup {
    let rules = sized(pegs, colours, Repeats::Allowed);
    (rules, Palette::digits(rules))
}

pub fn custom(symbols: &str) -> Setup {
    let palette: Palette = symbols.parse().unwrap();
    (sized(4, palette.colours(), Repeats::Allowed), palette)
}

/// The turns of a file, as in `RRGG 1 0; RBYY 2 1`, or its error.
pub fn read_file((rules, palette): &Setup, file: impl AsRef<[u8]>) -> String {
    describe(palette, Reader::new(*rules, palette).parse_sheet(file))
}

/// The turns of a sheet as text, with `?` for the feedback of a guess that awaits it.
pub fn describe(palette: &Palette, sheet: Result<Sheet, ParseBoardError>) -> String {
    sheet.map_or_else(
        |error| error.display(palette).to_string(),
        |sheet| {
            let mut turns = turns(palette, sheet.board());
            turns.extend(sheet.pending().map(|guess| format!("{} ?", palette.display(guess))));
            turns.join("; ")
        },
    )
}

fn turns(palette: &Palette, board: &Board) -> Vec<String> {
    let turns = board.turns().map(|turn| {
        let row = palette.display(turn.guess());
        let feedback = turn.feedback();
        let white =
            if feedback.is_black_only() { String::new() } else { format!(" {}", feedback.white()) };
        format!("{row} {}{white}", feedback.black())
    });
    turns.collect()
}

/// Checks every text before failing, so that one run shows every fault.
#[track_caller]
pub fn check_each<S: AsRef<str>>(
    texts: &[S],
    read: impl Fn(&str) -> String,
    is_right: impl Fn(&str) -> bool,
) {
    let readings = texts.iter().map(|text| (text.as_ref(), read(text.as_ref())));
    let wrong: Vec<_> = readings.filter(|(_, reading)| !is_right(reading)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[track_caller]
pub fn files_read_as(setup: &Setup, expected: &str, files: &[&str]) {
    check_each(files, |file| read_file(setup, file), |reading| reading == expected);
}

#[track_caller]
pub fn files_fail_at(setup: &Setup, line: usize, files: &[&str]) {
    let start = format!("line {line}: ");
    check_each(files, |file| read_file(setup, file), |reading| reading.starts_with(&start));
}
