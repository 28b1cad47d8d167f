//! What becomes of a field that no form knows.
//!
//! The forms pass over it, which is what a strategy file wants. All else refuses it, once the
//! rest has been read, so that a file from a newer release is refused for being newer.

use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_ignored::Path;

/// A value that leaves its unknown fields to whatever holds it.
#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Lenient<T>(pub T);

/// Reads a form, and refuses an unknown field at any level of it.
pub(crate) fn strictly<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let mut unknown: Option<String> = None;
    let form = serde_ignored::deserialize(deserializer, |path| {
        if let (Path::Map { key, .. }, None) = (path, &unknown) {
            unknown = Some(key);
        }
    })?;
    unknown.map_or(Ok(form), |name| Err(Error::custom(format_args!("unknown field `{name}`"))))
}
