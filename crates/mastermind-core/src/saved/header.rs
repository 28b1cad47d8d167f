//! The `format` and `version` fields. Each is checked as it is read, so a foreign or newer file is
//! refused for being so, and not for some later field.

use alloc::string::String;
use core::marker::PhantomData;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::notation::Quoted;

/// A kind of file.
pub(crate) trait Format {
    const NAME: &str;
    const VERSION: u64;
}

pub(crate) struct Name<F>(pub PhantomData<F>);

pub(crate) struct Version<F>(pub PhantomData<F>);

impl<F: Format> Serialize for Name<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(F::NAME)
    }
}

impl<'de, F: Format> Deserialize<'de> for Name<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)? {
            name if name == F::NAME => Ok(Self(PhantomData)),
            name => Err(Error::custom(format_args!(
                "its format is {}, not '{}'",
                Quoted(&name),
                F::NAME
            ))),
        }
    }
}

impl<F: Format> Serialize for Version<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(F::VERSION)
    }
}

impl<'de, F: Format> Deserialize<'de> for Version<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(Error::custom("there is no version 0")),
            version if version <= F::VERSION => Ok(Self(PhantomData)),
            version => Err(Error::custom(format_args!(
                "its version is {version}, which is newer than this release can read ({})",
                F::VERSION
            ))),
        }
    }
}
