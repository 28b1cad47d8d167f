//! Reading files within a limit, and replacing them whole or not at all.

mod record;
mod save;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

pub use self::record::Record;
pub use self::save::{SaveFile, holds_game};
use crate::problem::{Kind, Problem};

/// The most that a kind of file may hold.
#[derive(Clone, Copy)]
pub struct Limit {
    mebibytes: u64,
}

impl Limit {
    pub const GAME: Self = Self { mebibytes: 1 };
    pub const STRATEGY: Self = Self { mebibytes: 256 };

    fn check(self, bytes: u64) -> io::Result<()> {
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
    let file = File::open(path)?;
    limit.check(file.metadata()?.len())?;
    // A pipe or a device does not know its length.
    let mut bytes = Vec::new();
    file.take(limit.bytes() + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> Problem {
    let kind = if error.kind() == io::ErrorKind::FileTooLarge { Kind::TooLarge } else { Kind::Io };
    Problem::new(kind, format!("cannot {verb} {}: {error}", path.display()))
}

/// Loads a file that should be `what`, such as "saved game".
pub fn parse_json<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
    what: &str,
) -> Result<T, Problem> {
    let refuse = |why: &dyn Display| {
        Problem::new(Kind::BadFile, format!("{} is not a valid {what}: {why}", path.display()))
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
        serde_json::error::Category::Data => refuse(&error),
        _ => refuse(&format_args!("its JSON is broken ({error})")),
    })
}

/// New contents for a file, kept beside it until they are whole and on disk.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// Fails if `path` could not be written.
    pub fn new(path: &Path) -> io::Result<Self> {
        // Replacing a link would leave the file that it names as it was.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is not a file that may be written"));
        }
        let folder = target.parent().unwrap_or(&target);
        fs::metadata(folder)?;
        // Unlike the usual temporary file, this one gets the permissions of any new file.
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new().prefix(".mastermind-").make_in(folder, create)?;
        old.map(|old| file.as_file().set_permissions(old.permissions())).transpose()?;
        Ok(Self { file, target })
    }

    pub fn fill(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut writer = BufWriter::new(self.file.as_file());
        write(&mut writer)?;
        writer.flush()?;
        self.file.as_file().sync_all()
    }

    /// Fails if the file would be too large to load again.
    pub fn check(&self, limit: Limit) -> io::Result<()> {
        limit.check(self.file.as_file().metadata()?.len())
    }

    pub fn replace(self) -> io::Result<()> {
        self.file.persist(self.target).map(drop).map_err(|failed| failed.error)
    }

    /// Fails if the file exists.
    fn create(self) -> io::Result<()> {
        self.file.persist_noclobber(self.target).map(drop).map_err(|failed| failed.error)
    }
}
