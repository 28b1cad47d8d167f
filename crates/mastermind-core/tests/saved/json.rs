//! Writing, reading and damaging stored values.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::formats::{from_binary, from_json, from_toml, to_binary, to_json, to_toml};

pub const GAME: &str = include_str!("game-v1.json");
pub const STRATEGY: &str = include_str!("strategy-v1.json");

/// Something that can be saved and loaded.
pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

pub fn write(value: &impl Serialize) -> String {
    to_json(value)
}

pub fn read<T: Stored>(text: &str) -> Result<T, String> {
    from_json(text)
}

/// Tries JSON, a format with no null, and one with no names or types.
#[track_caller]
pub fn assert_round_trip<T: Stored>(value: &T) {
    /// TOML needs a table at the top.
    #[derive(Serialize, Deserialize)]
    struct Table<T> {
        value: T,
    }

    assert_eq!(read(&write(value)).as_ref(), Ok(value));
    let text = to_toml(&Table { value });
    assert_eq!(&from_toml::<Table<T>>(&text).expect(&text).value, value);
    assert_eq!(from_binary(&to_binary(value).unwrap()).as_ref(), Ok(value));
}

/// `value` must be written as each of the samples, and each must load as it.
#[track_caller]
pub fn assert_pinned<T: Stored>(value: &T, json: &str, binary: &[u8]) {
    // No sample has white space within a string.
    assert_eq!(write(value), json.split_whitespace().collect::<String>());
    assert_eq!(read(json).as_ref(), Ok(value));
    assert_eq!(to_binary(value).unwrap(), binary);
    assert_eq!(from_binary(binary).as_ref(), Ok(value));
}

/// `value` must load from each of the samples, which are of a version that is no longer written.
#[track_caller]
pub fn assert_opens<T: Stored>(value: &T, json: &str, binary: &[u8]) {
    assert_eq!(read(json).as_ref(), Ok(value));
    assert_eq!(from_binary(binary).as_ref(), Ok(value));
    assert_round_trip(value);
}

#[track_caller]
pub fn assert_refused<T: Stored>(text: &str, reason: &str) {
    let error = read::<T>(text).expect_err(text);
    assert!(error.contains(reason), "'{error}' does not say '{reason}'");
}

/// Each edit is a piece of `sample`, what replaces it, and what the refusal must say.
#[track_caller]
pub fn assert_edits_refused<T: Stored>(sample: &str, edits: &[(&str, &str, &str)]) {
    for (old, new, reason) in edits {
        assert_refused::<T>(&sample.replacen(old, new, 1), reason);
    }
}

/// Faults in the fields that both formats start with.
pub const HEADER_EDITS: &[(&str, &str, &str)] = &[
    ("mastermind-", "chess-", "its format is 'chess-"),
    (r#""version": 1"#, r#""version": 5, "rules": "of a new kind""#, "newer"),
    (r#""version": 1"#, r#""new": 1, "version": 5"#, "newer"),
    (r#""version": 1"#, r#""version": 0"#, "no version 0"),
    (r#""version": 1,"#, "", "missing field `version`"),
    (r#""allowed""#, r#""allowed", "hard": true"#, "the rule 'hard' needs version 2"),
    (r#""allowed""#, r#""allowed+blanks""#, "the rule 'blanks' needs version 2"),
    (r#""pegs": 4"#, r#""pegs": 17"#, "17"),
    (r#""max_turns": 10, "#, "", "missing field `max_turns`"),
    (r#""colours": 6"#, r#""colours": 7"#, "6 symbols"),
    (r#""R", "G""#, r#""G", "R""#, "not the named colours"),
    (r#""RRGG""#, r#""RRGC""#, "turn 1: "),
    (r#""RRGG""#, r#""RRG""#, "turn 1: "),
    (r#""allowed""#, r#""never""#, "turn 1: "),
];

/// Damages `sample` in every small way. Whatever still loads must survive being saved again.
pub fn survive_damage<T: Stored>(sample: &str) {
    let sample = sample.trim_end();
    let mut texts = Vec::new();
    for at in 0..sample.len() {
        assert!(read::<T>(&sample[..at]).is_err(), "cut at {at}");
        let strays = ["", "0", "9", "-", "R", "é", "\"", "}"];
        texts.extend(strays.map(|stray| format!("{}{stray}{}", &sample[..at], &sample[at + 1..])));
    }
    texts.extend(mutants(&read(sample).unwrap()).iter().map(Value::to_string));
    let loaded: Vec<T> = texts.iter().filter_map(|text| read(text).ok()).collect();
    assert!(!loaded.is_empty() && loaded.len() < texts.len() / 2, "{} loaded", loaded.len());
    loaded.iter().for_each(assert_round_trip);
}

/// `value` with each of its parts in turn replaced by something odd.
pub fn mutants(value: &Value) -> Vec<Value> {
    let odd =
        json!([null, true, -1, 0, 1, 16, 32, 33, 256, u64::MAX, 0.5, "", "é", "\u{0}", [], {}]);
    let mut found = odd.as_array().unwrap().clone();
    let mut vary = |key: &dyn serde_json::value::Index| {
        for mutant in mutants(&value[key]) {
            let mut copy = value.clone();
            copy[key] = mutant;
            found.push(copy);
        }
    };
    match value {
        Value::Array(items) => (0..items.len()).for_each(|index| vary(&index)),
        Value::Object(fields) => fields.keys().for_each(|name| vary(name)),
        _ => {}
    }
    found
}
