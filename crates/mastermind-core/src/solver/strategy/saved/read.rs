//! Reading a tree within limits on its depth and size. The palette may come later in the file,
//! so guesses stay text.

use std::fmt;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::game::Feedback;
use crate::notation::Quoted;
use crate::solver::{MAX_CODES, MAX_GUESSES};

/// A guess that is of any use finds a code or splits a part, so a tree needs no more than this.
const MAX_NODES: usize = 2 * MAX_CODES;

/// A tree that has not been checked against any rules.
pub(super) struct Draft {
    pub guess: Box<str>,
    /// In the order of their feedback.
    pub replies: Box<[(Feedback, Draft)]>,
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        NodeReader { depth: 1, nodes: &mut 0 }.deserialize(deserializer)
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Guess,
    Replies,
    #[serde(other)]
    Other,
}

struct NodeReader<'a> {
    depth: usize,
    nodes: &'a mut usize,
}

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = Draft;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Draft, D::Error> {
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
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a guess with its replies")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Draft, A::Error> {
        let (mut guess, mut replies) = (None, None);
        while let Some(field) = map.next_key()? {
            match field {
                Field::Guess if guess.is_some() => return Err(Error::duplicate_field("guess")),
                Field::Replies if replies.is_some() => {
                    return Err(Error::duplicate_field("replies"));
                }
                Field::Guess => guess = Some(map.next_value()?),
                Field::Replies => {
                    let reader = RepliesReader { depth: self.depth + 1, nodes: self.nodes };
                    replies = Some(map.next_value_seed(reader)?);
                }
                Field::Other => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        let guess = guess.ok_or_else(|| Error::missing_field("guess"))?;
        Ok(Draft { guess, replies: replies.unwrap_or_default() })
    }
}

struct RepliesReader<'a> {
    depth: usize,
    nodes: &'a mut usize,
}

impl<'de> DeserializeSeed<'de> for RepliesReader<'_> {
    type Value = Box<[(Feedback, Draft)]>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for RepliesReader<'_> {
    type Value = Box<[(Feedback, Draft)]>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("replies keyed by \"black,white\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut replies: Vec<(Feedback, Draft)> = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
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

fn read_key(key: &str) -> Option<Feedback> {
    let (black, white) = key.split_once(',')?;
    Feedback::new(black.parse().ok()?, white.parse().ok()?).ok()
}
