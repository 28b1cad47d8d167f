//! JSON, a format with no null, and one with no names or types.
//!
//! Each goes through `erased_serde`, so that a type is compiled once and not once for each format.
//! Optimising all those copies would take longer than building the library.

use erased_serde::{Deserializer, Serialize};
use serde::de::DeserializeOwned;

pub fn to_json(value: &dyn Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut json = serde_json::Deserializer::from_str(text);
    let value = load(&mut <dyn Deserializer>::erase(&mut json))?;
    json.end().map(|()| value).map_err(|error| error.to_string())
}

/// It is not erased, since a value asks the format itself whether it has a null.
pub fn to_toml(value: &impl serde::Serialize) -> String {
    toml::to_string(value).unwrap()
}

pub fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    load(&mut <dyn Deserializer>::erase(toml::Deserializer::parse(text).unwrap()))
}

pub fn to_binary(value: &dyn Serialize) -> Result<Vec<u8>, postcard::Error> {
    postcard::to_allocvec(value)
}

pub fn from_binary<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    load(&mut <dyn Deserializer>::erase(&mut postcard::Deserializer::from_bytes(bytes)))
}

fn load<T: DeserializeOwned>(format: &mut dyn Deserializer<'_>) -> Result<T, String> {
    erased_serde::deserialize(format).map_err(|error| error.to_string())
}
