//! Counts that may be null: the turn limit, and the whites of a game that does not tell them.
//!
//! Such a field is always required, so that a count which was lost cannot pass for null. TOML has
//! no null and would leave the field out, so there it gets a word.

use core::cell::Cell;
use core::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const WORD: &str = "none";
/// What stands for null among the whites in a binary format, which has always had a bare number
/// there.
const UNTOLD: usize = u32::MAX as usize;

pub(super) fn write_limit<S: SerializeStruct>(
    fields: &mut S,
    name: &'static str,
    limit: Option<usize>,
) -> Result<(), S::Error> {
    if limit.is_some() { fields.serialize_field(name, &limit) } else { write_null(fields, name) }
}

pub(super) fn read_limit<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<usize>, D::Error> {
    reader.deserialize_option(CountReader)
}

pub(super) fn write_white<S: SerializeStruct>(
    fields: &mut S,
    white: Option<usize>,
    is_text: bool,
) -> Result<(), S::Error> {
    match white {
        None if is_text => write_null(fields, "white"),
        _ => fields.serialize_field("white", &white.unwrap_or(UNTOLD)),
    }
}

pub(super) fn read_white<'de, D: Deserializer<'de>>(reader: D) -> Result<Option<usize>, D::Error> {
    let is_text = reader.is_human_readable();
    let white = if is_text {
        reader.deserialize_any(CountReader)?
    } else {
        Some(usize::deserialize(reader)?)
    };
    Ok(white.filter(|&white| white != UNTOLD))
}

/// Writes null, or [`WORD`] in a format that refuses null.
fn write_null<S: SerializeStruct>(fields: &mut S, name: &'static str) -> Result<(), S::Error> {
    let null = Null { was_refused: Cell::new(false) };
    let written = fields.serialize_field(name, &null);
    if null.was_refused.get() { fields.serialize_field(name, WORD) } else { written }
}

/// A null that notes whether the format refused it, since the struct around it passes over a
/// refusal in silence.
struct Null {
    was_refused: Cell<bool>,
}

impl Serialize for Null {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_none().inspect_err(|_| self.was_refused.set(true))
    }
}

struct CountReader;

impl<'de> Visitor<'de> for CountReader {
    type Value = Option<usize>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a count or null")
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, reader: D) -> Result<Self::Value, D::Error> {
        if reader.is_human_readable() {
            reader.deserialize_any(self)
        } else {
            reader.deserialize_u64(self)
        }
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Self::Value, E> {
        count.try_into().map(Some).map_err(|_| E::invalid_value(Unexpected::Unsigned(count), &self))
    }

    fn visit_i64<E: Error>(self, count: i64) -> Result<Self::Value, E> {
        count.try_into().map(Some).map_err(|_| E::invalid_value(Unexpected::Signed(count), &self))
    }

    /// Formats such as CSV and query strings give a number as text, and null as nothing.
    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        match text {
            WORD | "" => Ok(None),
            _ => text.parse().map(Some).map_err(|_| E::invalid_type(Unexpected::Str(text), &self)),
        }
    }
}
