//! Reading a file within a limit.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use mastermind_core::referee::{ErrorKind, Problem};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::failure::quoted;

/// The most that a kind of file may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    mebibytes: u64,
}

impl Limit {
    pub const ROWS: Self = Self { mebibytes: 1 };
    /// A saved game has room for the longest list of words.
    pub const GAME: Self = Self { mebibytes: 32 };
    pub const WORDS: Self = Self { mebibytes: 16 };
    pub const STRATEGY: Self = Self { mebibytes: 256 };

    pub(super) fn check(self, bytes: u64) -> io::Result<()> {
        if bytes <= self.bytes() {
            return Ok(());
        }
        let message = format!("it is larger than the limit of {} MiB", self.mebibytes);
        Err(io::Error::new(io::ErrorKind::FileTooLarge, message))
    }

    fn bytes(self) -> u64 {
        self.mebibytes << 20
    }
}

pub fn read(path: &Path, limit: Limit) -> io::Result<Vec<u8>> {
    read_open(&File::open(path)?, limit)
}

pub(super) fn read_open(file: &File, limit: Limit) -> io::Result<Vec<u8>> {
    limit.check(file.metadata()?.len())?;
    // A pipe or a device does not know its length.
    read_stream(file, limit)
}

pub(super) fn read_stream(stream: impl Read, limit: Limit) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Problem {
    let kind = if error.kind() == io::ErrorKind::FileTooLarge {
        ErrorKind::TooLarge
    } else {
        ErrorKind::Io
    };
    Problem::new(kind, format!("cannot {verb} {}: {error}", quoted(path)))
}

/// Loads a file that should be `what`, such as "saved game".
pub fn parse_json<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
    what: &str,
) -> Result<T, Problem> {
    let refuse = |why: &dyn Display| {
        Problem::new(ErrorKind::BadFile, format!("{} is not a valid {what}: {why}", quoted(path)))
    };
    let text = str::from_utf8(bytes).map_err(|_| refuse(&"it is not UTF-8 text"))?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(refuse(&"it is empty"));
    }
    let mut json = serde_json::Deserializer::from_str(text);
    // The core has its own limit on the depth of a tree, which lies just past that of `serde_json`.
    json.disable_recursion_limit();
    let value = T::deserialize(&mut json).and_then(|value| json.end().map(|()| value));
    value.map_err(|error| match error.classify() {
        serde_json::error::Category::Data => refuse(&header_fault::<T>(text).unwrap_or(error)),
        _ => refuse(&format_args!("its JSON is broken ({error})")),
    })
}

/// What is wrong with the format or the version alone. That is the true cause of any other fault,
/// even one that stands before them in the file.
fn header_fault<T: DeserializeOwned>(text: &str) -> Option<serde_json::Error> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
        version: u64,
    }
    let Header { format, version } = serde_json::from_str(text).ok()?;
    // A file that stops after a sound header fails only for ending too soon.
    let start = format!(r#"{{"format":{},"version":{version},"#, serde_json::Value::from(format));
    serde_json::from_str::<T>(&start).err().filter(|error| !error.is_eof())
}
