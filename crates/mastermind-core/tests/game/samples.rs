//! The sample files of rows. `rows/kinds.jsonl` is model-labelled.

use std::fs;

use mastermind_core::{Keys, Palette, Preset, Reader, Rules};
use serde_json::Value;

use crate::common::{Setup, classic, custom, digits, preset};

pub struct Sample {
    pub setup: Setup,
    keys: Keys,
    pub text: String,
    /// The turns that it means, unless it must be refused.
    pub board: Option<String>,
    pub may_refuse: bool,
}

impl Sample {
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(self.setup.0, &self.setup.1).with_keys(&self.keys)
    }
}

/// Boards as other programs, chats and people write them.
pub fn samples() -> Vec<Sample> {
    let listed = include_str!("rows/kinds.jsonl").lines().map(|line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let flags = case["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap());
        let (setup, keys) = game(&Vec::from_iter(flags));
        let text = case["text"].as_str().unwrap().into();
        let board = case["board"].as_str().map(String::from);
        Sample { setup, keys, text, board, may_refuse: case["may_refuse"] == true }
    });
    listed.chain(kept_files()).collect()
}

pub fn kept_file(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/game/rows/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The game that these flags of the program would give.
fn game(flags: &[&str]) -> (Setup, Keys) {
    let value = |flag| flags.iter().position(|given| *given == flag).map(|at| flags[at + 1]);
    let preset = value("--preset").map_or(Preset::Classic, |name| name.parse().unwrap());
    let size = |flag, usual| value(flag).map_or(usual, |text| text.parse().unwrap());
    let rules = preset.rules().to_builder().pegs(size("--pegs", preset.rules().pegs()));
    let rules = rules.colours(size("--colours", preset.rules().colours())).unlimited_turns();
    let rules: Rules = rules.black_only(flags.contains(&"--black-only")).build().unwrap();
    let palette = match value("--palette") {
        Some("digits") => Palette::digits(rules),
        Some(_) => Palette::letters(rules),
        None => preset.palette(),
    };
    ((rules, palette), value("--keys").map_or(preset.keys(), |keys| keys.parse().unwrap()))
}

/// The files in `rows/` that can be read: one of each kind that is easy to misread.
fn kept_files() -> impl Iterator<Item = Sample> {
    let (rules, digits_from_0) = preset(Preset::BullsAndCows);
    let baseball = (rules.to_builder().pegs(3).build().unwrap(), digits_from_0);
    let files = [
        ("one-key-peg.txt", digits(4, 6), "1122 1 0; 1344 0 1"),
        ("peg-columns.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("empty-column.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("one-score-column.csv", classic(), "RRGG 0 2; RBYY 0 1"),
        ("wrapped-heading.csv", classic(), "RRGG 1 0; RBYY 0 1"),
        ("wrapped-note.csv", classic(), "RRGG 1 0; RBYY 0 1"),
        ("bullet.txt", classic(), "RRGG 0 2; GOBP 1 2"),
        ("signs.txt", preset(Preset::BullsAndCows), "1234 1 2"),
        ("legend.txt", classic(), "RRGG 1 0"),
        ("red-keys.txt", classic(), "YRYG 1 2"),
        ("plus-minus.txt", custom("BGRWKY"), "BBGG 1 2; BGBK 2 1"),
        ("strikes.txt", baseball, "614 0 0; 573 0 1; 302 1 2"),
        ("lock.txt", preset(Preset::Lock), "682 1 0; 614 0 1; 206 0 2; 738 0 0; 780 0 1"),
        ("empty-cell.csv", classic(), "RRGG 0 2; RBYY 0 1; GPRO ?"),
        ("merged-heading.csv", classic(), "RRGG 0 2"),
        ("date.txt", digits(4, 10), "0123 1 1"),
        ("own-output.txt", digits(4, 6), "1122 1 0"),
    ];
    files.into_iter().map(|(name, setup, turns)| Sample {
        setup,
        keys: Keys::default(),
        text: kept_file(name),
        board: Some(turns.into()),
        may_refuse: false,
    })
}
