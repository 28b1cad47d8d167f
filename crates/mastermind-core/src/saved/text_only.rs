//! A field that was added to a form with no version.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

/// A field that is left out while it has its default value. A binary format knows fields only by
/// their place, and could not tell whether this one follows. So there it is never read, and any
/// other value is refused.
#[derive(Default, PartialEq)]
pub(crate) struct TextOnly<T>(pub T);

impl<T: Default + PartialEq> TextOnly<T> {
    pub fn is_default(&self) -> bool {
        self.0 == T::default()
    }
}

impl<T: Serialize> Serialize for TextOnly<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            let message = "in a binary format, an evasive game or a list needs a SavedGame";
            return Err(ser::Error::custom(message));
        }
        self.0.serialize(serializer)
    }
}

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for TextOnly<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Ok(Self::default());
        }
        T::deserialize(deserializer).map(Self)
    }
}
