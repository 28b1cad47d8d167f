//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::sync::MutexGuard;

use tempfile::NamedTempFile;

use super::read::Limit;
use crate::signals;

/// A longer chain of links is taken for a loop, as Linux takes it.
const MAX_LINKS: usize = 40;

/// New contents for a file, kept in a temporary file beside it until they are whole and on disk.
pub struct AtomicFile {
    file: NamedTempFile,
    target: PathBuf,
    /// Dropped after `file`, so that a signal never leaves that in the folder.
    _busy: MutexGuard<'static, ()>,
}

impl AtomicFile {
    /// Starts new contents for `path`. It fails if that could not be written.
    pub fn new(path: &Path) -> io::Result<Self> {
        let target = behind_links(path)?;
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is not a file that may be written"));
        }
        let _busy = signals::postpone();
        // It is made as any new file is, and not with the private mode of a temporary one.
        let file = tempfile::Builder::new()
            .prefix(".mastermind-")
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Some(old) = old {
            unless_unsupported(file.as_file().set_permissions(old.permissions()))?;
        }
        Ok(Self { file, target, _busy })
    }

    /// Writes the contents. They must keep within any `limit`, so that they can be loaded again.
    pub fn fill(
        &self,
        limit: Option<Limit>,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let file = self.file.as_file();
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        writer.flush()?;
        if let Some(limit) = limit {
            limit.check(file.metadata()?.len())?;
        }
        unless_unsupported(file.sync_all())
    }

    pub fn replace(self) -> io::Result<()> {
        self.file.persist(&self.target)?;
        sync_folder_of(&self.target);
        Ok(())
    }

    /// Puts the contents in place as a new file. It fails if the file exists.
    pub fn create(self) -> io::Result<()> {
        if let Err(failed) = self.file.persist_noclobber(&self.target) {
            // Some file systems have no rename that refuses to replace. There the name is claimed
            // first, which fails too if it is taken.
            File::create_new(&self.target)?;
            failed.file.persist(&self.target).inspect_err(|_| _ = fs::remove_file(&self.target))?;
        }
        sync_folder_of(&self.target);
        Ok(())
    }
}

/// Lets a step pass that the file system cannot do at all, such as a sync on some network drives.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    let Err(error) = &result else { return result };
    // macOS has an error number for this that `std` gives no kind.
    #[cfg(unix)]
    if error.raw_os_error() == Some(nix::libc::ENOTSUP) {
        return Ok(());
    }
    match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => result,
    }
}

/// The file that `path` stands for, which need not exist. Replacing a link would leave it as it
/// was.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(path)?;
    for _ in 0..=MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = folder_of(&path).join(next);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Makes the new name outlast a power cut. Not every system can, and the file is in place anyway.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_step_that_is_not_supported_may_fail() {
        assert!(unless_unsupported(Err(io::ErrorKind::Unsupported.into())).is_ok());
        assert!(unless_unsupported(Err(io::ErrorKind::StorageFull.into())).is_err());
    }
}
