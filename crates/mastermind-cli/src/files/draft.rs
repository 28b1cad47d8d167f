//! Replacing a file whole or not at all.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};
use std::sync::MutexGuard;

use tempfile::{NamedTempFile, TempPath};

use super::read::Limit;
use crate::signals;

/// A longer chain of links is taken for a loop, as Linux takes it.
const MAX_LINKS: usize = 40;
/// The most programs that can be writing in one folder at once.
const MAX_DRAFTS: usize = 10_000;

/// New contents for a file, kept beside it until they are whole and on disk.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
    /// Dropped after `file`, so that a signal never finds the draft in the folder.
    _busy: MutexGuard<'static, ()>,
}

impl Draft {
    /// Fails if `path` could not be written.
    pub fn new(path: &Path) -> io::Result<Self> {
        let target = behind_links(path)?;
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file() || old.permissions().readonly()) {
            return Err(io::Error::other("it is not a file that may be written"));
        }
        fs::metadata(folder_of(&target))?;
        let _busy = signals::postpone();
        let file = claim(folder_of(&target))?;
        old.map(|old| file.as_file().set_permissions(old.permissions())).transpose()?;
        Ok(Self { file, target, _busy })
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
        self.file.persist(&self.target).map_err(|failed| failed.error)?;
        sync_folder_of(&self.target);
        Ok(())
    }

    /// Fails if the file exists.
    pub fn create(self) -> io::Result<()> {
        self.file.persist_noclobber(&self.target).map_err(|failed| failed.error)?;
        sync_folder_of(&self.target);
        Ok(())
    }
}

/// A new file under the first name for a draft that no running program has.
///
/// A draft is locked while it is in use. So one that can be locked was left by a program that was
/// killed, and is cleared away.
fn claim(folder: &Path) -> io::Result<NamedTempFile> {
    for path in (1..=MAX_DRAFTS).map(|number| folder.join(format!(".mastermind-{number}"))) {
        let has_the_name = |file: &File| is_at(file, fs::symlink_metadata(&path));
        if path.is_file()
            && let Ok(left) = File::open(&path)
            && left.try_lock().is_ok()
            && has_the_name(&left)
        {
            let _ = fs::remove_file(&path);
        }
        let file = match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            file => file?,
        };
        // Until it is locked, another program may clear it away too.
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && has_the_name(&file) {
            return Ok(NamedTempFile::from_parts(file, TempPath::try_from_path(path)?));
        }
    }
    Err(io::Error::other("every name for a draft, .mastermind-N, is taken"))
}

/// Whether an open file is still the one that was `found` at a path. Only Unix can tell.
#[cfg(unix)]
pub(super) fn is_at(file: &File, found: io::Result<Metadata>) -> bool {
    use std::os::unix::fs::MetadataExt;

    let identity = |it: io::Result<Metadata>| it.ok().map(|it| (it.dev(), it.ino()));
    identity(found) == identity(file.metadata())
}

#[cfg(not(unix))]
pub(super) fn is_at(_: &File, found: io::Result<Metadata>) -> bool {
    found.is_ok()
}

/// The file that `path` stands for, which need not exist. Replacing a link would leave it as it was.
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
