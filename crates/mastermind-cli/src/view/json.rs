//! JSON objects whose fields keep their order, and the parts that several events share.

use std::path::Path;

use mastermind_core::{Feedback, Palette, Status, Turn};
use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// It stands in for `serde_json::Value`, which cannot hold a count of 2⁸⁰ codes.
#[derive(Default)]
pub struct Object(Vec<(&'static str, Box<RawValue>)>);

pub fn event(name: &str) -> Object {
    Object::default().with("event", name)
}

impl Object {
    pub fn with(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.0.push((name, to_raw_value(&value).expect("plain values always serialise")));
        self
    }

    pub fn with_list(self, name: &'static str, items: impl Iterator<Item: Serialize>) -> Self {
        self.with(name, Vec::from_iter(items))
    }

    pub fn with_counts(self, feedback: Feedback) -> Self {
        let white = (!feedback.is_black_only()).then(|| feedback.white());
        self.with("black", feedback.black()).with("white", white)
    }

    pub fn with_guess(self, turn: Turn, palette: &Palette) -> Self {
        self.with("guess", palette.display(turn.guess()).to_string()).with_counts(turn.feedback())
    }

    pub fn with_turn(self, turn: Turn, palette: &Palette) -> Self {
        self.with("turn", turn.number()).with_guess(turn, palette)
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// `secret` is `None` while the game can be resumed.
pub fn end(status: Status, turns: usize, secret: Option<String>) -> Object {
    let result = match status {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Resigned => "resigned",
        Status::InProgress => "unfinished",
    };
    event("end").with("result", result).with("turns", turns).with("secret", secret)
}

pub fn saved(path: &Path) -> Object {
    event("saved").with("file", path.display().to_string())
}
