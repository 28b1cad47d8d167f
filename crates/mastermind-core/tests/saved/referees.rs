//! A referee of each kind, as version 4 of the saved game.

use std::num::NonZeroUsize;

use mastermind_core::analysis::Difficulty;
use mastermind_core::referee::{Event, Question, Referee, Secret, Setup};
use mastermind_core::solver::{Level, Method};
use mastermind_core::{Code, Day, Palette, Preset, Rules, SavedGame, Words};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::{every_variant, seeded};
use crate::formats::{from_binary, from_json, from_toml, to_binary, to_toml};
use crate::json::{GAME, write};

const ROUNDS: NonZeroUsize = NonZeroUsize::new(3).unwrap();

/// A sample in JSON and in binary, a line to go on with, and a part of the answer to that.
macro_rules! sample {
    ($name:literal, $line:literal, $answer:literal) => {
        (
            include_str!(concat!("game-v4-", $name, ".json")),
            include_bytes!(concat!("game-v4-", $name, ".postcard")),
            $line,
            $answer,
        )
    };
}

const SAMPLES: [(&str, &[u8], &str, &str); 5] = [
    sample!("play", "codes", "3 codes left: DAMP, LIMP, LUMP"),
    sample!("daily", "rgbr", "you won in 2 turns! The secret was RGBR.\nYou used 1 clue."),
    sample!("puzzle", "754", "Solved!"),
    sample!("assist", "1", "1 code left: the answer is DOME"),
    sample!("match", "resign", "and the computer has 11."),
];

fn load(json: &str) -> Result<Referee, String> {
    from_json(json)
}

fn said(referee: &Referee, events: &[Event]) -> String {
    let texts = events.iter().map(|event| event.display(referee.setup()).to_string());
    Vec::from_iter(texts).join("\n")
}

#[test]
fn each_sample_is_what_is_written_and_goes_on() {
    for (json, binary, line, answer) in SAMPLES {
        let mut referee = load(json).unwrap();
        assert_eq!(write(&referee), json.trim_end());
        assert_eq!(to_binary(&referee).unwrap(), binary);
        assert_eq!(write(&from_binary::<Referee>(binary).unwrap()), json.trim_end());
        let events = referee.enter(line).unwrap();
        assert!(said(&referee, &events).contains(answer), "{}", said(&referee, &events));
    }
}

#[test]
fn a_saved_game_keeps_all_that_a_referee_stored_or_refuses_it() {
    let reopened = SAMPLES.map(|(json, ..)| {
        from_json::<SavedGame>(json).is_ok_and(|saved| write(&saved) == json.trim_end())
    });
    assert_eq!(reopened, [true, true, false, false, false]);
}

#[test]
fn a_damaged_sample_is_refused_or_plays_without_a_panic() {
    for (json, _, line, _) in SAMPLES {
        let mutants = crate::json::mutants(&serde_json::from_str(json).unwrap());
        let loaded =
            Vec::from_iter(mutants.iter().filter_map(|mutant| load(&mutant.to_string()).ok()));
        assert!(!loaded.is_empty() && loaded.len() < mutants.len() / 2);
        for mut referee in loaded {
            referee.recap().unwrap();
            for line in ["why", "clue", "notes", "/undo", line, "resign"] {
                let _ = referee.enter(line);
                load(&write(&referee)).unwrap();
            }
        }
    }
}

#[test]
fn an_old_game_of_words_takes_only_a_list_that_fits_it() {
    let words = |text| Words::parse(text).unwrap();
    let list = words("lamp limp lump damp dome");
    let rules = Rules::builder().colours(list.palette().colours()).build().unwrap();
    let listless = Setup::new(rules, list.palette().clone()).unwrap();
    let lump = Secret::Code(listless.read_code("lump").unwrap());
    let mut referee = Referee::play(listless, lump).unwrap();
    referee.enter("limp").unwrap();
    for other in ["lamp limp mule damp dome", "lamp pile lump damp dome", "crane slate"] {
        assert!(referee.adopt_words(&words(other)).is_err(), "{other}");
    }
    referee.adopt_words(&list).unwrap();
    let mut referee = load(&write(&referee)).unwrap();
    assert_eq!(referee.board().list().map(<[_]>::len), Some(5));
    assert!(referee.adopt_words(&words("lamp limp lump damp dome mule")).is_err());
    assert!(load(GAME).unwrap().adopt_words(&list).is_err());
}

/// A game of each kind under `rules`, some of them over words, evasive or with their own keys.
fn every_kind(rules: Rules, seed: u64) -> Vec<Referee> {
    let palette = Palette::letters(rules);
    let plain = Setup::new(rules, palette.clone()).unwrap();
    let mut setup = plain.clone();
    if seed & 1 == 1 {
        let words = rules.codes().step_by(2).map(|code| format!("{}\n", palette.display(code)));
        setup = Setup::of_words(rules, &Words::parse(String::from_iter(words)).unwrap()).unwrap();
    }
    if seed & 2 == 2 {
        setup = setup.evasive();
    }
    if seed & 4 == 4 {
        setup = setup.with_keys("X,Z".parse().unwrap());
    }
    let pick = seed as usize / 8;
    let difficulty = Some(Difficulty::Easy).filter(|_| seed & 1 == 1);
    vec![
        Referee::play(setup.clone(), Secret::Seed(seed)).unwrap(),
        Referee::play(setup.clone(), Secret::Asked).unwrap(),
        Referee::daily(Preset::Rgb, Day::new(2026, 1, 1 + (seed % 28) as u8).unwrap()),
        Referee::puzzle(plain, seed / 2, difficulty).unwrap(),
        Referee::assist(setup.clone(), [], Method::ALL[pick % Method::ALL.len()]).unwrap(),
        Referee::two_player_match(setup.clone(), ROUNDS),
        Referee::computer_match(setup, ROUNDS, Level::ALL[pick % 3], seed),
    ]
}

/// A line that a player might type. Most answer the question, so that games get somewhere.
fn line_for(referee: &Referee, dice: u64) -> String {
    const OTHERS: [&str; 12] = [
        "clue", "why", "notes", "hint", "codes", "board", "help", "undo", "resign", "", "?!", "abz",
    ];
    let setup = referee.setup();
    let pick = dice as usize / 16;
    let code = match setup.board().list() {
        Some(words) => words[pick % words.len()],
        None => Code::seeded(setup.rules(), dice),
    };
    let row = setup.palette().display(code);
    let feedbacks = Vec::from_iter(setup.rules().feedbacks());
    let feedback = setup.keys().display(feedbacks[pick / 7 % feedbacks.len()]);
    match (dice % 16, referee.question()) {
        (0..=2, _) => OTHERS[pick % OTHERS.len()].into(),
        (3, _) => ["clue", "why"][pick % 2].into(),
        (4, _) => format!("drop {row}"),
        (5, _) => format!("fix {} {feedback}", 1 + pick % 2),
        (6, _) => format!("{row}: {feedback}"),
        (7..=10, Some(Question::Secret)) => String::new(),
        (8.., Some(Question::Feedback { .. })) => feedback.to_string(),
        _ => row.to_string(),
    }
}

/// Stores and loads `referee`, in JSON, TOML or a binary format.
fn reloaded(referee: &Referee, format: u64) -> Referee {
    match format % 3 {
        0 => load(&write(referee)).unwrap(),
        1 => from_toml(&to_toml(referee)).unwrap(),
        _ => from_binary(&to_binary(referee).unwrap()).unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn a_game_that_is_stored_after_every_line_plays_as_one_that_never_was(
        start in 0..1_u64 << 32,
        dice in vec(0..1_u64 << 32, 24),
    ) {
        let mixes = every_variant(&[(3, 4)]).into_iter().flat_map(|rules| {
            [false, true].map(|hard| rules.to_builder().hard(hard).turns(4).build().unwrap())
        });
        for (rules, seed) in mixes.zip(start..) {
            for mut kept in every_kind(rules, seed) {
                let mut stored = reloaded(&kept, seed);
                prop_assert_eq!(stored.welcome()?, kept.welcome()?);
                for &roll in &dice {
                    stored = reloaded(&stored, roll);
                    prop_assert_eq!(stored.question(), kept.question());
                    let line = line_for(&kept, roll + 17 * seed);
                    let events = stored.enter(&line);
let expected = kept.enter(&line);
                    prop_assert_eq!(&events, &expected, "{} in {:?}", line, kept);
                    let (Ok(events), Ok(expected)) = (events, expected) else { break };
                    prop_assert_eq!(said(&stored, &events), said(&kept, &expected));
                    prop_assert_eq!(write(&events), write(&expected));
                }
                prop_assert_eq!(write(&stored), write(&kept));
            }
        }
    }
}
