//! Reading a tree within limits on its depth and size. The palette may come later in the file,
//! so guesses stay text.

use std::fmt;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::game::Feedback;
use crate::notation::Quoted;
use crate::saved::Text;
use crate::solver::{MAX_CODES, MAX_GUESSES};

/// A guess that is of any use finds a code or splits a part, so a tree needs no more than this.
const MAX_NODES: usize = 2 * MAX_CODES;

/// A tree that has not been checked against any rules.
pub(super) struct UncheckedNode {
    pub guess: Text,
    /// In the order of their feedback.
    pub replies: Box<[(Feedback, UncheckedNode)]>,
}

impl<'de> Deserialize<'de> for UncheckedNode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        NodeReader { depth: 1, nodes: &mut 0 }.deserialize(deserializer)
    }
}

struct NodeReader<'a> {
    depth: usize,
    nodes: &'a mut usize,
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = UncheckedNode;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<UncheckedNode, D::Error> {
        *self.nodes += 1;
        if self.depth > MAX_GUESSES {
            Err(Error::custom(format_args!("the tree is more than {MAX_GUESSES} levels deep")))
        } else if *self.nodes > MAX_NODES {
            Err(Error::custom(format_args!("the tree has more than {MAX_NODES} guesses")))
        } else {
            deserializer.deserialize_map(self)
        }
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = UncheckedNode;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a guess with its replies")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<UncheckedNode, A::Error> {
        let mut guess = None;
        let mut replies = None;
        // A node is written as a map, so its keys are strings, which every format can read back.
        while let Some(Text(field)) = map.next_key()? {
            match field.as_str() {
                "guess" if guess.is_some() => return Err(Error::duplicate_field("guess")),
                "replies" if replies.is_some() => return Err(Error::duplicate_field("replies")),
                "guess" => guess = Some(map.next_value()?),
                "replies" => {
                    let reader = RepliesReader { depth: self.depth + 1, nodes: self.nodes };
                    replies = Some(map.next_value_seed(reader)?);
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let guess = guess.ok_or_else(|| Error::missing_field("guess"))?;
        Ok(UncheckedNode { guess, replies: replies.unwrap_or_default() })
    }
}

struct RepliesReader<'a> {
    depth: usize,
    nodes: &'a mut usize,
}

impl<'de> DeserializeSeed<'de> for RepliesReader<'_> {
    type Value = Box<[(Feedback, UncheckedNode)]>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for RepliesReader<'_> {
    type Value = Box<[(Feedback, UncheckedNode)]>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("replies keyed by \"black,white\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut replies: Vec<(Feedback, UncheckedNode)> = Vec::new();
        while let Some(Text(key)) = map.next_key()? {
            let refuse = |why| A::Error::custom(format_args!("the reply {} {why}", Quoted(&key)));
            let feedback =
                read_key(&key).ok_or_else(|| refuse("is not feedback, such as '1,0'"))?;
            let Err(place) = replies.binary_search_by_key(&feedback, |reply| reply.0) else {
                return Err(refuse("is given twice"));
            };
            let reader = NodeReader { depth: self.depth, nodes: self.nodes };
            replies.insert(place, (feedback, map.next_value_seed(reader)?));
        }
        Ok(replies.into())
    }
}

/// `black,white`, or `black` alone if the whites go untold.
pub(super) fn reply_key(feedback: Feedback) -> String {
    let black = feedback.black();
    feedback.told_white().map_or_else(|| black.to_string(), |white| format!("{black},{white}"))
}

fn read_key(key: &str) -> Option<Feedback> {
    match key.split_once(',') {
        Some((black, white)) => Feedback::new(black.parse().ok()?, white.parse().ok()?).ok(),
        None => Feedback::black_only(key.parse().ok()?).ok(),
    }
}
