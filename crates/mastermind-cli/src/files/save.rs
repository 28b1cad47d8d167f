//! A file that this process keeps up to date, such as the one behind `--save`.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use mastermind_core::referee::{ErrorKind, Problem, Referee};

use super::atomic::AtomicFile;
use super::read::{Limit, cannot, parse_json, read_open};
use crate::failure::quoted;

/// How long to wait for a lock. Another game holds one only for a moment, so a longer wait is for
/// some other program.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

pub struct SaveFile {
    path: PathBuf,
    /// What this process last read or wrote. Anything else in the file is another's work.
    known: Option<Vec<u8>>,
    /// The game in the file, as this release writes it. The file is left alone while that holds.
    game: Vec<u8>,
}

impl SaveFile {
    /// A file that must not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: None, game: Vec::new() }
    }

    /// The file, and the game in it if it exists.
    pub fn open(path: &Path) -> Result<(Self, Option<Referee>), Problem> {
        let contents = || read_open(&File::open(path)?, Limit::GAME);
        let bytes = exists(path).and_then(|exists| exists.then(contents).transpose());
        match bytes.map_err(|error| cannot("read", path, &error))? {
            Some(bytes) => Self::load(path, bytes).map(|(file, referee)| (file, Some(referee))),
            None => Ok((Self::new(path.into()), None)),
        }
    }

    /// The file at `path`, from which these `bytes` have been read, and the game in it.
    pub(super) fn load(path: &Path, bytes: Vec<u8>) -> Result<(Self, Referee), Problem> {
        let referee = parse_json(path, &bytes, "saved game")?;
        Ok((Self { path: path.into(), known: Some(bytes), game: json_of(&referee) }, referee))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the game, if it has changed.
    pub fn store(&mut self, referee: &Referee) -> Result<(), Problem> {
        let game = json_of(referee);
        if game != self.game {
            self.write(&game).map_err(|error| self.problem(&error))?;
            self.known = Some(game.clone());
            self.game = game;
        }
        Ok(())
    }

    /// Replaces the file, unless another program has changed it since this one last looked.
    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let new = AtomicFile::new(&self.path)?;
        new.fill(Some(Limit::GAME), |file| file.write_all(bytes))?;
        if !exists(&self.path)? {
            return new.create();
        }
        // NFS gives an exclusive lock only on a file that is open for writing.
        let old = File::options().read(true).write(true).open(&self.path)?;
        lock(&old)?;
        // Some file systems let only the descriptor that has the lock read.
        if Some(read_open(&old, Limit::GAME)?) != self.known || !is_at(&old, &self.path)? {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        // Windows replaces no file that is open.
        let _held = cfg!(unix).then_some(old);
        new.replace()
    }

    fn problem(&self, error: &io::Error) -> Problem {
        let name = quoted(&self.path);
        let conflict = match error.kind() {
            io::ErrorKind::WouldBlock => format!("another program has locked {name}"),
            io::ErrorKind::AlreadyExists if self.known.is_none() => {
                format!("the file {name} exists, and is left as it is")
            }
            io::ErrorKind::AlreadyExists => {
                format!(
                    "another program has changed {name}; to carry on, start again from the file"
                )
            }
            _ => return cannot("write", &self.path, error),
        };
        Problem::new(ErrorKind::Conflict, conflict)
    }
}

fn json_of(referee: &Referee) -> Vec<u8> {
    let mut json = serde_json::to_vec(referee).expect("every game has a JSON form");
    json.push(b'\n');
    json
}

/// The file that `save NAME` means at a prompt, where no shell removes quotes or expands `~`.
/// With no name it is the `current` one.
pub fn typed_path(name: &str, current: Option<&SaveFile>) -> Result<PathBuf, Problem> {
    let unquote = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(unquote('"').or(unquote('\'')).unwrap_or(name));
    if path.as_os_str().is_empty() {
        let missing = || Problem::new(ErrorKind::Usage, "give the name of a new file: save FILE");
        return current.map(|file| file.path.clone()).ok_or_else(missing);
    }
    let at_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    Ok(at_home.map_or(path.into(), |(rest, home)| home.join(rest)))
}

fn exists(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        // Opening a named pipe would wait for a writer.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        found => found.map(|_| true),
    }
}

/// Whether an open file is still the one at `path`. Only Unix can tell for sure.
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    let [open, named] = [file.metadata()?, fs::metadata(path)?];
    #[cfg(unix)]
    let [open, named] = [open, named].map(|found| std::os::unix::fs::MetadataExt::ino(&found));
    #[cfg(not(unix))]
    let [open, named] = [open, named].map(|found| found.len());
    Ok(open == named)
}

/// Keeps other games out between the comparison and the replacement. Where a lock cannot be had,
/// the comparison stands alone.
fn lock(file: &File) -> io::Result<()> {
    let started = Instant::now();
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if started.elapsed() > LOCK_PATIENCE {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        thread::sleep(LOCK_PATIENCE / 100);
    }
    Ok(())
}
