//! The `format` and `version` fields. Each is checked as it is read, so a foreign or newer file is
//! refused for being so, and not for some later field.

use alloc::format;
use alloc::string::String;
use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Text;
use super::rules::variants;
use crate::game::Rules;
use crate::notation::{Palette, Quoted};

/// A kind of file.
pub(crate) trait Format {
    const NAME: &str;
    const NEWEST: u64;
}

pub(crate) struct FormatName<F>(pub PhantomData<F>);

#[derive(Serialize)]
#[serde(transparent, bound = "")]
pub(crate) struct Version<F>(u64, PhantomData<F>);

impl<F> Version<F> {
    pub const fn of(number: u64) -> Self {
        Self(number, PhantomData)
    }

    pub fn number(&self) -> u64 {
        self.0
    }

    /// Refuses a file that holds more than its version can.
    pub fn check(&self, rules: Rules, palette: &Palette) -> Result<(), String> {
        match novelty(rules, palette) {
            Some(novelty) if self.0 < 2 => {
                Err(format!("its version is 1, but {novelty} needs version 2"))
            }
            _ => Ok(()),
        }
    }
}

/// The first thing about a game that version 1 cannot hold.
fn novelty(rules: Rules, palette: &Palette) -> Option<String> {
    let symbol = palette.iter().find(|(_, symbol)| symbol.contains('_'));
    let symbol = symbol.map(|(_, symbol)| format!("the symbol {}", Quoted(symbol)));
    variants(rules).next().map(|rule| format!("the rule '{rule}'")).or(symbol)
}

impl<F: Format> Serialize for FormatName<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(F::NAME)
    }
}

impl<'de, F: Format> Deserialize<'de> for FormatName<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Text::deserialize(deserializer)?.0 {
            name if name == F::NAME => Ok(Self(PhantomData)),
            name => Err(Error::custom(format_args!(
                "its format is {}, not '{}'",
                Quoted(&name),
                F::NAME
            ))),
        }
    }
}

impl<'de, F: Format> Deserialize<'de> for Version<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(Error::custom("there is no version 0")),
            version if version <= F::NEWEST => Ok(Self::of(version)),
            version => Err(Error::custom(format_args!(
                "its version is {version}, which is newer than this release can read ({})",
                F::NEWEST
            ))),
        }
    }
}
