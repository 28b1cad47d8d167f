//! A file that this process keeps up to date, such as the one behind `--save`.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use mastermind_core::SavedGame;

use super::draft::{Draft, is_at};
use super::read::{Limit, cannot, parse_json, read_open};
use crate::problem::{Kind, Problem, quoted};

/// Another game holds its lock only for a moment, so a longer wait is for some other program.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);

pub struct SaveFile {
    pub path: PathBuf,
    /// What this process last read or wrote. Anything else in the file is another's work.
    known: Option<Vec<u8>>,
}

impl SaveFile {
    /// A file that must not exist yet.
    pub fn new(path: PathBuf) -> Self {
        Self { path, known: None }
    }

    /// The file, and the game in it if it exists.
    pub fn open(path: &Path) -> Result<(Self, Option<SavedGame>), Problem> {
        let contents = || existing(path)?.map(|file| read_open(&file, Limit::GAME)).transpose();
        let known = contents().map_err(|error| cannot("read", path, &error))?;
        let game = known.as_ref().map(|bytes| parse_json(path, bytes, "saved game")).transpose()?;
        Ok((Self { path: path.into(), known }, game))
    }

    pub fn store_game(&mut self, game: &SavedGame) -> Result<(), Problem> {
        let json = serde_json::to_string(game).map_err(|error| Problem::new(Kind::Io, error))?;
        self.store(json + "\n")
    }

    pub fn store(&mut self, text: String) -> Result<(), Problem> {
        self.write(text.into_bytes()).map_err(|error| {
            let name = quoted(&self.path);
            let conflict = match error.kind() {
                io::ErrorKind::WouldBlock => format!("another program has locked {name}"),
                io::ErrorKind::AlreadyExists if self.known.is_none() => {
                    format!("{name} exists, and is left as it is")
                }
                io::ErrorKind::AlreadyExists => format!(
                    "another program has changed {name}; to carry on, start again from the file"
                ),
                _ => return cannot("write", &self.path, &error),
            };
            Problem::new(Kind::Conflict, conflict)
        })
    }

    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        let draft = Draft::new(&self.path)?;
        draft.fill(|file| file.write_all(&bytes))?;
        draft.check(Limit::GAME)?;
        match existing(&self.path)? {
            None => draft.create()?,
            Some(file) => {
                lock(&file)?;
                // Some file systems let only the descriptor that has the lock read.
                let found = Some(read_open(&file, Limit::GAME)?);
                if found != self.known || !is_at(&file, fs::metadata(&self.path)) {
                    return Err(io::ErrorKind::AlreadyExists.into());
                }
                // Windows replaces no file that is open.
                let _held = cfg!(unix).then_some(file);
                draft.replace()?;
            }
        }
        self.known = Some(bytes);
        Ok(())
    }
}

/// The file that `save NAME` means at a prompt, where no shell removes quotes or expands `~`.
/// With no name it is the `current` one.
pub fn typed_path(name: &str, current: Option<&SaveFile>) -> Result<PathBuf, Problem> {
    let unquote = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    let path = Path::new(unquote('"').or(unquote('\'')).unwrap_or(name));
    if path.as_os_str().is_empty() {
        let missing = || Problem::new(Kind::Usage, "give the name of a new file: save FILE");
        return current.map(|file| file.path.clone()).ok_or_else(missing);
    }
    let at_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    Ok(at_home.map_or(path.into(), |(rest, home)| home.join(rest)))
}

/// Whether `path` says that it is a saved game, even one that is damaged or in another encoding.
pub fn holds_game(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let mut bytes = Vec::new();
    let _ =
        File::open(path).and_then(|file| file.take(Limit::GAME.bytes()).read_to_end(&mut bytes));
    bytes.retain(u8::is_ascii_graphic);
    // That much tells it from a strategy, however soon after it the file was cut.
    String::from_utf8_lossy(&bytes).contains(r#""format":"mastermind-g"#)
}

fn existing(path: &Path) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        // Opening a named pipe would wait for a writer.
        Ok(found) if !found.is_file() => Err(io::Error::other("it is not a regular file")),
        _ => File::open(path).map(Some),
    }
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
