//! The file that `--output` names. It replaces only an empty file, or one of the same kind that
//! this program wrote.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::atomic::AtomicFile;
use super::read::{Limit, cannot};
use crate::failure::{Failure, Outcome, quoted};

/// A kind of file that a command can write.
#[derive(Clone, Copy, PartialEq)]
pub struct OutputKind {
    /// What its name may end in.
    pub endings: &'static [&'static str],
    /// How every such file starts.
    pub signature: &'static str,
}

pub struct Output<'a> {
    pub path: &'a Path,
    pub kind: OutputKind,
}

impl<'a> Output<'a> {
    /// Picks one of `kinds` by the name, and finds a wrong path before the work, which may be long.
    pub fn check(path: &'a Path, kinds: &[OutputKind]) -> Outcome<Self> {
        let ending = path.extension().unwrap_or_default();
        let fits =
            |kind: &&OutputKind| kind.endings.iter().any(|own| ending.eq_ignore_ascii_case(own));
        let Some(&kind) = kinds.iter().find(fits) else {
            let wanted = Vec::from_iter(kinds.iter().map(|kind| kind.endings[0])).join(" or .");
            return Err(Failure::usage(format!("--output needs a name that ends in .{wanted}")));
        };
        let output = Self { path, kind };
        output.open()?;
        Ok(output)
    }

    /// Writes the file whole or not at all. One that this program will read again must keep within
    /// its `limit`.
    pub fn write(
        &self,
        limit: Option<Limit>,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        // Another file may have taken the name in the meantime, so it is checked again.
        let file = self.open()?;
        let written = file.fill(limit, fill).and_then(|()| file.replace());
        Ok(written.map_err(|error| cannot("write", self.path, &error))?)
    }

    fn open(&self) -> Outcome<AtomicFile> {
        let cannot_write = |error| cannot("write", self.path, &error);
        let file = AtomicFile::new(self.path).map_err(cannot_write)?;
        if !self.may_replace().map_err(cannot_write)? {
            return Err(Failure::usage(format!(
                "{} is not a file that this command wrote, so it is left as it is; \
                 give --output another name",
                quoted(self.path)
            )));
        }
        Ok(file)
    }

    fn may_replace(&self) -> io::Result<bool> {
        let signature = self.kind.signature.as_bytes();
        let mut start = Vec::new();
        if self.path.try_exists()? {
            File::open(self.path)?.take(signature.len() as u64).read_to_end(&mut start)?;
        }
        Ok(start.is_empty() || start == signature)
    }
}
