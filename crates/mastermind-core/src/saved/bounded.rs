//! Lists, text and messages that cannot grow with a hostile file. Each is stored as the plain type
//! is.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::notation::Quoted;

/// Room for the longest row: 16 symbols of 16 characters, each of four bytes, and what parts them.
const MAX_TEXT_BYTES: usize = 2048;
/// A message that is longer than this loses its middle.
const MAX_MESSAGE_BYTES: usize = 4096;

/// A list that is refused as soon as it has more than `MOST` items.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Bounded<T, const MOST: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Bounded<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListReader(PhantomData))
    }
}

struct ListReader<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for ListReader<T, MOST> {
    type Value = Bounded<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == MOST {
                return Err(Error::custom(format_args!(
                    "a list has more than {MOST} pegs or symbols"
                )));
            }
            items.push(item);
        }
        Ok(Bounded(items))
    }
}

/// A name, a symbol or a row, which is refused before it is copied if it is too long to be one.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Text(pub String);

impl Text {
    pub fn of(value: impl ToString) -> Self {
        Self(value.to_string())
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_string(TextReader)
    }
}

struct TextReader;

impl Visitor<'_> for TextReader {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Text, E> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(E::custom(format_args!(
                "{} is over {MAX_TEXT_BYTES} bytes long",
                Quoted(text)
            )));
        }
        Ok(Text(text.into()))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Text, E> {
        let text =
            str::from_utf8(bytes).map_err(|_| E::invalid_value(Unexpected::Bytes(bytes), &self));
        self.visit_str(text?)
    }
}

/// Cuts the middle out of a long error. `serde`'s own messages repeat a misplaced string or an
/// unknown name in full.
pub(crate) fn shorten<E: Error>(error: E) -> E {
    let mut ends = Ends::default();
    match write!(ends, "{error}") {
        Ok(()) if ends.bytes > MAX_MESSAGE_BYTES => {
            E::custom(format_args!("{}…{}", ends.start, ends.end))
        }
        _ => error,
    }
}

/// The two ends of a text, taken without a copy of the whole.
#[derive(Default)]
struct Ends {
    start: String,
    end: String,
    bytes: usize,
}

impl Write for Ends {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const KEPT_CHARS: usize = 100;
        let end_of = |text: &str| text.char_indices().nth_back(KEPT_CHARS).map_or(0, |(at, _)| at);
        self.bytes += text.len();
        self.start = self.start.chars().chain(text.chars()).take(KEPT_CHARS).collect();
        self.end.push_str(&text[end_of(text)..]);
        self.end.drain(..end_of(&self.end));
        Ok(())
    }
}
